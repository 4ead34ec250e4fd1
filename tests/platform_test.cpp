// What the solver asks of the system: how much memory it may take, and where its cache goes.
#include "solver/platform/cgroup.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

/// The limit on a system whose `/proc/self/cgroup` and files under `/sys/fs/cgroup` are these; 0 for none.
std::uint64_t limitGiven(std::string_view memberships, const std::map<std::string, std::string>& files) {
  const TempFolder root;
  fs::create_directories(root / "proc/self");
  root.write("proc/self/cgroup", memberships);
  for (const auto& [name, text] : files) {
    fs::create_directories((root.path() / "sys/fs/cgroup" / name).parent_path());
    root.write("sys/fs/cgroup/" + name, text + "\n");
  }
  return cgroupMemoryLimit(root.path()).value_or(0);
}

}  // namespace

TEST_CASE("the memory limit is the least of a group and its parents") {
  const std::string nested = "0::/user/app:1\n";
  CHECK(limitGiven(nested, {{"user/memory.max", "900"}, {"user/app:1/memory.max", "500"}}) == 500);
  CHECK(limitGiven(nested, {{"user/memory.max", "300"}, {"user/app:1/memory.max", "500"}}) == 300);
  CHECK(limitGiven(nested, {{"user/memory.max", "300"}, {"user/app:1/memory.max", "max"}}) == 300);
  CHECK(limitGiven(nested, {{"user/other/memory.max", "1"}, {"user/app:1/child/memory.max", "1"}}) == 0);
}

TEST_CASE("version 1 of control groups follows the memory controller") {
  const std::map<std::string, std::string> files{{"memory/memory.limit_in_bytes", "9223372036854771712"},
                                                 {"memory/a/memory.limit_in_bytes", "8000000000"},
                                                 {"memory/a/b/memory.limit_in_bytes", "9000000000"},
                                                 {"memory/c/memory.limit_in_bytes", "1"}};
  CHECK(limitGiven("5:cpu:/c\n4:memory:/a/b\n1:name=memory:/c\n0::/c\n", files) == 8'000'000'000);
  CHECK(limitGiven("4:blkio,memory,pids:/a\n", files) == 8'000'000'000);
}

TEST_CASE("a container's limit is at the mount point") {
  CHECK(limitGiven("0::/\n", {{"memory.max", "700"}}) == 700);
  CHECK(limitGiven("4:memory:/docker/abc\n", {{"memory/memory.limit_in_bytes", "700"}}) == 700);
  CHECK(limitGiven("0::/../outside\n", {{"memory.max", "700"}, {"../outside/memory.max", "1"}}) == 700);
}

TEST_CASE("a system without control groups has no limit") {
  CHECK_FALSE(cgroupMemoryLimit(TempFolder().path()).has_value());
  CHECK(limitGiven("nonsense", {{"memory.max", "max"}}) == 0);
}

TEST_CASE("XDG_CACHE_HOME counts only if it is absolute") {
  const TempFolder folder;
  const auto solveWith = [&](const std::string& cacheHome) {
    const Launch launch{"",
                        {"YATZ_CACHE_DIR=", "HOME=" + folder / "home", "XDG_CACHE_HOME=" + cacheHome},
                        "cd " + folder / ""};
    CHECK(yatz({"solve", "--rules", "yacht"}, launch).status == 0);
  };
  solveWith(folder / "absolute");
  CHECK(fs::exists(folder / "absolute/yatz"));
  CHECK_FALSE(fs::exists(folder / "home"));
  solveWith("relative");
  CHECK_FALSE(fs::exists(folder / "relative"));
  CHECK(fs::exists(folder / "home/.cache/yatz"));
}

}  // namespace yatz::test
