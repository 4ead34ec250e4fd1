// One sitting at the table: rolls, asks, moves and saves until the game ends or the players leave.
#pragma once

#include "cli/play/console.hpp"
#include "cli/play/saved_game.hpp"
#include "cli/play/typed.hpp"
#include "service/methods/match.hpp"

namespace yatz {

struct TableSettings {
  /// The coach comments on moves that lose more points than this. Empty for no coach.
  std::optional<double> tolerance;
  bool playsToWin = false;
};

class Session {
 public:
  /// The match's `margin().rolling` must be set.
  Session(Invocation& call, Match match, const TableSettings& settings, std::optional<SavedGame> file);

  void run();

 private:
  void step();
  void headTurn();
  void playComputer();
  void askPerson();
  void take(std::string_view line);
  bool takeDice(std::string_view line);
  void grant(const TypedWish& wish);
  void makeMove(const Move& move, bool coached);
  void save();
  void close();

  std::string prompt() const;
  std::string sheets() const;
  bool hasRealDice() const { return match_.margin().rolling->realDice; }
  void act(const Action& action) { match_ = match_.after(action); }

  Invocation& call_;
  const Words& words_;
  Match match_;
  TableSettings settings_;
  std::optional<SavedGame> file_;
  Console console_;
  /// What the coach said of the last move, until the next thing is typed.
  std::optional<Remark> remark_;
  /// Whether the coach found fault with the last move that a person made.
  bool wasCoached_ = false;
  bool left_ = false;
  bool turnHeaded_ = false;
  bool rollShown_ = false;
  bool undoOffered_ = false;
  /// Until a person does something, there is nothing worth a file.
  bool begun_ = false;
  bool saveFailed_ = false;
};

}  // namespace yatz
