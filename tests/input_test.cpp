// Dice, names and sheets as people type and save them.
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/native/decode.hpp"
#include "engine/text/text.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

std::string cellNamed(const std::string& game, std::string_view name) {
  const Rules rules = Ruleset::builtIn(game);
  return rules->cellName(rules->cell(name));
}

std::string sheetRead(const std::string& game, std::string_view text) {
  return sheetText(Sheet::parse(Ruleset::builtIn(game), decodeText(text)));
}

std::string utf16(std::string_view ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char c : ascii) bytes.append({c, '\0'});
  return bytes;
}

}  // namespace

TEST_CASE("dice") {
  for (const char* text : {"11666", "1 1 6 6 6", "6,1,6,1,6", "1-1-6-6-6", "[1, 1, 6, 6, 6]", "{1,1,6,6,6}",
                           "⚀⚀⚅⚅⚅", "11666.0", "11,666", "11.666", "11 666,00"}) {
    CHECK(Dice::parse(text).text() == "11666");
  }
  for (const char* text : {"11667", "1166x", "10666", "1.5", "1234561"})
    CHECK_CONTAINS(refusal([&] { Dice::parse(text); }), text);
}

TEST_CASE("boxes in every language") {
  const std::map<std::string, std::vector<std::pair<const char*, const char*>>> names{
      {"yahtzee",
       {{"ones", "aces|1s|as|Einser|ettor"},
        {"twos", "deux|dus"},
        {"threes", "trois|tes|Dreier"},
        {"fours", "quate"},
        {"fives", "cinc"},
        {"sixes", "sheis"},
        {"three-of-a-kind", "3k|3 of a kind|brelan|berland|Dreierpasch|tretal|THREE_OF_A_KIND"},
        {"four-of-a-kind", "4k|carré|CARRE|carrat|Viererpasch|fyrtal"},
        {"full-house", "FH|full|kåk|hus"},
        {"small-straight",
         "SS|sm straight|Sm. Straight|petite suite|seguida petita|kleine Straße|liten stege|sma"},
        {"large-straight", "LS|lg straight|grande suite|seguida grana|große Strasse|stor stege"},
        {"chance", "escadença|chans|sjanse"},
        {"yahtzee", "yam's|Yam’s|yatzy|yacht|Kniffel"}}},
      {"yams",
       {{"plus", "max|supérieur"}, {"minus", "min|inférieur"}, {"rigole", "arrolha"}, {"yams", "yahtzee"}}},
      {"maxi-yatzy",
       {{"one-pair", "pair|ett par"},
        {"two-pairs", "två par"},
        {"full-house", "full"},
        {"maxi-yatzy", "yatzy|kniffel"}}},
      {"yams-5-columns",
       {{"down.ones", "descendante.as|ordi.1s|down ones"},
        {"up.yams", "montante.yams|ordi enversat.yams"},
        {"free.plus", "libre.max|desordi.plus"},
        {"dry.full-house", "sec.full"},
        {"announced.sixes", "annoncée.six|impau.sheis"}}}};
  for (const auto& game : names) {
    for (const auto& box : game.second) {
      for (const std::string_view name : words(box.second, "|"))
        CHECK(cellNamed(game.first, name) == box.first);
    }
  }
  CHECK_CONTAINS(refusal([] { cellNamed("yahtzee", "three"); }), "Threes, Three of a kind");
  CHECK_CONTAINS(refusal([] { cellNamed("yahtzee", "ful-huose"); }), "Did you mean `full-house`");
  CHECK_CONTAINS(refusal([] { cellNamed("yams-down-up", "sixes"); }), "Sixes (Down)");
}

TEST_CASE("one sheet, written in many ways") {
  const std::string csv = "box,points\nones,3\nfour-of-a-kind,0\nchance,22\nsixes,\n";
  for (const std::string& text : std::vector<std::string>{
           "ones=3, 4k=0, chance=22", "Aces = 3; carré = x; chance = 22", "ones=3 4k=- chance=22",
           "ones: 3\nfour of a kind: 0\nchance: 22", "ones 3, 4 of a kind 0, chance 22",
           "ones 3 4k 0 chance 22", "My game\nones=3\n# so far\n4k=0\nchance=22",
           R"({"ones": 3, "4k": 0, "chance": 22.0, "sixes": null})", csv, utf16(csv),
           "\xEF\xBB\xBFSoirée\r\n\r\nCase;Points\r\nAs;3,0\r\nCarré;-\r\nChance;22\r\nTotal;25\r\n",
           "As\t3\nCarr\xE9\tX\nChance\t22\n", "points,box\n3,ones\n0,\"4k\"\n22,chance\n"}) {
    INFO(printable(text));
    CHECK(sheetRead("yahtzee", text) == "ones=3, four-of-a-kind=0, chance=22");
  }
  for (const char* text :
       {"down: 3 6 9; up: 0 65; free.sixes=24", "descendante: 3, 6, 9\nmontante: x 65\nlibre: six=24",
        ",libre,down,up\nones,,3,\ntwos,,6,\nthrees,,9,\nsixes,24,,\nyams,,,65\nrigole,,,0\n"}) {
    CHECK(sheetRead("yams-4-columns", text) ==
          "down.ones=3, down.twos=6, down.threes=9, up.yams=65, up.rigole=0, free.sixes=24");
  }
}

TEST_CASE("a first line is a title only if it can't be a box") {
  CHECK(sheetRead("yahtzee", "yahtzee x\nones 3") == "ones=3, yahtzee=0");
  CHECK(sheetRead("yahtzee", "Yahtzee night\nones 3") == "ones=3");
  CHECK(sheetRead("yams-down-up", "down: x x\nup: 0") == "down.ones=0, down.twos=0, up.rigole=0");
}

TEST_CASE("a second Bonus row holds the extra Yahtzees") {
  CHECK(sheetRead("yahtzee", "fives,25\nBonus,0\nyahtzee,50\nBonus,100") ==
        "fives=25, yahtzee=50, extra-yahtzees=1");
}

TEST_CASE("open boxes may be parted by spaces") {
  const Rules rules = Ruleset::builtIn("yahtzee");
  CHECK(readCells(*rules, "chance yahtzee, full house") == readCells(*rules, "chance,yahtzee,fh"));
}

TEST_CASE("a sheet that can't arise, or can't be read, is refused") {
  for (const auto& bad :
       std::vector<std::array<const char*, 3>>{{"yahtzee", "twos=7", "`Twos` can't hold 7"},
                                               {"yahtzee", "full-house=26", "0, 25"},
                                               {"yahtzee", "ones=1, aces=2", "already"},
                                               {"yahtzee", "extra-yahtzees=1, ones=5", "only once"},
                                               {"yahtzee", "yahtzee=50, extra-yahtzees=1", "0 to 0"},
                                               {"yatzy", "extra-yahtzees=1", "no extra"},
                                               {"yams-down", "twos=4", "`Ones`"},
                                               {"yams", "plus=12, minus=12", "more than"},
                                               {"yams-difference", "minus=0", "5-30"},
                                               {"yahtzee", "ones=2.5", "2.5"},
                                               {"yahtzee", "box;points\nones;3\ntwos,6\nchance;22", "line 3"},
                                               {"yahtzee", "ones,3\ntwos,6\nTotal,99", "says 99"},
                                               {"yahtzee", "ones=3, bonus=35", "leave it out"},
                                               {"yahtzee", "ones", "not a box with its points"},
                                               {"yahtzee", "points\n3\n", "name its box"},
                                               {"yahtzee", "sixes twelve\nones=3", "twelve`"},
                                               {"yahtzee", "twos,6\nyahtzee,0\nBonus,100", "says 100"},
                                               {"yahtzee", "wombats,3\ntwos,4", "line 1"},
                                               {"yahtzee", "box,Ana,Bob\nones,1,2", "2 sheets"}}) {
    CHECK_CONTAINS(refusal([&] { sheetRead(bad[0], bad[1]); }), bad[2]);
  }
}

TEST_CASE("users' text stays text") {
  CHECK(printable("a\x1b[31m\xFF\xC2\x9B") == "a\\u001b[31m\\xff\\u009b");
  // Ids are the only text of a user's that goes into CSV, so none may start a formula.
  for (const std::string id : {"=1+1", "+1", "-1-1", "@a", "a,b"}) {
    const std::string rules =
        R"({"format": 1, "name": "x", "boxes": [{"id": ")" + id + R"(", "add": "all"}]})";
    CHECK_CONTAINS(refusal([&] { Ruleset::parse(rules); }), "can't be an id");
  }
  CHECK(refusal([] { cellNamed("yahtzee", "\x1b[2J"); }).find('\x1b') == std::string::npos);
}

}  // namespace yatz::test
