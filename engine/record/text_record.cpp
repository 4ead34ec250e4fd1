// A record as text: headers, then a turn on each line.
#include <algorithm>
#include <set>

#include "engine/notation/scorecard.hpp"
#include "engine/record/formats.hpp"
#include "engine/record/lines.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

bool isWholeRoll(std::string_view word) {
  return word.size() >= kMaxDice - 1 && word.size() <= kMaxDice &&
         word.find_first_not_of("123456") == std::string_view::npos;
}

/// A verb after dice, or `score` with a box and its points. "Score sheet" is neither.
bool hasMove(std::string_view text) {
  const std::vector<std::string_view> pieces = words(text, " \t");
  for (std::size_t i = 0; i + 1 < std::min<std::size_t>(pieces.size(), 2 * kMaxDice); ++i) {
    const std::optional<Move::Kind> verb = verbCalled(pieces[i]);
    if (!verb) continue;
    if (i == 0) return verb == Move::Kind::score && pieces.size() > 2 && parsePoints(pieces.back());
    return std::any_of(pieces.begin(), pieces.begin() + static_cast<std::ptrdiff_t>(i),
                       [](std::string_view piece) {
                         return piece.find_first_of("123456\xE2") != std::string_view::npos;
                       }) &&
           text.find('=') > static_cast<std::size_t>(pieces[i].data() - text.data());
  }
  return false;
}

/// A turn with a misspelt verb must not pass for a title, and vanish.
bool mayBeTitle(const Ruleset& rules, const RecordLine& line) {
  const std::vector<std::string_view> pieces = words(line.rest, " \t,;");
  const bool endsInPoints =
      pieces.size() > 1 && parsePoints(pieces.back()) && !parseWhole(pieces[pieces.size() - 2]) &&
      boxOfCellCalled(rules, pieces[pieces.size() - 2]) && *parsePoints(pieces.back()) < 1000;
  const auto isDie = [](std::string_view piece) {
    return piece.size() == 1 && piece[0] >= '1' && piece[0] <= '6';
  };
  const bool startsWithVerb = !pieces.empty() && !line.name.text.empty() && verbCalled(pieces[0]);
  const std::size_t equals = line.rest.find('=');
  const bool fillsBox = equals != std::string::npos && boxCalled(rules, line.rest.substr(0, equals));
  return !hasMove(line.rest) && !fillsBox && !endsInPoints && !startsWithVerb &&
         std::none_of(pieces.begin(), pieces.end(), isWholeRoll) &&
         std::count_if(pieces.begin(), pieces.end(), isDie) < rules.dice();
}

/// Dice and no word, as a turn that has just begun is.
bool isOnlyDice(std::string_view text) {
  return std::none_of(text.begin(), text.end(), [](unsigned char c) { return std::isalpha(c) != 0; }) &&
         std::count_if(text.begin(), text.end(),
                       [](char c) { return (c >= '1' && c <= '6') || c == '\xE2'; }) >= kMaxDice - 1;
}

/// Those who have a turn, by `playerKey`.
std::set<std::string> playersIn(const std::vector<RecordLine>& lines) {
  std::set<std::string> players;
  for (const RecordLine& line : lines) {
    if (!line.name.text.empty() && hasMove(line.rest)) players.insert(playerKey(line.name.text));
  }
  return players;
}

}  // namespace

bool looksLikeTextRecord(std::string_view text) {
  const std::vector<RecordLine> lines = recordLines(text);
  const auto isHeader = [](const RecordLine& line) { return line.header.has_value(); };
  return std::any_of(lines.begin(), lines.end(), [](const RecordLine& line) { return hasMove(line.rest); }) ||
         (!lines.empty() && std::all_of(lines.begin(), lines.end() - 1, isHeader) &&
          isHeader(lines.front()) && (isHeader(lines.back()) || isOnlyDice(lines.back().rest)));
}

Record readTextRecord(std::string_view text, const RulesChoice& choice) {
  const std::vector<RecordLine> lines = recordLines(text);
  RecordBuilder builder = builderFor(lines, choice);
  const Ruleset& rules = *builder.rules();
  const std::set<std::string> players = playersIn(lines);
  bool started = false;
  bool hasHeader = false;
  for (const RecordLine& line : lines) {
    hasHeader = hasHeader || line.header;
    if (line.header) continue;
    atRecordLine(line.number, [&] {
      RecordedTurn turn;
      try {
        turn = readTurnText(rules, line.rest);
        if (!turn.box && (turn.rolls.empty() || turn.rolls[0].dice.size() != rules.dice()) && !started &&
            mayBeTitle(rules, line)) {
          throw InputError("record", Message("record.no_box"));
        }
      } catch (const InputError&) {
        if (line.name.quoted && (line.name.text == "rules" || line.name.text == "turns") &&
            !hasMove(line.rest))
          throw InputError("record", Message("record.json_start"));
        // `rule: yams` must not be skipped, and leave the game to be judged by other rules.
        const auto meant = nearest(line.name.text, {"rules", "detail", "sheet"});
        if (meant && !hasMove(line.rest) && line.name.text.size() + 1 >= meant->size() &&
            fold(line.name.text)[0] == meant->front()) {
          throw InputError("record", {Message("record.unknown_header", excerpt(line.name.text)),
                                      Message("error.did_you_mean", *meant)});
        }
        if (started || !mayBeTitle(rules, line) || players.contains(playerKey(line.name.text))) throw;
        const std::string whole = line.name.text.empty() ? line.rest : line.name.text + ": " + line.rest;
        return builder.skip(skippedLine(line.number, whole));
      }
      started = true;
      turn.line = line.number;
      builder.addTurn(line.name, std::move(turn));
    });
  }
  if (!started && !hasHeader) throw InputError("record", Message("record.empty"));
  return builder.finish();
}

}  // namespace yatz
