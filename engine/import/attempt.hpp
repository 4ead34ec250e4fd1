// One try at reading a page: by one layout, under one game's rules. A layout deals out what each player
// wrote, and names as a fault any dice or points to which it can give no role.
#pragma once

#include <map>

#include "engine/import/import.hpp"
#include "engine/import/page.hpp"

namespace yatz::importer {

/// One thing that was written for a player: a box, a sum, or a figure of unknown meaning.
struct Mark {
  int line = 0;
  Text label;
  Meaning meaning;
  Text text = {};
  Entry entry = {};
  /// Where the file goes turn by turn. An unfinished turn has no meaning.
  std::shared_ptr<RecordedTurn> turn = nullptr;
  /// Its place among all the marks of the attempt.
  std::size_t order = 0;

  bool isBox() const { return meaning.isBox(); }
  bool isSum() const { return meaning.isSum(); }
  bool isTotal() const { return meaning.isTotal(); }
  bool isExtras() const { return meaning.isExtras(); }
  Cell cell() const { return meaning.cell(); }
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

/// Whose marks they are.
struct Owner {
  PlayerName player;
  /// Equal for the players of one game. Those who come again under it start another.
  std::string game = {};
  std::string title = {}, date = {};
  /// The rules that the file names for it, and whether the file says that it has ended.
  Rules rules = nullptr;
  bool isOver = false;
  /// Tells apart players who have no names.
  std::size_t seat = 0;
  /// The column, row or object that holds the marks; 0 where they come one by one.
  int track = 0;

  const std::string& name() const { return player.text; }
  bool isNamed() const { return !player.text.empty(); }
  /// Takes in a title, a date or a number that tells the game.
  void takeOccasion(Text text);
  /// Takes in a cell or a JSON field, if its heading says that it tells the player or the game.
  void take(Terms heading, Text text);
};

struct Draft : Owner {
  std::vector<Mark> marks = {};
  /// By column: the boxes that are named, be they blank or not; and how many that makes.
  std::array<BoxSet, kMaxColumns> named = {};
  int boxes = 0;

  bool names(Cell cell) const { return named.at(cell.column).has(cell.box); }
};

struct Game {
  std::vector<Draft> drafts;
  std::map<std::string, std::size_t> seats = {};
  /// Who had the last box, and how often that has changed.
  std::size_t mover = 0, changes = 0;
  /// What the drafts came to. The scores are by `playerKey`.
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
  /// The slips of all the games; what rules the reading out; and what only the user can settle.
  std::vector<Slip> slips = {}, faults = {}, doubts = {};
  Reading reading = {};
  /// Boxes and sums that were read; blank rows of other games; and boxes that the first scorecard has no row
  /// for.
  int found = 0, foreign = 0, absent = 0;

  bool survives() const { return faults.empty() && !games.empty(); }
  /// A layout that has more slips, reads less or needs a question answered is no rival.
  auto rank() const { return std::tuple(-std::ssize(slips), found, doubts.empty()); }
  std::ptrdiff_t merit() const { return found - std::ssize(slips) - std::ssize(faults); }
};

/// What an attempt is to assume.
struct Brief : RulesChoice {
  const std::vector<Way>& ways;
  const Headers& headers;
  /// One fault is all that is looked for.
  bool givesUpEarly = false;
  /// Neither the user nor the file has named this game.
  bool isGuess = false;

  /// Under a guess, a box that comes twice is a slip, and no sign of a game with several columns.
  bool suppliesColumns() const { return !isGuess && areColumnsAlike(*rules); }
};

/// Ends an attempt that can no longer be the best.
struct RuledOut {};

class Attempt : public Finding {
 public:
  explicit Attempt(const Brief& given) : Finding{given.rules}, brief(given) {}

  void deal(const Owner& owner, std::vector<Mark> marks);
  void fault(int line, std::vector<Message> why);
  void fault(int line, const char* key, Text text = "") { fault(line, {about(key, text)}); }
  void unexplained(int line, Text text) { fault(line, "record.unexplained", text); }
  void noSuchBox(int line, Text name);
  void misspelt(int line, Text heading, const std::string& meant);
  /// Each says it once.
  void skip(const Message& what) { say(reading.skipped, what); }
  void skip(const char* key, Text text) { skip(about(key, text)); }
  void assume(const Message& what) { say(reading.assumed, what); }
  /// A line outside any table is left out if it is a title or a remark, and is a fault if it holds points.
  void leaveOut(int line, const std::string& text, bool isComment = false);
  /// Whether to read on in the `first` way. Unless the user has chosen, that is a doubt.
  bool either(int line, const Message& what, Way first, Way second);
  bool isChosen(Way way) const { return timesIn(brief.ways, way) > 0; }
  const Meaning& meaningOf(Text label);
  Entry entryOf(Text text) const { return readEntry(*rules, text); }
  int newTrack() { return ++count_; }

  const Brief brief;
  /// The file's own, with the lines of notes that were left out as comments, so that saving loses none.
  Headers headers = brief.headers;
  /// What the file shows: that it goes turn by turn, even with no dice; that a single roll is the first; that
  /// the face boxes hold how many dice showed the face; that the game has ended.
  bool hasOrder = false, numbersRolls = false, holdsCounts = false, isOver = false;

 private:
  void say(std::vector<Message>& list, const Message& what);

  /// By key: the game that takes the next marks.
  std::map<std::string, std::size_t> open_;
  std::map<std::string, Meaning> meanings_;
  std::set<std::string> said_;
  int count_ = 0;
  std::size_t sheets_ = 0;
};

// The layouts. Each leaves the attempt empty if the page is nothing like it.
void readTurnTable(Attempt& attempt, const Grid& grid);
void readBoxesDown(Attempt& attempt, const Grid& grid);
void readBoxesAcross(Attempt& attempt, const Grid& grid);
void readRounds(Attempt& attempt, const Grid& grid);
void readNamesAcross(Attempt& attempt, const Grid& grid);
void readNamesDown(Attempt& attempt, const Grid& grid);
void readNotes(Attempt& attempt, const Page& page);
void readJson(Attempt& attempt, const Page& page);

/// Writes the drafts into games. A worksheet's name tells its game, or its only player.
void writeGames(Attempt& attempt, const std::string& worksheet);
/// Each page by the layout that explains it.
Finding readPortion(const Portion& portion, const Brief& brief);

}  // namespace yatz::importer
