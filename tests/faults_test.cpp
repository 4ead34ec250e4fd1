// Damage, failed writes and interruptions leave no bad file and give no wrong advice.
#include <unistd.h>

#include <csignal>
#include <thread>

#include "solver/table/table.hpp"
#include "tests/support/games.hpp"

namespace yatz::test {
namespace {

struct OwnCache {
  TempFolder folder;
  Launch launch{"", {"YATZ_CACHE_DIR=" + folder / "cache"}};

  std::vector<fs::path> files() const {
    std::error_code none;
    return {fs::directory_iterator(folder / "cache", none), {}};
  }
  double value(const std::string& rules = "yacht") const {
    return yatz({"advise", "--rules", rules, "--json"}, launch).json()["value"];
  }
};

constexpr double kYacht = 166.95507;

void waitUntil(const std::function<bool()>& condition) {
  for (int tries = 0; tries < 60'000 && !condition(); ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  REQUIRE(condition());
}

}  // namespace

TEST_CASE("every cut and every altered byte of a table is noticed") {
  const TempFolder folder;
  yatz({"solve", "--rules", folder.write("toy.json", toyRules({"free"}).dump()), "--output",
        folder / "table"});
  const std::string good = contentsOf(folder / "table");
  REQUIRE(Table::open(BlockFile::fromBytes(good, "table"))->space().size() > 1);
  for (std::size_t place = 0; place < good.size(); place += kSanitized ? 7 : 1) {
    std::string altered = good;
    altered[place] ^= 0x10;
    CHECK_THROWS_AS(BlockFile::fromBytes(altered, "table"), InputError);
    CHECK_THROWS_AS(BlockFile::fromBytes(good.substr(0, place), "table"), InputError);
  }
  CHECK_THROWS_AS(BlockFile::fromBytes(good + "x", "table"), InputError);
}

TEST_CASE("a bad table is solved again if it is cached, and refused if it is named") {
  const OwnCache cache;
  cache.value();
  const fs::path cached = cache.files().at(0);
  const std::string good = contentsOf(cached);
  std::string altered = good;
  altered[good.size() - 20] ^= 1;
  yatz({"solve", "--rules", "yams-down", "--output", cache.folder / "foreign"});
  for (const std::string& bad : {good.substr(0, good.size() / 2), altered, std::string("hello"),
                                 std::string(), contentsOf(cache.folder / "foreign")}) {
    writeFile(cached, bad);
    const Result named = yatz({"advise", "--rules", "yacht", "--table", cached});
    CHECK(named.status == 2);
    CHECK(named.out.empty());
    CHECK_NEAR(cache.value(), kYacht, 0.002);
    CHECK((contentsOf(cached) == good));
  }
}

TEST_CASE("the cache goes by what the rules mean") {
  const OwnCache cache;
  Json rules = editedRules("yacht");
  cache.value();
  rules["boxes"].back()["points"] = 100;
  CHECK(cache.value(cache.folder.write("edited.json", rules.dump())) > kYacht + 5);
  CHECK_NEAR(cache.value(cache.folder.write("renamed.json", editedRules("yacht", {{"name", "ours"}}).dump())),
             kYacht, 0.002);
  CHECK(cache.files().size() == 2);
}

TEST_CASE("an unwritable cache only warns") {
  const TempFolder folder;
  const Result result = yatz({"advise", "--rules", "yacht", "--json"},
                             {"", {"YATZ_CACHE_DIR=" + folder.write("file", "") + "/cache"}});
  CHECK_NEAR(result.json()["value"].get<double>(), kYacht, 0.002);
  CHECK_CONTAINS(result.err, "warning");
  CHECK(yatz({"advise", "--rules", "yacht"}, {"", {"YATZ_CACHE_DIR=", "XDG_CACHE_HOME=", "HOME="}}).status ==
        0);
}

TEST_CASE("a full disk leaves the old file, and no other") {
  const TempFolder folder;
  const std::string old = folder.write("table", "the old table");
  // A limit on file size fails a write part of the way through, as a full disk does.
  for (const std::vector<std::string>& command :
       {std::vector<std::string>{"solve", "--output"}, {"simulate", "--games", "200", "--csv"}}) {
    std::vector<std::string> words = command;
    words.insert(words.end(), {old, "--force", "--rules", "yacht"});
    const Result result = yatz(words, {"", {}, "ulimit -f 2"});
    CHECK(result.status == 1);
    CHECK_CONTAINS(result.err, "Can't write");
    CHECK(contentsOf(old) == "the old table");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 1);
  }
}

TEST_CASE("a kill or Ctrl-C in the middle of a write leaves the old file") {
  for (const int signal : {SIGKILL, SIGINT}) {
    const TempFolder folder;
    const std::string old = folder.write("games.csv", "the old games");
    Process process({"simulate", "--rules", "yacht", "--games", "100000000", "--csv", old, "--force"});
    waitUntil([&] {
      return std::any_of(fs::directory_iterator(folder.path()), {}, [&](const auto& file) {
        // The trial file that checks the folder may be gone already.
        std::error_code gone;
        return file.path() != old && file.file_size(gone) > 0 && !gone;
      });
    });
    const auto filesAfterSaving = [&] {
      writeFile(folder / "other", "");
      return std::distance(fs::directory_iterator(folder.path()), {});
    };
    CHECK(filesAfterSaving() == 3);
    process.signal(signal);
    CHECK(process.wait().status == (signal == SIGKILL ? -SIGKILL : 1));
    CHECK(contentsOf(old) == "the old games");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == (signal == SIGKILL ? 3 : 2));
    CHECK(filesAfterSaving() == 2);
  }
}

TEST_CASE("a temporary file stays while its writer may be alive") {
  const TempFolder folder;
  // No process here has this number, as if the writer were in another container.
  const std::string locked = folder / ".yatz-partial-2000000000-1";
  const FileWriter writer(folder / "slow");
  fs::rename(fs::path(*fs::directory_iterator(folder.path())), locked);
  const std::string unlocked = folder.write(".yatz-partial-" + std::to_string(getpid()) + "-2", "half");
  writeFile(folder / "other", "");
  CHECK((fs::exists(locked) && fs::exists(unlocked)));
  for (const std::string& file : {locked, unlocked})
    fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(2));
  writeFile(folder / "other", "");
  CHECK((fs::exists(locked) && !fs::exists(unlocked)));
}

TEST_CASE("a solve that is stopped stores nothing, and can be asked for again") {
  const TempFolder folder;
  const Advisor fresh(AdvisorOptions{folder.path()});
  const Question question{Sheet(Ruleset::builtIn("yacht-dice"))};
  std::stop_source source;
  Context context{source.get_token(),
                  [&](const Progress& progress) {
                    if (progress.done > 0.2) source.request_stop();
                  },
                  nullptr};
  CHECK_THROWS_AS(fresh.advise(question, context), Interrupted);
  CHECK(fs::is_empty(folder.path()));
  CHECK_NEAR(fresh.advise(question).value, 191.77437, 0.002);
}

TEST_CASE("two processes may solve the same table at once") {
  const OwnCache cache;
  Process first({"advise", "--rules", "yacht-dice", "--json"}, cache.launch);
  Process second({"advise", "--rules", "yacht-dice", "--json"}, cache.launch);
  CHECK(first.wait().json() == second.wait().json());
  REQUIRE(cache.files().size() == 1);
  CHECK(BlockFile::open(cache.files()[0]).content() == Content::values);
}

TEST_CASE("a closed pipe ends an export without a word") {
  const TempFolder folder;
  const std::string command = "YATZ_CACHE_DIR= XDG_CACHE_HOME= HOME= '" YATZ_PROGRAM
                              "' table export --rules yacht-dice 2>" +
                              folder / "err" + " | head -n 1 >" + folder / "out";
  CHECK(std::system(command.c_str()) == 0);
  CHECK(contentsOf(folder / "out").starts_with("ones,"));
  CHECK(contentsOf(folder / "err").empty());
}

TEST_CASE("the cache is listed, capped and cleared, and other files are left alone") {
  OwnCache cache;
  cache.value();
  cache.folder.write("cache/notes.txt", "mine");
  CHECK(yatz({"cache", "--json"}, cache.launch).json()["files"][0]["rules"] == "yacht");
  cache.launch.environment.emplace_back("YATZ_CACHE_MB=0");
  cache.value("yams-down");
  const Json files = yatz({"cache", "--json"}, cache.launch).json()["files"];
  REQUIRE(files.size() == 1);
  CHECK(files[0]["rules"] == "yams-down");
  yatz({"cache", "clear"}, cache.launch);
  CHECK(cache.files() == std::vector<fs::path>{cache.folder / "cache/notes.txt"});
}

TEST_CASE("the cache lists every content, and gives up weights and duels only when told to") {
  OwnCache cache;
  const Rules rules = Ruleset::builtIn("yacht");
  const Cache stored(cache.folder / "cache", UINT64_MAX);
  for (const Content content : {Content::values, Content::chances, Content::weights, Content::statistics,
                                Content::piece, Content::card, Content::duel})
    stored.keep({content, *rules, "{}", {"block"}}, contentName(content), {});
  writeFile(stored.pathOf(*rules, kDuelKind).string() + ".0123abcd.partial", "begun");
  CHECK_CONTAINS(yatz({"cache"}, cache.launch).out, "a piece of an unfinished solve");
  CHECK(yatz({"cache", "--all"}, cache.launch).status == 2);

  cache.folder.write("cache/.yatz-partial-2000000000-1", "half");
  const std::string said = yatz({"cache", "clear"}, cache.launch).out;
  for (const char* part : {"Removed 5 files", "--all", "trained weights", "an unfinished game for two"})
    CHECK_CONTAINS(said, part);
  CHECK(cache.files().size() == 3);

  cache.launch.environment.emplace_back("YATZ_CACHE_MB=0");
  cache.value("yams-down");
  const Json cleared = yatz({"cache", "clear", "--json"}, cache.launch).json();
  CHECK((cleared["files"].size() == 1 && cleared["kept"].size() == 3));
  CHECK(yatz({"cache", "clear", "--all", "--json"}, cache.launch).json()["kept"].empty());
  CHECK(cache.files().empty());
}

// Sanitizers reserve more address space than the cap allows.
TEST_CASE("endless input is refused under a cap on memory and time" * doctest::skip(kSanitized)) {
  for (const std::vector<std::string>& command : {std::vector<std::string>{"advise", "--sheet", "/dev/zero"},
                                                  {"rules", "/dev/zero"},
                                                  {"analyze", "/dev/zero"},
                                                  {"table", "info", "/dev/zero"},
                                                  {"solve", "--rules", "yams-pairs"},
                                                  {"solve", "--targets", "--rules", "maxi-yatzy"}}) {
    const Result result = yatz(command, {"", {}, "ulimit -v 200000; ulimit -t 5"});
    CHECK_MESSAGE(result.status == 2, result.err);
  }
}

}  // namespace yatz::test
