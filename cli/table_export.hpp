// Strategy tables as CSV, streamed to standard output.
#pragma once

#include "solver/store/store.hpp"

namespace yatz {

/// A row for each state that can follow from the sheet, with its points still to come.
void exportValues(Store& store, const Sheet& sheet, const Context& context);

/// A row for each roll of the sheet's next turn, with the best move and the runner-up. Returns whether
/// the values are exact.
bool exportPolicy(Store& store, const Sheet& sheet, const Context& context);

}  // namespace yatz
