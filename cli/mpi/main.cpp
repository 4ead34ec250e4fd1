// yatz-mpi: `yatz solve --duel`, shared between the processes that mpirun starts.
#include <mpi.h>

#include <algorithm>
#include <cstdio>

#include "cli/mpi/cores.hpp"
#include "cli/run.hpp"
#include "service/methods/solve.hpp"

namespace yatz {
namespace {

/// MPI's own errors end every process, so none is checked here.
class MpiTeam final : public Team {
 public:
  MpiTeam() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
  }
  ~MpiTeam() override { MPI_Finalize(); }

  Rank rank() const override { return rank_; }
  int size() const override { return size_; }
  /// Whether the others have been given work.
  bool hasSpoken() const { return hasSpoken_; }

 private:
  // Sends each string as its own message. That avoids a copy, and each size fits MPI's `int` byte count.
  Parcel swap(std::optional<Rank> to, Parcel parcel, std::optional<Rank> from) override {
    hasSpoken_ = true;
    const std::uint64_t giving = to ? parcel.size() : 0;
    std::uint64_t getting = 0;
    MPI_Sendrecv(&giving, 1, MPI_UINT64_T, to.value_or(MPI_PROC_NULL), 0, &getting, 1, MPI_UINT64_T,
                 from.value_or(MPI_PROC_NULL), 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    Parcel received(getting);
    for (std::size_t i = 0; i < std::max(giving, getting); ++i) {
      const Rank target = i < giving ? to.value_or(MPI_PROC_NULL) : MPI_PROC_NULL;
      const std::string bytes = i < giving ? std::move(parcel[i]) : std::string();
      MPI_Request sending = MPI_REQUEST_NULL;
      MPI_Isend(bytes.data(), static_cast<int>(bytes.size()), MPI_BYTE, target, 0, MPI_COMM_WORLD, &sending);
      if (from && i < getting) received[i] = receive(*from);
      MPI_Wait(&sending, MPI_STATUS_IGNORE);
    }
    return received;
  }

  static std::string receive(Rank from) {
    MPI_Status status;
    MPI_Probe(from, 0, MPI_COMM_WORLD, &status);
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    std::string bytes(size, '\0');
    MPI_Recv(bytes.data(), size, MPI_BYTE, from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    return bytes;
  }

  Rank rank_ = 0;
  int size_ = 1;
  bool hasSpoken_ = false;
};

/// The leader alone reads the flags and the ruleset, and prints.
int lead(std::vector<std::string> words, MpiTeam& team) {
  if (!words.empty() && words.front() == "solve") words.erase(words.begin());
  std::erase(words, "--duel");
  words.insert(words.begin(), {"solve", "--duel"});
  const int status = run(std::move(words), team);
  if (!team.hasSpoken()) {
    dismiss(team);
  } else if (status != 0) {
    MPI_Abort(MPI_COMM_WORLD, status);
  }
  return status;
}

int follow(MpiTeam& team) {
  try {
    followDuel(team);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "yatz-mpi: rank %d: %s\n", team.rank(), error.what());
    MPI_Abort(MPI_COMM_WORLD, 1);
  }
  return 0;
}

}  // namespace
}  // namespace yatz

int main(int count, char** words) {
  yatz::MpiTeam team;
  yatz::shareIdleCores();
  return team.leads() ? yatz::lead({words + std::min(count, 1), words + count}, team) : yatz::follow(team);
}
