// Notes: turns on one line or on several, among headings, totals and remarks.
#include <algorithm>

#include "engine/import/layouts.hpp"
#include "engine/import/note_line.hpp"
#include "engine/import/page.hpp"
#include "engine/import/sheets.hpp"
#include "engine/import/card.hpp"
#include "engine/rules/scoring.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// What was noted between one heading or date and the next.
struct Stretch {
  Owner owner;
  /// A date starts a game only if the last one can't go on.
  bool startsGame = false;
  std::vector<std::pair<PlayerName, Mark>> marks = {};
  bool hasBoxes = false;
};

/// The mark between the cells of a table's line, if it has one.
std::string_view cellMarkOf(std::string_view line) {
  for (const std::string_view mark : {"\t", ";", "|", "  "}) {
    if (line.find(mark) != std::string_view::npos) return mark;
  }
  return line.find(',') != line.find(", ") ? "," : "";
}

/// What only the whole file can tell of a line.
struct Habits {
  /// Some turn is on a line that starts with a name; or one that a colon sets off.
  bool namesLines = false;
  bool namesFirmly = false;
  /// Names stand alone above their turns.
  bool hasHeadings = false;
  /// The numbers before the turns come round again too soon to count turns.
  bool numbersPlayers = false;
  /// Each turn has one line, so a line without a box lacks it.
  bool isTurnPerLine = false;
  /// `Ones - 3`, so `Twos -` is no zero.
  bool dashesLead = false;
  std::set<std::string> names;
};

Habits habitsOf(const Ruleset& rules, const std::vector<NoteLine>& lines) {
  Habits habits;
  int headings = 0;
  int boxed = 0;
  int begun = 0;
  int dashed = 0;
  int label = 0;
  for (const NoteLine& line : lines) {
    if (!line.stuckAt.empty() || line.said.empty()) continue;
    const Said& first = line.said[0];
    const Clause& clause = first.clause;
    const bool isNamed = !first.name.text.empty();
    const bool hasPlay = !clause.steps.empty() || (clause.hasBox() && (clause.score.points || clause.hasVerb));
    if (isNamed && hasPlay) habits.names.insert(playerKey(first.name.text));
    habits.namesLines = habits.namesLines || (isNamed && hasPlay);
    habits.namesFirmly = habits.namesFirmly || (first.isFirm && hasPlay);
    // One name alone is a title, and one that comes after the first turn is a remark.
    if (isNamed && clause.isEmpty() && (headings > 0 || boxed + begun == 0)) headings += first.isFirm ? 2 : 1;
    if (headings > 0 && boxed + begun == 0 && isNamed && clause.isEmpty() && !first.isFirm) headings = 1;
    boxed += hasPlay && clause.hasBox() ? 1 : 0;
    begun += hasPlay && !clause.hasBox() ? 1 : 0;
    dashed += clause.hasDash && clause.score.points ? 1 : 0;
    habits.isTurnPerLine = habits.isTurnPerLine || (clause.hasBox() && clause.steps.size() > 2);
    if (!clause.hasBox() || isNamed || line.label == 0) continue;
    habits.numbersPlayers = habits.numbersPlayers || (line.label < label && label <= std::min<int>(kMaxColumns, std::ssize(rules.cells()) - 1) && begun == 0);
    label = line.label;
  }
  habits.hasHeadings = headings > 1;
  habits.isTurnPerLine = habits.isTurnPerLine || 3 * begun < 2 * boxed;
  habits.dashesLead = 2 * dashed > boxed;
  return habits;
}

class NotesReader {
 public:
  NotesReader(Attempt& attempt, const std::vector<NoteLine>& lines)
      : attempt_(attempt), rules_(*attempt.rules), habits_(habitsOf(rules_, lines)), turn_(attempt) {
    const auto hasDigits = [](const NoteLine& line) { return line.text.find_first_of("0123456789") != std::string_view::npos; };
    for (auto line = lines.begin(), next = line; line != lines.end(); ++line) {
      if (next <= line) next = std::find_if(line + 1, lines.end(), hasDigits);
      take(*line, next == lines.end() ? "" : next->text);
    }
    endTurn();
    checkNames();
    deal();
  }

 private:
  Stretch& stretch() { return stretches_.back(); }
  void add(const PlayerName& name, Mark mark) {
    stretch().hasBoxes = stretch().hasBoxes || mark.turn;
    if (mark.turn) mover_ = name, ++turns_[playerKey(name.text)];
    stretch().marks.emplace_back(name, std::move(mark));
  }
  void endTurn() {
    if (turn_.isOpen()) add(mover_, turn_.finish(0, {}));
  }
  void startStretch(std::string_view title, bool startsGame) {
    endTurn();
    if (!stretch().marks.empty()) stretches_.emplace_back();
    stretch().startsGame = stretch().startsGame || startsGame;
    takeOccasion(stretch().owner, title);
    if (startsGame) speaker_ = mover_ = {};
  }

  /// `next` is the next line that has a number.
  void take(const NoteLine& line, std::string_view next) {
    if (line.text.empty()) return void(stretch().hasBoxes || isInGame_ || turn_.isOpen() || (startStretch("", false), true));
    if (!line.game.empty() && (std::exchange(game_, fold(line.game)) != game_ || termsOf(line.game).has(Term::again))) startStretch(line.game, true), isInGame_ = false;
    const bool isOfTurn = std::any_of(line.said.begin(), line.said.end(), [](const Said& one) { return one.clause.hasBox() || !one.clause.steps.empty(); }) && line.stuckAt.empty();
    if (!line.occasion.empty() && !isOfTurn) startStretch(line.occasion, false);
    attempt_.isOver = attempt_.isOver || line.isOver;
    if (stretch().owner.date.empty()) stretch().owner.date = dateIn(line.occasion);
    if (line.turn > 0 && std::exchange(round_, line.turn) != line.turn) endTurn();
    // A misspelt `rules:` must not leave the game to be judged by other rules.
    if (const std::string_view key = line.text.substr(0, line.text.find(':')); key.size() < 7 && editDistance(key, "rules") == 1 && key.starts_with('r') && key != line.text)
      return attempt_.fault(line.number, {Message("record.unknown_header", {{"text", key}}), Message("error.did_you_mean", {{"name", "rules"}})});
    // The header of a table says whose the numbers below it are.
    const std::string_view mark = cellMarkOf(line.text);
    const bool isHeader = !isInGame_ && !mark.empty() && mark == cellMarkOf(next) && next.find(':') == std::string_view::npos &&
                          (!line.stuckAt.empty() || std::none_of(line.said.begin(), line.said.end(), [](const Said& one) { return !one.clause.figures.empty() || one.clause.score.points || (!one.clause.steps.empty() && one.clause.steps[0].dice.size() > 1); }));
    if (isHeader) throw InputError("record", {atLine(line.number), Message(ErrorCode::badRecord, "record.unread_header")});
    if (!line.stuckAt.empty() || isTitle(line) || isRemark(line)) return leaveOutLine(line);

    const Said* named = line.ifNamed.empty() ? nullptr : line.ifNamed.data();
    const bool isNamed = named != nullptr && !turn_.isOpen() && speaker_.text.empty() && habits_.namesLines && words(named->name.text).size() == 1 &&
                         !verbCalled(named->name.text) && named->name.text.find_first_of("0123456789") == std::string::npos &&
                         (named->clause.hasBox() || !named->clause.steps.empty()) && (named->isFirm || !habits_.namesFirmly);
    const std::vector<Said>& all = isNamed ? line.ifNamed : line.said;
    // A line with several players' totals is a game, unless it sums up one that is being played.
    const bool isResult = !isInGame_ && std::count_if(all.begin(), all.end(), [](const Said& one) { return !one.name.text.empty() && !one.clause.figures.empty() && !one.clause.hasBox(); }) > 1 && !all[0].clause.hasBox();
    if (isResult && !stretch().marks.empty()) startStretch("", false);
    PlayerName name = habits_.numbersPlayers && line.label > 0 ? PlayerName{std::to_string(line.label)} : PlayerName();
    const Clause* lead = nullptr;
    for (const Said& said : all) {
      if (!said.name.text.empty()) name = said.name;
      if (!said.name.text.empty()) loose_.try_emplace(playerKey(name.text), line.number, name.text);
      if (said.isFirm) firm_.insert(playerKey(name.text));
      // `Ones: Ana 3, Bob 2` and `Total: Ana 250, Bob 200`
      const bool leads = all.size() > 1 && said.clause.figures.empty() && said.clause.steps.empty() && !said.clause.score.points && &said == all.data() && !all[1].name.text.empty();
      leads ? void(lead = &said.clause) : takeClause(line, name, said.clause, lead);
    }
    if (isResult) startStretch("", false);
  }

  void takeClause(const NoteLine& line, const PlayerName& name, const Clause& clause, const Clause* lead) {
    if (clause.isEmpty()) return endTurn(), void(speaker_ = mover_ = name);
    attempt_.hasOrder = attempt_.hasOrder || clause.hasVerb;
    attempt_.numbersRolls = attempt_.numbersRolls || (clause.numbersRoll && !clause.steps.empty());
    Score score = clause.score;
    if (lead != nullptr && lead->hasBox() && !clause.hasBox() && clause.figures.size() == 1) score = lead->score, score.points = clause.figures[0];
    if (clause.steps.empty() && !score.box.isBox()) return takeFigures(line, name, clause, lead);
    if (!score.box.isBox() && !clause.figures.empty()) attempt_.fault(line.number, Message("record.no_box"));

    const bool isOther = !name.text.empty() && playerKey(name.text) != playerKey(mover_.text);
    const bool rollsAnew = habits_.isTurnPerLine && !turn_.endsInKeep() && !clause.numbersRoll && !clause.steps.empty() && clause.steps[0].kind <= Step::Kind::gap;
    if (isOther || rollsAnew) endTurn();
    if (!turn_.isOpen()) mover_ = name.text.empty() ? speaker_ : name;
    if (!name.text.empty() && !speaker_.text.empty()) speaker_ = name;
    isInGame_ = true;
    for (const Step& step : clause.steps) turn_.add(line.number, step);
    if (!score.box.isBox()) return;
    if (clause.hasDash && !score.points && (!habits_.dashesLead || turn_.isOpen()) && !(turn_.isOpen() && habits_.dashesLead)) score.points = 0;
    // A box alone is open on a list of boxes. After a name, its points are missing.
    if (!name.text.empty() || clause.hasVerb) score.isTurn = true;
    add(mover_, turn_.finish(line.number, score));
  }

  void takeFigures(const NoteLine& line, PlayerName name, const Clause& clause, const Clause* lead) {
    const std::string_view label = clause.sum.empty() && lead != nullptr ? lead->sum : clause.sum;
    for (const int& figure : clause.figures) {
      if (turn_.isOpen() && label.empty()) attempt_.fault(line.number, Message("record.no_box"));
      // `Points: 15` may follow a box that had none.
      Mark* last = stretch().marks.empty() ? nullptr : &stretch().marks.back().second;
      if (last != nullptr && last->turn && last->turn->box && !last->turn->points && name.text.empty() && (label.empty() || termsOf(label).has(Term::points)) && (!last->turn->lastDice() || figure <= holdablePoints(rules_, last->meaning.box).back()) && !turn_.isOpen()) {
        last->entry = {Entry::Kind::number, *(last->turn->points = figure)};
        continue;
      }
      const Meaning& meaning = attempt_.meaningOf(label);
      Mark mark{line.number, label, meaning.isSum() ? meaning : Meaning::ofSum(label.empty() ? SummaryRow::total : SummaryRow::subtotal), {}, {Entry::Kind::number, figure}};
      if (clause.figures.size() > 1 && (isInGame_ || figure < kLeastTotal)) attempt_.fault(line.number, Message("record.unexplained", {{"text", figure}}));
      // `Ana: 250, 230` has a total for each game.
      mark.order = clause.figures.size() > 1 ? &figure - clause.figures.data() + 1 : 0;
      add(!name.text.empty() ? name : isInGame_ || speaker_.text.empty() ? mover_ : speaker_, std::move(mark));
    }
  }

  /// A line that parses may still be no play: the game's name, or a name alone where none head turns.
  bool isTitle(const NoteLine& line) const {
    if (line.said.empty()) return false;
    const Said& said = line.said.back();
    const Clause& clause = said.clause;
    const auto hasNoPoints = [](const Said& one) { return one.clause.steps.empty() && !one.clause.score.points && (one.clause.figures.empty() || one.clause.figures[0] >= 1900); };
    const Score& first = line.said[0].clause.score;
    if (!isInGame_ && first.box.isBox() && isNamesake(rules_, first.box.box) && !habits_.names.contains(playerKey(line.said[0].name.text)) && !line.said[0].clause.hasDash && std::all_of(line.said.begin(), line.said.end(), hasNoPoints)) return true;
    if (clause.isEmpty()) return !(said.isFirm || (habits_.hasHeadings && !habits_.namesLines) || habits_.names.contains(playerKey(said.name.text))) || termsAmong(said.name.text).has(Term::won, Term::over, Term::remark, Term::game, Term::sheet);
    const bool isYear = clause.figures.size() == 1 && clause.figures[0] >= 1900 && clause.figures[0] <= 2200 && clause.sum.empty() && line.said.size() == 1 && rules_.columns().size() < 5;
    const bool isCounted = !isInGame_ && line.said.size() == 1 && clause.sum.empty() && !clause.hasBox() && clause.steps.empty() && !clause.figures.empty() && !said.name.text.empty() && stretches_.size() == 1 && stretches_[0].marks.empty() && habits_.namesLines && !habits_.names.contains(playerKey(said.name.text));
    return isYear || isCounted;
  }
  /// `Note: …` and `Winner: Ana` are no players' lines.
  bool isRemark(const NoteLine& line) const {
    if (line.said.empty() || line.said[0].name.isQuoted) return false;
    const Clause& clause = line.said[0].clause;
    const Terms terms = termsOf(line.said[0].name.text);
    return terms.has(Term::remark, Term::won) ? !(clause.hasBox() && clause.score.points) : terms.has(Term::standing, Term::aside, Term::player, Term::index) && !clause.hasBox() && clause.steps.empty() && fold(line.said[0].name.text).size() > 3;
  }

  void leaveOutLine(const NoteLine& line) {
    const Stray stray = strayIn(rules_, line.text);
    const std::vector<Token> tokens = tokensOf(firstBytes(line.text, limits::kNameBytes));
    const bool isHeaded = tokens.size() > 1 && tokens[1].follows(":");
    const bool isPlayers = habits_.names.contains(playerKey(tokens[0].text));
    const bool isRemarked = (isHeaded && tokens[0].terms.has(Term::remark)) || line.stuckAt.empty();
    const bool hasPoints = stray.number && !stray.isRemark && (isInGame_ || isPlayers ? stray.hasBox || stray.words <= 3 : stray.number >= kLeastTotal && stray.words <= 6 && line.game.empty());
    const bool startsWithBox = !line.said.empty() && line.said[0].clause.hasBox() && !isNamesake(rules_, line.said[0].clause.score.box.box) && stray.words <= 3;
    if (!isRemarked && (stray.isPlay || hasPoints || startsWithBox || (isPlayers && isHeaded && (stray.hasBox || stray.number)))) return refuse(line);
    if (stretch().owner.date.empty()) stretch().owner.date = dateIn(line.text);
    if (!isInGame_ && isOccasion(line.text) && line.game.empty() && line.occasion.empty()) startStretch("", false);
    if (line.game.empty()) attempt_.skip(skippedLine(line.number, line.text));
  }

  void refuse(const NoteLine& line) {
    const std::string_view word = line.stuckAt;
    std::vector why{Message("record.unknown_word", {{"text", excerpt(word)}})};
    const std::string_view rest = line.text.substr(word.data() - line.text.data());
    const std::string_view name = trim(rest.substr(0, rest.find_first_of("0123456789,", 1)));
    if (isAbsentBox(rules_, name) || (nearestBox(rules_, name) && !nearest(word, {"keep", "score"}))) why = noSuchBox(rules_, name);
    if (const auto verb = nearest(word, {"keep", "score", "garde", "marque"}); verb && why.size() == 1 && word.size() > 3) why.push_back(Message("error.did_you_mean", {{"name", *verb}}));
    why.emplace_back("record.example");
    attempt_.fault(line.number, std::move(why));
  }

  /// A word that nothing sets off is a player only if it plays as often as the others.
  void checkNames() {
    int most = 0;
    for (const auto& [name, turns] : turns_) most = std::max(most, turns);
    for (const auto& [key, first] : loose_) {
      const auto turns = turns_.find(key);
      const bool isRare = !firm_.contains(key) && turns != turns_.end() && turns->second == 1 && (most > 2 || habits_.namesFirmly || turns_.contains(""));
      if (isRare) attempt_.fault(first.first, {Message("record.name_or_word", {{"text", excerpt(first.second)}}), Message("record.example")});
    }
    // `Kierros 1:` and `Kierros 2:` are more likely turns, in a language that is not known here.
    const auto isNumbered = [](const auto& one) { return one.second == 1 && one.first.find_first_of("0123456789") != std::string::npos; };
    if (std::count_if(turns_.begin(), turns_.end(), isNumbered) > 4)
      attempt_.fault(stretches_[0].marks[0].second.line, {Message("record.name_or_word", {{"text", excerpt(stretches_[0].marks[0].first.text)}}), Message("record.example")});
  }

  void deal() {
    std::set<std::tuple<std::string, ColumnId, BoxId>> used;
    Owner owner;
    int games = 0;
    for (Stretch& one : stretches_) {
      const auto keyOf = [](const auto& said) { return std::tuple(playerKey(said.first.text), said.second.meaning.cell().column, said.second.meaning.box); };
      const bool repeats = std::any_of(one.marks.begin(), one.marks.end(), [&](const auto& said) { return said.second.meaning.isBox() && used.contains(keyOf(said)); });
      const bool isDatedResult = !one.hasBoxes && !one.owner.title.empty();
      if (one.startsGame || repeats || used.empty() || (isDatedResult && std::ssize(used) >= std::ssize(rules_.cells()) && !one.owner.date.empty() && !owner.date.empty() && one.owner.date != owner.date)) owner = one.owner, ++games, used.clear();
      for (auto& said : one.marks) {
        if (said.second.meaning.isBox()) used.insert(keyOf(said));
        owner.player = said.first;
        owner.game = said.second.order > 0 ? '#' + std::to_string(said.second.order) : std::to_string(games);
        owner.lane = used.empty() && !one.hasBoxes ? attempt_.newLane() : 0;
        attempt_.deal(owner, {std::move(said.second)});
      }
    }
  }

  Attempt& attempt_;
  const Ruleset& rules_;
  const Habits habits_;
  TurnBuilder turn_;
  std::vector<Stretch> stretches_{1};
  /// Whose turns follow, by the last heading; and whose the last turn was.
  PlayerName speaker_;
  PlayerName mover_;
  std::string game_;
  int round_ = 0;
  /// A turn has been noted since the last game's heading.
  bool isInGame_ = false;
  /// By `playerKey`: each player's turns, the first line of each name, and the names that a colon sets off.
  std::map<std::string, int> turns_;
  std::map<std::string, std::pair<int, std::string>> loose_;
  std::set<std::string> firm_;
};

}  // namespace

void readNotes(Attempt& attempt, std::string_view text, int firstLine) {
  std::vector<NoteLine> lines;
  for (const std::string_view whole : split(text, "\n")) {
    const int number = firstLine++;
    const std::string_view body = trimMarks(whole.substr(0, commentStart(whole)), " \t,;");
    // Markdown's headings look like comments. They may start a game, or name a player.
    NoteLine line = readNoteLine(*attempt.rules, number, body.empty() ? trimMarks(whole, "# \t,;") : body);
    const bool isHeading = line.stuckAt.empty() && (line.said.empty() || (whole.starts_with("##") && line.said[0].clause.isEmpty()));
    if (whole.empty() || (!isRuled(line.text) && (!body.empty() || isHeading))) lines.push_back(std::move(line));
  }
  const NotesReader reader(attempt, lines);
}

}  // namespace yatz::importer
