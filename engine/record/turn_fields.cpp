// One turn of a CSV or JSON record.
#include "engine/notation/entry.hpp"
#include "engine/record/builder.hpp"
#include "engine/record/formats.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// A dash fills a cell that has nothing to say.
bool isLeftOut(std::string_view text) {
  return text.empty() || (text.find('0') == std::string_view::npos && parsePoints(text) == 0);
}

std::optional<int> fieldPoints(std::string_view text, std::string_view name) {
  if (text.empty()) return std::nullopt;
  if (const auto points = parsePoints(text)) return points;
  throw InputError("record", Message(ErrorCode::impossiblePoints, "error.points",
                                     {{"text", excerpt(text)}, {"box", excerpt(name)}}));
}

/// A spreadsheet writes dice as any number: `11,666.00`, `11'666`, `0.0` for no dice.
Dice fieldDice(std::string_view text, bool isKeep) {
  for (const std::string_view fraction : kZeroFractions) {
    if (text.size() > fraction.size() && text.ends_with(fraction)) text.remove_suffix(fraction.size());
  }
  const std::optional<int> number =
      text.find_first_of("Ee") == std::string_view::npos ? std::nullopt : parsePoints(text);
  std::string plain = number ? std::to_string(*number) : std::string(text);
  for (const std::string_view mark : {"'", "’", "\u00A0", "\u202F"}) {
    for (std::size_t at = plain.find(mark); at != std::string::npos; at = plain.find(mark, at))
      plain.replace(at, mark.size(), " ");
  }
  return isKeep ? parseKeep(plain) : Dice::parse(plain);
}

}  // namespace

std::optional<std::string> fieldHeaded(std::string_view heading) {
  heading = trim(heading.substr(0, heading.find('(')));
  for (const char* key : {"player", "box", "points", "announce", "final", "bonus", "spare", "rules"}) {
    if (isRecordWord(key, heading)) return key;
  }
  const std::size_t digits = heading.find_last_not_of("0123456789") + 1;
  const int number = parseWhole(heading.substr(digits)).value_or(0);
  for (const char* key : {"roll", "keep"}) {
    if (number > 0 && number <= static_cast<int>(limits::kTurnRolls) &&
        isRecordWord(key, heading.substr(0, digits)))
      return key + std::to_string(number);
  }
  return std::nullopt;
}

RecordedTurn readTurnFields(const Ruleset& rules, const TurnFields& fields) {
  RecordedTurn turn;
  bool skipped = false;
  for (std::size_t i = 0; i < std::max(fields.rolls.size(), fields.keeps.size()); ++i) {
    std::string_view dice = i < fields.rolls.size() ? trim(fields.rolls[i]) : "";
    const std::string_view kept = i < fields.keeps.size() ? trim(fields.keeps[i]) : "";
    skipped = takeEllipsis(dice) || isLeftOut(dice) || skipped;
    if (!isLeftOut(dice) && turn.finalDice)
      throw InputError("record", Message(ErrorCode::badRecord, "record.after_final"));
    if (!isLeftOut(dice) && skipped) turn.finalDice = fieldDice(dice, false);
    if (!skipped) turn.rolls.push_back({fieldDice(dice, false)});
    if (isLeftOut(kept)) continue;
    if (skipped)
      throw InputError("record", Message(ErrorCode::badRecord,
                                         turn.finalDice ? "record.after_final" : "record.keep_without_roll"));
    turn.rolls.back().kept = fieldDice(kept, true);
  }
  if (std::string_view text = trim(fields.finalDice); !isLeftOut(text)) {
    takeEllipsis(text);
    const Dice dice = fieldDice(text, false);
    if (turn.finalDice && turn.finalDice != dice)
      throw InputError("record", Message(ErrorCode::badRecord, "record.after_final"));
    turn.finalDice = dice;
  }
  if (!isLeftOut(fields.announce)) turn.announced = findAnnounced(rules, fields.announce);
  if (!fields.box.empty()) {
    const bool isAnnounced = turn.announced && boxCalled(rules, fields.box) == turn.announced->box;
    turn.box = isAnnounced ? *turn.announced : rules.cell(fields.box);
  }
  turn.points = fieldPoints(fields.points, fields.box);
  turn.extraPoints = fieldPoints(fields.extraPoints, "bonus");
  if (rules.spareRolls()) turn.spare = fieldPoints(fields.spare, "spare");
  return turn;
}

}  // namespace yatz
