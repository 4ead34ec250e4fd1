#include "service/study/bulk.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/text/spans.hpp"
#include "service/study/bulk_rows.hpp"
#include "solver/advice/rounding.hpp"
#include "solver/source/sources.hpp"
#include "solver/turn/turn_batch.hpp"

namespace yatz {
namespace {

/// Rows are taken this many at a time: enough to share states, and few enough to stay in the cache.
constexpr std::size_t kMostRows = 1 << 15;

/// One thread's share of the rows.
class BulkWorker {
 public:
  BulkWorker(const Sources& sources, const Rules& rules, const Positions& positions, const Verdicts& verdicts)
      : batch_(sources.game()),
        sources_(sources),
        rules_(*rules),
        rows_(rules, positions),
        verdicts_(verdicts),
        actions_(*rules) {}

  void answer(std::size_t first, std::size_t end, const Context& context) {
    asked_.clear();
    order_.clear();
    for (std::size_t row = first; row < end; ++row) {
      const BulkRow& asked = asked_.emplace_back(rows_.read(row));
      std::fill(actionsOf(row).begin(), actionsOf(row).end(), NAN);
      if (turnsLeft(rules_, asked.state) == 0) {
        give(row, -1, asked.score, true);
      } else {
        const std::uint64_t shape = TurnBatch::shapeOf(rules_, asked.state);
        order_.push_back({shape, asked.state[0].key(), static_cast<std::uint32_t>(row - first)});
      }
    }
    std::sort(order_.begin(), order_.end(), [](const Place& a, const Place& b) {
      return std::pair(a.shape, a.key) < std::pair(b.shape, b.key);
    });
    for (std::span<const Place> waiting = order_; !waiting.empty();) {
      checkStop(context);
      waiting = answerSome(waiting, first);
    }
  }

 private:
  struct Place {
    std::uint64_t shape;
    std::uint64_t key;
    std::uint32_t asked;
  };
  struct Group {
    std::span<const Place> places;
    bool isSolved = false;
  };

  /// Answers as many rows as one pass of the kernel can, and returns the rest.
  std::span<const Place> answerSome(std::span<const Place> waiting, std::size_t firstRow) {
    std::array<Group, kLanes> groups;
    batch_.clear();
    // Prefetch the next pass's rows, which are scattered in memory.
    for (std::size_t i = kLanes; i < std::min<std::size_t>(waiting.size(), 3 * kLanes); ++i) {
      __builtin_prefetch(&asked_[waiting[i].asked]);
      __builtin_prefetch(&asked_[waiting[i].asked].roll);
    }
    for (Group& group : groups) {
      if (waiting.empty()) break;
      const State& state = asked_[waiting.front().asked].state;
      if (!hasTable_) values_ = sources_.averageValues(state);
      hasTable_ = hasTable_ || dynamic_cast<const Table*>(values_.get()) != nullptr;
      if (!batch_.add(state, *values_)) break;
      const auto isOther = [&](const Place& place) { return asked_[place.asked].state != state; };
      group = {waiting.first(std::find_if(waiting.begin() + 1, waiting.end(), isOther) - waiting.begin()),
               values_->exact() && !values_->outdated()};
      waiting = waiting.subspan(group.places.size());
    }
    const Group* group = groups.data();
    for (const TurnView& turn : batch_.solve()) {
      const bool exact = group->isSolved && roundingError(turn) <= kExactWithin;
      for (const Place& place : (group++)->places)
        judge(turn, asked_[place.asked], firstRow + place.asked, exact);
    }
    return waiting;
  }

  void judge(const TurnView& turn, const BulkRow& asked, std::size_t row, bool exact) {
    const double score = asked.score;
    if (!asked.roll) return give(row, -1, score + turn.start(), exact);
    const Move best = turn.best(*asked.roll);
    give(row, actionOf(best, row), score + turn.ofMove(*asked.roll, best), exact);
    if (verdicts_.byAction.empty()) return;

    const std::span<double> values = actionsOf(row);
    listMoves(rules_, asked.state, *asked.roll, moves_);
    for (const Move& move : moves_) {
      if (move.kind != Move::Kind::keep) values[actionOf(move, row)] = score + turn.ofMove(*asked.roll, move);
    }
    if (moves_.back().kind != Move::Kind::keep) return;
    // Keeps come last, and are either all allowed, or only keeping none.
    const int allowed = moves_.back().kept.size() == 0 ? 1 : actions_.firstScore - 1;
    const auto keeps = turn.ofKeeps(asked.roll->rollsLeft, asked.roll->announced);
    const Positions::Numbers dice = rows_.dice(row);
    const Lattice& lattice = latticeOf(rules_);
    std::array<KeepId, 1 << kMaxDice> kept{};
    for (int mask = 0; mask < allowed; ++mask) {
      if (mask > 0) {
        // The highest bit is the last die, which may be the odd one.
        const int place = std::bit_width<unsigned>(mask) - 1;
        const KeepId others = kept[mask ^ 1 << place];
        kept[mask] = place < rules_.cup().plainDice()
                         ? lattice.children(others)[dice[place] - 1]
                         : lattice.keepId(lattice.diceOf(others).withOdd(dice[place]));
      }
      values[mask] = score + keeps[kept[mask]];
    }
  }

  int actionOf(const Move& move, std::size_t row) const {
    if (move.kind != Move::Kind::keep) {
      return (move.kind == Move::Kind::score ? actions_.firstScore : actions_.firstAnnouncement) +
             move.cell.column * static_cast<int>(rules_.boxes().size()) + move.cell.box;
    }
    int mask = 0;
    int bit = 1;
    Dice left = move.kept.plain();
    for (const int face : rows_.dice(row).first(rules_.cup().plainDice())) {
      const int kept = left.count(face) > 0 ? 1 : 0;
      left = left.with(face, -kept);
      mask += kept * bit;
      bit *= 2;
    }
    return mask + (move.kept.odd() ? bit : 0);
  }

  std::span<double> actionsOf(std::size_t row) const {
    const std::span<double> all = verdicts_.byAction;
    return all.empty() ? all : all.subspan(row * actions_.count, actions_.count);
  }

  void give(std::size_t row, int action, double value, bool exact) const {
    verdicts_.best[row] = action;
    verdicts_.values[row] = value;
    verdicts_.exact[row] = exact;
  }

  TurnBatch batch_;
  const Sources& sources_;
  const Ruleset& rules_;
  BulkRows rows_;
  const Verdicts& verdicts_;
  Actions actions_;
  SharedValues values_;
  /// A whole table serves every state, so there is no need to ask again.
  bool hasTable_ = false;
  std::vector<BulkRow> asked_;
  std::vector<Place> order_;
  std::vector<Move> moves_;
};

/// Solves what the emptiest sheet needs while every thread can still help.
void prepareSources(const Sources& sources, BulkRows& rows) {
  const BulkRow emptiest = rows.read(rows.emptiest());
  if (turnsLeft(sources.game().rules(), emptiest.state) > 0) sources.averageValues(emptiest.state);
}

}  // namespace

Actions::Actions(const Ruleset& rules)
    : firstScore(1 << rules.dice()),
      firstAnnouncement(firstScore + static_cast<int>(rules.cells().size())),
      count(firstAnnouncement) {
  if (anyOf(rules.columns(), isAnnounced)) count += firstAnnouncement - firstScore;
}

void adviseAll(const Call& call, const Positions& positions, const Verdicts& verdicts) {
  BulkRows rows(call.rules, positions);
  const std::size_t count = rows.size();
  if (verdicts.best.size() != count || verdicts.values.size() != count || verdicts.exact.size() != count ||
      (!verdicts.byAction.empty() && verdicts.byAction.size() != count * Actions(*call.rules).count))
    throw std::invalid_argument("the answers need a row for each position");
  if (count == 0) return;
  try {
    prepareSources(Sources(call.advisor.store(), call.rules, call.context), rows);
    const Context inner = nested(call.context);
    const Sources sources(call.advisor.store(), call.rules, inner);
    const std::size_t threads = threadCount(call.context);
    const std::size_t share = std::clamp<std::size_t>((count + threads - 1) / threads, kLanes, kMostRows);
    std::vector<std::unique_ptr<BulkWorker>> workers(threads);
    parallelFor(call.context, (count + share - 1) / share, [&](std::size_t piece, int worker) {
      if (!workers[worker])
        workers[worker] = std::make_unique<BulkWorker>(sources, call.rules, positions, verdicts);
      workers[worker]->answer(piece * share, std::min(count, (piece + 1) * share), inner);
    });
  } catch (const InputError&) {
    // Rows are read out of order, so an earlier one may be at fault too.
    for (std::size_t row = 0; row < count; ++row) {
      checkStop(call.context);
      rows.read(row);
    }
    throw;
  }
}

}  // namespace yatz
