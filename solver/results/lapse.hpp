// A kind of mistake, narrow enough to act on.
#pragma once

#include "yatz/advisor.hpp"

namespace yatz {

struct Lapse {
  enum class Kind {
    // These name a box.
    spendsEarly,
    settlesLow,
    skipsUpper,
    fearsZero,
    wrongBox,
    crossesOut,
    stopsEarly,
    rollsOn,
    // These don't.
    chasesRun,
    passesRun,
    keepsPairs,
    breaksPairs,
    keepsOdd,
    filledFace,
    lowFace,
    highFace,
    dropsUseful,
    otherKeep,
    announcement
  };

  Kind kind = Kind::otherKeep;
  BoxId box = 0;

  bool namesBox() const { return kind <= Kind::rollsOn; }
  friend bool operator==(const Lapse&, const Lapse&) = default;
};

/// What sets a worse move apart from the best one.
Lapse lapseOf(const Sheet& sheet, const RankedMove& played, const RankedMove& best);

}  // namespace yatz
