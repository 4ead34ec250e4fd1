// Games written down as people might.
#pragma once

#include "engine/rules/random.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {

struct NamedSheet {
  std::string name;
  Sheet sheet;
};

struct WrittenFile {
  Rules rules;
  std::vector<std::vector<NamedSheet>> games;
  std::string text;
};

/// With `slipAt`, the same file has one point more in that one of its scores, counted from 0.
WrittenFile randomFile(Random& random, int slipAt = -1);

}  // namespace yatz::test
