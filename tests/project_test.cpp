// The project's own rules: layers, and a manual whose commands work.

#include "cli/commands/commands.hpp"
#include "engine/text/text.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

/// Every folder of source, from the top. Each may include only its own headers and those of later ones.
constexpr auto kFolders = std::to_array<std::string_view>({"bindings/c",
                                                           "bindings/c/include/yatz",
                                                           "bindings/python/native",
                                                           "bindings/session",
                                                           "bindings/js",
                                                           "bindings/js/platform",  //
                                                           "cli/mpi",
                                                           "cli",
                                                           "cli/commands",
                                                           "cli/play",
                                                           "cli/server",
                                                           "cli/invocation",
                                                           "cli/terminal",  //
                                                           "service",
                                                           "service/study",
                                                           "service/methods",
                                                           "service/report",
                                                           "service/words",
                                                           "service/json",  //
                                                           "solver",
                                                           "solver/teach",
                                                           "solver/review",
                                                           "solver/stats",
                                                           "solver/explain",
                                                           "solver/play",
                                                           "solver/card",
                                                           "solver/advice",
                                                           "solver/source",
                                                           "solver/learn",
                                                           "solver/duel",
                                                           "solver/win",
                                                           "solver/table",
                                                           "solver/store",
                                                           "solver/sweep",
                                                           "solver/turn",
                                                           "solver/kernel",
                                                           "solver/platform",
                                                           "solver/results",
                                                           "solver/include/yatz",  //
                                                           "engine/import",
                                                           "engine/match",
                                                           "engine/record",
                                                           "engine/game",
                                                           "engine/sheets",
                                                           "engine/notation",
                                                           "engine/rules",
                                                           "engine/text/native",
                                                           "engine/text",
                                                           "engine/include/yatz"});
constexpr std::array kLayers{"engine", "solver", "service", "cli", "bindings"};

/// Both paths are from the project's root, or for a public header from its include folder.
bool mayInclude(const fs::path& file, fs::path header) {
  for (const char* root : {"engine/include", "solver/include", "bindings/c/include"}) {
    if (fs::exists(sourceFile(root) / header)) header = root / header;
  }
  const auto placeOf = [](const fs::path& path) {
    return std::find(kFolders.begin(), kFolders.end(), path.parent_path().string());
  };
  const auto isPublic = [](const fs::path& path) { return path.parent_path().filename() == "yatz"; };
  if (!isPublic(header) && (isPublic(file) || (*file.begin() == "cli" && *header.begin() == "solver")))
    return false;
  if (*file.begin() == "bindings" && *header.begin() == "cli") return false;
  return placeOf(file) <= placeOf(header) && placeOf(header) != kFolders.end();
}

std::vector<fs::path> manualPages() {
  std::vector<fs::path> pages{sourceFile("README.md"), sourceFile("CONTRIBUTING.md")};
  for (const auto& entry : fs::recursive_directory_iterator(sourceFile("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  return pages;
}

/// Runs a line of the manual in a folder that holds the project's data.
void checkRuns(const TempFolder& folder, const std::string& line) {
  const std::string script =
      "cd " + folder / "" +
      " && export LC_ALL=C YATZ_RULES= XDG_CONFIG_HOME=/dev/null YATZ_CACHE_DIR='" YATZ_TEST_CACHE
      "' PATH=\"$PWD:$PATH\" && set -o pipefail && " +
      line;
  const std::string command =
      "bash " + folder.write("line.sh", script) + " </dev/null >" + folder / "out" + " 2>&1";
  CHECK_MESSAGE(std::system(command.c_str()) == 0, line, "\n", contentsOf(folder / "out"));
}

}  // namespace

TEST_CASE("dependencies point one way, from folder to folder, and public headers need no private one") {
  for (const char* layer : kLayers) {
    REQUIRE(sourcesIn({layer}).size() > 10);
    for (const fs::path& file : sourcesIn({layer})) {
      for (const std::string& header : between(contentsOf(file), "#include \"", '"'))
        CHECK_MESSAGE(mayInclude(fs::relative(file, YATZ_SOURCE), header), file.string(), " includes ",
                      header);
    }
  }
  CHECK_FALSE(mayInclude("solver/win/bar.cpp", "solver/advice/analysis.hpp"));
  CHECK_FALSE(mayInclude("solver/unlisted/new.cpp", "engine/text/text.hpp"));
  CHECK_FALSE(mayInclude("engine/rules/turn.cpp", "yatz/advisor.hpp"));
  CHECK_FALSE(mayInclude("bindings/c/yatz.cpp", "cli/commands/help.hpp"));
  CHECK_FALSE(mayInclude("cli/main.cpp", "solver/results/review.hpp"));
  CHECK_FALSE(mayInclude("solver/include/yatz/advisor.hpp", "engine/text/text.hpp"));
}

TEST_CASE("the terminal and the server reach the solver only through the service") {
  for (const fs::path& file : sourcesIn({"cli"}))
    CHECK_MESSAGE(contentsOf(file).find("store()") == std::string::npos, file.string());
}

TEST_CASE("every error code is in the manual") {
  const std::string manual = contentsOf(sourceFile("docs/protocol.md"));
  for (int code = 0; code <= static_cast<int>(ErrorCode::busy); ++code)
    CHECK_CONTAINS(manual, '`' + std::string(codeName(static_cast<ErrorCode>(code))) + '`');
}

TEST_CASE("every command has help, and a place in the manual") {
  const std::string manual = contentsOf(sourceFile("docs/maintainers/commands.md"));
  for (const Command& command : allCommands()) {
    for (const Language language : Language::all())
      CHECK_CONTAINS(helpFor(Words(language), command), "--rules");
    CHECK_MESSAGE(manual.find("`" + std::string(command.name)) != std::string::npos, command.name);
  }
}

TEST_CASE("the manual's links lead to files") {
  for (const fs::path& page : manualPages()) {
    for (const std::string& link : between(contentsOf(page), "](", ')')) {
      CHECK_MESSAGE(fs::exists(page.parent_path() / link.substr(0, link.find('#'))), page.string(), ": ",
                    link);
      // A release carries the manual, but not the source.
      if (link.starts_with("../../"))
        CHECK_MESSAGE(link.find(".md") < link.size(), page.string(), ": ", link);
    }
  }
}

TEST_CASE("the commands that the manual shows work" * doctest::skip(kSanitized)) {
  const TempFolder folder;
  fs::create_symlink(YATZ_PROGRAM, folder / "yatz");
  for (const char* shared : {"data", "benchmarks", "examples"})
    fs::copy(sourceFile(shared), folder / shared, fs::copy_options::recursive);
  int run = 0;
  for (const fs::path& page : manualPages()) {
    bool inBlock = false;
    for (const std::string& line : linesOf(contentsOf(page))) {
      if (line.starts_with("```")) inBlock = line == "```sh";
      if (!inBlock || line.find("yatz ") == std::string::npos) continue;
      checkRuns(folder, line);
      ++run;
    }
  }
  CHECK(run > 15);
}

}  // namespace yatz::test
