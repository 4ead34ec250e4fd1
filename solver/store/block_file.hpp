// The container of every file that the solver stores: a ruleset and checksummed blocks.
// docs/maintainers/table-format.md describes the bytes.
#pragma once

#include "solver/platform/files.hpp"
#include "yatz/ruleset.hpp"

namespace yatz {

/// Raise this whenever a wrong value is corrected: cached files of other revisions are then solved again.
inline constexpr std::uint32_t kSolverRevision = 1;

enum class Content : std::uint32_t {
  values = 1,
  chances = 2,
  weights = 3,
  statistics = 4,
  piece = 5,
  card = 6,
  duel = 7,
  outlook = 8
};

std::string_view contentName(Content content);
/// What a file of this format says that it holds, from its first bytes, even if the rest is damaged.
std::optional<Content> contentIn(std::string_view opening);

std::uint64_t checksum(std::string_view bytes);

class BlockFile {
 public:
  static constexpr std::uint32_t kFormat = 1;

  /// `note` is JSON text whose meaning depends on the content.
  BlockFile(Content content, const Ruleset& rules, std::string_view note, std::vector<std::string> blocks);
  /// These throw InputError for a file that is damaged or is no such file. They check every byte, except that
  /// a duel's blocks are checked only when read: there are too many to check for each question.
  static BlockFile open(const std::filesystem::path& path);
  static BlockFile fromBytes(std::string bytes, std::string name);

  Content content() const { return content_; }
  std::uint32_t revision() const { return revision_; }
  /// Weights are estimates, so no correction outdates them.
  bool outdated() const { return revision_ < kSolverRevision && content_ != Content::weights; }
  const Rules& rules() const { return rules_; }
  const std::string& note() const { return note_; }
  std::uint64_t size() const { return offsets_.back(); }
  /// A checksum that depends on every byte of the file.
  std::uint64_t signature() const { return signature_; }
  /// Empty for a file on disk.
  std::string_view inMemory() const { return bytes_; }

  std::size_t blocks() const { return checksums_.size(); }
  /// Checks the block again, since a file may change while it is open.
  std::string block(std::size_t number) const;
  void checkBlocks() const;

  [[noreturn]] void failDamaged() const;
  /// Throws InputError unless the file holds this content for rules with the same meaning.
  void require(Content content, const Ruleset& rules) const;

 private:
  BlockFile() = default;
  std::string read(std::uint64_t offset, std::uint64_t size) const;
  void readHeader();

  std::string name_;
  std::string bytes_;
  std::shared_ptr<const OpenFile> file_;
  Content content_{};
  std::uint32_t revision_ = 0;
  Rules rules_;
  std::string note_;
  std::uint64_t signature_ = 0;
  std::vector<std::uint64_t> offsets_;
  std::vector<std::uint64_t> checksums_;
};

}  // namespace yatz
