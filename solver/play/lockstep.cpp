#include "solver/play/lockstep.hpp"

#include <numeric>

namespace yatz {

Lockstep::Lockstep(const ExactValues& values, const Sheet& start, bool keepsSheets)
    : batch_(values.space().game()),
      values_(values),
      space_(values.space()),
      start_(start),
      startState_(stateOf(start)),
      turns_(start.turnsLeft()),
      keepsSheets_(keepsSheets),
      turn_(space_.game()),
      exits_(space_.game().slots()) {}

std::uint64_t Lockstep::rankOf(Index index) const {
  const Index stocks = space_.stocks();
  return stocks == 1 ? index : index % stocks * (space_.size() / stocks) + index / stocks;
}

Index Lockstep::indexAt(std::uint64_t rank) const {
  const Index sheets = space_.size() / space_.stocks();
  return rank % sheets * space_.stocks() + rank / sheets;
}

void Lockstep::play(std::uint64_t seed, std::uint64_t first, std::size_t count, const Context& context,
                    Meter& meter) {
  if (count > kMostGames) throw std::logic_error("too many games for one wave");
  const std::uint64_t rank = rankOf(space_.find(startState_));
  players_.clear();
  players_.reserve(count);
  for (std::size_t game = 0; game < count; ++game)
    players_.push_back({rank << kGameBits | game, Random(seed, first + game)});
  scores_.assign(count, start_.score());
  endings_.resize(keepsSheets_ ? count * turns_ : 0);
  for (int turn = 0; turn < turns_; ++turn) {
    if (turn > 0) sortPlayers();
    for (std::span<Player> waiting = players_; !waiting.empty();) {
      checkStop(context);
      const std::size_t before = waiting.size();
      waiting = playSome(waiting, turn);
      meter.add(before - waiting.size());
    }
  }
}

/// A radix sort by rank, the lowest digit first.
void Lockstep::sortPlayers() {
  constexpr int kDigitBits = 10;
  constexpr std::uint64_t kDigits = 1 << kDigitBits;
  spare_.resize(players_.size(), players_.front());
  for (int shift = 0; space_.size() >> shift != 0; shift += kDigitBits) {
    const auto digitOf = [&](const Player& player) { return (player.key >> (kGameBits + shift)) % kDigits; };
    std::array<std::uint32_t, kDigits> places{};
    for (const Player& player : players_) ++places[digitOf(player)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
    for (const Player& player : players_) spare_[places[digitOf(player)]++] = player;
    players_.swap(spare_);
  }
}

std::span<Lockstep::Player> Lockstep::playSome(std::span<Player> players, int turnNumber) {
  std::array<std::span<Player>, kLanes> groups;
  batch_.clear();
  for (std::span<Player>& group : groups) {
    if (players.empty()) break;
    const std::uint64_t rank = players.front().key >> kGameBits;
    if (!batch_.add(space_.state(indexAt(rank)), values_)) break;
    const auto isOther = [&](const Player& player) { return player.key >> kGameBits != rank; };
    group = players.first(std::find_if(players.begin(), players.end(), isOther) - players.begin());
    players = players.subspan(group.size());
  }
  const std::span<Player>* group = groups.data();
  for (const TurnView& turn : batch_.solve()) {
    space_.forEachStep(indexAt(group->front().key >> kGameBits), [&](const Part::Edge& edge, Index next) {
      exits_[edge.slot] = {rankOf(next), edge.gain};
    });
    turn_.use(turn);
    for (Player& player : *group++) {
      const std::size_t game = player.key % kMostGames;
      // Prefetch a later player's score: games are in no order here, and the scores don't fit in the CPU's
      // cache.
      __builtin_prefetch(
          &scores_[players_[std::min<std::size_t>(&player - players_.data() + 4, games() - 1)].key %
                   kMostGames]);
      const Slot slot = turn_.play(player.random);
      if (keepsSheets_) endings_[turnNumber * games() + game] = slot;
      scores_[game] += exits_[slot].gain;
      player.key = exits_[slot].rank << kGameBits | game;
    }
  }
  return players;
}

void Lockstep::finish(std::size_t game, Sheet& sheet) const {
  sheet = start_;
  State state = startState_;
  for (int turn = 0; turn < turns_; ++turn)
    space_.game().write(endings_[turn * games() + game], state, sheet);
}

}  // namespace yatz
