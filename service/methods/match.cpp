#include "service/methods/match.hpp"

#include "engine/sheets/sheet_text.hpp"
#include "engine/text/limits.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "solver/play/strength.hpp"

namespace yatz {
namespace {

RecordedPlayer readPlayer(const Rules& rules, const JsonView& field) {
  if (!field.json().is_object()) return {std::string(trim(field.text())), Sheet(rules)};
  RecordedPlayer player = readPlayer(rules, field.require("name"));
  if (const auto level = field.find("computer")) player.computer = levelIn(*level);
  if (const auto sheet = field.find("sheet")) {
    sheet->reading([&] {
      player.start = readSheetJson(rules, sheet->json(), importSheet);
      player.start.check();
    });
  }
  return player;
}

Match startOrResume(const Call& call, const JsonView& request) {
  const auto players = request.find("players");
  if (players.has_value() == request.find("record").has_value())
    throw InputError("record", Message("match.players_or_record"));
  const auto realDice = request.find("real_dice");
  if (players) {
    Record record{readRules(call, request), {}};
    record.date = readDate(request);
    for (const JsonView& item : request.list("players")) {
      RecordedPlayer player = readPlayer(record.rules, item);
      // One person alone needs no name.
      if (players->json().size() > 1 || !player.computer.empty())
        checkNewName(record.players, player.name, "players");
      if (!player.computer.empty()) strengthCalled(call, record.rules, player.computer, "players");
      record.players.push_back(std::move(player));
    }
    return Match(std::move(record), {Rolling{readSeed(request), readFlag(request, "real_dice")}, true});
  }
  Match match = readMatch(recordText(request), readImportOptions(call, request));
  if (match.margin().rolling && !request.find("seed") && !realDice) return match;
  Margin margin = match.margin();
  if (!margin.rolling || request.find("seed"))
    margin.rolling = {readSeed(request), !margin.rolling || margin.rolling->realDice};
  if (realDice) margin.rolling->realDice = realDice->flag();
  return Match(match.record(), std::move(margin));
}

/// The points of the action's extra Yahtzee, if it says whether there was one.
std::optional<int> readExtra(const Ruleset& rules, const JsonView& json) {
  if (!json.find("extra")) return std::nullopt;
  if (!readFlag(json, "extra")) return 0;
  if (!rules.extraYahtzee()) json.fail(Message(ErrorCode::badSheet, "error.sheet_no_extras"));
  return rules.extraYahtzee()->points;
}

Move moveCalled(const Call& call, const Match& match, std::string_view name, bool toWin) {
  if (match.finished()) throw InputError("action", Message(ErrorCode::gameOver, "error.sheet_full"));
  Request request{questionOf(match, toWin)};
  setMove(request, name);
  return request.move ? *request.move : answer(call, request).judged->move;
}

/// One entry of a request's `action`.
Action readAction(const Call& call, const Match& match, const JsonView& json) {
  const auto cell = [&](const char* key) { return readCell(match.rules(), json.require(key)); };
  const auto seat = [&]() -> std::size_t {
    return json.require("seat").whole(0, static_cast<int>(match.sheets().size()) - 1);
  };
  const auto dice =
      json.find("dice") ? std::optional(readDice(match.rules().cup(), json.require("dice"))) : std::nullopt;
  const auto points = json.get<int>("points");
  const auto spare = json.get<int>("spare");
  const auto extra = readExtra(match.rules(), json);
  const bool toWin = readFlag(json, "win");

  const std::string kind = fold(json.require("do").text());
  if (kind == "roll") return action::RollDice{dice};
  if (kind == "final") return action::FinalDice{dice.value()};
  if (kind == "mend") return action::MendDice{dice.value()};
  if (kind == "move") return moveCalled(call, match, json.require("move").text(), toWin);
  if (kind == "points") return action::WritePoints{cell("box"), points.value(), extra, spare};
  if (kind == "amend") {
    const auto to = json.find("to") ? std::optional(cell("to")) : std::nullopt;
    return action::Amend{seat(), cell("box"), to, points, dice, extra, spare};
  }
  if (kind == "clear") return action::Clear{seat(), cell("box")};
  if (kind == "rename") {
    const std::string name(trim(json.require("name").text()));
    std::vector<RecordedPlayer> others = match.record().players;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(seat()));
    checkNewName(others, name, "action");
    return action::Rename{seat(), name};
  }
  if (kind == "undo") return action::Undo();
  if (kind == "redo") return action::Redo();
  if (kind == "helped") return action::SeeAdvice();
  if (match.finished() || match.player().computer.empty())
    throw InputError("action", Message("match.not_computer"));
  if (!match.roll()) return action::RollDice();
  return computerMove(call, match, toWin).move;
}

}  // namespace

void checkNewName(std::span<const RecordedPlayer> players, const std::string& name,
                  const std::string& field) {
  const auto isTaken = [&](const RecordedPlayer& player) {
    return playerKey(player.name) == playerKey(name);
  };
  if (const auto other = std::find_if(players.begin(), players.end(), isTaken); other != players.end())
    throw InputError(field, Message("play.name_taken", {{"text", excerpt(other->name)}}));
  if (name.empty() || name.size() > limits::kNameBytes)
    throw InputError(field,
                     Message("play.bad_name", {{"text", excerpt(name)}, {"limit", limits::kNameBytes}}));
}

Match readMatch(std::string_view text, const ImportOptions& options) {
  SavedMatch saved = openRecord(text, options);
  for (RecordedPlayer& player : saved.record.players) {
    if (!player.computer.empty()) player.computer = levelNamed(player.computer, "record");
  }
  return Match(std::move(saved.record), std::move(saved.margin));
}

Question questionOf(const Match& match, bool toWin) {
  return {match.sheet(), match.roll(), std::nullopt, toWin ? match.opponents() : std::vector<Sheet>()};
}

RankedMove computerMove(const Call& call, const Match& match, bool toWin) {
  const Strength strength = strengthCalled(call, match.sheet().rules(), match.player().computer, "computer");
  const Question question = questionOf(match, toWin && strength.isPerfect());
  Random random =
      match.randomFor(question.roll->announced ? Match::Draw::moveOnceAnnounced : Match::Draw::move);
  const Analysis analysis(call.advisor.store(), question, call.context);
  return chooseMove(analysis, analysis.advice(question.roll), *question.roll, strength, random);
}

std::string method::match(const Call& call, const JsonView& request) {
  Match match = startOrResume(call, request);
  for (const JsonView& item : request.list("action")) match = match.after(readAction(call, match, item));
  return dumpJson(matchView(match, call.words));
}

}  // namespace yatz
