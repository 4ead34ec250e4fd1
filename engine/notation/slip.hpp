// What was wrong, assumed or left out when a file was read.
#pragma once

#include <limits>

#include "yatz/error.hpp"

namespace yatz {

/// Something in a file that can't have happened as written. The same type holds a fault: something that can't
/// be read.
struct Slip {
  static constexpr std::size_t kNobody = std::numeric_limits<std::size_t>::max();

  int line = 0;
  std::size_t player = kNobody;
  std::vector<Message> reason;
  /// The line itself, where the file is at hand.
  std::string typed = {};
};

void sortByLine(std::vector<Slip>& slips);

/// Throws one InputError that lists the faults, unless there are none.
void refuseAny(const std::string& field, std::vector<Slip> faults);

/// The reverse of `refuseAny`: the faults that an error lists. Any text before its first line number is
/// dropped.
std::vector<Slip> faultsIn(const Error& error);

/// How a file was read, beyond what it says.
struct Reading {
  /// Tells one game of a file from the others; may be empty. It is the user's text, so pass it through
  /// `printable`.
  std::string title = {};
  /// The guesses that were made, such as that a tick means 25 points.
  std::vector<Message> assumed = {};
  /// What was not read as part of the game: titles, and columns of notes.
  std::vector<Message> skipped = {};
  /// The names of the sums that were checked and are right.
  std::vector<std::string> rightSums = {};
  /// Some boxes are blank, and would be zeros if the game were known to be over.
  bool hasBlanks = false;
};

}  // namespace yatz
