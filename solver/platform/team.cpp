#include "solver/platform/team.hpp"

namespace yatz {

Team::Parcel Team::pass(Rank from, Rank to, Parcel parcel) {
  if (rank() == to) return from == to ? std::move(parcel) : swap(std::nullopt, {}, from);
  if (rank() == from) swap(to, std::move(parcel), std::nullopt);
  return {};
}

Team::Parcel Team::announce(Parcel parcel) {
  if (!leads()) return swap(std::nullopt, {}, kLeader);
  for (Rank other = kLeader + 1; other < size(); ++other) swap(other, parcel, std::nullopt);
  return parcel;
}

std::vector<Team::Parcel> Team::exchange(std::vector<Parcel> parcels) {
  std::vector<Parcel> received(size());
  received[rank()] = std::move(parcels[rank()]);
  // Round a ring, so that every rank is busy at each step.
  for (int step = 1; step < size(); ++step) {
    const Rank to = (rank() + step) % size();
    const Rank from = (rank() + size() - step) % size();
    received[from] = swap(to, std::move(parcels[to]), from);
  }
  return received;
}

}  // namespace yatz
