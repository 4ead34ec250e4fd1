// A match as a game record. Its margin goes in comments, so that every reader of format 1 takes the file.
#include <charconv>

#include "engine/match/match.hpp"
#include "engine/record/formats.hpp"
#include "engine/record/lines.hpp"
#include "engine/sheets/short_form.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

constexpr std::string_view kRollingLead = "# yatz play --seed ";
constexpr std::string_view kWithRealDice = " --real-dice";
/// JSON follows: `seats`, `turn`, `corrections`, `undone`, and a hash of the turns that they are `for`.
constexpr std::string_view kMarginLead = "# yatz match: ";

std::optional<Rolling> rollingIn(std::string_view comment) {
  if (!comment.starts_with(kRollingLead)) return std::nullopt;
  Rolling rolling{0, comment.ends_with(kWithRealDice)};
  const auto read =
      std::from_chars(comment.data() + kRollingLead.size(), comment.data() + comment.size(), rolling.seed);
  return read.ec == std::errc() ? std::optional(rolling) : std::nullopt;
}

/// FNV-1a, of the players' names and turns. It shows when the text has been changed by hand.
std::uint32_t hashOfTurns(const Record& record) {
  std::uint32_t hash = 2166136261;
  for (const RecordedTurn& turn : record.turns) {
    for (const unsigned char byte : record.players[turn.player].name + turnText(*record.rules, turn))
      hash = (hash ^ byte) * 16777619;
  }
  return hash;
}

Json seatAndTurn(const Ruleset& rules, const RecordedTurn& turn) {
  return Json::array({turn.player, turnText(rules, turn)});
}

Json editJson(const Ruleset& rules, const Edit& edit) {
  Json json{{"at", edit.at}, {"count", edit.count}};
  for (const RecordedTurn& turn : edit.turns) json["turns"].push_back(seatAndTurn(rules, turn));
  for (const auto& [seat, sheet] : edit.starts)
    json["starts"].push_back(Json::array({seat, startText(sheet)}));
  return json;
}

Json correctionJson(const Ruleset& rules, const Correction& correction) {
  Json json = editJson(rules, correction.back);
  json["steps"] = correction.steps;
  return json;
}

Json marginJson(const Record& record, const Margin& margin) {
  const Ruleset& rules = *record.rules;
  Json json = Json::object();
  for (const RecordedPlayer& player : record.players) {
    if (margin.isSeated) json["seats"].push_back(player.name);
  }
  if (record.isMidTurn() && (record.turns.back().finalDice || record.turns.back().rolls.empty()))
    json["turn"] = seatAndTurn(rules, record.turns.back());
  for (const Correction& correction : margin.history.corrections)
    json["corrections"].push_back(correctionJson(rules, correction));
  for (const Undone& undone : margin.history.undone) {
    json["undone"].push_back(editJson(rules, undone.forward));
    if (undone.correction) json["undone"].back()["correction"] = correctionJson(rules, *undone.correction);
  }
  return json;
}

/// Reads what `marginJson` wrote.
class MarginReader {
 public:
  MarginReader(Record& record, Margin& margin) : record_(record), margin_(margin) {}

  void read(const JsonView& json) {
    if (const auto seats = json.find("seats")) margin_.isSeated = seat(seats->items(1, limits::kPlayers));
    if (const auto hash = json.find("for"); !hash || hash->json() != hashOfTurns(record_)) return;
    if (const auto turn = json.find("turn")) record_.turns.push_back(turnIn(*turn));
    for (const JsonView& item : listIn(json, "corrections", UndoHistory::kDepth))
      margin_.history.corrections.push_back(correctionIn(item));
    for (const JsonView& item : listIn(json, "undone", UndoHistory::kDepth)) {
      const auto correction = item.find("correction");
      margin_.history.undone.push_back(
          {editIn(item), correction ? std::optional(correctionIn(*correction)) : std::nullopt});
    }
  }

 private:
  static std::vector<JsonView> listIn(const JsonView& json, std::string_view key, std::size_t most) {
    const auto list = json.find(key);
    return list ? list->items(0, most) : std::vector<JsonView>();
  }

  /// Puts the players in the order of `names`. Returns false, and changes nothing, if the names differ.
  bool seat(const std::vector<JsonView>& names) {
    std::vector<RecordedPlayer> seated;
    std::vector<std::size_t> seatOf;
    for (const RecordedPlayer& player : record_.players) {
      const auto name = std::find_if(names.begin(), names.end(),
                                     [&](const JsonView& one) { return one.json() == player.name; });
      if (name == names.end() || names.size() != record_.players.size()) return false;
      seatOf.push_back(name - names.begin());
    }
    seated = record_.players;
    for (std::size_t i = 0; i < seatOf.size(); ++i) record_.players[seatOf[i]] = seated[i];
    for (RecordedTurn& turn : record_.turns) turn.player = seatOf[turn.player];
    return true;
  }

  std::pair<std::size_t, std::string> seatAndText(const JsonView& json) const {
    const std::vector<JsonView> both = json.items(2, 2);
    return {both[0].whole(0, static_cast<int>(record_.players.size()) - 1),
            both[1].text(limits::kInputBytes)};
  }

  RecordedTurn turnIn(const JsonView& json) const {
    const auto [seat, text] = seatAndText(json);
    RecordedTurn turn = readTurnText(*record_.rules, text);
    turn.player = seat;
    checkTurnDice(*record_.rules, turn);
    return turn;
  }

  Edit editIn(const JsonView& json) const {
    Edit edit{static_cast<std::size_t>(json.require("at").whole(0, limits::kTurns)),
              static_cast<std::size_t>(json.require("count").whole(0, limits::kTurns))};
    for (const JsonView& turn : listIn(json, "turns", limits::kTurns)) edit.turns.push_back(turnIn(turn));
    for (const JsonView& start : listIn(json, "starts", limits::kPlayers)) {
      const auto [seat, text] = seatAndText(start);
      edit.starts.emplace_back(seat, Sheet::parse(record_.rules, text));
    }
    return edit;
  }

  Correction correctionIn(const JsonView& json) const {
    return {editIn(json), json.require("steps").whole(0, limits::kScore)};
  }

  Record& record_;
  Margin& margin_;
};

Note noteAt(const Record& record, int line, std::string text) {
  const auto below = std::find_if(record.turns.begin(), record.turns.end(),
                                  [&](const RecordedTurn& turn) { return turn.line >= line; });
  return {static_cast<std::size_t>(below - record.turns.begin()), std::move(text),
          below != record.turns.end() && below->line == line};
}

}  // namespace

Match Match::read(std::string_view bytes, const RulesChoice& choice) {
  Record record = readRecord(bytes, choice);
  const std::string text = decodeText(bytes);
  Margin margin;
  std::string_view stored = "{}";
  const std::vector<RecordLine> lines = recordLines(looksLikeJson(text) ? std::string_view() : text);
  const auto isHeader = [&](int number) {
    return std::any_of(lines.begin(), lines.end(), [&](const RecordLine& line) {
      return line.number == number && line.header >= RecordHeader::date;
    });
  };
  int number = 0;
  for (const std::string_view line : split(looksLikeJson(text) ? std::string_view() : text, "\n")) {
    ++number;
    const bool isTitle = std::any_of(record.reading.skipped.begin(), record.reading.skipped.end(),
                                     [&](const Message& what) { return what.line == number; });
    const std::string_view comment = commentIn(line);
    if (const auto rolling = rollingIn(comment); rolling && !margin.rolling) {
      margin.rolling = rolling;
    } else if (comment.starts_with(kMarginLead)) {
      stored = comment.substr(kMarginLead.size());
    } else if (isTitle || (!comment.empty() && !isHeader(number))) {
      margin.notes.push_back(
          noteAt(record, number, isTitle ? "# " + std::string(line) : std::string(comment)));
    }
  }
  try {
    Record fuller = record;
    Margin whole = margin;
    const Json json = parseJson(stored, "record");
    MarginReader(fuller, whole).read(JsonView(json, "record"));
    return Match(std::move(fuller), std::move(whole));
  } catch (const InputError&) {
    // A damaged comment costs only what it held.
  }
  return Match(std::move(record), std::move(margin));
}

std::string Match::text() const {
  Json margin = marginJson(record_, margin_);
  Record record = record_;
  // Format 1 has no way to write final dice that still await their box.
  if (margin.contains("turn")) record.turns.pop_back();
  if (margin.size() > (margin_.isSeated ? 1U : 0U)) margin["for"] = hashOfTurns(record);
  const std::string plain = writeRecord(record);
  const std::vector<std::string_view> lines = words(plain, "\n");
  const auto isComment = [](std::string_view line) { return line.starts_with('#'); };
  const std::size_t headers =
      lines.size() - record.turns.size() - std::count_if(lines.begin(), lines.end(), isComment);

  std::string text;
  if (const auto& rolling = margin_.rolling)
    text.append(kRollingLead)
        .append(std::to_string(rolling->seed))
        .append(rolling->realDice ? kWithRealDice : "") += '\n';
  auto note = margin_.notes.begin();
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const auto isHere = [&] { return note != margin_.notes.end() && headers + note->turns <= i; };
    for (; isHere() && !note->isInline; ++note) text += note->text + '\n';
    text += lines[i];
    if (isHere()) text += ' ' + note++->text;
    text += '\n';
  }
  for (; note != margin_.notes.end(); ++note) text += note->text + '\n';
  // Last, so that the turns keep their line numbers. In ASCII, as names in the record are.
  if (!margin.empty())
    text.append(kMarginLead).append(margin.dump(-1, ' ', true, Json::error_handler_t::replace)) += '\n';
  return text;
}

}  // namespace yatz
