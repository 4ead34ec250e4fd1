// The system's calls on files, made whole. Each gives false, and leaves `errno` set, if it fails.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace yatz {

bool readAt(int descriptor, std::uint64_t offset, std::span<char> bytes);
bool writeAll(int descriptor, std::string_view bytes);
/// So that the new name survives a power cut.
bool renameDurably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Negative if it fails.
int openFolderOf(const std::filesystem::path& file);

}  // namespace yatz
