// One try at reading a page: by one layout, under one game's rules. A layout deals out what each player
// wrote, and names as a fault any dice or points to which it can give no role.
#pragma once

#include <map>
#include <memory>
#include <unordered_map>

#include "engine/import/entry.hpp"
#include "engine/import/import.hpp"
#include "engine/import/label.hpp"

namespace yatz::importer {

/// One thing that was written for a player: a box, a sum, or a figure of unknown meaning. Its text lies in
/// the page.
struct Mark {
  int line = 0;
  std::string_view label;
  Meaning meaning;
  std::string_view text = {};
  Entry entry = {};
  /// Where the file goes turn by turn. A turn that is unfinished has no meaning.
  std::shared_ptr<RecordedTurn> turn = nullptr;
  /// Unless it has points, that turn is only a box that is still open.
  bool isOpen = false;
  /// Its place among all the marks of the attempt.
  std::size_t order = 0;
};

/// Whose marks they are.
struct Owner {
  PlayerName player;
  /// Equal for the players of one game. Those who come again under it start another.
  std::string game = {};
  std::string title = {};
  std::string date = {};
  /// The game that it says it is, if it does.
  Rules rules = nullptr;
  /// Tells apart players who have no names.
  std::size_t seat = 0;
  /// The column, row or object that holds them; 0 where marks come one by one.
  std::size_t lane = 0;
  /// The file says that the game has ended.
  bool isOver = false;
};

struct DraftSheet {
  Owner owner;
  std::vector<Mark> marks = {};
  /// By column: the boxes that are named, be they blank or not.
  std::array<BoxSet, kMaxColumns> named = {};

  int boxesNamed() const;
};

struct DraftGame {
  std::vector<DraftSheet> sheets;
  std::map<std::string, std::size_t> seats = {};
  /// Who had the last box, and how often that has changed. The players took turns if it did more often than
  /// there are players.
  std::size_t mover = 0;
  std::size_t changes = 0;

  bool isInterleaved() const { return changes >= sheets.size() && sheets.size() > 1; }
};

/// Ends an attempt that can no longer be the best.
struct RuledOut {};

class Attempt {
 public:
  Attempt(Rules game, const std::vector<Way>& ways, bool givesUpEarly)
      : rules(std::move(game)), ways_(ways), givesUpEarly_(givesUpEarly) {}

  void deal(const Owner& owner, std::vector<Mark> marks);

  void fault(int line, std::vector<Message> why);
  void fault(int line, const Message& why) { fault(line, std::vector{why}); }
  /// Each says it once.
  void skip(const Message& what);
  void assume(const Message& what);
  /// For what the file leaves open: whether to read on in the `first` way. Unless the user has chosen, that
  /// is a doubt, for which the file is refused if this attempt turns out best.
  bool either(int line, const Message& what, Way first, Way second);
  bool isChosen(Way way) const;

  const Meaning& meaningOf(std::string_view label);
  /// A number that no other lane has.
  std::size_t newLane() { return ++lanes_; }

  const Rules rules;
  std::vector<DraftGame> drafts;
  /// The file is written turn by turn, even if it shows no dice.
  bool hasOrder = false;
  /// Its rolls are numbered, so a single one is the first.
  bool numbersRolls = false;
  /// A heading says that the face boxes hold how many dice showed the face.
  bool holdsCounts = false;
  /// A line says that the game has ended.
  bool isOver = false;
  /// Blank rows that name other games' boxes.
  std::size_t foreign = 0;

  std::vector<Slip> faults;
  std::vector<Slip> doubts;
  Reading reading;

 private:
  bool startsNextGame(const DraftGame& game, const DraftSheet* sheet, const Owner& owner, const std::vector<Mark>& marks) const;

  const std::vector<Way>& ways_;
  bool givesUpEarly_;
  /// By key: the game that takes the next marks.
  std::unordered_map<std::string, std::size_t> open_;
  std::unordered_map<std::string, Meaning> meanings_;
  std::set<std::string> said_;
  std::size_t lanes_ = 0;
  std::size_t marks_ = 0;
  std::size_t sheets_ = 0;
};

/// "`text` was left out."
Message skippedText(std::string_view text);
/// That a name is no box, with the one that it may have meant.
std::vector<Message> noSuchBox(const Ruleset& rules, std::string_view name);

}  // namespace yatz::importer
