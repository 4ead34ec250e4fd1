#include "solver/table/saved_pieces.hpp"

#include <algorithm>

namespace yatz {
namespace {

/// Raise the 1 in "piece1" whenever a sweep lays its rows out in another way, so that old pieces are ignored.
std::string kindOf(std::size_t piece) { return "piece1-" + std::to_string(piece); }

}  // namespace

bool SavedPieces::restore(std::size_t piece, const Rows& rows) {
  pieces_ = piece + 1;
  return cache_.load(rules_, kindOf(piece), context_, [&](const BlockFile& file) {
    file.require(Content::piece, rules_);
    if (file.blocks() != rows.size()) file.failDamaged();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const std::string bytes = file.block(i);
      if (bytes.size() != rows[i].size()) file.failDamaged();
      std::copy(bytes.begin(), bytes.end(), rows[i].begin());
    }
    return this;
  }) != nullptr;
}

void SavedPieces::keep(std::size_t piece, const Rows& rows) {
  if (givenUp_) return;
  std::vector<std::string> blocks;
  blocks.reserve(rows.size());
  for (const std::span<char> row : rows) blocks.emplace_back(row.begin(), row.end());
  givenUp_ =
      !cache_.keep(BlockFile(Content::piece, rules_, "{}", std::move(blocks)), kindOf(piece), context_);
}

void SavedPieces::removeAll() const {
  for (std::size_t piece = 0; piece < pieces_ && !cache_.folder().empty(); ++piece)
    removeFile(cache_.pathOf(rules_, kindOf(piece)));
}

}  // namespace yatz
