#include "cli/invocation/workbook.hpp"

#include "engine/text/limits.hpp"
#include "tests/support/support.hpp"
#include "tests/support/workbooks.hpp"

namespace yatz::test {
namespace {

const std::string kNamesRow = "<row r='1'><c r='B1' t='s'><v>0</v></c><c t='s'><v>1</v></c></row>";

std::string labelledRow(const std::string& label, const std::string& cells) {
  return "<row><c t='inlineStr'><is><t>" + label + "</t></is></c>" + cells + "</row>";
}

TEST_CASE("a workbook's cells keep their places, and show what the spreadsheet showed") {
  const std::string dated =
      "<row r='3'><c s='1'><v>46031</v></c><c><f>250+1</f><v>251</v></c><c><f>A1</f></c>"
      "<c r='E3'><v>1.98E2</v></c></row>";
  CHECK_EQ(workbookText(workbookOf({{"Club", kNamesRow + dated}})),
           "worksheet: Club\n\tIda\tTom\t\n\n2026-01-09\t251\t\t\t198\t\n");
}

TEST_CASE("every worksheet is read, and one that holds no game is named") {
  const std::string ones = labelledRow("Ones", "<c><v>3</v></c><c><v>2</v></c>");
  const std::string twos = labelledRow("Twos", "<c><v>4</v></c><c><v>8</v></c>");
  const std::string book = workbookOf({{"Monday", kNamesRow + ones},
                                       {"Read me", labelledRow("Bring dice", "")},
                                       {"Friday", kNamesRow + twos}});
  const Json games = yatz({"analyze", "-", "--json"}, {book}).json()["games"];
  REQUIRE(games.size() == 2);
  CHECK(games[1]["players"][1]["name"] == "Tom");
  CHECK(games[1]["players"][1]["score"] == 8);
  CHECK_CONTAINS(yatz({"analyze", "-"}, {book}).out, "The worksheet `Read me` was left out");
}

TEST_CASE("a workbook that is damaged, or too large once unpacked, is refused") {
  const std::string book = workbookOf({{"Club", kNamesRow}});
  CHECK_CONTAINS(refusal([&] { workbookText(book.substr(0, book.size() / 2)); }), "workbook");
  CHECK_CONTAINS(refusal([] {
                   workbookText(workbookOf({{"Club", "<row><c t='s'><v>2</v></c></row>"}}));
                 }),
                 "workbook");
  const std::string large = workbookOf({{"Club", std::string(limits::kUnpackedBytes, ' ')}});
  CHECK(large.size() < limits::kUnpackedBytes / 100);
  CHECK_CONTAINS(refusal([&] { workbookText(large); }), "unpack");
}

}  // namespace
}  // namespace yatz::test
