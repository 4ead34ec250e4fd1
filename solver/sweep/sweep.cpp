#include "solver/sweep/sweep.hpp"

#include "solver/platform/threads.hpp"
#include "solver/turn/turn_plan.hpp"

namespace yatz {
namespace {

const float* floats(const Lanes* row) { return reinterpret_cast<const float*>(row); }

}  // namespace

/// Solves a row, one chunk at a time: fetches what each slot is worth, then lets the kernel play the turn.
/// Filling a box of the row's own parts leads to scattered earlier states of this row, which takes a gather.
/// Filling any other box leads to the same chunk of an earlier row, which takes only a copy.
class Sweep::Worker {
 public:
  explicit Worker(const Sweep& sweep)
      : sweep_(sweep), space_(sweep.space()), game_(space_.game()), plan_(game_) {}

  void solve(Index number) {
    const Index first = number * space_.rowSize();
    std::array<BoxSet, kMaxColumns> offered{};
    copies_.clear();
    space_.forEachStep(first, space_.rowParts(), [&](const Part::Edge& edge, Index next) {
      const Cell cell = game_.cellOf(edge.slot);
      offered[cell.column] |= BoxSet::of(cell.box);
      copies_.push_back({floats(rowOf(next)), edge.gainWith(sweep_.bonusShift_), &plan_.worth()[edge.slot]});
    });
    // The filled boxes outside the row. Those inside it differ by lane, and each group adds its own.
    BoxSet filled = space_.state(first)[0].filled;
    for (const Part& part : space_.parts().first(space_.rowParts())) filled = filled - part.boxes();
    const bool hasExtras = extraYahtzeeApplies(game_.rules(), filled);
    const Index spent = space_.afterExtra(first);

    const Kernel& simd = kernel();
    Lanes* const row = rowOf(first);
    Lanes* value = row;
    for (const RowLayout::Chunk& chunk : sweep_.layout_.chunks()) {
      plan_.clear();
      for (ColumnId column = 0; column < std::ssize(game_.rules().columns()); ++column) {
        plan_.offer(column, offered[column] | chunk.offered[column]);
      }
      simd.copy(copies_, (value - row) * kLanes);
      simd.gather(chunk.gathers, floats(row), 0, plan_.worth().data());
      if (spent != StateSpace::kAbsent) {
        simd.gather(chunk.extraGathers, floats(rowOf(spent)), static_cast<float>(game_.extraGain()),
                    plan_.worth().data());
      }
      for (std::size_t i = 0; hasExtras && i < chunk.groups.size(); ++i) {
        plan_.addExtraYahtzees(filled | chunk.groups[i].filled, spent != StateSpace::kAbsent,
                               chunk.groups[i].penalty);
      }
      *value = {};
      if (!plan_.routes().empty()) plan_.play(chunk.lanes, *value);
      ++value;
    }
  }

 private:
  Lanes* rowOf(Index index) const { return sweep_.row(index / space_.rowSize()); }

  const Sweep& sweep_;
  const StateSpace& space_;
  const Game& game_;
  TurnPlan plan_;
  std::vector<Copy> copies_;
};

double Sweep::memoryFor(const StateSpace& space) {
  // A float for each lane, with half a vector idle in each layer of a row; the table takes under a byte more.
  double layers = 1;
  for (const Part& part : space.parts().first(space.rowParts())) layers += part.openBoxes(part.size() - 1);
  const auto rowSize = static_cast<double>(space.rowSize());
  return space.count() / rowSize * ((rowSize + layers * kLanes / 2) * sizeof(float) + rowSize);
}

Sweep::Sweep(SharedSpace shared, const Context& context, float bonusShift)
    : ExactValues(std::move(shared)), bonusShift_(bonusShift), layout_(space(), bonusShift) {
  requireMemory(context, space().count(), memoryFor(space()));
  values_.reset(
      static_cast<Lanes*>(allocateBlock(space().rows() * layout_.width() * sizeof(float), alignof(Lanes))));
  // Waking threads would take longer than a small endgame does.
  const Context& used = space().size() < 20'000 ? nested(context) : context;
  std::vector<std::optional<Worker>> workers(threadCount(used));
  Meter meter(used, Progress::Task::solving, space().rows());
  for (const std::vector<std::uint32_t>& layer : space().rowLayers()) {
    parallelFor(used, layer.size(), [&](std::size_t i, int worker) {
      if (!workers[worker]) workers[worker].emplace(*this);
      workers[worker]->solve(layer[i]);
      meter.add();
    });
  }
}

float Sweep::unrounded(Index index) const {
  return floats(row(index / space().rowSize()))[layout_.placeOf(index % space().rowSize())];
}

float Sweep::at(Index index) const { return valueOfCode(codeOfValue(unrounded(index))); }

void Sweep::read(Index first, std::span<std::int32_t> codes) const {
  for (std::size_t done = 0; done < codes.size();) {
    const float* values = floats(row((first + done) / space().rowSize()));
    for (Index i = (first + done) % space().rowSize(); i < space().rowSize() && done < codes.size(); ++i) {
      codes[done++] = codeOfValue(values[layout_.placeOf(i)]);
    }
  }
}

}  // namespace yatz
