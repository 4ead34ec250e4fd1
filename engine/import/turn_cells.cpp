#include "engine/import/turn_cells.hpp"

#include <algorithm>

#include "engine/import/clause.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// A dash fills a cell that has nothing to say.
bool isLeftOut(std::string_view text) {
  return text.empty() || (termsOf(text).has(Term::blank) && !meansNoDice(text) && text != "[]") || (text.find('0') == std::string_view::npos && parsePoints(text) == 0);
}

/// A spreadsheet writes dice as any number: `11,666.00`, `1.1666E+04`.
std::string plainDice(std::string_view text) {
  const std::optional<int> number = sheetNumber(text);
  return number ? std::to_string(*number) : std::string(text);
}

class CellReader {
 public:
  CellReader(Attempt& attempt, TurnBuilder& turn, int line) : attempt_(attempt), rules_(*attempt.rules), turn_(turn), line_(line) {}

  void take(const TurnCell& cell) {
    if (cell.slot == Slot::die) return void(dice_ += plainDice(cell.text));
    if (!dice_.empty()) takeDiceCell({Slot::roll, 0, std::exchange(dice_, "")});
    if (cell.slot == Slot::box) return takeBoxCell(cell.text);
    if (cell.slot == Slot::points && !cell.text.empty()) points_ = cell.text;
    if (cell.slot == Slot::roll && cell.roll > 0 && isLeftOut(cell.text)) hasGap_ = true;
    if (isLeftOut(cell.text)) return;
    switch (cell.slot) {
      case Slot::roll:
      case Slot::keep:
      case Slot::final: return takeDiceCell(cell);
      case Slot::announce: return takeAnnouncement(cell.text);
      case Slot::column: score_.box.column = findColumn(rules_, cell.text); return;
      case Slot::extra: return takeExtra(readEntry(rules_, cell.text));
      case Slot::total: score_.total = sheetNumber(cell.text); return;
      case Slot::spare: score_.spare = rules_.spareRolls() ? sheetNumber(cell.text) : std::nullopt; return;
      default: return;
    }
  }

  std::optional<Mark> finish() {
    take({});
    const Entry entry = readEntry(rules_, points_);
    if (score_.box.isSum() || (!score_.box.isBox() && !score_.label.empty())) return Mark{line_, score_.label, score_.box, points_, entry};
    if (!score_.box.isBox() && entry.points != 0) throw InputError("", Message("record.no_box"));
    if (!score_.box.isBox()) return std::nullopt;
    if (!entry.isPoints() && !entry.isBlank())
      throw InputError("", Message(ErrorCode::impossiblePoints, "error.points", {{"text", excerpt(points_)}, {"box", excerpt(score_.label)}}));
    if (entry.isPoints()) score_.points = entry.points;
    return turn_.finish(line_, score_);
  }

 private:
  void takeDiceCell(const TurnCell& cell) {
    std::string text = plainDice(cell.text);
    if (cell.slot == Slot::keep) text = withoutMask(text);
    const std::vector<Token> tokens = tokensOf(text);
    Cursor at(tokens);
    Step step{cell.slot == Slot::keep ? Step::Kind::keep : cell.slot == Slot::final ? Step::Kind::final : Step::Kind::roll};
    if (at->gap.find("..") != std::string_view::npos || at->gap.find("…") != std::string_view::npos) hasGap_ = true;
    const bool isRead = cell.slot == Slot::keep ? text.empty() || takeChosenDice(rules_, at, step) : takeDice(rules_, at, step);
    if (!isRead || !at.done()) throw InputError("", Message(ErrorCode::badDice, "error.dice_face", {{"text", excerpt(cell.text)}}));
    if (cell.slot == Slot::roll) lastRoll_ = text;
    if (cell.slot == Slot::roll && hasGap_) turn_.add(line_, {Step::Kind::gap});
    turn_.add(line_, step);
    if (cell.slot == Slot::roll && announced_) turn_.add(line_, *std::exchange(announced_, std::nullopt));
  }

  /// Programs note a keep as a flag for each die: `1,0,0,1,1`, or `true` and `false`.
  std::string withoutMask(const std::string& text) const {
    std::string flags;
    std::string faces;
    for (const Token& token : tokensOf(text)) flags += token.terms.has(Term::tick) ? "1" : token.terms.has(Term::denial) ? "0" : token.key;
    for (const Token& token : tokensOf(lastRoll_)) faces += token.key;
    const bool isMask = flags.size() == faces.size() && flags.find_first_not_of("01") == std::string::npos && text.find_first_not_of("1, []") != std::string::npos;
    if (!isMask) return text;
    std::string kept;
    for (std::size_t i = 0; i < flags.size(); ++i) kept.append(flags[i] == '1' ? 1 : 0, faces[i]);
    return kept;
  }

  void takeAnnouncement(std::string_view text) {
    const Cell cell = findAnnounced(rules_, text);
    announced_ = Step{Step::Kind::announce, {}, {}, false, Meaning::ofBox(cell.box, cell.column)};
  }

  void takeBoxCell(std::string_view text) {
    if (announced_) turn_.add(line_, *std::exchange(announced_, std::nullopt));
    if (text.empty() || (isLeftOut(text) && !boxCalled(rules_, "minus"))) return;
    score_.label = text;
    score_.box = attempt_.meaningOf(text);
    if (score_.box.isKnown() || (!turn_.isOpen() && score_.box.kind == Meaning::Kind::unknown && boxesBegun(rules_, text).size() != 1)) return;
    // It may be the start of a name, or have the points with it.
    const std::vector<Token> tokens = tokensOf(text);
    Cursor at(tokens);
    const Clause clause = takeClause(rules_, at);
    if (at.done() && clause.hasBox() && clause.steps.empty()) return void(score_ = clause.score);
    const Cell cell = findCell(rules_, text);
    score_.box = Meaning::ofBox(cell.box, cell.column);
  }

  void takeExtra(const Entry& entry) {
    const int each = rules_.extraYahtzee() ? rules_.extraYahtzee()->points : 0;
    if (entry.isPoints() || entry.kind == Entry::Kind::tick) score_.extra = entry.kind == Entry::Kind::tick || entry.points == 1 ? each : entry.points;
  }

  Attempt& attempt_;
  const Ruleset& rules_;
  TurnBuilder& turn_;
  int line_;
  Score score_;
  std::string_view points_;
  /// The dice so far, where each has a cell.
  std::string dice_;
  std::string lastRoll_;
  std::optional<Step> announced_;
  bool hasGap_ = false;
};

}  // namespace

TurnCell turnCellHeaded(std::string_view heading) {
  heading = trim(heading.substr(0, heading.find('(')));
  const Terms whole = termsOf(heading);
  for (const auto& [term, slot] : {std::pair{Term::player, Slot::player}, {Term::box, Slot::box}, {Term::column, Slot::column}, {Term::points, Slot::points}, {Term::game, Slot::game}, {Term::turn, Slot::turn}, {Term::final, Slot::final}, {Term::spare, Slot::spare}}) {
    if (whole.has(term)) return {slot};
  }
  int number = 0;
  std::optional<Move::Kind> verb;
  const std::vector<Token> tokens = tokensOf(firstBytes(heading, limits::kNameBytes));
  for (const Token& token : tokens) {
    if (token.isNumber() && number == 0) number = token.value;
    if (!verb) verb = token.key == "k" ? Move::Kind::keep : verbCalled(token.key);
    for (const auto& [word, place] : {std::pair{"first", 1}, {"second", 2}, {"third", 3}}) number = token.key == word ? place : number;
  }
  const Terms among = termsAmong(heading);
  if (number > static_cast<int>(limits::kTurnRolls) || whole.isAside()) return {};
  if (verb == Move::Kind::keep || fold(heading) == "keeps") return {Slot::keep, number};
  if (verb == Move::Kind::announce || fold(heading) == "announcement") return {Slot::announce};
  if (among.has(Term::die) && number > 0) return {Slot::die};
  if (among.has(Term::roll)) return {among.has(Term::final) ? Slot::final : Slot::roll, number};
  if (among.has(Term::bonus, Term::extra)) return {among.has(Term::upper) ? Slot::none : Slot::extra};
  if (among.has(Term::sum, Term::running) && !among.has(Term::upper, Term::lower, Term::turn)) return {Slot::total};
  return {among.has(Term::box) ? Slot::box : among.has(Term::points) && !among.has(Term::upper, Term::lower) ? Slot::points : Slot::none};
}

std::optional<Mark> addTurnCells(Attempt& attempt, TurnBuilder& turn, std::vector<TurnCell> cells, int line) try {
  // Beside numbered rolls, a keep with no number is of the first.
  const bool isNumbered = std::any_of(cells.begin(), cells.end(), [](const TurnCell& one) { return one.slot == Slot::roll && one.roll > 0; });
  for (TurnCell& cell : cells) cell.roll = cell.slot == Slot::keep && isNumbered ? std::max(cell.roll, 1) : cell.roll;
  const auto rank = [](const TurnCell& cell) {
    const bool isOfRoll = cell.slot >= Slot::die && cell.slot <= Slot::keep;
    return std::tuple(isOfRoll ? Slot::roll : cell.slot, cell.roll, cell.slot);
  };
  std::stable_sort(cells.begin(), cells.end(), [&](const TurnCell& a, const TurnCell& b) { return rank(a) < rank(b); });
  CellReader reader(attempt, turn, line);
  for (const TurnCell& cell : cells) reader.take(cell);
  return reader.finish();
} catch (const InputError& error) {
  attempt.fault(line, error.parts());
  return turn.finish(line, {}), std::nullopt;
}

}  // namespace yatz::importer
