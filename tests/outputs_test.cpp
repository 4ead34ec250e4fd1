// No command destroys a user's file.
#include "tests/support/games.hpp"

namespace yatz::test {
namespace {

struct OutputFolder {
  TempFolder folder;
  std::string rules = folder.write(
      "tiny.json",
      R"({"name": "tiny", "rolls": 1, "boxes": [{"id": "six", "face": 6}, {"id": "sum", "add": "all"}]})");
  std::string wide = folder.write("wide.json", toyRules({"free", "down"}).dump());
  std::string game = folder.write("game.txt", "rules: yacht\nscore ones 1\n");
  std::string out = folder / "out.html";

  /// A command for each kind of output. Each ends where the file's name goes.
  std::vector<std::vector<std::string>> writers() const {
    return {{"rules", rules, "--html"},
            {"stats", rules, "--csv"},
            {"simulate", "-r", rules, "--games", "3", "--csv"},
            {"guide", rules, "--max-rules", "0", "--output"},
            {"solve", "-r", rules, "--output"},
            {"solve", "-r", rules, "--targets", "--output"},
            {"solve", "-r", rules, "--duel", "--output"},
            {"solve", "-r", wide, "--train", "--games", "1", "--output"}};
  }

  Result write(std::vector<std::string> command, const std::vector<std::string>& more = {}) const {
    command.push_back(out);
    command.insert(command.end(), more.begin(), more.end());
    return yatz(command);
  }

  void checkRefused(const std::vector<std::string>& command) const {
    const std::string before = contentsOf(out);
    const Result result = write(command);
    CHECK_MESSAGE(result.status == 2, command.front(), " replaced ", before.substr(0, 40));
    CHECK_CONTAINS(result.err, "--force");
    CHECK(contentsOf(out) == before);
  }
};

}  // namespace

TEST_CASE_FIXTURE(OutputFolder, "an output replaces its own kind or an empty file, and no other kind") {
  for (const auto& first : writers()) {
    folder.write("out.html", "");
    REQUIRE(write(first).status == 0);
    CHECK(write(first).status == 0);
    for (const auto& second : writers()) {
      if (second != first) checkRefused(second);
    }
  }
}

TEST_CASE_FIXTURE(OutputFolder, "a user's file is replaced only by force, however like ours it looks") {
  for (const char* text :
       {"rules: yacht\nscore ones 1\n", "game,ones,twos,score\n1,3,6,9\n",
        "game,ones,upper_bonus,score\n1,3,0,3\nSunday,2,0,2\n",
        "game,Ana,Bob,upper_bonus,score\n1,200,180,35,5\n", "score,probability,at_least\n5,1,1\nmy notes\n",
        R"({"format": 1, "game": "yacht", "rules": [], "par": {}})",
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta "
        "charset=\"utf-8\">\n<style></style>\n</head>\n<body>\n"}) {
    folder.write("out.html", text);
    for (const auto& command : writers()) checkRefused(command);
  }
  for (const auto& command : writers()) {
    folder.write("out.html", "mine");
    CHECK(write(command, {"--force"}).status == 0);
    CHECK(contentsOf(out) != "mine");
  }
}

TEST_CASE_FIXTURE(OutputFolder, "every page is guarded, and replaces a stored one") {
  for (const std::vector<std::string>& command : {std::vector<std::string>{"analyze", game, "--html"},
                                                  {"compare", rules, rules, "--html"},
                                                  {"guide", rules, "--max-rules", "0", "--html"}}) {
    folder.write("out.html", "<p>Mine</p>");
    checkRefused(command);
    folder.write("out.html", contentsOf(sourceFile("tests/release/0.1/stored/sheet.html")));
    CHECK(write(command).status == 0);
    CHECK(write(command).status == 0);
  }
}

TEST_CASE_FIXTURE(OutputFolder, "a simulation replaces one of a built-in game, unless it has notes") {
  REQUIRE(write({"simulate", "-r", "yacht", "--games", "3", "--csv"}).status == 0);
  const std::string rows = contentsOf(out);
  CHECK(write(writers()[2]).status == 0);
  folder.write("out.html", rows + "my notes\n");
  checkRefused(writers()[2]);
}

TEST_CASE_FIXTURE(OutputFolder, "standard output is added to, even when it goes to a file") {
  const std::string piped = yatz({"stats", rules, "--csv", "/dev/stdout"}).out;
  CHECK(piped.starts_with("score,probability,at_least\n"));
  folder.write("out.html", "log\n");
  CHECK(yatz({"stats", rules, "--csv", "/dev/stdout"}, {"", {}, "exec env \"$@\" >>" + out}).status == 0);
  CHECK(contentsOf(out) == "log\n" + piped);
}

TEST_CASE_FIXTURE(OutputFolder, "a refusal comes before the work") {
  const Result result = yatz({"simulate", "--games", "100000000", "--csv", game}, {"", {}, "ulimit -t 2"});
  CHECK(result.status == 2);
}

TEST_CASE_FIXTURE(OutputFolder, "not even force replaces an input") {
  const auto checkKept = [&](const std::string& input, std::vector<std::string> command,
                             const Launch& launch = {}) {
    const std::string before = contentsOf(input);
    command.emplace_back("--force");
    const Result result = yatz(command, launch);
    CHECK(result.status == 2);
    CHECK_CONTAINS(result.err, "which is being read");
    CHECK(contentsOf(input) == before);
  };
  checkKept(game, {"analyze", game, "--html", game});
  checkKept(game, {"stats", "--sheet", game, "--csv", game});
  checkKept(game, {"stats", "--strategy", game, "--csv", game});
  checkKept(game, {"stats", "--table", game, "--csv", game});
  checkKept(rules, {"solve", "--rules", rules, "--output", rules});
  checkKept(rules, {"solve", "--output", rules}, {"", {"YATZ_RULES=" + rules}});
  fs::create_symlink(rules, out);
  checkKept(rules, {"rules", rules, "--html", out});
  fs::create_hard_link(game, folder / "twin");
  checkKept(game, {"analyze", game, "--html", folder / "twin"});
  fs::create_directory(folder / "yatz");
  const std::string config = folder.write("yatz/config", "rules = yacht\n");
  checkKept(config, {"solve", "--output", config}, {"", {"XDG_CONFIG_HOME=" + folder.path().string()}});
  // The standard input of a program under test is a regular file.
  checkKept(game, {"analyze", "-", "--html", "/dev/stdin"}, {contentsOf(game)});
}

TEST_CASE_FIXTURE(OutputFolder, "two outputs share a device, but no file") {
  fs::create_symlink("out.html", folder / "link");
  for (const std::string& page : {out, folder / "./out.html", folder / "link"}) {
    CHECK_CONTAINS(yatz({"guide", rules, "--output", out, "--html", page, "--force"}).err, "Two outputs");
    CHECK_FALSE(fs::exists(out));
  }
  CHECK(yatz({"guide", rules, "--max-rules", "0", "--output", "/dev/null", "--html", "/dev/null"}).status ==
        0);
}

}  // namespace yatz::test
