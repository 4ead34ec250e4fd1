#include "solver/sweep/state_space.hpp"

#include <algorithm>
#include <cmath>

namespace yatz {
namespace {

/// Rows grow to about this many states, enough to fill nearly every lane.
constexpr Index kRowStates = 512;

}  // namespace

StateSpace::StateSpace(std::shared_ptr<const Game> game, const State& root)
    : game_(std::move(game)), root_(root) {
  const Ruleset& rules = game_->rules();
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    for (const BoxSet boxes : partsOf(rules, rules.columns()[column].kind)) {
      // A full part is left out, unless it counts extra Yahtzees, or the space would have no part at all.
      if ((boxes - root[column].filled).empty() && !extraYahtzeeApplies(rules, boxes) &&
          turnsLeft(rules, root) > 0) {
        finished_[column].filled |= boxes;
      } else {
        parts_.emplace_back(*game_, column, boxes, root[column]);
      }
    }
  }
  // Every lane of a row must agree on the extra Yahtzees, so their part goes last and stays out of rows.
  const auto rank = [](const Part& part) { return part.holdsExtras() ? StateMap::kAbsent : part.size(); };
  std::stable_sort(parts_.begin(), parts_.end(),
                   [&](const Part& a, const Part& b) { return rank(a) < rank(b); });
  const auto rowable = parts_.end() - (parts_.back().holdsExtras() ? 1 : 0);
  if (rowable != parts_.begin()) std::rotate(parts_.begin(), rowable - 1, rowable);

  for (std::size_t i = 0; i < parts_.size(); ++i) {
    const Part& part = parts_[i];
    strides_.push_back(strides_.back() * part.size());
    count_ *= part.size();
    for (const BoxId box : part.boxes()) partOf_[part.column()][box] = i;
    if (part.holdsExtras()) {
      extrasPart_ = i;
    } else if (i == 0 || count_ <= kRowStates) {
      rowParts_ = i + 1;
    }
  }
}

double StateSpace::leastCount(const Game& game, const State& root) {
  double count = 1;
  for (ColumnId column = 0; column < std::ssize(game.rules().columns()); ++column) {
    const int open = (game.rules().derived().all - root[column].filled).size();
    count *= game.nextBoxes(column, root[column].filled).size() == open ? std::exp2(open) : open + 1;
  }
  return count;
}

std::size_t StateSpace::bytes() const {
  std::size_t total = sizeof(*this);
  for (const Part& part : parts_) total += sizeof(part) + part.bytes();
  return total;
}

Index StateSpace::find(const State& state) const {
  for (int column = 0; column < kMaxColumns; ++column) {
    if (!(finished_[column].filled - state[column].filled).empty()) return kAbsent;
  }
  Index index = 0;
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    const Digit found = parts_[part].find(state[parts_[part].column()]);
    if (found == StateMap::kAbsent) return kAbsent;
    index += found * strides_[part];
  }
  return index;
}

State StateSpace::state(Index index) const {
  State state = finished_;
  for (const Part& part : parts_) {
    combine(state[part.column()], part.state(index % part.size()));
    index /= part.size();
  }
  return state;
}

void StateSpace::findAll(const State& state, std::span<const Step> steps, std::span<Index> indexes) const {
  const Index here = find(state);
  if (here == kAbsent) throw std::logic_error("a state outside the space that was solved");
  const Index spent = state[0].extras > 0 ? afterExtra(here) : here;
  for (std::size_t i = 0; i < steps.size();) {
    // A cell's steps come together and change one part.
    const Cell cell = steps[i].cell;
    const bool extra = game_->earnsExtra(steps[i].slot);
    const std::size_t part = partOf_[cell.column][cell.box];
    const Index from = extra ? spent : here;
    const Index others = from - digit(from, part) * strides_[part];
    for (const std::size_t first = i;
         i < steps.size() && steps[i].cell == cell && game_->earnsExtra(steps[i].slot) == extra; ++i) {
      const bool same = i > first && steps[i].next == steps[i - 1].next;
      indexes[i] = same ? indexes[i - 1] : others + parts_[part].find(steps[i].next) * strides_[part];
    }
  }
}

std::vector<std::vector<std::uint32_t>> StateSpace::rowLayers() const {
  std::vector<std::vector<std::uint32_t>> layers;
  for (Index row = 0; row < rows(); ++row) {
    std::size_t layer = 0;
    auto rest = static_cast<std::uint32_t>(row);
    for (const Part& part : parts().subspan(rowParts_)) {
      const Digit own = rest % part.size();
      // With a limit on extra Yahtzees, scoring one inside the row leads to another row. That row has as many
      // open boxes and fewer extras left, and must be solved earlier too.
      layer += part.openBoxes(own) * (extrasPart_ && extrasRunOut(game_->rules()) ? kMaxBoxes : 1);
      if (part.holdsExtras() && extrasRunOut(game_->rules())) layer += part.state(own).extras;
      rest /= part.size();
    }
    if (layer >= layers.size()) layers.resize(layer + 1);
    layers[layer].push_back(row);
  }
  std::erase_if(layers, [](const auto& rows) { return rows.empty(); });
  return layers;
}

Index StateSpace::afterExtra(Index index) const {
  if (!extrasPart_) return kAbsent;
  const Part& part = parts_[*extrasPart_];
  const Digit from = digit(index, *extrasPart_);
  if (part.state(from).extras == 0) return kAbsent;
  return index -
         (from - part.find(yatz::afterExtra(game_->rules(), part.state(from)))) * strides_[*extrasPart_];
}

}  // namespace yatz
