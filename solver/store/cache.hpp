// The folder in which solved games are kept between runs.
#pragma once

#include "solver/platform/folder.hpp"
#include "solver/store/block_file.hpp"
#include "yatz/context.hpp"

namespace yatz {

/// Weights are estimates, so no solver revision outdates them.
inline const std::string kWeightsKind = "weights";
inline const std::string kDuelKind = "duel";

class Cache {
 public:
  using Entry = ListedFile;

  /// With an empty folder, nothing is kept.
  Cache(std::filesystem::path folder, std::uint64_t mostBytes)
      : folder_(std::move(folder)), mostBytes_(mostBytes) {}

  const std::filesystem::path& folder() const { return folder_; }
  std::uint64_t mostBytes() const { return mostBytes_; }

  /// The name is a hash of the rules without their names, and then `kind`, which tells a game's files apart.
  std::filesystem::path pathOf(const Ruleset& rules, std::string_view kind) const;

  /// Passes the stored file to `open`. Null if there is none; a damaged one also gets a warning.
  template <class Open>
  auto load(const Ruleset& rules, std::string_view kind, const Context& context, const Open& open) const
      -> decltype(open(std::declval<BlockFile>())) {
    const std::filesystem::path path = pathOf(rules, kind);
    if (!markUsed(path)) return nullptr;
    try {
      return open(BlockFile::open(path));
    } catch (const InputError& error) {
      discard(path, error, context);
      return nullptr;
    }
  }

  /// Makes room by removing the files unused for longest. A failure only warns, and returns false.
  bool keep(const BlockFile& file, std::string_view kind, const Context& context) const;

  /// Only files that yatz wrote, the most recently used first.
  std::vector<Entry> entries() const;
  bool isFor(const Entry& entry, const Ruleset& rules) const;
  /// Trained weights and duels, finished or not, took long and are only made on purpose. They are never
  /// evicted, and don't count towards the cap.
  static bool isLasting(const Entry& entry);
  /// Throws Error.
  static void remove(const Entry& entry);

 private:
  static void discard(const std::filesystem::path& path, const Error& why, const Context& context);
  void makeRoom(const std::filesystem::path& spared) const;

  std::filesystem::path folder_;
  std::uint64_t mostBytes_;
};

}  // namespace yatz
