#include "engine/record/rounds.hpp"

#include <algorithm>

#include "engine/notation/terms.hpp"
#include "engine/record/note.hpp"
#include "engine/record/score_phrase.hpp"
#include "engine/text/csv.hpp"
#include "engine/text/limits.hpp"

namespace yatz {
namespace {

RecordLine turnLine(int number, std::string_view name, std::string_view turn) {
  return {number,
          std::nullopt,
          {std::string(name)},
          std::string(turn),
          std::string(name).append(": ").append(turn)};
}

std::vector<std::string> cellsOfLine(const RecordLine& line) {
  std::vector<CsvRow> rows = parseCsv(line.text, "record");
  return rows.empty() ? std::vector<std::string>() : std::move(rows.front().cells);
}

/// The names in `Turn,Ana,Bob`; none if the line is something else.
std::vector<std::string> playersHeading(const RecordLine& line) {
  const std::vector<std::string_view> cells =
      words(firstBytes(line.text, limits::kDescriptionBytes), ",;|\t");
  const auto isName = [](std::string_view cell) {
    return !isTerm(Term::corner, cell) && !isTerm(Term::points, cell) && !isTerm(Term::player, cell) &&
           !hasTerm(Term::roll, cell) && !parseWhole(cell);
  };
  if (cells.size() < 3 || !isTerm(Term::turn, cells[0]) ||
      !std::all_of(cells.begin() + 1, cells.end(), isName))
    return {};
  return {cells.begin() + 1, cells.end()};
}

/// None unless every part of the line is a name, a box and its points.
std::vector<RecordLine> namedTurns(const Ruleset& rules, const RecordLine& line) {
  const std::vector<std::string_view> parts = words(line.text, ",;|/");
  if (parts.size() < 2 || parts.size() > limits::kPlayers || line.name.quoted) return {};
  std::vector<RecordLine> turns;
  // From the end, where a line of one turn shows at once that it has no second name.
  for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
    if (std::isdigit(static_cast<unsigned char>(part->front())) != 0 && part + 1 != parts.rend()) return {};
    const NoteLine note = readNote(rules, {line.number, std::nullopt, {}, "", std::string(*part)});
    if (note.name.text.empty() || !(readScorePhrase(rules, note.body).isPlain || showsPlay(rules, note.body)))
      return {};
    turns.insert(turns.begin(), turnLine(line.number, note.name.text, note.body));
  }
  return turns;
}

}  // namespace

std::vector<RecordLine> oneTurnEach(const Ruleset& rules, const std::vector<RecordLine>& lines) {
  std::vector<RecordLine> each;
  std::vector<std::string> players;
  for (const RecordLine& line : lines) {
    if (std::vector<std::string> heading = playersHeading(line); !heading.empty()) {
      players = std::move(heading);
      continue;
    }
    const std::vector<std::string> cells =
        players.empty() || line.header ? std::vector<std::string>() : cellsOfLine(line);
    if (cells.size() > 1 && cells.size() <= players.size() + 1) {
      for (std::size_t i = 1; i < cells.size(); ++i) {
        // A row that is no turn's is a sum's.
        const std::string turn = summaryCalled(cells[0]) ? cells[0] + ' ' + cells[i] : cells[i];
        if (!cells[i].empty()) each.push_back(turnLine(line.number, players[i - 1], turn));
      }
    } else if (const auto turns = line.header ? std::vector<RecordLine>() : namedTurns(rules, line);
               !turns.empty()) {
      each.insert(each.end(), turns.begin(), turns.end());
    } else {
      each.push_back(line);
    }
  }
  return each;
}

}  // namespace yatz
