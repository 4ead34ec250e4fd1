// Writes a BlockFile that is too large to hold, a block at a time, and goes on from where an earlier try
// ended.
#pragma once

#include "solver/platform/growing_file.hpp"
#include "solver/store/block_file.hpp"

namespace yatz {

/// All of these may throw Error, if the disk fails or another process is at the same file.
class BlockWriter {
 public:
  /// Until `finish`, the bytes are in a file beside `path`. Any sound blocks that it has are kept.
  BlockWriter(const std::filesystem::path& path, Content content, const Ruleset& rules, std::string_view note,
              std::size_t blocks);

  std::size_t blocks() const { return offsets_.size() - 1; }
  std::string block(std::size_t number) const;
  void keepFirst(std::size_t blocks);
  void append(std::string_view block);
  /// Makes the blocks so far outlast a crash.
  void save();
  void finish();

 private:
  /// The header's opening, and an entry for each block so far.
  std::string header_;
  std::size_t openingBytes_;
  GrowingFile file_;
  std::vector<std::uint64_t> offsets_;
};

}  // namespace yatz
