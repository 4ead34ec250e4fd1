// Setting a TurnValues up takes about as long as solving its turn, so each thread keeps its last one for the
// next question on the same game.
#pragma once

#include "solver/turn/turn_values.hpp"

namespace yatz {

class BorrowedTurn {
 public:
  explicit BorrowedTurn(const std::shared_ptr<const Game>& game)
      : held_(spare() && spare()->game == game ? std::move(spare()) : std::make_unique<Held>(game)) {}
  BorrowedTurn(const BorrowedTurn&) = delete;
  BorrowedTurn& operator=(const BorrowedTurn&) = delete;
  ~BorrowedTurn() { spare() = std::move(held_); }

  TurnValues& operator*() const { return held_->turn; }
  TurnValues* operator->() const { return &held_->turn; }

 private:
  struct Held {
    explicit Held(std::shared_ptr<const Game> shared) : game(std::move(shared)), turn(*game) {}

    std::shared_ptr<const Game> game;
    TurnValues turn;
  };
  static std::unique_ptr<Held>& spare() {
    static thread_local std::unique_ptr<Held> last;
    return last;
  }

  std::unique_ptr<Held> held_;
};

}  // namespace yatz
