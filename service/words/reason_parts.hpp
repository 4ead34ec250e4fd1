// What the wording of any reason looks up: its two moves, and its terms' boxes.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/rules/derived.hpp"
#include "engine/text/spans.hpp"
#include "service/words/words.hpp"
#include "solver/results/reason.hpp"

namespace yatz {

class ReasonParts {
 public:
  using ReasonTerm = Reason::Term;
  using ReasonKind = ReasonTerm::Kind;

  ReasonParts(const Words& words, const Sheet& sheet, const Reason& reason)
      : words_(words), sheet_(sheet), rules_(*sheet.rules()), reason_(reason) {}

  static const char* termName(const ReasonTerm& term) {
    return kTermNames.at(static_cast<std::size_t>(term.kind));
  }

  /// The largest term in favour of the best move, if the moves differ in points.
  const ReasonTerm* main() const {
    if (pointsAhead() < kEquallyGood) return nullptr;
    return firstOf(reason_.terms, [](const ReasonTerm& term) { return term.gap > 0; });
  }

 protected:
  using Facts = std::pair<Message, std::optional<Message>>;

  const RankedMove& moveOf(std::size_t side) const { return reason_.moves.at(side); }
  Value phrase(std::size_t side) const { return asPhrase(rules_, moveOf(side).move, moveOf(side).points); }
  bool scores(std::size_t side) const { return moveOf(side).move.kind == Move::Kind::score; }
  /// Whether a box asks for a pattern, which dice may miss.
  bool isHand(BoxId box) const {
    return rules_.derived().scores[box].rollsZero && !rules_.derived().upper.has(box);
  }
  Value cellOf(std::size_t side) const { return asCell(rules_, moveOf(side).move.cell); }

  double pointsAhead() const {
    double gap = 0;
    for (const ReasonTerm& term : reason_.terms) gap += term.gap;
    return gap;
  }

  Value boxOf(const ReasonTerm& term) const {
    return term.kind == ReasonKind::extraYahtzee ? asBox(rules_, rules_.extraYahtzee()->box)
                                                 : asCell(rules_, term.cell);
  }

  /// One figure explains a choice only if it is this many times the other.
  static constexpr double kClearly = 1.1;
  /// By Reason::Term::Kind.
  static constexpr std::array kTermNames{"good",        "average", "miss", "earns-bonus", "extra-yahtzee",
                                         "spare-rolls", "price",   "pace", "linked"};

  const Words& words_;
  const Sheet& sheet_;
  const Ruleset& rules_;
  const Reason& reason_;
};

}  // namespace yatz
