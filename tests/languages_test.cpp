// What is printed in any language can be typed back in.
#include "cli/play/typed.hpp"
#include "engine/notation/names.hpp"
#include "engine/rules/labels.hpp"
#include "engine/text/catalogue.hpp"
#include "service/words/words.hpp"
#include "tests/support/games.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {

TEST_CASE("every box of every game is found by its name in every language") {
  for (const std::string& name : Ruleset::builtInNames()) {
    const Rules rules = Ruleset::builtIn(name);
    for (const Language language : Language::all()) {
      for (const Cell cell : rules->cells()) {
        const std::string printed = Words(language).cell(*rules, cell);
        INFO(name, ", ", std::string(language.code()), ": ", printed);
        CHECK(cellCalled(*rules, printed).value_or(Cell{0, boxCalled(*rules, printed).value_or(kMaxBoxes)}) ==
              cell);
      }
    }
  }
}

TEST_CASE("every move is taken back as it was printed, in every language") {
  Random random(28);
  for (const char* name : {"kniffel", "kniffel-extreme", "generala", "yams-announced", "yams-down-up"}) {
    const Rules rules = Ruleset::builtIn(name);
    const Sheet sheet = randomSheet(rules, kSanitized ? 1 : 6, random);
    const Roll roll{Dice::parse(rules->cup().odd ? "55556+5" : "55556", rules->cup()),
                    rollsInTurn(sheet) - 1};
    for (const Move& move : legalMoves(sheet, roll)) {
      Sheet trial = sheet;
      const int points = move.kind == Move::Kind::score ? score(trial, move.cell, roll).points : 0;
      for (const Language language : Language::all()) {
        for (const Value& wording : {asPhrase(*rules, move, points), asInstruction(*rules, move, points)}) {
          const std::string printed = Words(language).of(wording);
          INFO(std::string(name), ": ", printed);
          CHECK_FALSE(wishIn(printed));
          CHECK(typedMove(sheet, roll, printed) == move);
        }
      }
    }
  }
  const auto judged = [](const char* move) { return yatz({"advise", "22256", "--move", move, "--json"}); };
  CHECK(judged("score 6 in Twos").json()["judged"]["move"] == "score twos");
  CHECK(judged("score 8 in Twos").status == 2);
}

TEST_CASE("a Kniffel sheet never says Yahtzee") {
  for (const Language language : Language::all()) {
    for (const auto& [key, text] : chapterOf(language, "error")) {
      if (text.find("Yahtzee") != std::string::npos) FAIL_CHECK(language.code(), ": ", key);
    }
    const Result advice =
        yatz({"advise", "44444", "--rules", "kniffel", "--sheet", "yahtzee=50, ones=3, extra-yahtzees=1",
              "--explain", "--lang", std::string(language.code())});
    const Result sheet = yatz({"rules", "kniffel", "--html", "--lang", std::string(language.code())});
    CHECK_CONTAINS(sheet.out, "Kniffel");
    CHECK(advice.status == 0);
    CHECK((advice.out + sheet.out.substr(sheet.out.find("<body>"))).find("Yahtzee") == std::string::npos);
  }
}

TEST_CASE("points and dates take each language's own forms") {
  const auto points = [](const char* code, double number, int decimals) {
    return Message("number.points", {{"count", asDecimal(number, decimals)}}).text(*Language::called(code));
  };
  CHECK(points("fr", 0.5, 1) == "0,5 point");
  CHECK(points("en", 1, 1) == "1.0 points");
  CHECK(points("sr", 21, 0) == "21 poen");
  CHECK(points("sr", 25, 0) == "25 poena");
  CHECK_CONTAINS(
      Message("advice.judged_points", {{"move", ""}, {"points", asDecimal(1.5, 1)}}).text(Language::french),
      "1,5 point.");
  CHECK(Words(*Language::called("de")).of(asDate("2026-03-12")) == "12.03.2026");
  for (const Language language : Language::all())
    CHECK_NOTHROW(Ruleset::builtIn(Words(language)("language.game")));
}

}  // namespace yatz::test
