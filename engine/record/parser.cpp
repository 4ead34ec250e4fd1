// Lines, fields and turns. headers.cpp says what the fields mean.
#include <algorithm>

#include "engine/record/format.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// `25514 keep 55, 15546 keep 55, 45545 score full-house 25`
class TurnParser {
 public:
  TurnParser(const Ruleset& rules, std::string_view text) : rules_(rules), words_(words(text, " ,")) {}

  RecordedTurn parse() {
    RecordedTurn turn;
    if (take("announce")) turn.announced = cell();
    while (isDice(next())) {
      turn.rolls.push_back({dice()});
      if (turn.rolls.size() == 1 && take("announce")) turn.announced = cell();
      if (take("keep")) turn.rolls.back().kept = take("none") ? Dice() : dice();
    }
    if (take("...")) turn.finalDice = dice();
    if (take("score")) {
      turn.box = cell();
      if (!next().starts_with('+') && parseWhole(next())) turn.points = number();
      if (next().starts_with('+')) turn.extraPoints = number();
      if (take("spare")) turn.spare = number();
    }
    require(at_ == words_.size() && !words_.empty());
    checkTurnDice(rules_, turn);
    return turn;
  }

 private:
  bool isDice(std::string_view word) const {
    return !word.empty() && word.find_first_not_of(digitsOf(rules_.cup())) == std::string_view::npos;
  }
  std::string_view next() const { return at_ < words_.size() ? words_[at_] : ""; }
  bool take(std::string_view word) { return next() == word && ++at_ > 0; }
  void require(bool holds) const {
    if (holds) return;
    throw InputError("record",
                     Message(ErrorCode::badRecord, "record.unexpected", {{"text", excerpt(next())}}));
  }

  Dice dice() {
    require(isDice(next()));
    return Dice::parse(words_[at_++], rules_.cup());
  }
  int number() {
    const int given = parseWhole(next()).value_or(-1);
    require(given >= 0 && given <= limits::kPoints);
    ++at_;
    return given;
  }
  Cell cell() {
    const std::vector<Cell>& cells = rules_.cells();
    auto* found = firstOf(cells, [&](Cell one) { return rules_.cellName(one) == next(); });
    require(found != nullptr);
    ++at_;
    return *found;
  }

  const Ruleset& rules_;
  std::vector<std::string_view> words_;
  std::size_t at_ = 0;
};

}  // namespace

RecordedTurn parseTurn(const Ruleset& rules, std::string_view text) {
  return TurnParser(rules, text).parse();
}

std::size_t findUnquoted(std::string_view text, char wanted) {
  bool isQuoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (isQuoted && text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      isQuoted = !isQuoted;
    } else if (text[i] == wanted && !isQuoted) {
      return i;
    }
  }
  // An unclosed quote is an ordinary character.
  return isQuoted ? text.find(wanted) : std::string_view::npos;
}

PlayerName nameFrom(std::string_view text) {
  const auto name = text.starts_with('"') ? jsonIn(text) : std::nullopt;
  return name ? PlayerName{name->get<std::string>(), true} : PlayerName{std::string(text)};
}

std::optional<FieldLine> fieldIn(int line, std::string_view text, int format) {
  const std::size_t colon = findUnquoted(text, ':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string_view key = text.substr(0, text.find_first_of(" :"));
  const auto place = std::find(kFieldNames.begin(), kFieldNames.end(), key) - kFieldNames.begin();
  const auto field = static_cast<Field>(place);
  const std::string_view name = trim(text.substr(key.size(), colon - key.size()));
  if (field > (format < 2 ? Field::computer : Field::history) || (!name.empty() && !isOfPlayer(field)))
    return std::nullopt;
  return FieldLine{line, field, nameFrom(name), std::string(trim(text.substr(colon + 1)))};
}

SavedMatch parseRecord(std::string_view text, const RulesChoice& choice, int firstLine) {
  Headers headers;
  std::vector<std::pair<int, std::string_view>> turns;
  int format = 0;
  int number = firstLine - 1;
  for (const std::string_view line : split(text, "\n")) {
    ++number;
    const std::size_t comment = std::min(findUnquoted(line, '#'), line.size());
    if (comment < line.size()) headers.comments.emplace_back(number, line.substr(comment));
    const std::string_view body = trim(line.substr(0, comment));
    if (body.empty()) continue;
    const std::optional<FieldLine> field = fieldIn(number, body, format);
    field ? headers.fields.push_back(*field) : void(turns.emplace_back(number, body));
    if (format == 0) format = headers.format();
    if (format == 0) break;
  }
  // A format 1 file with no `detail` field was written by hand, not saved by yatz.
  const FieldLine* detail = headers.find(Field::detail);
  if (format == 0 || (detail == nullptr ? format == 1 : detail->value != "rolls"))
    throw InputError("record", Message(ErrorCode::badRecord, "record.not_saved"));
  if (turns.size() > limits::kTurns)
    throw InputError("record",
                     Message(ErrorCode::tooLarge, "record.too_many_turns", {{"limit", limits::kTurns}}));

  const Rules named = choice.overrides ? nullptr : headers.rules();
  Record record{named ? named : choice.rules, {}};
  for (const auto& written : turns) {
    atRecordLine(written.first, [&] {
      const std::size_t colon = findUnquoted(written.second, ':');
      const bool isNamed = colon != std::string_view::npos;
      RecordedTurn turn = parseTurn(*record.rules, written.second.substr(isNamed ? colon + 1 : 0));
      turn.player = seatOf(record, nameFrom(trim(written.second.substr(0, isNamed ? colon : 0))));
      turn.line = written.first;
      record.turns.push_back(std::move(turn));
    });
  }
  return withHeaders(std::move(record), headers);
}

}  // namespace yatz
