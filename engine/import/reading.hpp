// A part of a file as it is read under one game's rules.
#pragma once

#include "engine/import/page.hpp"
#include "engine/import/sheets.hpp"

namespace yatz::importer {

struct Outcome : Written {
  Rules rules;
  /// What rules the reading out; and the question that only the user can answer, if there is one.
  std::vector<Slip> faults;
  std::vector<Slip> doubts;
  Reading reading;
  /// Blank rows that name other games' boxes.
  std::size_t foreign = 0;

  bool survives() const { return faults.empty() && !games.empty(); }
  /// How much of what was found is right.
  std::ptrdiff_t merit() const { return found - std::ssize(slips) - std::ssize(faults); }
};

/// Each page by the layout that explains it. With `givesUpEarly`, one fault is all that is looked for.
Outcome readPart(const Part& part, const RulesChoice& choice, const std::vector<Way>& ways, bool givesUpEarly);

}  // namespace yatz::importer
