// Reads a turn whose dice, box and points each have a heading, as in a table or in JSON.
#include "engine/import/turn.hpp"

namespace yatz::importer {
namespace {

/// Whether the cell says nothing: it is empty, a dash, or a word for a blank.
bool isLeftOut(Text text) {
  return text.empty() || (is(text, "blank") && !meansNoDice(text) && text != "[]") ||
         (!hasDigits(text) && parsePoints(text) == 0);
}

/// A spreadsheet writes dice as any number: `11,666.00`, `1.1666E+04`.
std::string plainDice(Text text) {
  return sheetNumber(text) ? std::to_string(*sheetNumber(text)) : std::string(text);
}

/// Turns a keep that is a flag for each die of the roll, `1,0,0,1,1` or `true` and `false`, into the dice
/// kept. Any other text is returned as it is.
std::string withoutMask(const std::string& text, const std::string& roll, const Cup& cup) {
  std::string flags, faces, kept;
  for (const Token& one : tokensOf(text)) flags += one.is("tick") ? "1" : one.is("denial") ? "0" : one.key;
  for (const Token& token : tokensOf(roll)) faces += token.key;
  if (flags.size() != faces.size() || !trimMarks(flags, "01").empty() || trimMarks(text, "1, []").empty())
    return text;
  for (std::size_t i = 0; i < flags.size(); ++i) kept.append(flags[i] - '0', faces[i]);
  if (cup.odd && flags.ends_with('1')) kept.insert(kept.size() - 1, "+");
  return kept.empty() ? "none" : kept;
}

}  // namespace

Item itemHeaded(Text heading) {
  heading = trim(firstBytes(heading, limits::kNameBytes).substr(0, heading.find('(')));
  const Terms whole = termsOf(heading);
  if (whole.has("player box column"))
    return {whole.has("player") ? Purpose::owner : whole.has("box") ? Purpose::box : Purpose::column};
  if (whole.has("points game turn"))
    return {whole.has("points") ? Purpose::points : whole.has("game") ? Purpose::owner : Purpose::turn};
  if (whole.has("final spare")) return {whole.has("final") ? Purpose::final : Purpose::spare};
  int number = 0;
  std::optional<Move::Kind> verb;
  for (const Token& token : tokensOf(heading)) {
    if (number == 0)
      number = token.key == "first" ? 1 : token.key == "second" ? 2 : token.key == "third" ? 3 : token.value;
    if (!verb) verb = token.key == "k" || token.key == "keeps" ? Move::Kind::keep : verbCalled(token.key);
  }
  const Terms among = termsAmong(heading);
  if (number > int{limits::kTurnRolls} || whole.has(kAside) || among.has("upper lower")) return {};
  if (verb == Move::Kind::keep) return {Purpose::keep, number};
  if (verb == Move::Kind::announce || fold(heading) == "announcement") return {Purpose::call};
  if (among.has("die") && number > 0) return {Purpose::die};
  if (among.has("roll")) return {among.has("final") ? Purpose::final : Purpose::roll, number};
  if (among.has("bonus extra")) return {Purpose::extra};
  if (among.has("sum running") && !among.has("turn")) return {Purpose::total};
  return {among.has("box") ? Purpose::box : among.has("points") ? Purpose::points : Purpose::none};
}

bool isMisspelt(Attempt& attempt, int line, Text heading) {
  const auto meant = nearest(heading, {"player", "points", "announce", "rolls", "keeps", "roll1", "roll2",
                                       "roll3", "keep1", "keep2"});
  if (!meant || editDistance(fold(heading), *meant) != 1) return false;
  return attempt.misspelt(line, heading, *meant), true;
}

void TurnBuilder::addItem(const Item& item, int line, Clause& end) {
  const auto& [purpose, roll, text] = item;
  if (purpose == Purpose::roll && roll > 0 && isLeftOut(text)) hasGap_ = true;
  if (purpose == Purpose::points && !text.empty()) end.mark.text = text;
  if (isLeftOut(text) && !(purpose == Purpose::box && !text.empty() && boxCalled(rules_, "minus"))) return;
  if (purpose == Purpose::column) end.mark.sense.column = findColumn(rules_, text);
  if (purpose == Purpose::total) end.mark.entry.total = sheetNumber(text);
  if (purpose == Purpose::spare && rules_.spareRolls()) end.spare = sheetNumber(text);
  if (const Entry entry = purpose == Purpose::extra ? attempt_.entryOf(text) : Entry();
      entry.isPoints() || entry.isTick())
    end.extra = entry.isTick() || entry.points == 1 ? extraPoints(rules_) : entry.points;
  if (purpose == Purpose::call) turn_.announced = findAnnounced(rules_, text);
  if (purpose == Purpose::box) {
    end.mark = {line, text, attempt_.senseOf(text)};
    const bool mayBeSum = !isOpen() && end.mark.sense.isUnknown() && boxesBegun(rules_, text).size() != 1;
    if (end.mark.sense.isKnown() || mayBeSum) return;
    // The cell may hold the points too, or only the start of a box's name.
    if (const auto said = wholeClause(rules_, text); said && said->acts.empty()) return void(end = *said);
    const Cell cell = findCell(rules_, text);
    end.mark.sense = Sense::ofBox(cell.box, cell.column);
  }
  if (!item.isDice()) return;
  if (purpose != Purpose::keep) lastRoll_ = plainDice(text);
  const std::string dice =
      purpose == Purpose::keep
          ? withoutMask(text.starts_with('+') ? std::string(text) : plainDice(text), lastRoll_, rules_.cup())
          : lastRoll_;
  const auto tokens = tokensOf(dice, rules_.cup());
  Cursor at(tokens);
  hasGap_ = hasGap_ || at->followsDots();
  using Kind = Act::Kind;
  Act act{purpose == Purpose::keep ? Kind::keep : purpose == Purpose::final ? Kind::final : Kind::roll};
  if (!(purpose == Purpose::keep ? takeChosenDice : takeDice)(rules_, at, act) || !at.done())
    throw InputError("", notOfCup(rules_.cup(), text));
  add(line, act);
}

void TurnBuilder::deal(const Owner& owner, std::vector<Item> items, int line) try {
  if (owner.name() != owner_.name() || owner.game != owner_.game) close();
  owner_ = owner;
  std::string dice;
  const bool isNumbered =
      anyOf(items, [](auto& one) { return one.purpose == Purpose::roll && one.roll > 0; });
  for (Item& item : items) {
    if (item.purpose == Purpose::die) dice += plainDice(item.text);
    if (item.purpose == Purpose::keep && isNumbered) item.roll = std::max(item.roll, 1);
  }
  items.insert(items.begin(), {Purpose::roll, 0, dice});
  const auto rank = [](auto& at) {
    return std::tuple(at.purpose == Purpose::keep ? Purpose::roll : at.purpose, at.roll, at.purpose);
  };
  sortStably(items, [&](auto& a, auto& b) { return rank(a) < rank(b); });
  Clause end;
  for (const Item& item : items) addItem(item, line, end);
  const Entry entry = attempt_.entryOf(end.mark.text);
  if (!end.sum().empty()) return end.mark.entry = entry, attempt_.deal(owner, {end.mark});
  if (!end.hasBox()) return entry.points == 0 ? void() : attempt_.fault(line, "record.no_box");
  if (!entry.isPoints() && !entry.isBlank()) attempt_.fault(line, {notPoints(end.mark)});
  // Programs note a keep after the last roll too, where it means nothing.
  const bool isLast = std::ssize(turn_.rolls) == rules_.rolls();
  if (endsInKeep() && !turn_.finalDice && (isLast || turn_.rolls.back().kept == Dice()))
    turn_.rolls.back().kept = {};
  if (entry.isPoints()) end.points = entry.points;
  attempt_.deal(owner, {finish(line, end)});
} catch (const InputError& error) {
  if (error.code() == ErrorCode::tooLarge) throw;
  attempt_.fault(line, error.parts());
  finish(line);
}

void TurnBuilder::close() {
  if (isOpen()) attempt_.deal(owner_, {finish(0)});
}

}  // namespace yatz::importer
