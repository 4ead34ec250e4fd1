// One turn of a text record: `25514 keep 55, 15546 keep 55, 45545 score full-house 25`.
#include <algorithm>
#include <limits>
#include <utility>

#include "engine/notation/entry.hpp"
#include "engine/notation/terms.hpp"
#include "engine/record/formats.hpp"
#include "engine/record/score_phrase.hpp"
#include "engine/rules/derived.hpp"
#include "engine/rules/pattern.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr std::string_view kBetweenDice = " \t,;/|>-+:=)";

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

/// The word that the text starts with, if it starts with no dice.
std::string_view wordAhead(std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t,;:=[{()!0123456789"));
  return word.size() > limits::kNameBytes || word.starts_with('\xE2') || word.starts_with('.') ? "" : word;
}

/// Brackets hold dice, but those of `(keep 55)` hold a move, and a sentence ends in a full stop.
std::string withoutPunctuation(std::string_view text) {
  std::string plain(text);
  for (std::size_t i = 0; i < plain.size(); ++i) {
    const std::string_view after = std::string_view(plain).substr(i + 1);
    const std::string_view word = plain[i] == '(' ? wordAhead(after) : "";
    if (!word.empty() && (verbCalled(word) == Move::Kind::keep || isTerm(Term::reroll, word))) plain[i] = ' ';
    const bool endsDice = plain[i] == '.' && i > 0 &&
                          std::isdigit(static_cast<unsigned char>(plain[i - 1])) != 0 &&
                          (after.empty() || after.starts_with(','));
    if (endsDice) plain[i] = ' ';
  }
  return plain;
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
      const std::string_view word = wordAhead(rest_);
      const std::optional<Move::Kind> verb = word.empty() ? std::nullopt : verbCalled(word);
      // The column `annoncée` is spelt almost as the verb is.
      const bool endsHere = verb ? verb == Move::Kind::announce && turn_.announced && atScore() : atScore();
      if (endsHere) {
        readScore();
      } else if (verb) {
        takeWord();
        verb == Move::Kind::score ? readScore() : verb == Move::Kind::keep ? readKeep() : readAnnouncement();
      } else if (takeEllipsis(rest_)) {
        skipped_ = true;
      } else if (word.empty()) {
        readDice(!turn_.rolls.empty() && !turn_.rolls.back().kept && atBracketedKeep());
      } else {
        readPhrase();
      }
    }
    return turn_;
  }

 private:
  bool atDice() const {
    std::string_view ahead = rest_;
    return !ahead.empty() && wordAhead(ahead).empty() && !takeEllipsis(ahead);
  }

  /// The `(666)` of `66621 (666) 66654`: too few dice for a roll.
  bool atBracketedKeep() const {
    if (rest_.find_first_of("([") != 0) return false;
    const std::string_view inner = rest_.substr(1, rest_.find_first_of(")]") - 1);
    const auto dice = std::count_if(inner.begin(), inner.end(), [](char c) { return c >= '1' && c <= '6'; });
    return dice > 0 && dice < rules_.dice();
  }

  /// Whether all that is left is a box, with no verb.
  bool atScore() const {
    const auto isLetter = [](unsigned char c) { return std::isalpha(c) != 0; };
    constexpr std::size_t kLongestPoints = 4;
    const bool startsWithRoll = rest_.find_first_not_of("0123456789") > kLongestPoints;
    return !startsWithRoll && rest_.size() <= 2 * limits::kNameBytes &&
           std::any_of(rest_.begin(), rest_.end(), isLetter) && readScorePhrase(rules_, rest_).isPlain;
  }

  std::string_view takeWord() {
    const std::string_view word = wordAhead(rest_);
    rest_.remove_prefix(word.size());
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t:="), rest_.size()));
    return word;
  }
  bool takeTerm(Term term) {
    return !wordAhead(rest_).empty() && isTerm(term, wordAhead(rest_)) && !takeWord().empty();
  }

  Dice lastRoll() const {
    if (turn_.rolls.empty())
      throw InputError("record", Message(ErrorCode::badRecord, "record.keep_without_roll"));
    return turn_.rolls.back().dice;
  }

  /// `6s` or `sixes`.
  std::optional<int> takeFace() {
    const std::string_view word = rest_.substr(0, rest_.find_first_of(kBetweenDice));
    const std::optional<BoxId> box =
        parseWhole(word) || isTerm(Term::spelt, word) ? std::nullopt : boxCalled(rules_, word);
    const auto* face = box ? solePattern<pattern::Face>(rules_.boxes()[*box]) : nullptr;
    if (face == nullptr || lastRoll().count(face->face) == 0 || rollIn(rules_, word)) return std::nullopt;
    rest_.remove_prefix(word.size());
    return face->face;
  }

  void readKeep() {
    takeTerm(Term::filler);
    if (takeTerm(Term::all)) {
      takeTerm(Term::spelt);
      return addKeep(lastRoll());
    }
    if (const std::optional<int> face = takeFace())
      return addKeep(Dice().with(*face, lastRoll().count(*face)));
    if (wordAhead(rest_).empty()) return readDice(true);
    addKeep(parseKeep(takeWord()));
  }

  /// The words around the moves: `and roll two`, `Roll all the dice again`, `reroll 1 4`, `cross out`.
  void readPhrase() {
    if (takeTerm(Term::corner) || isTerm(Term::cross, wordAhead(rest_))) {
      const bool isCrossed = takeTerm(Term::cross);
      if (isCrossed && wordAhead(rest_) == "out") takeWord();
      readScore();
      if (isCrossed && !turn_.points) turn_.points = 0;
      return;
    }
    if (takeTerm(Term::filler) || takeTerm(Term::stand)) return;
    bool isAll = takeTerm(Term::all);
    const bool isReroll = takeTerm(Term::reroll);
    if (!isReroll && !takeTerm(Term::roll)) refuseWord();
    isAll = takeTerm(Term::all) || isAll;
    if (isAll) return addKeep({});
    // The number of `Roll 2:`, and the count of `roll two`.
    const std::size_t colon = rest_.find(':');
    if (colon <= 2 && parseWhole(rest_.substr(0, colon))) return rest_.remove_prefix(colon);
    if (takeTerm(Term::spelt) || !isReroll || !atDice()) return;
    readDice(true, true);
  }

  [[noreturn]] void refuseWord() const {
    const std::string_view word = wordAhead(rest_).empty() ? rest_ : wordAhead(rest_);
    const std::string box = readScorePhrase(rules_, firstBytes(rest_, limits::kNameBytes)).box;
    const std::optional<std::string> verb = nearest(word, {"keep", "score", "announce", "garde", "marque"});
    if (boxCalled(rules_, word))
      throw InputError("record",
                       Message(ErrorCode::badRecord, "record.after_box", {{"text", excerpt(word)}}));
    // With no verb in sight, it was meant as a box.
    if (!verb && (isAbsentBox(rules_, box) || nearestBox(rules_, box))) findBox(rules_, box);
    std::vector parts{Message(ErrorCode::badRecord, "record.unknown_word", {{"text", excerpt(word)}})};
    if (verb) parts.push_back(Message("error.did_you_mean", {{"name", *verb}}));
    throw InputError("record", parts);
  }

  DicePiece takePiece(bool mayBeNone) {
    const bool bracketed = rest_.find_first_of("[{(") == 0;
    const std::string_view text = takeUntil(rest_, bracketed ? "]})" : kBetweenDice);
    if (bracketed && !rest_.empty()) rest_.remove_prefix(1);
    const Dice dice = mayBeNone ? parseKeep(text) : Dice::parse(text);
    return {dice, 0, bracketed || dice.size() != 1};
  }

  /// Groups the dice into sets. Single dice join across the weakest separator used, and part at any stronger.
  std::vector<std::vector<Dice>> takeSets(bool afterKeep) {
    std::vector<DicePiece> pieces;
    int weakest = std::numeric_limits<int>::max();
    int singles = 0;
    for (int gap = 0; atDice(); gap = firmness(takeGap(rest_))) {
      if (!pieces.empty() && atBracketedKeep()) break;
      // After whole rolls, a figure may start the box: `3 of a kind`, `15 in fives`.
      if (!pieces.empty() && (gap > weakest || singles % rules_.dice() == 0) && atScore()) break;
      DicePiece piece = takePiece(afterKeep && pieces.empty());
      singles = piece.isWhole ? 0 : gap > weakest ? 1 : singles + 1;
      piece.gap =
          piece.isWhole || pieces.empty() || pieces.back().isWhole ? std::numeric_limits<int>::max() : gap;
      weakest = std::min(weakest, piece.gap);
      pieces.push_back(piece);
      if (pieces.size() > limits::kTurnRolls * kMaxDice)
        throw InputError(
            "record", Message(ErrorCode::tooLarge, "record.too_many_rolls", {{"limit", limits::kTurnRolls}}));
    }
    std::vector<std::vector<Dice>> sets;
    for (const DicePiece& piece : pieces) {
      if (piece.gap > weakest || piece.gap == std::numeric_limits<int>::max()) sets.emplace_back();
      sets.back().push_back(piece.dice);
    }
    return sets;
  }

  /// The first dice of a keep are those kept, or with `areThrown` those that are not.
  void readDice(bool afterKeep, bool areThrown = false) {
    takeGap(rest_);
    const auto whole = static_cast<std::size_t>(rules_.dice());
    const std::vector<std::vector<Dice>> sets = takeSets(afterKeep);
    if (afterKeep && sets.empty())
      throw InputError("record", Message(ErrorCode::badRecord, "record.keep_what"));
    for (const std::vector<Dice>& set : sets) {
      // Where nothing parts a keep from the next roll, the roll is the last dice.
      Dice dice;
      for (std::size_t i = 0; i < set.size(); ++i) {
        for (const int face : set[i].faces()) dice = dice.with(face);
        if ((set.size() - i - 1) % whole != 0) continue;
        std::exchange(afterKeep, false) ? addKeep(areThrown ? without(dice) : dice) : addRoll(dice);
        dice = Dice();
      }
    }
  }

  Dice without(Dice thrown) const {
    Dice kept = lastRoll();
    if (!kept.contains(thrown))
      throw InputError("record",
                       Message("play.roll_absent", {{"thrown", spaced(thrown)}, {"dice", spaced(kept)}}));
    for (const int face : thrown.faces()) kept = kept.with(face, -1);
    return kept;
  }

  void addRoll(Dice dice) {
    if (turn_.finalDice) throw InputError("record", Message(ErrorCode::badRecord, "record.after_final"));
    if (skipped_) {
      turn_.finalDice = dice;
    } else {
      turn_.rolls.push_back({dice});
    }
  }

  void addKeep(Dice dice) {
    if (skipped_) throw InputError("record", Message(ErrorCode::badRecord, "record.after_final"));
    if (turn_.rolls.empty() || turn_.rolls.back().kept)
      throw InputError("record", Message(ErrorCode::badRecord, "record.keep_without_roll"));
    turn_.rolls.back().kept = dice;
  }

  void readAnnouncement() {
    if (turn_.announced || turn_.rolls.size() > 1 || (!turn_.rolls.empty() && turn_.rolls[0].kept))
      throw InputError("record", Message(ErrorCode::badRecord, "record.late_announcement"));
    // The first word may be the name of the column, which is also the verb.
    std::string name(takeUntil(rest_, " \t,;"));
    for (rest_ = trim(rest_);
         !rest_.empty() && !verbCalled(wordAhead(rest_)) && rest_.find_first_of(",;>") != 0 &&
         !rest_.starts_with("..") && !name.ends_with('.');
         rest_ = trim(rest_))
      name.append(" ").append(takeUntil(rest_, " \t,;"));
    turn_.announced = findAnnounced(rules_, trimMarks(name, "."));
  }

  void readScore() {
    const ScorePhrase phrase = readScorePhrase(rules_, std::exchange(rest_, {}));
    if (phrase.box.empty()) throw InputError("record", Message(ErrorCode::badRecord, "record.no_box"));
    const bool isAnnounced = turn_.announced && boxCalled(rules_, phrase.box) == turn_.announced->box;
    turn_.box = isAnnounced ? *turn_.announced : rules_.cell(phrase.box);
    turn_.points = phrase.points;
    turn_.extraPoints = phrase.extraPoints;
    turn_.total = phrase.total;
    turn_.spare = phrase.spare;
    skipped_ = true;
    if (phrase.dice && phrase.dice != turn_.lastDice()) addRoll(*phrase.dice);
    if (const auto dice = turn_.lastDice();
        phrase.isServed && !turn_.points && dice && dice->size() == rules_.dice())
      turn_.points = rules_.derived().scores[turn_.box->box].on(1).ordinary[handId(*dice)];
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
  const std::string plain = withoutPunctuation(text);
  return TurnReader(rules, plain).read();
}

}  // namespace yatz
