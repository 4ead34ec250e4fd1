// libFuzzer targets for every parser; $YATZ_FUZZ picks one. Input may be refused, and nothing else may go
// wrong.
#include <map>

#include "cli/invocation/input.hpp"
#include "cli/invocation/workbook.hpp"
#include "engine/game/replay.hpp"
#include "engine/import/import.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/json.hpp"
#include "engine/text/text.hpp"
#include "service/service.hpp"
#include "solver/duel/tile.hpp"
#include "solver/learn/estimate.hpp"
#include "solver/learn/weights_file.hpp"
#include "solver/table/table.hpp"
#include "solver/turn/turn_values.hpp"
#include "solver/win/chance_table.hpp"
#include "tests/support/workbooks.hpp"

namespace yatz {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void fuzzDice(const std::string& input) {
  const Dice dice = Dice::parse(input);
  require(Dice::parse(dice.text()) == dice);
}

void fuzzSheet(const std::string& input) {
  const Rules rules = Ruleset::builtIn(input.size() % 2 == 0 ? "yahtzee" : "yams-5-columns");
  const Sheet sheet = Sheet::parse(rules, fileText(input));
  require(sheetText(Sheet::parse(sheet.rules(), sheetText(sheet))) == sheetText(sheet));
}

void fuzzRuleset(const std::string& input) {
  const Rules rules = Ruleset::parse(input);
  require(Ruleset::parse(rules->json())->json() == rules->json());
  require(Game(rules).slots() > 0);
}

RulesChoice gameFor(const std::string& input) {
  constexpr std::array kGames{"yahtzee", "yams-difference", "yams-5-columns"};
  return {Ruleset::builtIn(kGames.at(input.size() % kGames.size())), input.size() % 8 != 0};
}

void fuzzRecord(const std::string& input) {
  const SavedMatch saved = parseRecord(fileText(input, "UTF-8"), gameFor(input));
  replay(saved.record);
  const std::string written = writeRecord(saved.record, saved.margin);
  const SavedMatch again = parseRecord(written, gameFor(input));
  require(again.record.turns.size() == saved.record.turns.size());
}

void fuzzImport(const std::string& input) {
  const Imported imported = importFile(fileText(input, "UTF-8"), {gameFor(input)});
  for (const Slip& slip : imported.slips) require(!Error(slip.reason).text(Language::french).empty());
  for (const WrittenGame& game : imported.games) {
    const auto* paper = std::get_if<PaperGame>(&game);
    if (paper == nullptr) continue;
    require(!paper->sheets.empty() && paper->names.size() == paper->sheets.size());
    for (const Sheet& sheet : paper->sheets) lawfulSheet(sheet).check();
  }
}

/// A whole file; or else one worksheet, which is packed so that no checksum keeps it from the XML's reader.
void fuzzWorkbook(const std::string& input) {
  require(workbookText(input.starts_with("PK") ? input : test::workbookOf({{"Sheet", input}}))
              .starts_with("worksheet: "));
}

void fuzzRequest(const std::string& input) {
  static const Advisor kAdvisor(AdvisorOptions{});
  Context context;
  context.threads = 1;
  context.endgameStates = 200;
  // Larger games are refused for memory, which keeps each try quick.
  context.memoryBytes = 60'000;
  require(Json::accept(
      respond({kAdvisor, Ruleset::builtIn("yacht"), Words(Language::french), context}, input, "advise")
          .body));
}

const SharedSpace& toySpace() {
  static const SharedSpace kSpace =
      std::make_shared<const StateSpace>(std::make_shared<const Game>(Ruleset::parse(R"({
    "boxes": [{"id": "sixes", "face": 6}, {"id": "straight", "run": 4, "points": 30}], "upper_bonus": {"threshold": 18, "points": 10},
    "columns": [{"id": "free", "kind": "free"}, {"id": "dry", "kind": "dry"}]})")),
                                         State{});
  return kSpace;
}

/// A whole file, or else bare blocks that get right checksums, so that the decoders are reached too.
BlockFile fileFrom(const std::string& input, Content content, std::vector<std::string> blocks) {
  if (input.starts_with("\x89YATZ")) return BlockFile::fromBytes(input, "input");
  return {content, toySpace()->game().rules(), input, std::move(blocks)};
}

void fuzzTable(const std::string& input) {
  for (const Band& band : decodeTile(input, 4, 1, 4)) require(band.at(band.first()) <= 1);
  for (const Content content : {Content::values, Content::chances}) {
    try {
      const BlockFile file = fileFrom(input, content, {input});
      if (content == Content::values)
        require(std::isfinite(Table(toySpace(), file).at(toySpace()->size() - 1)));
      if (content == Content::chances)
        require(ChanceTable(toySpace(), file).band(toySpace()->size() - 1).chances.size() < 1 << 26);
    } catch (const InputError&) {
      // The other reading may still take it.
    }
  }
}

void fuzzWeights(const std::string& input) {
  static const Advisor kAdvisor(AdvisorOptions{});
  const Game& game = toySpace()->game();
  Estimate estimate(kAdvisor.store(), std::make_shared<const Game>(game), sectionsFor(game.rules()), {});
  const std::size_t scales = (game.rules().cells().size() + 2) * sizeof(float);
  std::string weights = input.substr(std::min(input.size(), scales));
  weights.resize(Network(game.rules(), 1).weights().size() * 2);
  const BlockFile file = fileFrom(input, Content::weights, {input.substr(0, scales), weights});
  readWeights(file, estimate);
  require(std::isfinite(startingValue(game, estimate)));
  trainingNote(file);
}

}  // namespace
}  // namespace yatz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace yatz;
  static const auto kTarget =
      std::map<std::string, void (*)(const std::string&)>{
          {"dice", fuzzDice},       {"sheet", fuzzSheet},   {"ruleset", fuzzRuleset},
          {"record", fuzzRecord},   {"import", fuzzImport}, {"workbook", fuzzWorkbook},
          {"request", fuzzRequest}, {"table", fuzzTable},   {"weights", fuzzWeights}}
          .at(std::getenv("YATZ_FUZZ"));
  try {
    kTarget({reinterpret_cast<const char*>(bytes), size});
  } catch (const InputError& error) {
    const std::string text = error.text(Language::french);
    for (const std::string_view line : split(text, "\n")) require(printable(line) == line);
  }
  return 0;
}
