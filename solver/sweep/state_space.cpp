#include "solver/sweep/state_space.hpp"

#include <algorithm>
#include <cmath>

#include "engine/rules/extent.hpp"
#include "engine/text/spans.hpp"

namespace yatz {
namespace {

/// Rows grow to about this many states, enough to fill nearly every lane.
constexpr Index kRowStates = 512;
/// Pieces of identical columns merge into one part only up to this size, since a part lists every state.
constexpr double kMostMergedStates = 20'000;
/// With awards the whole sheet is one part, whose listing would fill any memory before its size was known.
constexpr double kMostListedStates = 200e6;

}  // namespace

StateSpace::StateSpace(std::shared_ptr<const Game> game, const State& root, Distinction distinction,
                       Twins twins)
    : game_(std::move(game)),
      root_(root),
      turns_(turnsLeft(game_->rules(), root)),
      strides_{Index(stocksWith(0))} {
  if (hasAwards(game_->rules()) && leastCount(*game_, root) > kMostListedStates)
    throw InputError("rules", Message(ErrorCode::tooLarge, "error.too_many_states"));
  addParts(distinction, twins);
  // Every lane of a row must agree on the extra Yahtzees, so their parts go last and stay out of rows.
  const auto rank = [](const Part& part) { return part.holdsExtras() ? StateMap::kAbsent : part.size(); };
  sortStably(parts_, [&](const Part& a, const Part& b) { return rank(a) < rank(b); });
  const auto rowable =
      std::find_if(parts_.begin(), parts_.end(), [](const Part& part) { return part.holdsExtras(); });
  firstExtrasPart_ = rowable - parts_.begin();
  if (rowable != parts_.begin()) std::rotate(parts_.begin(), rowable - 1, rowable);

  for (std::size_t i = 0; i < parts_.size(); ++i) {
    const Part& part = parts_[i];
    strides_.push_back(strides_.back() * part.size());
    count_ *= part.size();
    for (const Piece& piece : part.pieces()) {
      for (const BoxId box : piece.mask.filled) partOf_[piece.column][box] = i;
    }
    if (!part.holdsExtras() && (i == 0 || count_ <= kRowStates)) rowParts_ = i + 1;
  }
  if (stocks() > 1) count_ = std::round(count_ * meanStocks());
}

void StateSpace::addParts(Distinction distinction, Twins twins) {
  const Ruleset& rules = game_->rules();
  std::vector<std::vector<Piece>> groups;
  for (Piece piece : piecesOf(rules)) {
    // A full piece is left out, unless it counts extra Yahtzees, or the space would have no part at all.
    if (root_[piece.column].filled.covers(piece.mask.filled) && piece.mask.extras == 0 && turns_ > 0) {
      combine(finished_[piece.column], project(root_[piece.column], piece.mask));
      continue;
    }
    if (twins == Twins::apart || piece.mask.extras != 0) piece.kind += piece.column * kMixer;
    auto* group = firstOf(groups, [&](const std::vector<Piece>& other) {
      return hasAwards(rules) || other.front().kind == piece.kind;
    });
    (group != nullptr ? *group : groups.emplace_back()).push_back(piece);
  }
  for (std::vector<Piece>& group : groups) {
    if (!hasAwards(rules)) {
      double together = 1;
      for (std::size_t i = 0; i < group.size(); ++i) {
        const Part& alone = parts_.emplace_back(*game_, std::vector{group[i]}, root_, distinction);
        together *= static_cast<double>(alone.explored()) / static_cast<double>(i + 1);
      }
      if (group.size() == 1 || together > kMostMergedStates) continue;
      parts_.erase(parts_.end() - std::ssize(group), parts_.end());
    }
    hasMergedTwins_ = twins == Twins::merged && rules.derived().hasTwins;
    parts_.emplace_back(*game_, std::move(group), root_, distinction);
  }
}

double StateSpace::meanStocks() const {
  // The number of possible stocks is linear in the turns played, so its mean follows from the mean open
  // boxes.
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
  return fewestStates(game.rules(), root);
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
    const Digit found = parts_[part].find(state);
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
    part.addTo(state, index % part.size());
    index /= part.size();
  }
  return state;
}

void StateSpace::findAll(const State& state, std::span<const Step> steps, std::span<Index> indexes) const {
  const Index here = indexOfKnown(state) - state[0].spare;
  // The steps that leave a stock repeat those that leave none.
  const auto leavesNone = [](const Step& step) { return step.next.spare == 0; };
  const std::size_t plain = std::partition_point(steps.begin(), steps.end(), leavesNone) - steps.begin();
  const Index spent = extraYahtzeeEarns(game_->rules(), state) ? afterExtra(here) : here;
  State next = state;
  for (std::size_t i = 0; i < plain;) {
    // A cell's steps come together and change one part.
    const Cell cell = steps[i].cell;
    const bool extra = game_->earnsExtra(steps[i].slot);
    const std::size_t part = partOf_[cell.column][cell.box];
    const Index from = extra ? spent : here;
    const Index others = from - digit(from, part) * strides_[part];
    for (; i < plain && steps[i].cell == cell && game_->earnsExtra(steps[i].slot) == extra; ++i) {
      if (steps[i].repeats) {
        indexes[i] = indexes[i - 1];
        continue;
      }
      hasAwards(game_->rules()) ? void(next = game_->after(state, steps[i]))
                                : void(next[cell.column] = steps[i].next);
      indexes[i] = others + parts_[part].find(next) * strides_[part];
    }
    next[cell.column] = state[cell.column];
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
      layer +=
          part.openBoxes(own) * (parts_.back().holdsExtras() && extrasRunOut(game_->rules()) ? kMaxBoxes : 1);
      if (part.holdsExtras() && extrasRunOut(game_->rules())) layer += part.state(own)[0].extras;
      rest /= part.size();
    }
    if (layer >= layers.size()) layers.resize(layer + 1);
    layers[layer].push_back(row);
  }
  std::erase_if(layers, [](const auto& rows) { return rows.empty(); });
  return layers;
}

Index StateSpace::afterExtra(Index index) const {
  if (firstExtrasPart_ == parts_.size()) return kAbsent;
  for (std::size_t i = firstExtrasPart_; i < parts_.size(); ++i) {
    if (parts_[i].state(digit(index, i))[parts_[i].pieces()[0].column].extras == 0) return kAbsent;
  }
  if (!extrasRunOut(game_->rules())) return index;
  // Only a sheet of one column has a limit.
  const Part& part = parts_.back();
  const Digit from = digit(index, firstExtrasPart_);
  return index - (from - part.find(yatz::afterExtra(game_->rules(), part.state(from)[0]))) *
                     strides_[firstExtrasPart_];
}

}  // namespace yatz
