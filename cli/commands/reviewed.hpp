#pragma once

#include "cli/invocation/invocation.hpp"
#include "service/methods/analyze.hpp"

namespace yatz {

/// Every game of some files, each with its file and with a name for people.
struct Reviewed {
  std::vector<Review> reviews;
  std::vector<std::string> files;
  std::vector<std::string> names;
};

Reviewed reviewEachFile(Invocation& call, const std::vector<std::string>& files,
                        const ReviewOptions& options);

}  // namespace yatz
