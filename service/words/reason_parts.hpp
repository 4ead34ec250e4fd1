// What the wording of any reason looks up: its two moves, and its terms' boxes.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/rules/derived.hpp"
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
    return &*std::find_if(reason_.terms.begin(), reason_.terms.end(),
                          [](const ReasonTerm& term) { return term.gap > 0; });
  }

 protected:
  using Facts = std::pair<Message, std::optional<Message>>;

  const RankedMove& moveOf(std::size_t side) const { return reason_.moves.at(side); }
  Value phrase(std::size_t side) const { return asPhrase(rules_, moveOf(side).move, moveOf(side).points); }
  bool scores(std::size_t side) const { return moveOf(side).move.kind == Move::Kind::score; }
  std::string tie() const { return words_("reason.tie", {{"move", phrase(0)}, {"other", phrase(1)}}); }

  double pointsAhead() const {
    double gap = 0;
    for (const ReasonTerm& term : reason_.terms) gap += term.gap;
    return gap;
  }

  /// The box that it must be above or below.
  std::optional<Value> partnerOf(const ReasonTerm& term) const {
    if (!term.namesBox() || !rules_.derived().pair.has(term.cell.box)) return std::nullopt;
    const auto [high, low] = *rules_.orderedPair();
    return Value(Message(term.cell.box == high ? "reason.above" : "reason.below",
                         {{"box", asBox(rules_, term.cell.box == high ? low : high)}}));
  }

  Value boxOf(const ReasonTerm& term) const {
    return term.kind == ReasonKind::extraYahtzee ? asBox(rules_, rules_.extraYahtzee()->box)
                                                 : asCell(rules_, term.cell);
  }

  /// By Reason::Term::Kind.
  static constexpr std::array kTermNames{"good",          "poor",        "crossed", "average", "earns-bonus",
                                         "extra-yahtzee", "spare-rolls", "price",   "pace",    "linked"};
  static constexpr double kClose = 0.5;

  const Words& words_;
  const Sheet& sheet_;
  const Ruleset& rules_;
  const Reason& reason_;
};

}  // namespace yatz
