// The most that any input may hold. Each is far above real use; docs/maintainers/limits.md lists them.
#pragma once

#include <cstddef>

namespace yatz::limits {

inline constexpr std::size_t kInputBytes = 1 << 20;        // a text file, a request line or a request body
inline constexpr std::size_t kHistoryBytes = 16 << 20;     // a file of games to review
inline constexpr std::size_t kUnpackedBytes = 64'000'000;  // all the files in a workbook
inline constexpr std::size_t kFileLines = 500'000;
inline constexpr std::size_t kTableCells = 4'000'000;
inline constexpr std::size_t kFaultsListed = 100;
inline constexpr int kJsonDepth = 32;
inline constexpr int kJsonFields = 500;                  // in one object
inline constexpr std::size_t kScorecardRows = 240;       // every box of the largest sheet, with its sums
inline constexpr std::size_t kScorecardSheets = 60'000;  // in one file: the most games, with six players each
inline constexpr std::size_t kCsvCells = 16'384;         // in one row
inline constexpr std::size_t kNameBytes = 80;
inline constexpr std::size_t kDescriptionBytes = 1000;
inline constexpr int kPoints = 10'000;          // of a box or a bonus
inline constexpr int kMultiplier = 20;          // of a column or a box
inline constexpr std::size_t kBoxScores = 255;  // different points in one box
inline constexpr int kGates = 8;                // boxes that others come `after`
inline constexpr int kScore = 30'000'000;       // above any sheet that the other limits allow
inline constexpr int kTarget = 100'000;
inline constexpr std::size_t kOpponents = 15;
inline constexpr std::size_t kGames = 1'000'000'000;     // in one simulation
inline constexpr std::size_t kListedGames = 10'000'000;  // with every score in the answer
inline constexpr std::size_t kPlayers = kOpponents + 1;  // in a record
inline constexpr std::size_t kTurns = 2400;              // in a record: every player on the largest sheet
inline constexpr std::size_t kTurnRolls = 120;           // written for one turn, slips included
inline constexpr std::size_t kRecords = 10'000;          // files reviewed at once, or games in one

}  // namespace yatz::limits
