// The unit Y of docs/maintainers/benchmarks.md: Yahtzee (forced joker) hard-wired, on one thread, with a
// vector of upper totals at a time and the lattice of keeps unrolled. It shows how near the hardware a solve
// can come.
// Every figure is relative to it, so what it computes, and how, must not change. yardstick.py builds it.
// Usage: yardstick [FILE]. Prints the game's value and the time taken, and writes the table to FILE.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <utility>

// NOLINTBEGIN(modernize-avoid-c-arrays): the unit stays as it was first measured

#ifdef __AVX512F__
constexpr int kLanes = 16;
#else
constexpr int kLanes = 8;
#endif
using Vector [[gnu::vector_size(4 * kLanes)]] = float;
using Unaligned [[gnu::vector_size(4 * kLanes), gnu::aligned(4)]] = float;

#define INLINE __attribute__((always_inline))

static inline INLINE Vector larger(Vector a, Vector b) { return a > b ? a : b; }

template <int kCount, class Body>
inline INLINE void unroll(Body body) {
  [&]<int... kSteps>(std::integer_sequence<int, kSteps...>) INLINE {
    (body(std::integral_constant<int, kSteps>{}), ...);
  }
  (std::make_integer_sequence<int, kCount>{});
}

/// Sets of dice, smallest first: the keeps of up to four dice, then the rolls of five.
constexpr int kKeeps = 210;
constexpr int kRolls = 252;
constexpr int kSets = kKeeps + kRolls;

/// Boxes 0 to 5 are the upper ones.
constexpr int kBoxes = 13;
constexpr int kFullHouse = 8;
constexpr int kSmallStraight = 9;
constexpr int kLargeStraight = 10;
constexpr int kYahtzee = 11;

struct Lattice {
  int count[kSets][6]{};
  /// The sets with one die more, and with one fewer.
  int up[kKeeps][6]{};
  int down[kSets][5]{};
  int downCount[kSets]{};
  int score[kRolls][kBoxes]{};
  float chance[kSets]{1};

  constexpr Lattice() {
    int code[kSets]{};  // three bits for each face's count
    int known = 1;
    for (int keep = 0; keep < kKeeps; keep++) {
      for (int face = 0; face < 6; face++) {
        const int grown = code[keep] + (1 << 3 * face);
        int set = keep;
        while (set < known && code[set] != grown) set++;
        if (set == known) code[known++] = grown;
        up[keep][face] = set;
        down[set][downCount[set]++] = keep;
        chance[set] += chance[keep] / 6;
      }
    }
    for (int set = 0; set < kSets; set++) {
      for (int face = 0; face < 6; face++) count[set][face] = code[set] >> 3 * face & 7;
    }
    for (int roll = 0; roll < kRolls; roll++) scoreRoll(count[kKeeps + roll], score[roll]);
  }

  static constexpr void scoreRoll(const int* counts, int* points) {
    int sum = 0, most = 0, run = 0, longestRun = 0;
    bool hasPair = false;
    for (int face = 0; face < 6; face++) {
      sum += points[face] = (face + 1) * counts[face];
      most = std::max(most, counts[face]);
      hasPair |= counts[face] == 2;
      run = counts[face] ? run + 1 : 0;
      longestRun = std::max(longestRun, run);
    }
    points[6] = most >= 3 ? sum : 0;
    points[7] = most >= 4 ? sum : 0;
    points[kFullHouse] = most == 3 && hasPair ? 25 : 0;
    points[kSmallStraight] = longestRun >= 4 ? 30 : 0;
    points[kLargeStraight] = longestRun == 5 ? 40 : 0;
    points[kYahtzee] = most == 5 ? 50 : 0;
    points[12] = sum;
  }
};
constexpr Lattice kLattice;

/// Points still to come, by filled boxes, whether a Yahtzee was scored, and upper total.
constexpr int kRow = 64 + 48;
alignas(64) float table[1 << kBoxes][2][kRow];
Vector setValues[kSets];
/// What it is worth to write so many points in a box.
Vector worth[kBoxes][51];

__attribute__((noinline)) void scoreRolls(Vector* __restrict values, Vector bestZero) {
  unroll<kRolls>([&](auto roll) INLINE {
    Vector best = bestZero;
    unroll<kBoxes>([&](auto box) INLINE {
      constexpr int kPoints = kLattice.score[decltype(roll)::value][decltype(box)::value];
      if constexpr (kPoints > 0) best = larger(best, worth[box][kPoints]);
    });
    values[kKeeps + roll] = best;
  });
}

/// The empty asm statements stop the compiler from holding more values in registers than fit.
__attribute__((noinline)) void reroll(Vector* __restrict values) {
  unroll<kKeeps>([&](auto step) INLINE {
    constexpr int kKeep = kKeeps - 1 - step;
    constexpr auto& kUp = kLattice.up[kKeep];
    values[kKeep] = ((values[kUp[0]] + values[kUp[1]]) + (values[kUp[2]] + values[kUp[3]]) +
                     (values[kUp[4]] + values[kUp[5]])) *
                    (1.F / 6);
    asm volatile("" ::: "memory");
  });
  unroll<kSets>([&](auto set) INLINE {
    Vector best = values[set];
    unroll<kLattice.downCount[decltype(set)::value]>(
        [&](auto parent) INLINE { best = larger(best, values[kLattice.down[set][parent]]); });
    values[set] = best;
    asm volatile("" ::: "memory");
  });
}

int main(int argc, char** argv) {
  const auto start = std::chrono::steady_clock::now();
  int scores[kBoxes][32];
  int scoreCount[kBoxes]{};
  for (const auto& roll : kLattice.score) {
    for (int box = 0; box < kBoxes; box++) {
      int* const end = scores[box] + scoreCount[box];
      if (roll[box] && std::find(scores[box], end, roll[box]) == end)
        scores[box][scoreCount[box]++] = roll[box];
    }
  }
  Vector lane;
  for (int i = 0; i < kLanes; i++) lane[i] = i;

  for (int filled = (1 << kBoxes) - 2; filled >= 0; filled--) {
    for (int hasYahtzee = 0; hasYahtzee <= (filled >> kYahtzee & 1); hasYahtzee++) {
      int open[kBoxes];
      int openCount = 0;
      int mostUpper = 0;
      for (int box = 0; box < kBoxes; box++) {
        if (!(filled >> box & 1)) {
          open[openCount++] = box;
          continue;
        }
        if (box < 6) mostUpper += 5 * (box + 1);
        for (int i = 0; i < scoreCount[box]; i++) worth[box][scores[box][i]] = Vector{};
      }
      const int high = std::min(63, mostUpper);
      const int low = std::max(0, 62 - (105 - mostUpper));  // totals up to this all miss the bonus
      float* row = table[filled][hasYahtzee];
      for (int upper = low; upper <= high; upper += kLanes) {
        const Vector totals = lane + float(upper);
        const auto after = [&](int box, int points) INLINE -> Vector {
          const float* next = table[filled | 1 << box][box == kYahtzee ? points > 0 : hasYahtzee] + upper;
          if (box >= 6) return *reinterpret_cast<const Unaligned*>(next) + float(points);
          return *reinterpret_cast<const Unaligned*>(next + points) + float(points) +
                 ((totals < 63 && totals + float(points) >= 63) ? Vector{} + 35 : Vector{});
        };
        Vector bestZero{};
        for (int place = 0; place < openCount; place++) {
          const int box = open[place];
          bestZero = larger(bestZero, after(box, 0));
          for (int i = 0; i < scoreCount[box]; i++) worth[box][scores[box][i]] = after(box, scores[box][i]);
        }
        scoreRolls(setValues, bestZero);

        // The joker.
        if (filled >> kYahtzee & 1) {
          for (int face = 0; face < 6; face++) {
            Vector best{};
            if (!(filled >> face & 1)) {
              best = after(face, 5 * face + 5);
            } else {
              for (int place = 0; place < openCount; place++) {
                const int box = open[place];
                if (box >= 6) {
                  best = larger(best, after(box, box == kFullHouse       ? 25
                                                 : box == kSmallStraight ? 30
                                                 : box == kLargeStraight ? 40
                                                                         : 5 * face + 5));
                } else if (open[openCount - 1] < 6) {
                  best = larger(best, after(box, 0));
                }
              }
            }
            const auto& up = kLattice.up;
            setValues[up[up[up[up[up[0][face]][face]][face]][face]][face]] = best + float(100 * hasYahtzee);
          }
        }

        reroll(setValues);
        reroll(setValues);
        Vector sums[4] = {};
        for (int roll = kKeeps; roll < kSets; roll += 4) {
          sums[0] += setValues[roll] * kLattice.chance[roll];
          sums[1] += setValues[roll + 1] * kLattice.chance[roll + 1];
          sums[2] += setValues[roll + 2] * kLattice.chance[roll + 2];
          sums[3] += setValues[roll + 3] * kLattice.chance[roll + 3];
        }
        *reinterpret_cast<Unaligned*>(row + upper) = sums[0] + sums[1] + sums[2] + sums[3];
      }
      std::fill(row, row + low, row[low]);
      std::fill(row + high + 1, row + kRow, row[high]);
    }
  }

  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  std::printf("%.4f %.1f ms\n", table[0][0][0], taken.count());
  if (argc == 1) return 0;
  std::FILE* file = std::fopen(argv[1], "wb");
  return file != nullptr && std::fwrite(table, sizeof table, 1, file) == 1 && std::fclose(file) == 0 ? 0 : 1;
}

// NOLINTEND(modernize-avoid-c-arrays)
