// Strategy tables as CSV, streamed.
#pragma once

#include "service/methods/call.hpp"

namespace yatz {

using TextSink = std::function<void(std::string_view)>;

/// A row for each state that can follow from the sheet, with its points still to come.
void exportValues(const Call& call, const Sheet& sheet, const TextSink& write);

/// A row for each roll of the sheet's next turn, with the best move and the runner-up. Returns whether
/// the values are exact.
bool exportPolicy(const Call& call, const Sheet& sheet, const TextSink& write);

}  // namespace yatz
