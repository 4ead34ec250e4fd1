// Whole games for two, and the endgames that are solved the same way.
#include <condition_variable>
#include <deque>
#include <future>
#include <numeric>

#include "engine/notation/ruleset_json.hpp"
#include "engine/text/text.hpp"
#include "service/words/words.hpp"
#include "solver/duel/verify_duel.hpp"
#include "solver/duel/whole_duel.hpp"
#include "tests/support/games.hpp"

namespace yatz::test {
namespace {

/// Six boxes and a bonus: layers of several strips, in a fraction of a second.
constexpr std::string_view kSmallDuel = R"({"name": "small", "dice": 3, "rolls": 2,
  "upper_bonus": {"threshold": 5, "points": 10},
  "boxes": [{"id": "ones", "face": 1}, {"id": "twos", "face": 2}, {"id": "a", "add": "all"},
            {"id": "b", "add": "all", "points": 1}, {"id": "c", "add": "all", "points": 3}, {"id": "d", "points": 2}]})";

SharedSpace statesFrom(const Rules& rules, const State& root) {
  return std::make_shared<const StateSpace>(std::make_shared<const Game>(rules), root);
}

SharedSpace smallDuel() {
  const Rules rules = Ruleset::parse(kSmallDuel);
  return statesFrom(rules, startOf(*rules));
}

/// A team whose ranks are threads.
class ThreadTeam final : public Team {
 public:
  struct Post {
    std::mutex mutex;
    std::condition_variable arrived;
    std::map<std::pair<Rank, Rank>, std::deque<Parcel>> waiting;
  };
  ThreadTeam(Post& post, Rank rank, int size) : post_(post), rank_(rank), size_(size) {}
  Rank rank() const override { return rank_; }
  int size() const override { return size_; }

 private:
  Parcel swap(std::optional<Rank> to, Parcel parcel, std::optional<Rank> from) override {
    std::unique_lock lock(post_.mutex);
    if (to) post_.waiting[{rank_, *to}].push_back(std::move(parcel));
    post_.arrived.notify_all();
    if (!from) return {};
    std::deque<Parcel>& box = post_.waiting[{*from, rank_}];
    post_.arrived.wait(lock, [&] { return !box.empty(); });
    Parcel received = std::move(box.front());
    box.pop_front();
    return received;
  }

  Post& post_;
  Rank rank_;
  int size_;
};

/// Returns how many stages were already there.
std::size_t solveOnRanks(int ranks, const std::string& path) {
  ThreadTeam::Post post;
  std::vector<std::future<void>> followers;
  for (int rank = 1; rank < ranks; ++rank) {
    followers.push_back(std::async(std::launch::async, [&post, rank, ranks] {
      ThreadTeam team(post, rank, ranks);
      followDuel(team);
    }));
  }
  ThreadTeam team(post, Team::kLeader, ranks);
  return leadDuel(smallDuel(), path, team, {});
}

void solveUntil(double done, const std::string& path) {
  std::stop_source stop;
  Context context;
  context.stop = stop.get_token();
  context.progress = [&](const Progress& progress) {
    if (progress.done > done) stop.request_stop();
  };
  Team alone;
  CHECK_THROWS_AS(leadDuel(smallDuel(), path, alone, context), Interrupted);
}

}  // namespace

TEST_CASE("a duel's every chance follows from the next stage's, under any rules and with unequal turns") {
  Random random(23);
  for (int i = 0; i < (kSanitized ? 2 : 16); ++i) {
    constexpr std::array kRich{"yahtzee", "yatzy-saved-rolls", "yams-4-columns", "yamb"};
    const Rules rules = i % 4 == 3 ? Ruleset::builtIn(kRich[i / 4]) : readRuleset(randomRuleset(random));
    INFO(rules->json());
    const SharedSpace first = statesFrom(rules, stateOf(randomSheet(rules, 1 + i % 2, random)));
    const SharedSpace second = statesFrom(rules, stateOf(randomSheet(rules, 1 + i % 3, random)));
    const DuelTable table(first, second, {});
    const std::vector<double> pairs = pairsByStage(*first, *second);
    CHECK(std::accumulate(pairs.begin(), pairs.end(), 0.0) == table.layout().pairs());
    const Verdict verdict = verify(table, 4, {});
    CHECK(verdict.checked >= 3);
    CHECK(verdict.failures == 0);
  }
}

TEST_CASE("the table is the same on any number of ranks, and after any interruption") {
  const TempFolder folder;
  CHECK(solveOnRanks(1, folder / "whole") == 0);
  const std::string whole = contentsOf(folder / "whole");
  for (const int ranks : {1, 2, 3}) {
    const std::string path = folder / std::to_string(ranks);
    solveOnRanks(ranks, path);
    CHECK(contentsOf(path) == whole);
    fs::remove(path);
    solveUntil(0.2 * ranks, path);
    CHECK_FALSE(fs::exists(path));
    CHECK(solveOnRanks(ranks, path) > 2);
    CHECK(contentsOf(path) == whole);
  }

  // A crash can leave the last stage torn, which must cost that stage alone.
  const TempFolder torn;
  solveUntil(0.5, torn / "table");
  const fs::path partial = fs::directory_iterator(torn.path())->path();
  const std::string begun = contentsOf(partial);
  const std::size_t saved = solveOnRanks(1, torn / "table");
  torn.write(partial.filename().string(), begun.substr(0, begun.size() - 9) + "torn");
  CHECK(solveOnRanks(1, torn / "table") == saved - 1);
  CHECK(contentsOf(torn / "table") == whole);
  CHECK_FALSE(fs::exists(partial));
}

TEST_CASE("with a solved duel, advice and reviews are exact from the first roll" *
          doctest::skip(kSanitized)) {
  const TempFolder folder;
  const TempFolder cache;
  const std::string rules = folder.write("small.json", kSmallDuel);
  const auto run = [&](std::vector<std::string> words) {
    words.insert(words.end(), {"--rules", rules, "--json"});
    return yatz(words, {"", {"YATZ_CACHE_DIR=" + cache.path().string(), "YATZ_CACHE_MB=1"}});
  };
  const std::vector<std::string> opening{"advise", "--against", "{}", "--endgame-states", "0"};
  const std::vector<std::string> reply{"advise", "126", "--against", "a=15", "--endgame-states", "0"};
  const std::string game = folder.write("game.txt", "Ann: 456 a\nBob: 112 ones\n");
  CHECK(run(opening).json()["exact"] == false);
  CHECK_CONTAINS(run({"table", "verify", "--duel"}).err, "has not been solved for two");
  const Json endgame = run({"advise", "126", "--against", "a=15"}).json();
  REQUIRE(endgame["exact"] == true);

  const Json solved = run({"solve", "--duel"}).json();
  CHECK(solved["pairs"] == run({"solve", "--duel", "--forecast"}).json()["pairs"]);
  CHECK(solved["bytes"] == fs::file_size(solved["file"].get<std::string>()));
  CHECK(solved["value"] < 0.5);
  CHECK(run(opening).json()["exact"] == true);
  CHECK_NEAR(run(opening).json()["value"].get<double>(), solved["value"].get<double>(), 1e-6);
  CHECK(run(reply).json() == endgame);
  const Json review = run({"analyze", game, "--endgame-states", "0"}).json();
  REQUIRE(review["winning"].size() == 3);
  for (const Json& point : review["winning"]) CHECK(point["exact"] == true);
  CHECK(run({"table", "info", "--duel"}).json()["value"] == solved["value"]);
  CHECK(run({"table", "verify", "--duel"}).json()["ok"] == true);

  // The same from a file that is not in the cache.
  const std::string moved = folder / "moved";
  fs::rename(solved["file"].get<std::string>(), moved);
  CHECK(run({"analyze", game, "--endgame-states", "0"}).json()["winning"] != review["winning"]);
  CHECK(run({"analyze", game, "--endgame-states", "0", "--table", moved}).json() == review);
  const Json played =
      run({"play", "--resume", game, "--win", "--no-save", "--endgame-states", "0", "--table", moved}).json();
  // The last point is after the roll that `play` made.
  REQUIRE(played["winning"].size() == 4);
  CHECK(Json(played["winning"].begin(), played["winning"].end() - 1) == review["winning"]);
  CHECK(yatz({"analyze", folder.write("other.txt", "Ann: 12345 chance\n"), "--table", moved}).status == 2);
}

TEST_CASE("a wrong or damaged duel is found out") {
  const TempFolder folder;
  solveOnRanks(1, folder / "table");
  const BlockFile sound = BlockFile::open(folder / "table");
  std::vector<std::string> tiles;
  for (std::size_t i = 0; i < sound.blocks(); ++i) tiles.push_back(sound.block(i));
  const Band band = decodeTile(tiles.back(), 1, 0, 1).at(0);
  std::vector<float> chances(band.from(band.first()), band.from(band.first()) + band.size());
  chances[chances.size() / 2] += 0.0002F;
  tiles.back() = encodeTile(std::array{Band(band.first(), chances)});
  CHECK(
      verify(DuelTable(smallDuel(), BlockFile(Content::duel, *sound.rules(), "{}", tiles)), 2, {}).failures ==
      1);

  tiles.pop_back();
  CHECK_CONTAINS(
      refusal([&] { DuelTable(smallDuel(), BlockFile(Content::duel, *sound.rules(), "{}", tiles)); }),
      "damaged");
  std::string bytes = contentsOf(folder / "table");
  bytes[bytes.size() - sound.block(sound.blocks() - 1).size() - 1] ^= 1;
  const DuelTable flipped(smallDuel(), BlockFile::fromBytes(bytes, "flipped"));
  CHECK_CONTAINS(refusal([&] { flipped.value(); }), "flipped is damaged");
}

TEST_CASE("a duel that won't fit is refused with its forecast, and leaves nothing") {
  const TempFolder folder;
  for (const char* rules : {"maxi-yatzy", "yams-5-columns"}) {
    const Result result = yatz({"solve", "--duel", "--rules", rules, "--output", folder / "table"});
    CHECK(result.status == 2);
    for (const char* part : {"pairs", "core-hours", "of memory", "of disk"}) CHECK_CONTAINS(result.err, part);
  }
  CHECK(fs::is_empty(folder.path()));
  CHECK(Words().of(asRoughly(291'153)) == "290,000");
  CHECK(Words().of(asRoughly(1.26)) == "1.3");
  CHECK(yatz({"solve", "--duel", "--forecast", "--rules", "yacht", "--json"}).json()["pairs"] == 5'200'300);
}

TEST_CASE("a duel of every released format still opens") {
  const std::string path = sourceFile("tests/data/formats/duel-1.yatz").string();
  CHECK(yatz({"table", "verify", path, "--all", "--json"}).json()["ok"] == true);
  CHECK(yatz({"table", "info", path, "--json"}).json()["pairs"] == 35);
}

}  // namespace yatz::test
