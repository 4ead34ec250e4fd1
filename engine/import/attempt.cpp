#include "engine/import/attempt.hpp"

#include <algorithm>

#include "engine/rules/labels.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

std::string keyOf(const Message& message) {
  std::string key = message.key;
  for (const Value& value : message.values) key += '\n' + value.text;
  return key;
}

}  // namespace

int DraftSheet::boxesNamed() const {
  int count = 0;
  for (const BoxSet boxes : named) count += boxes.size();
  return count;
}

/// A lane that repeats a player's boxes is their next game. A single box that comes again is that only once
/// their sheet is full, since before then it is more likely a slip of the pen.
bool Attempt::startsNextGame(const DraftGame& game, const DraftSheet* sheet, const Owner& owner,
                             const std::vector<Mark>& marks) const {
  const auto isFull = [&](const DraftSheet& one) { return one.boxesNamed() == std::ssize(rules->cells()); };
  const bool hasPlay = std::any_of(marks.begin(), marks.end(), [](const Mark& one) { return one.meaning.isBox() || one.turn; });
  if (sheet == nullptr) return hasPlay && game.isInterleaved() && std::all_of(game.sheets.begin(), game.sheets.end(), isFull);
  if (owner.lane == 0 || sheet->owner.lane == 0) return hasPlay && isFull(*sheet);
  if (owner.lane == sheet->owner.lane) return false;
  if (!hasPlay) return sheet->boxesNamed() == 0 || rules->columns().size() == 1;
  return sheet->boxesNamed() == 0 || std::any_of(marks.begin(), marks.end(), [&](const Mark& one) {
    return one.meaning.isBox() && sheet->named.at(one.meaning.cell().column).has(one.meaning.box);
  });
}

void Attempt::deal(const Owner& owner, std::vector<Mark> marks) {
  const std::string key = std::to_string(owner.seat) + ' ' + (owner.player.isQuoted ? '"' + owner.player.text : playerKey(owner.player.text));
  std::size_t& place = open_.try_emplace(owner.game, drafts.size()).first->second;
  if (place < drafts.size()) {
    const DraftGame& current = drafts[place];
    const auto known = current.seats.find(key);
    if (startsNextGame(current, known == current.seats.end() ? nullptr : &current.sheets[known->second], owner, marks))
      place = drafts.size();
  }
  if (place == limits::kRecords)
    throw InputError("record", Message(ErrorCode::tooLarge, "record.too_many_games", {{"limit", limits::kRecords}}));
  DraftGame& game = place < drafts.size() ? drafts[place] : drafts.emplace_back();
  const auto [seat, isNew] = game.seats.try_emplace(key, game.sheets.size());
  if (isNew && ++sheets_ > limits::kCardSheets)
    throw InputError("record", Message(ErrorCode::tooLarge, "record.too_many_players", {{"limit", limits::kCardSheets}}));
  if (isNew && owner.player.text.size() > limits::kNameBytes)
    fault(marks.empty() ? 0 : marks[0].line, Message(ErrorCode::tooLarge, "error.too_long", {{"text", excerpt(owner.player.text)}, {"limit", limits::kNameBytes}}));
  DraftSheet& sheet = isNew ? game.sheets.emplace_back(DraftSheet{owner}) : game.sheets[seat->second];
  sheet.owner.isOver = sheet.owner.isOver || owner.isOver;
  for (Mark& mark : marks) {
    if (mark.meaning.isBox()) {
      sheet.named.at(mark.meaning.cell().column) |= BoxSet::of(mark.meaning.box);
      game.changes += std::exchange(game.mover, seat->second) == seat->second ? 0 : 1;
    }
    mark.order = marks_++;
    sheet.marks.push_back(std::move(mark));
  }
}

void Attempt::fault(int line, std::vector<Message> why) {
  if (givesUpEarly_) throw RuledOut();
  if (!why.front().code) why.front().code = ErrorCode::badRecord;
  if (faults.empty() || faults.back().line != line || keyOf(faults.back().reason.front()) != keyOf(why.front()))
    faults.push_back({line, Slip::kNobody, std::move(why)});
}

void Attempt::skip(const Message& what) {
  if (said_.insert(keyOf(what)).second) reading.skipped.push_back(what);
}

void Attempt::assume(const Message& what) {
  if (said_.insert(keyOf(what)).second) reading.assumed.push_back(what);
}

bool Attempt::isChosen(Way way) const { return std::count(ways_.begin(), ways_.end(), way) > 0; }

bool Attempt::either(int line, const Message& what, Way first, Way second) {
  if (!isChosen(first) && !isChosen(second) && doubts.empty())
    doubts.push_back({line, Slip::kNobody, {what, offerOf(first), offerOf(second)}});
  return isChosen(first) || !isChosen(second);
}

const Meaning& Attempt::meaningOf(std::string_view label) {
  static const Meaning kNone;
  // Most cells are points, and only one digit can be a box.
  if (label.empty() || (label.size() > 1 && label.find_first_not_of("0123456789") == std::string_view::npos)) return kNone;
  const auto [known, isNew] = meanings_.try_emplace(std::string(label));
  if (isNew) known->second = importer::meaningOf(*rules, label);
  return known->second;
}

Message skippedText(std::string_view text) { return Message("record.skipped_field", {{"text", excerpt(text)}}); }

std::vector<Message> noSuchBox(const Ruleset& rules, std::string_view name) {
  if (isAbsentBox(rules, name)) return {Message(ErrorCode::unknownBox, "error.box_absent", {{"text", excerpt(name)}})};
  std::vector why{Message(ErrorCode::unknownBox, "record.unknown_row", {{"text", excerpt(name)}})};
  if (const auto meant = nearestBox(rules, name)) why.push_back(Message("error.did_you_mean", {{"name", asBox(rules, *meant)}}));
  return why;
}

}  // namespace yatz::importer
