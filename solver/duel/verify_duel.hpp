// Checks that each chance of a duel follows from those of the next stage, by a Checker.
#pragma once

#include "solver/duel/duel_table.hpp"
#include "solver/table/verify.hpp"

namespace yatz {

/// Checks every lead of every pair; or, of a stage with more than `mostOfStage` pairs, that many.
Verdict verify(const DuelTable& table, std::uint64_t mostOfStage, const Context& context);

}  // namespace yatz
