// One turn of a text record: `25514 keep 55, 15546 keep 55, 45545 score full-house 25`.
#include <algorithm>
#include <limits>
#include <utility>

#include "engine/notation/scorecard.hpp"
#include "engine/record/formats.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr std::string_view kBetweenDice = " \t,;/|>-+";

/// Takes text up to any of the marks.
std::string_view takeUntil(std::string_view& text, std::string_view marks) {
  const std::string_view taken = text.substr(0, text.find_first_of(marks));
  text.remove_prefix(taken.size());
  return taken;
}

std::string_view takeGap(std::string_view& text) {
  const std::string_view gap = text.substr(0, text.find_first_not_of(kBetweenDice));
  text.remove_prefix(gap.size());
  return gap;
}

std::optional<Move::Kind> verbAhead(std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t,;:=[{("));
  return word.empty() || word.size() > limits::kNameBytes ||
                 std::isdigit(static_cast<unsigned char>(word[0])) != 0
             ? std::nullopt
             : verbCalled(word);
}

/// Dice written without a break, or between brackets.
struct DicePiece {
  Dice dice;
  /// How firmly the text before it parts it from the last piece: `1 2, 3 4` is two sets, and so is `1,2 3,4`.
  int gap = 0;
  bool isWhole = false;
};

int firmness(std::string_view gap) {
  const bool spaced = gap.find_first_of(" \t") != std::string_view::npos;
  const std::string_view marks = trim(gap);
  if (marks.empty()) return 2;
  return (spaced ? 3 : 0) + (marks == "," || marks == "-" ? 0 : 1);
}

class TurnReader {
 public:
  TurnReader(const Ruleset& rules, std::string_view text) : rules_(rules), rest_(text) {}

  RecordedTurn read() {
    for (takeGap(rest_); !rest_.empty(); takeGap(rest_)) {
      const std::optional<Move::Kind> verb = verbAhead(rest_);
      if (verb) {
        takeUntil(rest_, " \t,;:=[{(");
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t:="), rest_.size()));
      }
      if (verb == Move::Kind::score) {
        readScore();
      } else if (verb == Move::Kind::announce) {
        readAnnouncement();
      } else if (!verb && takeEllipsis(rest_)) {
        skipped_ = true;
      } else {
        readDice(verb.has_value());
      }
    }
    return turn_;
  }

 private:
  bool atDice() const {
    std::string_view ahead = rest_;
    return !ahead.empty() && !verbAhead(ahead) && !takeEllipsis(ahead);
  }

  DicePiece takePiece(bool mayBeNone) {
    const bool bracketed = rest_.find_first_of("[{(") == 0;
    const std::string_view text = takeUntil(rest_, bracketed ? "]})" : kBetweenDice);
    if (bracketed && !rest_.empty()) rest_.remove_prefix(1);
    try {
      const Dice dice = mayBeNone ? parseKeep(text) : Dice::parse(text);
      return {dice, 0, bracketed || dice.size() != 1};
    } catch (const InputError&) {
      if (std::isalpha(static_cast<unsigned char>(text[0])) == 0) throw;
      const std::string_view onward(text.data(), rest_.data() + rest_.size() - text.data());
      const bool isBox = boxCalled(rules_, onward) || boxCalled(rules_, onward.substr(0, onward.rfind(' ')));
      throw InputError("record", {Message("record.unknown_word", excerpt(text)),
                                  isBox ? Message("error.did_you_mean", "score " + excerpt(onward))
                                        : suggestion(text, {"keep", "score", "announce"})});
    }
  }

  /// Groups the dice into sets. Single dice join across the weakest separator used, and part at any stronger.
  std::vector<std::vector<Dice>> takeSets(bool afterKeep) {
    std::vector<DicePiece> pieces;
    int weakest = std::numeric_limits<int>::max();
    for (int gap = 0; atDice(); gap = firmness(takeGap(rest_))) {
      DicePiece piece = takePiece(afterKeep && pieces.empty());
      piece.gap =
          piece.isWhole || pieces.empty() || pieces.back().isWhole ? std::numeric_limits<int>::max() : gap;
      weakest = std::min(weakest, piece.gap);
      pieces.push_back(piece);
      if (pieces.size() > limits::kTurnRolls * kMaxDice)
        throw InputError("record", Message("record.too_many_rolls", limits::kTurnRolls));
    }
    std::vector<std::vector<Dice>> sets;
    for (const DicePiece& piece : pieces) {
      if (piece.gap > weakest || piece.gap == std::numeric_limits<int>::max()) sets.emplace_back();
      sets.back().push_back(piece.dice);
    }
    return sets;
  }

  void readDice(bool afterKeep) {
    takeGap(rest_);
    const auto whole = static_cast<std::size_t>(rules_.dice());
    const std::vector<std::vector<Dice>> sets = takeSets(afterKeep);
    if (afterKeep && sets.empty()) throw InputError("record", Message("record.keep_what"));
    for (const std::vector<Dice>& set : sets) {
      // Where nothing parts a keep from the next roll, the roll is the last dice.
      Dice dice;
      for (std::size_t i = 0; i < set.size(); ++i) {
        for (const int face : set[i].faces()) dice = dice.with(face);
        if ((set.size() - i - 1) % whole != 0) continue;
        std::exchange(afterKeep, false) ? addKeep(dice) : addRoll(dice);
        dice = Dice();
      }
    }
  }

  void addRoll(Dice dice) {
    if (turn_.finalDice) throw InputError("record", Message("record.after_final"));
    if (skipped_) {
      turn_.finalDice = dice;
    } else {
      turn_.rolls.push_back({dice});
    }
  }

  void addKeep(Dice dice) {
    if (skipped_) throw InputError("record", Message("record.after_final"));
    if (turn_.rolls.empty() || turn_.rolls.back().kept)
      throw InputError("record", Message("record.keep_without_roll"));
    turn_.rolls.back().kept = dice;
  }

  void readAnnouncement() {
    if (turn_.announced || turn_.rolls.size() > 1 || (!turn_.rolls.empty() && turn_.rolls[0].kept))
      throw InputError("record", Message("record.late_announcement"));
    // The first word may be the name of the column, which is also the verb.
    std::string name(takeUntil(rest_, " \t,;"));
    for (rest_ = trim(rest_); atDice() && rest_.find_first_of(",;") != 0; rest_ = trim(rest_))
      name.append(" ").append(takeUntil(rest_, " \t,;"));
    turn_.announced = findAnnounced(rules_, name);
  }

  void readScore() {
    std::string_view text = trim(std::exchange(rest_, {}));
    const std::size_t plus = text.rfind('+');
    if (plus != std::string_view::npos && plus > 0 && (turn_.extraPoints = parseWhole(text.substr(plus + 1))))
      text = trim(text.substr(0, plus));
    const std::size_t gap = text.find_last_of(" \t=:");
    if (gap != std::string_view::npos && (turn_.points = parsePoints(text.substr(gap + 1))))
      text = text.substr(0, text.find_last_not_of(" \t=:,;", gap) + 1);
    if (text.empty()) throw InputError("record", Message("record.no_box"));
    const bool isAnnounced = turn_.announced && boxCalled(rules_, text) == turn_.announced->box;
    turn_.box = isAnnounced ? *turn_.announced : rules_.cell(text);
  }

  const Ruleset& rules_;
  std::string_view rest_;
  RecordedTurn turn_;
  bool skipped_ = false;
};

}  // namespace

bool takeEllipsis(std::string_view& text) {
  const std::size_t dots = text.starts_with("…")    ? std::string_view("…").size()
                           : text.starts_with("..") ? std::min(text.find_first_not_of('.'), text.size())
                                                    : 0;
  text.remove_prefix(dots);
  return dots > 0;
}

RecordedTurn readTurnText(const Ruleset& rules, std::string_view text) {
  return TurnReader(rules, text).read();
}

}  // namespace yatz
