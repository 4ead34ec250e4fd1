// One try at reading a pane: by one layout, under one game's rules. The layout hands each player's marks to
// `Attempt::deal`, and reports as a fault any dice or points that it can't explain.
#pragma once

#include <map>

#include "engine/import/import.hpp"
#include "engine/import/pane.hpp"

namespace yatz::importer {

/// One thing that was written for a player: a box, a sum, or a figure that is not understood.
struct Mark {
  int line = 0;
  Text label;
  Sense sense;
  Text text = {};
  Entry entry = {};
  /// Null unless the mark was written as a turn. An unfinished turn has no box, so its `sense` is unknown.
  std::shared_ptr<RecordedTurn> turn = nullptr;
  /// Rises with each mark that is dealt, so that the players' turns can be put back in order.
  std::size_t order = 0;

  bool isBox() const { return sense.isBox(); }
  bool isSum() const { return sense.isSum(); }
  bool isTotal() const { return sense.isTotal(); }
  bool isExtras() const { return sense.isExtras(); }
  Cell cell() const { return sense.cell(); }
  bool isBlank() const { return entry.isBlank(); }
  bool isNumber() const { return entry.isNumber(); }
  bool isPoints() const { return entry.isPoints(); }
  int points() const { return entry.points; }
  bool isPlay() const { return turn || isBox(); }
  bool fillsBox() const { return isBox() && (turn || !isBlank()); }
};

inline Message notPoints(const Mark& at) {
  const Value text = excerpt(at.text);
  return {ErrorCode::impossiblePoints, "error.points", {{"text", text}, {"box", excerpt(at.label)}}};
}

/// The player and the game that some marks belong to.
struct Owner {
  PlayerName player;
  /// A key that the players of one game share. A player who repeats their boxes under it starts another game.
  std::string game = {};
  std::string title = {}, date = {};
  /// The rules that the file names for this game, and whether it says that the game has ended.
  Rules rules = nullptr;
  bool isOver = false;
  /// Tells apart players who have no names.
  std::size_t seat = 0;
  /// The number of the column, row or JSON object that holds the marks; 0 if they come one by one, as in
  /// notes.
  int track = 0;

  const std::string& name() const { return player.text; }
  bool isNamed() const { return !player.text.empty(); }
  /// Notes an occasion: a title, a date or a number that tells this game from the file's others.
  void takeOccasion(Text text);
  /// Notes a cell or a JSON field, if its heading says that it gives the player, the game, the rules or the
  /// game's end.
  void take(Terms heading, Text text);
};

/// One player's marks in one game, before they are checked and written into a sheet.
struct Draft : Owner {
  std::vector<Mark> marks = {};
  /// For each column, the boxes that have a mark, even a blank one. `boxes` counts them all.
  std::array<BoxSet, kMaxColumns> named = {};
  int boxes = 0;

  bool names(Cell cell) const { return named.at(cell.column).has(cell.box); }
};

struct Game {
  std::vector<Draft> drafts;
  std::map<std::string, std::size_t> seats = {};
  /// The seat that filled the last box, and how often the turn has passed to another seat.
  std::size_t mover = 0, changes = 0;
  /// Filled in by `writeGames`. Each score is under its player's `playerKey`.
  WrittenGame written = {};
  std::vector<std::pair<std::string, int>> scores = {};
  std::vector<Slip> slips = {};
  Reading reading = {};
  bool hasBoxes = false;

  bool has(const auto& test) const {
    return anyOf(drafts, [&](auto& one) { return anyOf(one.marks, test); });
  }
  bool isInterleaved() const { return changes >= drafts.size() && drafts.size() > 1; }
};

struct Finding {
  Rules rules;
  std::vector<Game> games = {};
  Margin margin = {};
  /// `slips` are those of all the games. Any fault rules this reading out. A doubt is a question that only
  /// the user can settle, with --read-as.
  std::vector<Slip> slips = {}, faults = {}, doubts = {};
  Reading reading = {};
  /// `found` counts the boxes and sums that were read; `foreign` the blank rows for boxes that only other
  /// games have; and `absent` this game's boxes for which the first scorecard has no row.
  int found = 0, foreign = 0, absent = 0;

  bool survives() const { return faults.empty() && !games.empty(); }
  /// Of two layouts that survive, the higher rank wins. Only equal ranks make a file ambiguous.
  auto rank() const { return std::tuple(-std::ssize(slips), found, doubts.empty()); }
  /// How near a reading came, to compare those that have faults or are of different games.
  std::ptrdiff_t merit() const { return found - std::ssize(slips) - std::ssize(faults); }
};

/// What an attempt is to assume.
struct Brief : RulesChoice {
  const std::vector<Way>& ways;
  const Headers& headers;
  /// Stop at the first fault. Set once another reading has survived, since the faults will not be shown.
  bool givesUpEarly = false;
  /// Neither the user nor the file has named this game.
  bool isGuess = false;

  /// Whether a box that is given with no column takes the first open one. Not for a guessed game, or any file
  /// with a box twice would pass as Balut.
  bool suppliesColumns() const { return !isGuess && areColumnsAlike(*rules); }
};

/// Ends an attempt that can no longer be the best.
struct RuledOut {};

class Attempt : public Finding {
 public:
  explicit Attempt(const Brief& given) : Finding{given.rules}, brief(given) {}

  /// Adds the marks to their owner's draft, and starts a new game or draft if they need one.
  void deal(const Owner& owner, std::vector<Mark> marks);
  void fault(int line, std::vector<Message> why);
  void fault(int line, const char* key, Text text = "") { fault(line, {about(key, text)}); }
  void unexplained(int line, Text text) { fault(line, "record.unexplained", text); }
  void noSuchBox(int line, Text name);
  void misspelt(int line, Text heading, const std::string& meant);
  /// `skip` tells the user what was left out, and `assume` what was guessed. Neither repeats itself.
  void skip(const Message& what) { say(reading.skipped, what); }
  void skip(const char* key, Text text) { skip(about(key, text)); }
  void assume(const Message& what) { say(reading.assumed, what); }
  /// A line outside any table is left out if it is a title or a remark, and is a fault if it holds points.
  void leaveOut(int line, const std::string& text, bool isComment = false);
  /// Whether to read on in the `first` way. If the user has chosen neither, it notes a doubt and returns
  /// true.
  bool either(int line, const Message& what, Way first, Way second);
  bool isChosen(Way way) const { return timesIn(brief.ways, way) > 0; }
  const Sense& senseOf(Text label);
  Entry entryOf(Text text) const { return readEntry(*rules, text); }
  int newTrack() { return ++count_; }

  const Brief brief;
  /// The file's fields and comments. Lines of notes that are left out join the comments, so that saving loses
  /// none.
  Headers headers = brief.headers;
  /// What the layout has seen. `hasOrder`: the file goes turn by turn, even with no dice. `numbersRolls`: a
  /// single roll is the turn's first. `holdsCounts`: the face boxes count dice. `isOver`: the game has ended.
  bool hasOrder = false, numbersRolls = false, holdsCounts = false, isOver = false;

 private:
  void say(std::vector<Message>& list, const Message& what);

  /// For each `Owner::game`, the index of the game that takes its next marks.
  std::map<std::string, std::size_t> open_;
  std::map<std::string, Sense> senses_;
  std::set<std::string> said_;
  int count_ = 0;
  std::size_t sheets_ = 0;
};

// The layouts. Each leaves the attempt empty if the pane is nothing like it.
void readTurnTable(Attempt& attempt, const Grid& grid);
void readBoxesDown(Attempt& attempt, const Grid& grid);
void readBoxesAcross(Attempt& attempt, const Grid& grid);
void readRounds(Attempt& attempt, const Grid& grid);
void readNamesAcross(Attempt& attempt, const Grid& grid);
void readNamesDown(Attempt& attempt, const Grid& grid);
void readNotes(Attempt& attempt, const Pane& pane);
void readJson(Attempt& attempt, const Pane& pane);

/// Turns each game's drafts into a record or a scorecard. A worksheet's name may give the game's title, or
/// its only player.
void writeGames(Attempt& attempt, const std::string& worksheet);
/// Reads each pane by the layout that best explains it, and joins the findings.
Finding readPortion(const Portion& portion, const Brief& brief);

}  // namespace yatz::importer
