// Judges a game.
#pragma once

#include "solver/results/review.hpp"
#include "solver/store/store.hpp"

namespace yatz {

/// Throws InputError if the record can't be followed.
Review review(Store& store, const Record& record, const ReviewOptions& options, const Context& context);
Review review(Store& store, const PaperGame& paper, const ReviewOptions& options, const Context& context);

}  // namespace yatz
