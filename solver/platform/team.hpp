// Processes that share one solve. Each has a rank, and rank 0 leads.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace yatz {

/// The base class is a team of one process.
class Team {
 public:
  Team() = default;
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  virtual ~Team() = default;

  using Rank = int;
  using Parcel = std::vector<std::string>;
  static constexpr Rank kLeader = 0;

  virtual Rank rank() const { return kLeader; }
  virtual int size() const { return 1; }
  bool leads() const { return rank() == kLeader; }

  /// Every rank makes the same calls in the same order. `pass` returns rank `from`'s parcel on rank `to`, and
  /// an empty one on the other ranks.
  Parcel pass(Rank from, Rank to, Parcel parcel);
  /// Gives every rank the leader's parcel.
  Parcel announce(Parcel parcel);
  /// Takes a parcel for each rank, and gives one from each.
  std::vector<Parcel> exchange(std::vector<Parcel> parcels);

 protected:
  /// Sends to one other rank while it receives from one. Either may be absent.
  virtual Parcel swap(std::optional<Rank> /*to*/, Parcel parcel, std::optional<Rank> /*from*/) {
    return parcel;
  }
};

}  // namespace yatz
