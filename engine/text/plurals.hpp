// Unicode CLDR's plural rules, which each language's file states for itself.
#pragma once

#include "yatz/message.hpp"

namespace yatz {

/// Whether a rule such as `i = 1 and v = 0` holds for a number as it is written, with a full stop.
bool pluralRuleHolds(std::string_view rule, std::string_view digits);

/// `zero`, `one`, `two`, `few`, `many` or `other`.
std::string_view pluralCategory(Language language, std::string_view digits);

}  // namespace yatz
