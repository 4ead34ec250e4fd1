// System calls on files, repeated until every byte is done. Each returns false if it fails, and sets
// `errno`.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace yatz {

bool readAt(int descriptor, std::uint64_t offset, std::span<char> bytes);
bool writeAll(int descriptor, std::string_view bytes);
/// Renames, then syncs the folder so that the new name survives a power cut.
bool renameDurably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Returns a descriptor, or a negative number on failure.
int openFolderOf(const std::filesystem::path& file);

}  // namespace yatz
