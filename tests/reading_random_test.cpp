// Random games, written in random layouts, languages and separators among random rows and columns that are
// no part of them. Each must be read rightly, or refused.
#include <cstdlib>

#include "engine/game/replay.hpp"
#include "engine/import/import.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "tests/support/writers.hpp"

namespace yatz::test {
namespace {

std::string told(const std::string& name, Sheet sheet) {
  // The files don't say how many spare rolls are left.
  if (sheet.rules()->spareRolls()) sheet.setSpareRolls(0);
  return name + ": " + sheetText(sheet) + '\n';
}

/// Every sheet, and any slip.
std::string whatWasRead(const std::string& text, const Rules& rules) {
  std::string read;
  const Imported imported = importFile(text, {{rules, true}});
  for (const WrittenGame& game : imported.games) {
    if (const auto* paper = std::get_if<PaperGame>(&game)) {
      for (std::size_t i = 0; i < paper->sheets.size(); ++i) read += told(paper->names[i], paper->sheets[i]);
    } else {
      const auto& record = std::get<Record>(game);
      const Replay replayed = replay(record);
      for (std::size_t i = 0; i < record.players.size(); ++i)
        read += told(record.players[i].name, replayed.sheets[i]);
    }
  }
  for (const Slip& slip : imported.slips)
    read += "slip: " + Error(slip.reason).text(Language::english) + '\n';
  return read;
}

TEST_CASE("no random file is misread, and few are refused") {
  const char* asked = std::getenv("YATZ_RANDOM_FILES");
  const int files = asked != nullptr ? std::atoi(asked) : kSanitized ? 20 : 600;
  int refused = 0;
  for (int seed = 0; seed < files; ++seed) {
    Random random(seed);
    const WrittenFile file = randomFile(random);
    std::string expected;
    for (const auto& game : file.games) {
      for (const NamedSheet& one : game) expected += told(one.name, one.sheet);
    }
    INFO("seed ", seed, ", ", file.rules->name(), "\n", file.text);
    try {
      CHECK_EQ(whatWasRead(file.text, file.rules), expected);
    } catch (const InputError& error) {
      ++refused;
      if (asked != nullptr) MESSAGE("refused: ", std::string(error.what()));
    }
  }
  MESSAGE(refused, " of ", files, " files were refused");
  CHECK(50 * refused < files);
}

TEST_CASE("changing any one score in a file changes the result, or is reported") {
  const auto fileOf = [](int seed, int slipAt) {
    Random random(seed);
    return randomFile(random, slipAt);
  };
  const auto resultOf = [](const WrittenFile& file) {
    try {
      return whatWasRead(file.text, file.rules);
    } catch (const InputError&) {
      return std::string("refused");
    }
  };
  Random random(5);
  int changed = 0;
  for (int seed = 0; seed < (kSanitized ? 4 : 40); ++seed) {
    const WrittenFile file = fileOf(seed, -1);
    const std::string before = resultOf(file);
    for (int i = 0; i < 4 && before != "refused"; ++i) {
      const WrittenFile other = fileOf(seed, static_cast<int>(random.below(8 << i)));
      // The file may have fewer scores, or leave them to the dice.
      if (other.text == file.text) continue;
      ++changed;
      INFO("seed ", seed, "\n", other.text);
      CHECK(resultOf(other) != before);
    }
  }
  MESSAGE(changed, " scores were changed");
  CHECK(changed > (kSanitized ? 4 : 80));
}

}  // namespace
}  // namespace yatz::test
