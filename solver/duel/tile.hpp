// A tile's bands, as bytes. docs/maintainers/table-format.md describes them.
#pragma once

#include <string>

#include "solver/win/band.hpp"

namespace yatz {

/// One row or column of a stage.
using Tiles = std::vector<std::string>;

/// Rounds each chance to a multiple of 1 / kCertain. Throws InputError if the bands hold too many chances.
std::string encodeTile(std::span<const Band> bands);

/// Of a tile with `count` bands, those from `first` up to `end`. None if the bytes are no such tile.
std::vector<Band> decodeTile(std::string_view bytes, std::size_t count, std::size_t first, std::size_t end);

}  // namespace yatz
