#include "service/methods/match.hpp"

#include "engine/record/builder.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/catalogue.hpp"
#include "engine/text/limits.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/match_view.hpp"
#include "service/methods/methods.hpp"
#include "solver/play/strength.hpp"

namespace yatz {
namespace {

constexpr std::size_t kMostActions = 1000;

RecordedPlayer readPlayer(const Rules& rules, const JsonView& field) {
  if (!field.json().is_object()) return {std::string(trim(field.text(limits::kNameBytes))), Sheet(rules)};
  field.allowOnly({"name", "computer", "sheet"});
  RecordedPlayer player = readPlayer(rules, field.require("name"));
  if (const auto level = field.find("computer"))
    player.computer = level->reading([&] { return levelNamed(level->text(limits::kNameBytes), ""); });
  if (const auto sheet = field.find("sheet")) {
    sheet->reading([&] {
      player.start = readSheetJson(rules, sheet->json());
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
    for (const JsonView& item : players->items(1, limits::kPlayers)) {
      RecordedPlayer player = readPlayer(record.rules, item);
      // One person alone needs no name.
      if (players->json().size() > 1 || !player.computer.empty())
        checkNewName(record.players, player.name, "players");
      record.players.push_back(std::move(player));
    }
    return Match(std::move(record), {Rolling{readSeed(request), readFlag(request, "real_dice")}, true});
  }
  Match match = readMatch(recordText(request), readRulesChoice(call, request));
  if (match.margin().rolling && !request.find("seed") && !realDice) return match;
  Margin margin = match.margin();
  if (!margin.rolling || request.find("seed"))
    margin.rolling = {readSeed(request), !margin.rolling || margin.rolling->realDice};
  if (realDice) margin.rolling->realDice = realDice->flag();
  return Match(match.record(), std::move(margin));
}

/// One entry of a request's `action`.
class ActionReader {
 public:
  ActionReader(const Call& call, const Match& match, const JsonView& json)
      : call_(call), match_(match), json_(json) {}

  Action read() const {
    enum Kind { kRoll, kFinal, kMend, kMove, kPoints, kAmend, kClear, kUndo, kRedo, kHelped, kComputer };
    constexpr std::array<std::string_view, 11> kKinds{"roll",  "final", "mend", "move",   "points",  "amend",
                                                      "clear", "undo",  "redo", "helped", "computer"};
    if (!json_.json().is_object()) json_.allowOnly({});
    switch (static_cast<Kind>(json_.require("do").choice(kKinds))) {
      case kRoll: return only({"do", "dice"}), action::RollDice{dice()};
      case kFinal: return only({"do", "dice"}), action::FinalDice{readDice(json_.require("dice"))};
      case kMend: return only({"do", "dice"}), action::MendDice{readDice(json_.require("dice"))};
      case kMove: return only({"do", "move", "win"}), move();
      case kPoints:
        return only({"do", "box", "points", "extra", "spare"}),
               action::WritePoints{box(), json_.require("points").whole(0, limits::kScore), extra(), spare()};
      case kAmend: return only({"do", "seat", "box", "to", "points", "dice", "extra", "spare"}), amendment();
      case kClear: return only({"do", "seat", "box"}), action::Clear{seat(), box()};
      case kUndo: return only({"do"}), action::Undo();
      case kRedo: return only({"do"}), action::Redo();
      case kHelped: return only({"do"}), action::SeeAdvice();
      case kComputer: break;
    }
    only({"do", "win"});
    if (match_.finished() || match_.player().computer.empty())
      throw InputError("action", Message("match.not_computer"));
    if (!match_.roll()) return action::RollDice();
    return computerMove(call_, match_, readFlag(json_, "win")).move;
  }

 private:
  void only(std::initializer_list<std::string_view> keys) const { json_.allowOnly(keys); }
  Cell box() const { return readCell(match_.rules(), json_.require("box")); }
  std::size_t seat() const {
    return json_.require("seat").whole(0, static_cast<int>(match_.sheets().size()) - 1);
  }

  std::optional<Dice> dice() const {
    const auto given = json_.find("dice");
    return given ? std::optional(readDice(*given)) : std::nullopt;
  }

  std::optional<int> extra() const {
    if (!json_.find("extra")) return std::nullopt;
    if (!readFlag(json_, "extra")) return 0;
    const auto& rule = match_.rules().extraYahtzee();
    if (!rule) json_.fail(Message(ErrorCode::badSheet, "error.sheet_no_extras"));
    return rule->points;
  }

  std::optional<int> spare() const {
    const auto given = json_.find("spare");
    return given ? std::optional(given->whole(0, limits::kTurnRolls)) : std::nullopt;
  }

  Move move() const {
    if (match_.finished()) throw InputError("action", Message(ErrorCode::gameOver, "error.sheet_full"));
    Request request{questionOf(match_, readFlag(json_, "win"))};
    setMove(request, json_.require("move").text(kLongestText));
    return request.move ? *request.move : answer(call_, request).judged->move;
  }

  action::Amend amendment() const {
    action::Amend amend{seat(), box(), std::nullopt, std::nullopt, dice(), extra(), spare()};
    if (const auto to = json_.find("to")) amend.to = readCell(match_.rules(), *to);
    if (const auto points = json_.find("points")) amend.points = points->whole(0, limits::kScore);
    return amend;
  }

  const Call& call_;
  const Match& match_;
  const JsonView& json_;
};

}  // namespace

std::string levelNamed(std::string_view typed, const std::string& field) {
  for (const std::string_view name : kStrengthNames) {
    for (const std::string_view word : inEveryLanguage(MessageKey("play.level", name))) {
      if (fold(typed) == fold(word)) return std::string(name);
    }
  }
  return std::string(strengthName(strengthCalled(typed, field)));
}

void checkNewName(std::span<const RecordedPlayer> players, const std::string& name,
                  const std::string& field) {
  const auto isTaken = [&](const RecordedPlayer& player) {
    return playerKey(player.name) == playerKey(name);
  };
  if (name.empty() || name.size() > limits::kNameBytes ||
      std::any_of(players.begin(), players.end(), isTaken))
    throw InputError(field,
                     Message("play.bad_name", {{"text", excerpt(name)}, {"limit", limits::kNameBytes}}));
}

Match readMatch(std::string_view bytes, const RulesChoice& choice) {
  Match match = Match::read(bytes, choice);
  std::optional<Record> renamed;
  for (std::size_t seat = 0; seat < match.record().players.size(); ++seat) {
    const std::string& typed = match.record().players[seat].computer;
    const std::string level = typed.empty() ? typed : levelNamed(typed, "record");
    if (level != typed) (renamed ? *renamed : renamed.emplace(match.record())).players[seat].computer = level;
  }
  if (renamed) return Match(std::move(*renamed), match.margin());
  return match;
}

Question questionOf(const Match& match, bool toWin) {
  return {match.sheet(), match.roll(), std::nullopt, toWin ? match.opponents() : std::vector<Sheet>()};
}

RankedMove computerMove(const Call& call, const Match& match, bool toWin) {
  const Strength strength = strengthCalled(match.player().computer, "computer");
  const Question question = questionOf(match, toWin && strength == Strength::perfect);
  Random random =
      match.randomFor(question.roll->announced ? Match::Draw::moveOnceAnnounced : Match::Draw::move);
  return chooseMove(call.advisor.advise(question, call.context), strength, random);
}

std::string method::match(const Call& call, const JsonView& request) {
  request.allowOnly({"record", "players", "rules", "seed", "real_dice", "date", "action"});
  Match match = startOrResume(call, request);
  if (const auto given = request.find("action")) {
    for (const JsonView& item :
         given->json().is_array() ? given->items(0, kMostActions) : std::vector{*given})
      match = match.after(ActionReader(call, match, item).read());
  }
  return dumpJson(matchView(match, call.words));
}

}  // namespace yatz
