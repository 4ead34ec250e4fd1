#include "solver/win/chance_table.hpp"

#include <cmath>

#include "engine/text/limits.hpp"
#include "solver/platform/memory.hpp"
#include "solver/platform/threads.hpp"
#include "solver/store/table_note.hpp"
#include "solver/table/residuals.hpp"

namespace yatz {
namespace {

/// A block is this many consecutive states of one row.
constexpr Index kBlockStates = 64;
constexpr std::size_t kMostBlockNumbers = 1 << 26;
/// Tails this small are dropped. Over twenty turns, that stays within the 0.0002 that an exact chance may
/// err.
constexpr float kNegligible = 1e-5F;

Index blocksPerRow(const StateSpace& space) { return (space.rowSize() + kBlockStates - 1) / kBlockStates; }

/// How far a band's chance falls at each need from `first` on.
class Falls {
 public:
  int first() const { return first_; }
  int size() const { return static_cast<int>(falls_.size()); }
  std::int32_t at(std::int64_t need) const {
    return need >= first_ && need - first_ < size() ? falls_[need - first_] : 0;
  }
  void start(int first) {
    first_ = first;
    falls_.clear();
  }
  void add(std::int32_t fall) { falls_.push_back(fall); }

 private:
  int first_ = 0;
  std::vector<std::int32_t> falls_;
};

// Neighbouring states differ by a point or so of upper total, and have much the same band. So each band is
// stored as its difference from the one before: in its first need, in its size, and in each fall.
std::string encode(std::span<const Band> bands) {
  std::vector<std::int32_t> numbers;
  Falls before;
  Falls own;
  for (const Band& band : bands) {
    const auto parts = [&](int need) { return partsOfCertain(band.at(need)); };
    int first = band.first();
    int end = first + band.size();
    while (first < end && parts(first) == kCertain) ++first;
    while (first < end && parts(end - 1) == 0) --end;
    numbers.push_back(first - before.first());
    numbers.push_back(end - first - before.size());
    own.start(first);
    for (int need = first, last = kCertain; need < end; ++need) {
      const std::int32_t now = parts(need);
      own.add(last - now);
      numbers.push_back(last - now - before.at(need));
      last = now;
    }
    std::swap(before, own);
  }
  if (numbers.size() > kMostBlockNumbers)
    throw InputError("rules", Message(ErrorCode::tooLarge, "error.too_wide"));
  return packResiduals(numbers);
}

/// Solves every state's band, from the full sheet backwards. Unlike in a Sweep, the lanes are the needs of
/// one state. A row's floats are freed once every row that leads to it is solved.
class ChanceSweep {
 public:
  ChanceSweep(const StateSpace& space, int sharers)
      : space_(space),
        sharers_(sharers),
        rows_(space.rows()),
        users_(space.rows()),
        blocks_(space.rows() * blocksPerRow(space)) {
    for (Index row = 0; row < space.rows(); ++row) {
      for (const Index next : rowsAfter(row)) ++users_[next];
    }
  }

  std::vector<std::string> run(const Context& context) {
    std::vector<std::optional<BandSolver>> solvers(threadCount(context));
    Meter meter(context, Progress::Task::solvingTargets, space_.rows());
    for (const std::vector<std::uint32_t>& layer : space_.rowLayers()) {
      parallelFor(context, layer.size(), [&](std::size_t i, int worker) {
        if (!solvers[worker])
          solvers[worker].emplace(space_.game(), kNegligible, BandSolver::Arithmetic::quick, sharers_ > 1);
        solveRow(layer[i], *solvers[worker], context);
        meter.add();
      });
    }
    return std::move(blocks_);
  }

 private:
  std::vector<Index> rowsAfter(Index row) const {
    std::vector<Index> rows;
    const Index last = (row + 1) * space_.rowSize() - 1;
    space_.forEachEnding(
        last, 0, [&](const Part::Edge& /*edge*/, Index next) { rows.push_back(next / space_.rowSize()); });
    std::sort(rows.begin(), rows.end());
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    std::erase(rows, row);
    return rows;
  }

  void solveRow(Index row, BandSolver& solver, const Context& context) {
    const Index size = space_.rowSize();
    std::vector<Band>& bands = rows_[row];
    bands.reserve(size);
    for (Index index = row * size; index < (row + 1) * size; ++index) {
      checkStop(context);
      if (!space_.isReachable(index)) {
        bands.push_back(bands.back());
        continue;
      }
      const State state = space_.state(index);
      space_.forEachStep(index, [&](const Part::Edge& edge, Index next) {
        solver.link(edge.slot, edge.gain, rows_[next / size][next % size]);
      });
      bands.push_back(turnsLeft(space_.game().rules(), state) == 0 ? Band::finished(sharers_)
                                                                   : solver.solve(state));
    }
    for (Index first = 0; first < size; first += kBlockStates) {
      blocks_[row * blocksPerRow(space_) + first / kBlockStates] =
          encode(std::span(bands).subspan(first, std::min(kBlockStates, size - first)));
    }
    for (const Index next : rowsAfter(row)) {
      if (--users_[next] == 0) rows_[next] = std::vector<Band>();
    }
  }

  const StateSpace& space_;
  int sharers_;
  std::vector<std::vector<Band>> rows_;
  std::vector<std::atomic<int>> users_;
  std::vector<std::string> blocks_;
};

}  // namespace

ChanceTable::ChanceTable(const SharedSpace& space, BlockFile file)
    : space_(spaceOf(file, space)), file_(std::move(file)), blocks_(file_.blocks()) {
  file_.require(Content::chances, space_->game().rules());
  if (file_.blocks() != space_->rows() * blocksPerRow(*space_)) file_.failDamaged();
}

double ChanceTable::memoryFor(const StateSpace& space) {
  // About half of the floats are alive at once, beside the blocks.
  return space.count() * typicalBandWidth(space.game(), space.root()) * (sizeof(float) / 2.0 + 1);
}

int ChanceTable::sharers() const { return sharersOf(file()); }

SharedChances ChanceTable::solve(const SharedSpace& space, int sharers, const Context& context) {
  requireMemory(context, space->count(), memoryFor(*space));
  std::vector<std::string> blocks =
      ChanceSweep(*space, sharers).run(space->size() < 500 ? nested(context) : context);
  const std::string note = noteFor(*space, sharers);
  return std::make_shared<const ChanceTable>(
      space, BlockFile(Content::chances, space->game().rules(), note, std::move(blocks)));
}

ChanceTable::Block ChanceTable::decode(std::size_t number) const {
  const auto numbers = unpackResiduals(file_.block(number), kMostBlockNumbers);
  if (!numbers) file_.failDamaged();
  const Index states =
      std::min(kBlockStates, space_->rowSize() - number % blocksPerRow(*space_) * kBlockStates);
  Block block;
  block.chances.reserve(numbers->size());
  Falls before;
  Falls own;
  auto next = numbers->begin();
  while (block.bands.size() < states) {
    if (numbers->end() - next < 2) file_.failDamaged();
    own.start(wrappingAdd(before.first(), *next++));
    const int size = wrappingAdd(before.size(), *next++);
    if (size < 0 || size > numbers->end() - next || std::abs(std::int64_t{own.first()}) > (1 << 28))
      file_.failDamaged();
    std::int32_t chance = kCertain;
    for (int i = 0; i < size; ++i) {
      own.add(wrappingAdd(*next++, before.at(own.first() + i)));
      chance = wrappingSubtract(chance, own.at(own.first() + i));
      if (chance < 0 || chance > kCertain) file_.failDamaged();
      block.chances.push_back(static_cast<std::int16_t>(chance));
    }
    block.bands.push_back({own.first(), std::span(block.chances).last(size)});
    std::swap(before, own);
  }
  return block;
}

StoredBand ChanceTable::band(Index index) const {
  const Index inRow = index % space_->rowSize();
  const std::size_t number = index / space_->rowSize() * blocksPerRow(*space_) + inRow / kBlockStates;
  return blocks_.get(number, [&](std::size_t wanted) { return decode(wanted); }).bands[inRow % kBlockStates];
}

}  // namespace yatz
