#include "solver/platform/cgroup.hpp"

#include <algorithm>
#include <fstream>
#include <string>

namespace yatz {

std::optional<std::uint64_t> cgroupMemoryLimit(const std::filesystem::path& root) {
  std::string version1Group;
  std::string version2Group;
  // Each line is `ID:CONTROLLERS:GROUP`. Version 2 lists no controllers.
  std::ifstream memberships(root / "proc/self/cgroup");
  for (std::string id, controllers, group; std::getline(memberships, id, ':') &&
                                           std::getline(memberships, controllers, ':') &&
                                           std::getline(memberships, group);) {
    if (controllers.empty()) version2Group = group;
    if (("," + controllers + ",").find(",memory,") != std::string::npos) version1Group = group;
  }

  std::optional<std::uint64_t> least;
  const auto read = [&](const std::filesystem::path& file) {
    // A missing file, or `max`, sets no limit.
    if (std::uint64_t bytes = 0; std::ifstream(file) >> bytes) least = std::min(bytes, least.value_or(bytes));
  };
  // Starts at the mount point, which is where a container sees its own group, whatever the host calls it.
  const auto readDownTo = [&](std::filesystem::path folder, const std::filesystem::path& group,
                              const char* name) {
    read(folder / name);
    for (const std::filesystem::path& step : group.relative_path()) {
      if (step == "..") return;  // outside what this process can see
      read((folder /= step) / name);
    }
  };
  readDownTo(root / "sys/fs/cgroup/memory", version1Group, "memory.limit_in_bytes");
  readDownTo(root / "sys/fs/cgroup", version2Group, "memory.max");
  return least;
}

}  // namespace yatz
