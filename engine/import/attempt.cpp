#include "engine/import/attempt.hpp"

#include "engine/notation/ruleset_json.hpp"

namespace yatz::importer {
namespace {

std::string keyOf(const Message& message) {
  std::string key = message.key;
  for (const Value& value : message.values) key += '\n' + value.text;
  return key;
}

/// The cell of a box's mark. Where the columns are alike nobody notes one, so the first open one is meant.
Cell cellOf(const Brief& brief, const Draft& draft, const Mark& mark) {
  if (mark.sense.column || !brief.suppliesColumns()) return mark.cell();
  return firstOpenCell(*brief.rules, mark.sense.box, [&](Cell at) { return draft.names(at); });
}

/// Whether these marks start a new game. A whole track that repeats a player's boxes does. A single repeated
/// box does only once the sheet is full, since before then it is more likely a mistake.
bool endsGame(const Brief& brief, const Game& game, const Draft* draft, int track, std::span<Mark> marks) {
  const Ruleset& rules = *brief.rules;
  const auto isFull = [&](auto& one) { return one.boxes == std::ssize(rules.cells()); };
  const bool hasPlay = anyOf(marks, &Mark::isPlay);
  if (!draft) return hasPlay && game.isInterleaved() && allOf(game.drafts, isFull);
  if (track == 0 || draft->track == 0) return hasPlay && isFull(*draft);
  const auto repeats = [&](auto& one) { return one.isBox() && draft->names(cellOf(brief, *draft, one)); };
  return track != draft->track &&
         (draft->boxes == 0 || (hasPlay ? anyOf(marks, repeats) : !hasColumns(rules)));
}

}  // namespace

void Owner::takeOccasion(Text text) {
  if (text.empty()) return;
  if (Rules named = hasDigits(text) ? nullptr : builtInCalled(text)) rules = std::move(named);
  game.append("\n").append(text);
  title.append(title.empty() ? "" : " ").append(text);
  if (date.empty()) date = dateIn(text);
}

void Owner::take(Terms heading, Text text) {
  if (heading.has("player")) player = {std::string(text)};
  if (heading.has("game date")) takeOccasion(text);
  if (heading.has("rules") && !text.empty()) rules = builtInCalled(text);
  if (heading.has("state over")) isOver = is(text, "over") || (heading.has("over") && is(text, "tick"));
}

void Attempt::deal(const Owner& owner, std::vector<Mark> marks) {
  const std::string name = owner.player.isQuoted ? '"' + owner.name() : playerKey(owner.name());
  const std::string key = std::to_string(owner.seat) + ' ' + name;
  std::size_t& place = open_.try_emplace(owner.game, games.size()).first->second;
  if (place < games.size()) {
    const Game& last = games[place];
    const Draft* known = last.seats.contains(key) ? &last.drafts[last.seats.at(key)] : nullptr;
    if (endsGame(brief, last, known, owner.track, marks)) place = games.size();
  }
  if (place == limits::kRecords) refuseSize("record.too_many_games", limits::kRecords);
  Game& game = place < games.size() ? games[place] : games.emplace_back();
  const auto [seat, isNew] = game.seats.try_emplace(key, game.drafts.size());
  if (isNew && ++sheets_ > limits::kScorecardSheets)
    refuseSize("record.too_many_players", limits::kScorecardSheets);
  if (isNew && !marks.empty()) atRecordLine(marks[0].line, [&] { checkName(owner.name()); });
  Draft& draft = isNew ? game.drafts.emplace_back(Draft{owner}) : game.drafts[seat->second];
  draft.isOver = draft.isOver || owner.isOver;
  for (Mark& mark : marks) {
    mark.order = ++count_;
    if (!mark.isBox()) continue;
    if (brief.suppliesColumns()) mark.sense.column = cellOf(brief, draft, mark).column;
    if (mark.turn) mark.turn->box = mark.cell();
    draft.boxes += !draft.names(mark.cell());
    draft.named.at(mark.cell().column) |= BoxSet::of(mark.sense.box);
    game.changes += std::exchange(game.mover, seat->second) == seat->second ? 0 : 1;
  }
  append(draft.marks, std::move(marks));
}

void Attempt::fault(int line, std::vector<Message> why) {
  if (brief.givesUpEarly) throw RuledOut();
  if (!why[0].code) why[0].code = ErrorCode::badRecord;
  if (said_.insert(std::to_string(line) + keyOf(why[0])).second)
    faults.push_back({line, Slip::kNobody, std::move(why)});
}

void Attempt::noSuchBox(int line, Text name) {
  if (isAbsentBox(*rules, name)) return fault(line, {about("error.box_absent", name, ErrorCode::unknownBox)});
  std::vector why{about("record.unknown_row", name, ErrorCode::unknownBox)};
  const std::optional<BoxId> meant = boxMeantBy(*rules, name);
  if (meant) why.push_back(Message("error.did_you_mean", {{"name", asBox(*rules, *meant)}}));
  fault(line, why);
}

void Attempt::misspelt(int line, Text heading, const std::string& meant) {
  fault(line, {about("record.unknown_header", heading), Message("error.did_you_mean", {{"name", meant}})});
}

void Attempt::say(std::vector<Message>& list, const Message& what) {
  if (said_.insert(keyOf(what)).second) list.push_back(what);
}

bool Attempt::either(int line, const Message& what, Way first, Way second) {
  if (isChosen(first) || isChosen(second)) return isChosen(first);
  if (doubts.empty()) doubts.push_back({line, Slip::kNobody, {what, offerOf(first), offerOf(second)}});
  return true;
}

const Sense& Attempt::senseOf(Text label) {
  // A number of two digits or more is never a box. Most cells are such numbers, so they share one cache
  // entry.
  const auto [known, isNew] =
      senses_.try_emplace(label.size() > 1 && parseWhole(label) ? "" : std::string(label));
  return isNew ? known->second = importer::senseOf(*rules, known->first) : known->second;
}

}  // namespace yatz::importer
