// The project's own rules: layers, wording, and a manual whose commands work.
#include <set>

#include "cli/help.hpp"
#include "engine/embedded.hpp"
#include "engine/text/text.hpp"
#include "engine/text/wording.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

std::vector<fs::path> sourcesIn(const std::string& folder) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(sourceFile(folder))) {
    if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp")
      files.push_back(entry.path());
  }
  return files;
}

/// What follows each `start`, up to `end`.
std::vector<std::string> between(const std::string& text, std::string_view start, char end) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(start); at != std::string::npos; at = text.find(start, at + 1)) {
    found.push_back(text.substr(at + start.size(), text.find(end, at + start.size()) - at - start.size()));
  }
  return found;
}

bool mayInclude(const std::string& layer, const std::string& header) {
  if (header.starts_with("yatz/"))
    return fs::exists(sourceFile("engine/include/" + header)) || layer != "engine";
  return header.starts_with("engine/") || (header.starts_with("solver/") && layer != "engine") ||
         (header.starts_with("cli/") && layer == "cli");
}

std::vector<fs::path> manualPages() {
  std::vector<fs::path> pages{sourceFile("README.md")};
  for (const auto& entry : fs::directory_iterator(sourceFile("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  return pages;
}

/// Runs a line of the manual in a folder that holds the project's data.
void checkRuns(const TempFolder& folder, const std::string& line) {
  const std::string script = "cd " + folder / "" +
                             " && export LC_ALL=C YATZ_CACHE_DIR='" YATZ_TEST_CACHE
                             "' PATH=\"$PWD:$PATH\" && set -o pipefail && " +
                             line;
  const std::string command =
      "bash " + folder.write("line.sh", script) + " </dev/null >" + folder / "out" + " 2>&1";
  CHECK_MESSAGE(std::system(command.c_str()) == 0, line, "\n", contentsOf(folder / "out"));
}

}  // namespace

TEST_CASE("dependencies point one way, and public headers need no private one") {
  for (const std::string layer : {"engine", "solver", "cli"}) {
    REQUIRE(sourcesIn(layer).size() > 10);
    for (const fs::path& file : sourcesIn(layer)) {
      const bool isPublic = file.parent_path().parent_path().filename() == "include";
      for (const std::string& header : between(contentsOf(file), "#include \"", '"')) {
        CHECK_MESSAGE(
            (isPublic ? header.starts_with("yatz/") && mayInclude(layer, header) : mayInclude(layer, header)),
            file.string(), " includes ", header);
      }
    }
  }
  CHECK(contentsOf(sourceFile("solver/table/verify.cpp")).find("kernel(") == std::string::npos);
}

TEST_CASE("every message that the code names is worded in both languages") {
  std::string code;
  for (const char* layer : {"engine", "solver", "cli"}) {
    for (const fs::path& file : sourcesIn(layer)) code += contentsOf(file);
  }
  for (const EmbeddedFile& file : engineData()) {
    if (!file.path.starts_with("wording/")) continue;
    const std::string chapter = fs::path(file.path).stem().string();
    const Json entries = parseJson(file.bytes, "wording");
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
      INFO(chapter, ".", entry.key());
      REQUIRE(entry->size() == 2);
      const auto blanks = [](const Json& text) {
        const std::vector<std::string> found = between(text, "{", '}');
        return std::set(found.begin(), found.end());
      };
      if (chapter != "game" && !entry.key().ends_with(".one"))
        CHECK(blanks((*entry)[0]) == blanks((*entry)[1]));
    }
    for (const std::string& key : between(code, '"' + chapter + '.', '"')) {
      // Other keys are put together from a prefix.
      const auto continues = [&](const auto& item) { return item.key().starts_with(key); };
      const auto items = entries.items();
      if (key.find('{') == std::string::npos && key.find('.') == std::string::npos && key != "json" &&
          key != "js" && key != "css") {
        CHECK_MESSAGE((hasWording(chapter + "." + key) || std::any_of(items.begin(), items.end(), continues)),
                      chapter, ".", key);
      }
    }
  }
}

TEST_CASE("every command has help, and a place in the manual") {
  const std::string manual = contentsOf(sourceFile("docs/commands.md"));
  for (const Command& command : allCommands()) {
    for (const Language language : {Language::english, Language::french})
      CHECK_CONTAINS(helpFor(Words(language), command), "--rules");
    CHECK_MESSAGE(manual.find("`" + std::string(command.name)) != std::string::npos, command.name);
  }
}

TEST_CASE("the manual's links lead to files") {
  for (const fs::path& page : manualPages()) {
    for (const std::string& link : between(contentsOf(page), "](", ')')) {
      CHECK_MESSAGE(fs::exists(page.parent_path() / link.substr(0, link.find('#'))), page.string(), ": ",
                    link);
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
