#include "solver/sweep/state_space.hpp"

#include <algorithm>
#include <cmath>

#include "engine/rules/extent.hpp"

namespace yatz {
namespace {

/// Rows grow to about this many states, enough to fill nearly every lane.
constexpr Index kRowStates = 512;

}  // namespace

StateSpace::StateSpace(std::shared_ptr<const Game> game, const State& root, Distinction distinction)
    : game_(std::move(game)),
      root_(root),
      turns_(turnsLeft(game_->rules(), root)),
      strides_{Index(stocksWith(0))} {
  const Ruleset& rules = game_->rules();
  for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
    for (const BoxSet boxes : partsOf(rules, rules.columns()[column])) {
      // A full part is left out, unless it counts extra Yahtzees, or the space would have no part at all.
      if ((boxes - root[column].filled).empty() && !extraYahtzeeApplies(rules, boxes) && turns_ > 0) {
        finished_[column].filled |= boxes;
      } else {
        parts_.emplace_back(*game_, column, boxes, root[column], distinction);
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
  if (stocks() > 1) count_ = std::round(count_ * meanStocks());
}

double StateSpace::meanStocks() const {
  // The stocks grow evenly with the turns, so the mean number of open boxes is all that it takes.
  double open = 0;
  for (const Part& part : parts_) {
    double sum = 0;
    for (Digit digit = 0; digit < part.size(); ++digit) sum += part.openBoxes(digit);
    open += sum / part.size();
  }
  return stocksWith(0) - open * (stocksWith(0) - stocksWith(1));
}

std::vector<double> StateSpace::countsByTurnsLeft() const {
  std::vector<double> counts{1};
  for (const Part& part : parts_) {
    std::vector<double> with(counts.size() + part.openBoxes(part.size() - 1));
    for (Digit digit = 0; digit < part.size(); ++digit) {
      const int open = part.openBoxes(digit);
      for (std::size_t others = 0; others < counts.size(); ++others) with[others + open] += counts[others];
    }
    counts = std::move(with);
  }
  for (int left = 0; left <= turns_; ++left) counts[left] *= stocksWith(left);
  return counts;
}

int StateSpace::openBoxes(Index index, std::size_t first, std::size_t last) const {
  int open = 0;
  for (std::size_t part = first; part < last; ++part) open += parts_[part].openBoxes(digit(index, part));
  return open;
}

double StateSpace::leastCount(const Game& game, const State& root) {
  double count = 1 + root[0].spare;
  for (ColumnId column = 0; column < game.columns(); ++column)
    count *= fewestStates(game.rules(), game.column(column), root[column]);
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
  if (state[0].spare > 0 && state[0].spare >= stocksWith(turnsLeft(game_->rules(), state))) return kAbsent;
  Index index = state[0].spare;
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    const Digit found = parts_[part].find(state[parts_[part].column()]);
    if (found == StateMap::kAbsent) return kAbsent;
    index += found * strides_[part];
  }
  return index;
}

Index StateSpace::indexOfKnown(const State& state) const {
  const Index found = find(state);
  if (found == kAbsent) throw std::logic_error("a state outside the space that was solved");
  return found;
}

State StateSpace::state(Index index) const {
  State state = finished_;
  state[0].spare = index % stocks();
  index /= stocks();
  for (const Part& part : parts_) {
    combine(state[part.column()], part.state(index % part.size()));
    index /= part.size();
  }
  return state;
}

void StateSpace::findAll(const State& state, std::span<const Step> steps, std::span<Index> indexes) const {
  const Index here = indexOfKnown(state) - state[0].spare;
  // The steps that leave a stock repeat those that leave none.
  const auto leavesNone = [](const Step& step) { return step.next.spare == 0; };
  const std::size_t plain = std::partition_point(steps.begin(), steps.end(), leavesNone) - steps.begin();
  const Index spent = state[0].extras > 0 ? afterExtra(here) : here;
  for (std::size_t i = 0; i < plain;) {
    // A cell's steps come together and change one part.
    const Cell cell = steps[i].cell;
    const bool extra = game_->earnsExtra(steps[i].slot);
    const std::size_t part = partOf_[cell.column][cell.box];
    const Index from = extra ? spent : here;
    const Index others = from - digit(from, part) * strides_[part];
    for (const std::size_t first = i;
         i < plain && steps[i].cell == cell && game_->earnsExtra(steps[i].slot) == extra; ++i) {
      const bool same = i > first && steps[i].next == steps[i - 1].next;
      indexes[i] = same ? indexes[i - 1] : others + parts_[part].find(steps[i].next) * strides_[part];
    }
  }
  for (std::size_t i = plain; i < steps.size(); ++i) indexes[i] = indexes[i - plain] + 1;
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
