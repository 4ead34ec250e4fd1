#include "solver/sweep/sweep.hpp"

#include "solver/platform/threads.hpp"
#include "solver/turn/turn_plan.hpp"

namespace yatz {
namespace {

/// A sweep with checkpoints is saved in at least about this many pieces. An interruption loses only one.
constexpr std::size_t kPieces = 48;

const float* floats(const Lanes* row) { return reinterpret_cast<const float*>(row); }

}  // namespace

/// Solves a row, one chunk at a time: fetches what each slot is worth, then lets the kernel play the turn.
/// Filling a box of the row's own parts leads to scattered earlier states of this row, which takes a gather.
/// Filling any other box leads to the same chunk of an earlier row, which takes only a copy.
class Sweep::Worker {
 public:
  explicit Worker(const Sweep& sweep)
      : sweep_(sweep), space_(sweep.space()), game_(space_.game()), plan_(game_), copies_(space_.stocks()) {}

  void solve(Index row) {
    startRow(row);
    const std::span<const RowLayout::Chunk> chunks = sweep_.layout_.chunks();
    for (std::size_t place = 0; place < chunks.size(); ++place) {
      const int open = sweep_.rows_[row].open + chunks[place].open;
      const int stocks = space_.stocksWith(open);
      const auto turnWith = [&](int stock) { return TurnRules(game_.rules(), open == 1, stock); };
      if (open == 0) {
        for (int stock = 0; stock < stocks; ++stock) sweep_.plane(row, stock)[place] = {};
        continue;
      }
      const TurnRules longest = turnWith(stocks - 1);
      for (int stock = 0; stock <= longest.stockAfter(longest.rerolls()); ++stock) fetch(place, stock);
      if (longest.includesSmallerStocks()) {
        byRerolls_.resize(longest.rolls());
        play(chunks[place], longest, {byRerolls_.data(), nullptr, true});
        for (int stock = 0; stock < stocks; ++stock)
          sweep_.plane(row, stock)[place] = byRerolls_[turnWith(stock).rerolls()];
      } else {
        for (int stock = 0; stock < stocks; ++stock)
          play(chunks[place], turnWith(stock), {sweep_.plane(row, stock) + place});
      }
    }
  }

 private:
  void startRow(Index row) {
    const Index first = row * space_.rowSize();
    row_ = row;
    offered_ = {};
    for (std::vector<Copy>& copies : copies_) copies.clear();
    space_.forEachEnding(first, space_.rowParts(), [&](const Part::Edge& edge, Index next) {
      const Cell cell = game_.cellOf(edge.slot);
      offered_[cell.column] |= BoxSet::of(cell.box);
      for (int stock = 0; stock < space_.stocks(); ++stock) {
        copies_[stock].push_back({floats(sweep_.plane(next / space_.rowSize(), stock)),
                                  edge.gainWith(sweep_.bonusShift_),
                                  &plan_.worth()[game_.leaving(edge.slot, stock)]});
      }
    });
    outside_ = space_.state(first);
    hasJokers_ = extraYahtzeeApplies(game_.rules(), outside_);
    for (const Part& part : space_.parts().first(space_.rowParts())) {
      for (const Piece& piece : part.pieces())
        outside_[piece.column].filled = outside_[piece.column].filled - piece.mask.filled;
    }
    spent_ = space_.afterExtra(first);
  }

  /// The worth of every slot that leaves this stock.
  void fetch(std::size_t place, int stock) {
    const RowLayout::Chunk& chunk = sweep_.layout_.chunks()[place];
    Lanes* const worth = &plan_.worth()[game_.leaving(Slot{}, stock)];
    simd_.copy(copies_[stock], place * kLanes);
    simd_.gather(chunk.gathers, floats(sweep_.plane(row_, stock)), worth);
    if (spent_ == StateSpace::kAbsent) return;
    simd_.gather(chunk.extraGathers, floats(sweep_.plane(spent_ / space_.rowSize(), stock)), worth);
  }

  void play(const RowLayout::Chunk& chunk, const TurnRules& turn, const Played& played) {
    plan_.clear(turn);
    for (ColumnId column = 0; column < game_.columns(); ++column)
      plan_.offer(column, offered_[column] | chunk.offered[column]);
    for (std::size_t i = 0; hasJokers_ && i < chunk.groups.size(); ++i) {
      State state = outside_;
      for (ColumnId column = 0; column < game_.columns(); ++column)
        combine(state[column], chunk.groups[i].state[column]);
      plan_.addExtraYahtzees(state, chunk.groups[i].penalty);
    }
    // Zero the results first: a kernel with narrow vectors doesn't write unused lanes, but later copies read
    // them.
    std::fill_n(played.value, played.byRerolls ? turn.rolls() : 1, Lanes{});
    plan_.play(chunk.lanes, played);
  }

  const Sweep& sweep_;
  const StateSpace& space_;
  const Game& game_;
  const Kernel& simd_ = kernel();
  TurnPlan plan_;
  std::vector<Lanes> byRerolls_;

  // What the row's chunks have in common: all that lies outside its own parts.
  Index row_ = 0;
  Index spent_ = 0;
  State outside_;
  bool hasJokers_ = false;
  std::array<BoxSet, kMaxColumns> offered_{};
  std::vector<std::vector<Copy>> copies_;  // by the stock that they leave
};

double Sweep::memoryFor(const StateSpace& space) {
  // A float for each lane, with half a vector idle in each layer of a row; the table takes under a byte more.
  double layers = 1;
  for (const Part& part : space.parts().first(space.rowParts())) layers += part.openBoxes(part.size() - 1);
  const double rowSize = static_cast<double>(space.rowSize()) / space.stocks();
  return space.count() / rowSize * ((rowSize + layers * kLanes / 2) * sizeof(float) + rowSize);
}

Sweep::Sweep(SharedSpace shared, const Context& context, float bonusShift, Checkpoints* checkpoints)
    : ExactValues(std::move(shared)), bonusShift_(bonusShift), layout_(space(), bonusShift) {
  requireMemory(context, space().count(), memoryFor(space()));
  layOut();
  values_.reset(static_cast<Lanes*>(allocateBlock(rows_.back().first * sizeof(Lanes), alignof(Lanes))));
  // Waking threads would take longer than a small endgame does.
  const Context& used = static_cast<double>(space().size()) * space().game().effortOfDice() < 20'000
                            ? nested(context)
                            : context;
  std::vector<std::optional<Worker>> workers(threadCount(used));
  Meter meter(used, Progress::Task::solving, rows_.back().first);
  const std::size_t pieceRows = checkpoints == nullptr ? space().rows() : space().rows() / kPieces + 1;
  std::size_t piece = 0;
  for (const std::span<const std::uint32_t> layer : space().rowLayers()) {
    for (std::size_t first = 0; first < layer.size(); first += pieceRows, ++piece) {
      const auto rows = layer.subspan(first, std::min(pieceRows, layer.size() - first));
      Checkpoints::Rows bytes;
      for (const std::uint32_t row : checkpoints == nullptr ? rows.first(0) : rows)
        bytes.emplace_back(reinterpret_cast<char*>(plane(row, 0)), sizeOf(row) * sizeof(Lanes));
      const bool isRestored = checkpoints != nullptr && checkpoints->restore(piece, bytes);
      parallelFor(used, rows.size(), [&](std::size_t i, int worker) {
        if (!workers[worker]) workers[worker].emplace(*this);
        if (!isRestored) workers[worker]->solve(rows[i]);
        meter.add(sizeOf(rows[i]));
      });
      if (checkpoints != nullptr && !isRestored) checkpoints->keep(piece, bytes);
    }
  }
}

void Sweep::layOut() {
  const std::span<const RowLayout::Chunk> chunks = layout_.chunks();
  std::size_t first = 0;
  for (Index row = 0; row < space().rows(); ++row) {
    const int open = space().openBoxes(row * space().rowSize(), space().rowParts(), space().parts().size());
    while (std::ssize(planes_) <= open) {
      const auto outside = static_cast<int>(planes_.size());
      std::vector<std::size_t>& starts = planes_.emplace_back(1, 0);
      for (int stock = 0; stock < space().stocks(); ++stock) {
        starts.push_back(starts.back() + std::count_if(chunks.begin(), chunks.end(), [&](const auto& chunk) {
                           return stock < space().stocksWith(outside + chunk.open);
                         }));
      }
    }
    rows_.push_back({first, open});
    first += planes_[open].back();
  }
  rows_.push_back({first, 0});
}

float Sweep::unrounded(Index index) const {
  const Index row = index / space().rowSize();
  const auto inRow = static_cast<std::uint32_t>(index % space().rowSize());
  const auto stock = static_cast<int>(inRow % space().stocks());
  const std::size_t place = layout_.placeOf(inRow / space().stocks());
  return place < chunksIn(row, stock) * kLanes ? floats(plane(row, stock))[place] : 0;
}

float Sweep::at(Index index) const { return valueOfCode(codeOfValue(unrounded(index))); }

std::size_t Sweep::read(Index first, std::span<std::int32_t> codes) const {
  const auto stock = static_cast<int>(first % space().stocks());
  const Index width = space().rowSize() / space().stocks();
  for (std::size_t done = 0; done < codes.size();) {
    const Index state = first / space().stocks() + done;
    const float* values = floats(plane(state / width, stock));
    const std::size_t lanes = chunksIn(state / width, stock) * kLanes;
    for (Index i = state % width; i < width && done < codes.size(); ++i) {
      if (layout_.placeOf(i) >= lanes) return done;
      codes[done++] = codeOfValue(values[layout_.placeOf(i)]);
    }
  }
  return codes.size();
}

}  // namespace yatz
