// Notes: turns on one line or on several, among headings, totals and remarks.
#include <list>

#include "engine/import/note_line.hpp"

namespace yatz::importer {
namespace {

/// The notes between one heading or date and the next. A date starts a new game only if its notes repeat a
/// box of the game before.
struct Stretch : Owner {
  bool startsGame = false;
  std::vector<std::pair<PlayerName, Mark>> marks = {};
  bool hasPlay = false;
};

/// The separator between the line's cells, if it looks like a row of a table.
Text cellMarkOf(Text line) {
  for (const Text mark : {"\t", ";", "|", "  "}) {
    if (line.find(mark) < line.size()) return mark;
  }
  return line.find(',') != line.find(", ") ? "," : "";
}

/// The writer's habits over the whole file, which settle lines that are ambiguous alone.
struct Habits {
  /// The names that start a line with a turn, and whether a colon sets any off.
  std::set<std::string> names;
  bool namesFirmly = false;
  /// `hasHeadings`: names stand alone above their turns. `numbersPlayers`: the numbers before the turns start
  /// again too soon to count turns, so they stand for players.
  bool hasHeadings = false, numbersPlayers = false;
  /// Each turn has one line, so a line without a box does not go on in the next.
  bool isTurnPerLine = false;
  /// Dashes lead to the points, as in `Ones - 3`, so `Twos -` is a blank and not a zero.
  bool dashesLead = false;

  Habits(const Ruleset& rules, const std::vector<NoteLine>& lines) {
    int headings = 0, boxed = 0, begun = 0, dashed = 0, label = 0;
    for (const NoteLine& line : lines) {
      if (!line.stuckAt.empty() || line.said.empty()) continue;
      const Said& said = line.said[0];
      const bool hasPlay = !said.acts.empty() || (said.hasBox() && (said.points || said.hasVerb));
      if (said.isNamed() && hasPlay) names.insert(playerKey(said.name.text));
      namesFirmly |= said.isFirm && hasPlay;
      // One name alone is a title, and one that comes after the first turn is a remark.
      if (said.isEmpty() && (headings > 0 || boxed + begun == 0))
        headings = said.isFirm || boxed + begun > 0 ? 2 : 1;
      (said.hasBox() ? boxed : begun) += hasPlay;
      dashed += said.hasDash && said.points;
      isTurnPerLine |= said.hasBox() && said.acts.size() > 2;
      if (!said.hasBox() || said.isNamed() || line.label == 0) continue;
      numbersPlayers |= line.label < label &&
                        label <= std::min<int>(kMaxColumns, std::ssize(rules.cells()) - 1) && begun == 0;
      label = line.label;
    }
    hasHeadings = headings > 1 && names.empty();
    isTurnPerLine |= 3 * begun < 2 * boxed;
    dashesLead = 2 * dashed > boxed;
  }
  bool plays(Text name) const { return names.contains(playerKey(name)); }
};

class NotesReader {
 public:
  NotesReader(Attempt& attempt, const std::vector<NoteLine>& lines)
      : attempt_(attempt), rules_(*attempt.rules), lines_(lines), habits_(rules_, lines), turn_(attempt) {}

  void read() {
    for (auto line = lines_.begin(), next = line; line != lines_.end(); ++line) {
      while (next != lines_.end() && (next <= line || !hasDigits(next->text))) ++next;
      take(*line, next == lines_.end() ? "" : next->text);
    }
    finish();
  }

 private:
  /// `next` is the next line that has a number.
  void take(const NoteLine& line, Text next) {
    if (line.text.empty()) return isInGame_ || turn_.isOpen() ? void() : startStretch();
    if (!line.game.empty() && (std::exchange(game_, fold(line.game)) != game_ || is(line.game, "again"))) {
      startStretch(line.game);
      stretch().startsGame = true, isInGame_ = false, speaker_ = mover_ = {};
    }
    const bool isRead = line.stuckAt.empty();
    if (!line.occasion.empty() && !(isRead && anyOf(line.said, &Said::hasTurn))) startStretch(line.occasion);
    if (stretch().date.empty()) stretch().date = dateIn(line.text);
    attempt_.isOver |= line.isOver;
    if (line.turn > 0 && std::exchange(round_, line.turn) != line.turn) endTurn();
    // A misspelt `rules:` must not leave the game to be judged by other rules.
    const Text key = line.text.substr(0, line.text.find(':'));
    if (key != line.text && key.starts_with('r') && key.size() < 7 && editDistance(key, "rules") == 1)
      return attempt_.misspelt(line.number, key, "rules");
    // This line may be a table's header. Left out as a title, it would lose whose the numbers below are.
    const auto hasNumbers = [](auto& one) {
      return one.points || !one.figures.empty() || (!one.acts.empty() && one.acts[0].dice.size() > 1);
    };
    const bool mayHead = !isInGame_ && !hasAny(next, ":") && !(isRead && anyOf(line.said, hasNumbers));
    if (mayHead && !cellMarkOf(next).empty() && cellMarkOf(next) == cellMarkOf(line.text))
      throw InputError("record", {atLine(line.number), about("record.unread_header", "")});
    if (!isRead || (!line.said.empty() && isTitle(line))) return leaveOut(line);
    takeAll(line, !line.ifNamed.empty() && isName(line.ifNamed[0]) ? line.ifNamed : line.said);
  }

  /// Whether to take a line's first word as a name, though it has a sense too, as `Des` and `Marco` do.
  bool isName(const Said& said) const {
    const std::string& word = said.name.text;
    if (turn_.isOpen() || !speaker_.text.empty() || !said.hasTurn() || hasAny(word, " 0123456789"))
      return false;
    if (verbCalled(word)) return said.isFirm && !is(word, "points");
    return !habits_.names.empty() && (said.isFirm || !habits_.namesFirmly);
  }

  void finish() {
    endTurn();
    // A name with no colon or dash that has just one turn, where others have more, may be a stray word.
    // `Kierros 1:` and `Kierros 2:` are more likely turns, in a language that is not known here.
    const auto isRegular = [](auto& one) { return one.second.turns > (one.first.empty() ? 0 : 2); };
    const bool hasRegulars = habits_.namesFirmly || anyOf(uses_, isRegular);
    const bool areTurns =
        countOf(uses_, [](auto& one) { return one.second.turns == 1 && hasDigits(one.first); }) > 4;
    for (const auto& [key, use] : uses_) {
      if (!key.empty() && use.turns == 1 && ((hasRegulars && !use.isFirm) || (areTurns && hasDigits(key))))
        attempt_.fault(use.line, {about("record.name_or_word", use.name), Message("record.example")});
    }
    std::set<std::string> used;
    const auto keyOf = [&](auto& at) { return playerKey(at.first.text) + rules_.cellName(at.second.cell()); };
    Owner owner;
    int games = 0;
    for (Stretch& one : stretches_) {
      const bool repeats =
          anyOf(one.marks, [&](auto& said) { return said.second.isBox() && used.contains(keyOf(said)); });
      if (one.startsGame || repeats || used.empty()) owner = one, ++games, used.clear();
      for (auto& said : one.marks) {
        if (said.second.isBox()) used.insert(keyOf(said));
        owner.player = said.first;
        owner.game = said.second.order > 0 ? '#' + std::to_string(said.second.order) : std::to_string(games);
        owner.track = used.empty() && !one.hasPlay ? attempt_.newTrack() : 0;
        attempt_.deal(owner, {std::move(said.second)});
      }
    }
  }

  /// How one name is used: its first line, its number of turns, and whether a colon or a dash ever sets it
  /// off.
  struct Use {
    int line = 0, turns = 0;
    std::string name;
    bool isFirm = false;
  };
  Use& useOf(int line, const PlayerName& name) {
    return uses_.try_emplace(playerKey(name.text), Use{line, 0, name.text}).first->second;
  }
  Stretch& stretch() { return stretches_.back(); }
  void add(const PlayerName& name, Mark mark) {
    if (mark.isPlay()) stretch().hasPlay = true, ++useOf(mark.line, name).turns;
    stretch().marks.emplace_back(name, std::move(mark));
  }
  void endTurn() { turn_.isOpen() ? add(mover_, turn_.finish(0)) : void(); }
  void startStretch(Text title = "") {
    endTurn();
    (stretch().marks.empty() ? stretch() : stretches_.emplace_back()).takeOccasion(title);
  }

  void takeAll(const NoteLine& line, const std::vector<Said>& all) {
    // A line with several players' totals is a game, unless it sums up one that is being played.
    const auto isScore = [](auto& one) { return one.isNamed() && !one.figures.empty(); };
    const bool isResult = !isInGame_ && countOf(all, isScore) > 1 && !all[0].hasBox();
    if (isResult) startStretch();
    // `Ones: Ana 3, Bob 2` and `Total: Ana 250, Bob 200`
    const bool isLed = all.size() > 1 && !all[0].hasFigures() && all[1].isNamed();
    PlayerName name{habits_.numbersPlayers && line.label > 0 ? std::to_string(line.label) : ""};
    for (Said said : std::span(all).subspan(isLed)) {
      if (said.isNamed()) name = said.name;
      useOf(line.number, name).isFirm |= said.isFirm || !said.isNamed();
      if (isLed && said.mark.label.empty()) said.mark = all[0].mark;
      if (isLed && said.hasBox() && said.figures.size() == 1)
        said.points = said.figures[0], said.figures = {};
      if (said.isEmpty()) endTurn(), speaker_ = mover_ = name;
      said.hasTurn() ? takeTurn(line.number, name, said) : takeFigures(line.number, name, said);
    }
    if (isResult) startStretch();
  }

  void takeTurn(int line, const PlayerName& name, Said& said) {
    attempt_.hasOrder |= said.hasVerb;
    attempt_.numbersRolls |= said.numbersRoll && !said.acts.empty();
    if (!said.hasBox() && !said.figures.empty()) attempt_.fault(line, "record.no_box");
    const bool isNamed = !name.text.empty();
    const bool rollsAnew =
        !said.acts.empty() && said.acts[0].kind <= Act::Kind::gap && !said.numbersRoll && !turn_.endsInKeep();
    if ((rollsAnew && habits_.isTurnPerLine) || (isNamed && playerKey(name.text) != playerKey(mover_.text)))
      endTurn();
    if (!turn_.isOpen()) mover_ = isNamed ? name : speaker_;
    if (isNamed && !speaker_.text.empty()) speaker_ = name;
    isInGame_ = true;
    for (const Act& act : said.acts) turn_.add(line, act);
    if (said.hasDash && !said.points && !habits_.dashesLead) said.points = 0;
    if (said.hasBox()) add(mover_, turn_.finish(line, said, isNamed || said.hasVerb));
  }

  void takeFigures(int line, const PlayerName& name, const Said& said) {
    const Text label = said.sum();
    if (!said.figures.empty() && !mayBeName(name.text) && isAbsentBox(rules_, name.text))
      attempt_.noSuchBox(line, name.text);
    for (const int& figure : said.figures) {
      if (turn_.isOpen() && label.empty()) attempt_.fault(line, "record.no_box");
      // `Points: 15` may follow a box that had none.
      const bool mayFollow = !stretch().marks.empty() && !turn_.isOpen() && name.text.empty();
      Mark* last = mayFollow ? &stretch().marks.back().second : nullptr;
      if (last && last->isBox() && last->isBlank() && (label.empty() || is(label, "points")) &&
          figure <= mostIn(rules_, last->sense.box)) {
        last->entry = Entry::of(figure);
        if (last->turn) last->turn->points = figure;
        continue;
      }
      Mark mark{line, label, attempt_.senseOf(label), {}, Entry::of(figure)};
      if (!mark.isSum()) mark.sense = Sense::ofSum(label.empty() ? SummaryRow::total : SummaryRow::subtotal);
      // `Ana: 250, 230` has a total for each game.
      if (said.figures.size() > 1) mark.order = &figure - said.figures.data() + 1;
      if (mark.order > 0 && (isInGame_ || figure < kLeastTotal))
        attempt_.unexplained(line, std::to_string(figure));
      const PlayerName& current = isInGame_ || speaker_.text.empty() ? mover_ : speaker_;
      add(name.text.empty() ? current : name, std::move(mark));
    }
  }

  /// A line that parses may still be no play: the game's name, a year, `Winner: Ana`, or a name alone.
  bool isTitle(const NoteLine& line) const {
    const std::vector<Said>& all = line.said;
    const Said& said = all[0];
    const std::string& name = said.name.text;
    if (said.name.isQuoted) return false;
    if (is(name, "remark won")) return !(said.hasBox() && said.points);
    if (is(name, "standing aside player index") && !said.hasTurn() && fold(name).size() > 3) return true;
    const auto isBare = [](auto& at) { return at.acts.empty() && !at.points && allOf(at.figures, isYear); };
    if (said.hasBox())
      return !isInGame_ && isNamesake(rules_, said.mark.sense.box) && !habits_.plays(name) &&
             (mentions(line.text, "month") ? !strayIn(rules_, line.text).isPlay
                                           : !said.hasDash && allOf(all, isBare));
    const bool heads = said.isFirm || habits_.hasHeadings || habits_.plays(name);
    if (said.isEmpty()) return !heads || mentions(name, "won over remark game sheet");
    if (all.size() > 1 || said.hasTurn() || said.figures.empty() || !said.sum().empty()) return false;
    const bool isFirst = stretches_.size() == 1 && stretches_[0].marks.empty() && !isInGame_;
    return (isBare(said) && rules_.columns().size() < 5) ||
           (isFirst && said.isNamed() && !habits_.names.empty() && !habits_.plays(name));
  }

  /// Leaves out a line that could not be read. If it seems to hold dice or points, it is a fault instead.
  void leaveOut(const NoteLine& line) {
    const Stray stray = strayIn(rules_, line.text);
    const auto tokens = tokensOf(firstBytes(line.text, limits::kNameBytes));
    const bool isHeaded = Cursor(tokens)[1].follows(":");
    const bool isPlayers = habits_.plays(tokens[0].text);
    const bool looksTotal = stray.number >= kLeastTotal && stray.words <= 6 && line.game.empty();
    const bool looksScored = isInGame_ || isPlayers ? stray.hasBox || stray.words <= 3 : looksTotal;
    const bool boxLeads = stray.hasBox && stray.words <= 3 && !line.said.empty() && line.said[0].hasBox();
    const bool holdsPlay = stray.isPlay || boxLeads || (stray.number && !stray.isRemark && looksScored) ||
                           (isPlayers && isHeaded && (stray.hasBox || stray.number));
    if (holdsPlay && !line.stuckAt.empty() && !(isHeaded && tokens[0].is("remark"))) return refuse(line);
    if (!isInGame_ && isOccasion(line.text) && line.game.empty() && line.occasion.empty()) startStretch();
    attempt_.headers.comments.emplace_back(line.number, "# " + std::string(line.text));
    if (line.game.empty()) attempt_.skip(skippedLine(line.number, line.text));
  }

  void refuse(const NoteLine& line) {
    const Text rest = line.text.substr(line.stuckAt.data() - line.text.data());
    const Text name = trim(rest.substr(0, rest.find_first_of("0123456789,", 1)));
    auto verb = nearest(line.stuckAt, {"keep", "score", "garde", "marque"});
    if (verb && editDistance(fold(line.stuckAt), *verb) != 1) verb.reset();
    if (!verb && (isAbsentBox(rules_, name) || boxMeantBy(rules_, name)))
      return attempt_.noSuchBox(line.number, name);
    const Message hint = verb ? Message("error.did_you_mean", {{"name", *verb}}) : Message("record.example");
    attempt_.fault(line.number, {about("record.unknown_word", line.stuckAt), hint});
  }

  Attempt& attempt_;
  const Ruleset& rules_;
  const std::vector<NoteLine>& lines_;
  const Habits habits_;
  TurnBuilder turn_;
  std::vector<Stretch> stretches_{1};
  std::map<std::string, Use> uses_;
  /// `speaker_` is the name in the last heading, whose turns follow. `mover_` played the last turn.
  PlayerName speaker_, mover_;
  std::string game_;
  int round_ = 0;
  /// A turn has been noted since the last game's heading.
  bool isInGame_ = false;
};

}  // namespace

void readNotes(Attempt& attempt, const Pane& pane) {
  std::vector<NoteLine> lines;
  int number = pane.firstLine;
  for (const Text whole : split(pane.text, "\n")) {
    const Text body = trimMarks(whole.substr(0, commentStart(whole)), " \t,;");
    // Markdown's headings look like comments. They may start a game, or name a player.
    NoteLine line = readNoteLine(*attempt.rules, number++, body.empty() ? trimMarks(whole, "# \t,;") : body);
    const bool isHeading =
        line.stuckAt.empty() && (line.said.empty() || (whole.starts_with("##") && line.said[0].isEmpty()));
    if (whole.empty() || (!isRuled(line.text) && (!body.empty() || isHeading))) lines.push_back(line);
  }
  NotesReader(attempt, lines).read();
}

void readRounds(Attempt& attempt, const Grid& grid) {
  const Ruleset& rules = *attempt.rules;
  const auto isTurn = [&](Text cell) { return wholeClause(rules, cell).value_or(Clause()).hasFigures(); };
  const Row* first = firstOf(topOf(grid), [&](auto& row) { return anyOf(row.cells, isTurn); });
  const Row* header = first && first != grid.data() && first->cells.size() > 1 ? first - 1 : nullptr;
  if (!header || header->cells.size() < first->cells.size()) return;
  if (header->cells[0].ends_with(':') || strayIn(rules, header->text()).isPlay) return;
  std::list<std::string> texts;
  std::vector<NoteLine> lines;
  const auto add = [&](const Row& row, Text text) {
    lines.push_back(readNoteLine(rules, row.line, texts.emplace_back(text)));
  };
  for (const Row& row : grid) {
    const bool isSum = attempt.senseOf(row.cells[0]).isSum();
    const bool isTitle = &row < header || row.cells.size() == 1;
    if (isTitle) add(row, row.text());
    for (std::size_t i = isSum; i < row.cells.size() && !isTitle && row.cells != header->cells; ++i) {
      const Text name = header->cell(i);
      if (row.cells[i].empty() || is(name, "remark") || (i == 0 && (isRuled(name) || is(name, "turn date"))))
        continue;
      name.empty() ? attempt.unexplained(row.line, row.cells[i])
                   : add(row, std::string(name) + ": " + (isSum ? row.cells[0] + ' ' : "") + row.cells[i]);
    }
  }
  attempt.hasOrder = true;
  NotesReader(attempt, lines).read();
}

}  // namespace yatz::importer
