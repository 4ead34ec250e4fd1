#pragma once

#include "tests/support/games.hpp"

namespace yatz::test {

/// A small valid ruleset that mixes the fields of the whole format: rolls that matter, stocks, products,
/// gates and every kind of column and joker.
Json richRuleset(Random& random, int dice);

}  // namespace yatz::test
