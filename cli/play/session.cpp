#include "cli/play/session.hpp"

#include <utility>

#include "cli/play/table_view.hpp"
#include "cli/terminal/document_view.hpp"
#include "cli/terminal/output.hpp"
#include "engine/record/format.hpp"
#include "engine/text/text.hpp"
#include "service/methods/analyze.hpp"
#include "service/words/review_words.hpp"

namespace yatz {
namespace {

/// Takes the `...` that marks final dice off the front of the text, if it is there.
bool tookEllipsis(std::string_view& text) {
  const std::size_t dots = text.starts_with("…")    ? std::string_view("…").size()
                           : text.starts_with("..") ? std::min(text.find_first_not_of('.'), text.size())
                                                    : 0;
  text.remove_prefix(dots);
  return dots > 0;
}

/// A file's name as one word of a shell command.
std::string asShellWord(const std::string& path) {
  if (path.find_first_of(" '\"\\$`&;|<>()*?[]#~!{}") == std::string::npos) return printable(path);
  std::string word = "'";
  for (const char letter : path) word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return printable(word + "'");
}

}  // namespace

Session::Session(Invocation& call, Match match, const TableSettings& settings, std::optional<SavedGame> file)
    : call_(call),
      words_(call.words),
      match_(std::move(match)),
      settings_(settings),
      file_(std::move(file)),
      console_(call) {}

void Session::run() {
  if (!match_.finished()) {
    console_.say(words_(hasRealDice() ? "play.welcome_real" : "play.welcome",
                        {{"game", bold(words_.title(match_.rules()))}}));
    if (!match_.record().turns.empty() && match_.rules().columns().size() == 1)
      console_.show('\n' + sheets());
  }
  try {
    while (!left_ && !match_.finished()) step();
  } catch (const Interrupted&) {
    console_.say("");
  }
  close();
}

void Session::step() {
  if (!std::exchange(turnHeaded_, true)) headTurn();
  const bool isComputer = !match_.player().computer.empty();
  if (!match_.roll() && (isComputer || !hasRealDice())) {
    act(action::RollDice());
  }
  if (match_.finished()) return void(begun_ = true);
  if (begun_) save();
  isComputer ? playComputer() : askPerson();
}

std::string Session::sheets() const {
  std::vector<std::string> names;
  for (const RecordedPlayer& player : match_.record().players) names.push_back(player.name);
  return drawSheets(words_, match_.sheets(), std::span(names).first(names.size() > 1 ? names.size() : 0));
}

void Session::headTurn() {
  const Sheet& sheet = match_.sheets()[match_.seat()];
  console_.say('\n' + drawTurnHeading(words_, match_.player(), sheet));
  // Only several columns need the grid: with one, the boxes listed under each roll show what is open.
  if (match_.player().computer.empty() && match_.rules().columns().size() > 1)
    console_.show(drawSheets(words_, {&sheet, 1}));
}

void Session::playComputer() {
  const RankedMove chosen = computerMove(call_.service(), match_, settings_.playsToWin);
  std::string line = drawRoll(words_, match_.sheet(), *match_.roll());
  if (chosen.move.kind != Move::Kind::score)
    line += "   " + dim(words_.phrase(match_.rules(), chosen.move, 0));
  console_.say(line);
  makeMove(chosen.move, false);
}

std::string Session::prompt() const {
  const Ruleset& rules = match_.rules();
  const std::optional<Roll> roll = match_.roll();
  if (!roll && match_.kept().size() == 0)
    return words_("play.ask_dice", {{"number", match_.turn().rolls.size() + 1}});
  if (!roll)
    return words_("play.ask_more_dice",
                  {{"count", rules.dice() - match_.kept().size()}, {"kept", spaced(match_.kept())}});
  const Move::Kind last = legalMoves(match_.sheet(), *roll).back().kind;
  return words_(last == Move::Kind::keep ? "play.ask_move" : "play.ask_box");
}

void Session::askPerson() {
  const std::optional<Roll> roll = match_.roll();
  if (roll && !std::exchange(rollShown_, true))
    console_.show(drawRoll(words_, match_.sheet(), *roll) + '\n' + drawOffers(words_, match_.sheet(), *roll));
  const auto line = console_.ask(prompt(), completionsFor(words_, match_.sheet(), roll));
  left_ = !line;
  try {
    if (line) take(trim(std::string_view(*line).substr(0, line->find('#'))));
  } catch (const InputError& error) {
    console_.object(error);
  }
}

void Session::take(std::string_view line) {
  const std::optional<TypedWish> wish = wishIn(line);
  const std::optional<Remark> remark = std::exchange(remark_, std::nullopt);
  if (remark && wish && wish->wish == Wish::explain && wish->rest.empty())
    return console_.show(drawRoll(words_, remark->question.sheet, *remark->question.roll) + '\n' +
                         drawHint(call_, {remark->question, remark->played.move, true}));
  if (wish) {
    const bool mends = wish->wish == Wish::undo && std::exchange(wasCoached_, false);
    grant(*wish);
    // A move replayed after the coach's remark counts as helped, like one made after a hint.
    const bool advises = wish->wish == Wish::hint || wish->wish == Wish::explain;
    if ((mends || advises) && match_.roll()) act(action::SeeAdvice());
    return;
  }
  if (line.empty()) {
    rollShown_ = false;
  } else if (hasRealDice() && takeDice(line)) {
    rollShown_ = false;
    begun_ = true;
  } else {
    makeMove(typedMove(match_.sheet(), match_.roll().value(), line), true);
  }
}

/// Takes a line as real dice or as a turn's points. Returns false if it should be read as a move instead.
bool Session::takeDice(std::string_view line) {
  const std::optional<Roll> roll = match_.roll();
  const Cup& cup = match_.rules().cup();
  const int count = cup.dice;
  if (tookEllipsis(line)) {
    return act(action::FinalDice{Dice::parse(line, cup)}), true;
  }
  std::optional<Dice> dice = diceIn(cup, line);
  if (roll) {
    if (!dice || dice->size() != count || dice == roll->dice) return false;
    return act(action::RollDice{dice}), true;
  }
  if (!dice) {
    if (line.find_first_not_of("0123456789 ,-") == std::string_view::npos) Dice::parse(line, cup);
    const auto written = pointsIn(match_.sheet(), line);
    if (!written) throw InputError("dice", Message("play.dice_first"));
    const std::size_t seat = match_.seat();
    const Sheet before = match_.sheets()[seat];
    act(*written);
    console_.say(drawScoring(words_, before, match_.sheets()[seat], written->cell));
    turnHeaded_ = false;
    return true;
  }
  const Dice kept = match_.kept();
  if (dice->size() + kept.size() == count) {
    // If the odd die was thrown too, the new dice are written as a whole roll of a smaller cup.
    if (!kept.odd() && !dice->odd()) dice = Dice::parse(line, {dice->size(), cup.faces, cup.odd});
    if (kept.odd() && dice->odd()) throw InputError("dice", notOfCup(cup, line));
    dice = *dice + kept;
  } else if (dice->size() != count && kept.size() > 0) {
    throw InputError("dice", Message("play.dice_wanted", {{"count", count - kept.size()}, {"total", count}}));
  }
  return act(action::RollDice{dice}), true;
}

void Session::grant(const TypedWish& wish) {
  const bool needsDice = wish.wish == Wish::explain || wish.wish == Wish::best;
  if (needsDice && !match_.roll()) throw InputError("dice", Message("play.dice_first"));
  switch (wish.wish) {
    case Wish::hint:
      if (!wish.rest.empty() && !isWordFor("play.words_win", wish.rest))
        throw InputError("move", Message("play.hint_how"));
      return console_.show(drawHint(call_, {questionOf(match_, settings_.playsToWin || !wish.rest.empty())}));
    case Wish::explain: {
      std::optional<Move> move;
      if (!wish.rest.empty()) move = typedMove(match_.sheet(), *match_.roll(), wish.rest);
      return console_.show(drawHint(call_, {questionOf(match_, settings_.playsToWin), move, true}));
    }
    case Wish::best: {
      Request request{questionOf(match_, settings_.playsToWin)};
      request.strength = Strength();
      const RankedMove best = *answer(call_.service(), request).judged;
      if (best.move.kind == Move::Kind::keep)
        console_.say(words_.of(asInstruction(match_.rules(), best.move, 0)));
      act(action::SeeAdvice());
      return makeMove(best.move, false);
    }
    case Wish::undo:
    case Wish::redo:
      act(wish.wish == Wish::undo ? Action(action::Undo()) : action::Redo());
      begun_ = true;
      turnHeaded_ = rollShown_ = false;
      return console_.say(words_(wish.wish == Wish::undo ? "play.undone" : "play.redone"));
    case Wish::sheet: rollShown_ = false; return console_.show(sheets());
    case Wish::help: return console_.show(drawPlayHelp(words_, match_.rules(), hasRealDice()));
    case Wish::quit: left_ = true;
  }
}

void Session::makeMove(const Move& move, bool coached) {
  const std::size_t seat = match_.seat();
  const Sheet before = match_.sheets()[seat];
  const bool isPerson = match_.player().computer.empty();
  act(move);
  wasCoached_ = wasCoached_ && !isPerson;
  begun_ = true;
  rollShown_ = false;
  if (move.kind == Move::Kind::score) {
    console_.say(drawScoring(words_, before, match_.sheets()[seat], move.cell));
    turnHeaded_ = false;
  } else if (move.kind == Move::Kind::announce && isPerson) {
    console_.say(words_("play.announced", {{"box", asCell(match_.rules(), move.cell)}}));
  }
  // Save first: the coach may have to solve the game, which is slow and can be interrupted.
  save();
  if (!coached || !settings_.tolerance) return;
  const std::optional<Remark> remark = coachLastMove(call_.service(), match_, *settings_.tolerance);
  if (!remark || !remark->isMistake) return;
  remark_ = remark;
  wasCoached_ = true;
  console_.say(red(words_("play.coach")) + ' ' + remarkSentence(words_, *remark));
  if (!match_.finished() && !std::exchange(undoOffered_, true)) console_.say(dim(words_("play.may_undo")));
}

/// A full disk must not end the game, so a failure only warns, and the next move tries again.
void Session::save() {
  if (!file_) return;
  try {
    const std::optional<std::string> old = file_->path();
    file_->write(match_);
    saveFailed_ = false;
    const std::string path = printable(*file_->path());
    if (!old) console_.say(dim(words_("play.saving", {{"file", path}})));
    if (old && old != file_->path())
      complain(words_("play.changed_elsewhere", {{"file", *old}, {"copy", path}}));
  } catch (const Error& error) {
    if (!std::exchange(saveFailed_, true))
      complain(words_("play.not_saved", {{"reason", error.text(words_.language())}}));
  }
}

void Session::close() {
  if (begun_) save();
  if (servedWinner(match_.record()))
    console_.say(words_("play.served", {{"dice", bold(spaced(match_.record().turns.back().rolls[0].dice))}}));
  const auto path = file_ && !saveFailed_ ? file_->path() : std::nullopt;
  if (!match_.finished() && path) console_.say(words_("play.to_resume", {{"file", asShellWord(*path)}}));
  if (!match_.finished() && !call_.json()) return;
  Context context = call_.context;
  // A Ctrl-C that ended the game must not also cancel the --json review. A second one ends the program.
  if (context.stop.stop_requested()) context.stop = {};
  // Read back, so that the review's line numbers are the file's.
  const Record record = parseRecord(match_.text(), {match_.record().rules}).record;
  const Review judged = reviewRecord({call_.advisor, record.rules, words_, context}, record, {});
  call_.json() ? printLine(reviewJson(judged, words_))
               : print('\n' + drawDocument(words_, reviewDocument(words_, judged)));
  if (!match_.finished() || !path) return;
  bool erred = false;
  for (std::size_t seat = 0; seat < record.players.size(); ++seat)
    erred = erred || (record.players[seat].computer.empty() && !judged.players[seat].costliest().empty());
  console_.say('\n' + words_(erred ? "play.saved" : "play.saved_flawless", {{"file", asShellWord(*path)}}));
}

}  // namespace yatz
