// An answer as people read it.
#pragma once

#include "service/methods/advise.hpp"
#include "service/words/words.hpp"

namespace yatz {

/// Leads with one plain sentence, then lists up to `shown` moves. `offersAll` points to --all for the rest.
std::string drawAnswer(const Words& words, const Request& request, const Answer& answer, std::size_t shown,
                       bool offersAll);

/// A note on how far to trust the figures, or an empty string. `rulesName` is as --rules takes it.
std::string caveat(const Words& words, const Question& question, const Answer& answer,
                   std::string_view rulesName);

}  // namespace yatz
