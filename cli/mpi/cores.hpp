#pragma once

namespace yatz {

/// Open MPI binds each of a few ranks to one core, which would leave the rest of the machine idle. Unless the
/// user chose that binding, the ranks of a machine then share out all of its cores. Call it on every rank,
/// before any thread starts.
void shareIdleCores();

}  // namespace yatz
