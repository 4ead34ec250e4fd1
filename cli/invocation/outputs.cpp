#include "cli/invocation/outputs.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "service/storage.hpp"

namespace yatz {
namespace fs = std::filesystem;
namespace {

/// Where the path leads, even through a link to a file that is yet to be written.
fs::path destinationOf(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links)
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

bool isStandardInput(const fs::path& path) {
  struct stat input {};
  struct stat file {};
  return fstat(STDIN_FILENO, &input) == 0 && stat(path.c_str(), &file) == 0 && input.st_dev == file.st_dev &&
         input.st_ino == file.st_ino;
}

}  // namespace

void Outputs::claim(const std::string& flag, const std::string& path, OutputKind kind) {
  if (path == "-") throw InputError(flag, Message("error.output_dash"));
  std::error_code ignored;
  if (kind == OutputKind::savedGame && fs::exists(fs::symlink_status(path, ignored)))
    throw InputError(flag, Message("play.file_exists", {{"file", path}}));
  const bool exists = fs::exists(path, ignored);
  // A device or a pipe holds nothing to lose.
  if (exists && !fs::is_regular_file(path, ignored)) return checkWritable(path);

  for (const std::string& input : inputs_) {
    if (fs::equivalent(input, path, ignored))
      throw InputError(flag, Message("error.output_is_input", {{"file", input}}));
  }
  if (isStandardInput(path)) throw InputError(flag, Message("error.output_is_input", {{"file", path}}));
  for (const std::string& other : claimed_) {
    if (destinationOf(other) == destinationOf(path))
      throw InputError(flag, Message("error.output_twice", {{"file", path}}));
  }
  if (exists && !forces_ && !fs::is_empty(path, ignored) && !holdsOutput(path, kind))
    throw InputError(flag, Message("error.output_foreign", {{"file", path}}));
  checkWritable(path);
  claimed_.push_back(path);
}

}  // namespace yatz
