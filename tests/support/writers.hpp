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

WrittenFile randomFile(Random& random);

}  // namespace yatz::test
