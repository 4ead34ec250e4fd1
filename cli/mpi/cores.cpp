#include "cli/mpi/cores.hpp"

#include <mpi.h>
#include <sched.h>

#include <cstdlib>

namespace yatz {

void shareIdleCores() {
#ifdef __linux__
  const bool isChosen = std::getenv("OMPI_MCA_hwloc_base_binding_policy") != nullptr ||
                        std::getenv("PRTE_MCA_hwloc_default_binding_policy") != nullptr;
  if (isChosen || std::getenv("OMPI_COMM_WORLD_SIZE") == nullptr) return;
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  int rank = 0;
  int ranks = 1;
  MPI_Comm_rank(machine, &rank);
  MPI_Comm_size(machine, &ranks);
  cpu_set_t own{};
  cpu_set_t used{};
  sched_getaffinity(0, sizeof own, &own);
  MPI_Allreduce(&own, &used, sizeof own, MPI_BYTE, MPI_BOR, machine);
  MPI_Comm_free(&machine);

  // Asking for every core gives those that the system allows.
  cpu_set_t allowed{};
  for (int core = 0; core < CPU_SETSIZE; ++core) CPU_SET(core, &allowed);
  sched_setaffinity(0, sizeof allowed, &allowed);
  sched_getaffinity(0, sizeof allowed, &allowed);
  const int cores = CPU_COUNT(&allowed);
  if (CPU_COUNT(&used) < cores && ranks <= cores) {
    CPU_ZERO(&own);
    for (int core = 0, place = 0; core < CPU_SETSIZE; ++core) {
      if (CPU_ISSET(core, &allowed) && place++ * ranks / cores == rank) CPU_SET(core, &own);
    }
  }
  sched_setaffinity(0, sizeof own, &own);
#endif
}

}  // namespace yatz
