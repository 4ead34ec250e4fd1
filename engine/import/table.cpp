#include "engine/import/table.hpp"

#include <cmath>

namespace yatz::importer {
namespace {

/// The only column whose name starts with this text in some language, as `Anno` and `D` do.
std::optional<ColumnId> columnBegun(const Ruleset& rules, Text text) try {
  return findColumn(rules, text);
} catch (const InputError&) {
  // French sheets are headed by initials, which may be ambiguous across languages but not within one.
  for (const Language language : {Language::english, Language::french}) {
    std::vector<ColumnId> begun;
    for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
      if (fold(worded(asColumn(rules, column), language)).starts_with(fold(text))) begun.push_back(column);
    }
    if (begun.size() == 1) return begun[0];
  }
  return std::nullopt;
}

/// The player's name in a heading such as `Ana down` or `Ana score`. If the heading names a column, it sets
/// `column`.
Text nameAmong(const Ruleset& rules, std::optional<ColumnId>& column, Text text) {
  const auto tokens = tokensOf(text);
  const Cursor first(tokens);
  for (Cursor at = first; !at.done(); at.skip()) {
    Cursor after = at;
    const bool isFirst = at - first == 0;
    const auto named = isFirst || !at->gap.empty() ? takeColumn(rules, after) : std::nullopt;
    const bool isScore = !named && !isFirst && !at->gap.empty() && at->key.size() > 2 && after.take("points");
    if (!(named || isScore) || !(isFirst || after.done())) continue;
    if (named) column = named;
    return isFirst ? trimMarks(text.substr(after->text.data() - text.data()), " ()") : first.upTo(at);
  }
  return trimMarks(text, ": ");
}

/// The box that a label means when it comes a second time: `Three` below the face boxes is three of a kind,
/// and `Poker` below four of a kind is the Yahtzee.
std::optional<BoxId> otherSense(const Ruleset& rules, BoxId box) {
  if (faceOf(rules, box) > 0) return boxCalled(rules, std::to_string(faceOf(rules, box)) + " of a kind");
  if (boxCalled(rules, "full house") == box) return boxCalled(rules, "villa");
  return boxCalled(rules, "4 of a kind") == box ? boxCalled(rules, "yahtzee") : std::nullopt;
}

}  // namespace

bool Table::repeats(std::size_t column) const {
  std::set<Text> seen;
  return count(column, [&](Text cell) { return !seen.insert(cell).second; }) > 0;
}

void Table::takeOwners(std::size_t column, Terms heading) {
  Text carried;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Text cell = rows[i]->cell(column);
    const bool isSum = cell != carried && !mayBeName(cell) && is(cell, "sum standing");
    if (!isSum && (!cell.empty() || heading.has("state over"))) carried = cell;
    owners[i].take(heading, carried);
  }
}

std::vector<Table> tablesOf(Attempt& attempt, const Grid& grid, RowTest isHeader, RowTest isRow) {
  if (!isRow && !anyOf(grid, isHeader)) return {};
  static const Row kNone;
  std::vector<Table> tables(isRow ? 1 : 0, {&kNone});
  Owner above;
  bool isBelowRows = false;
  for (const Row& row : grid) {
    const std::string text = row.text();
    const bool isTitle = row.isComment || (row.cells.size() == 1 && !attempt.senseOf(text).isBox() &&
                                           !attempt.entryOf(text).dice);
    if (!row.isComment && isHeader(row)) {
      tables.push_back({&row, {}, {}, row.cells.size()});
    } else if (!tables.empty() && (isRow ? isRow(row) : !isTitle)) {
      if (row.isRagged) attempt.fault(row.line, "record.ragged");
      tables.back().rows.push_back(&row);
      tables.back().owners.push_back(above);
      tables.back().width = std::max(tables.back().width, row.cells.size());
      isBelowRows = true;
    } else {
      const bool startsGame = isOccasion(text) && !(attempt.hasOrder && mentions(text, "turn"));
      if (startsGame && std::exchange(isBelowRows, false)) above = {};
      if (startsGame) above.takeOccasion(text);
      if (!startsGame || tables.empty()) attempt.leaveOut(row.line, text, row.isComment);
    }
  }
  std::erase_if(tables, [](const Table& table) { return table.rows.empty(); });
  return tables;
}

void Track::takeHeading(const Ruleset& rules, Text text) {
  if (text.empty()) return;
  heading = text;
  if (hasColumns(rules)) {
    if (mentions(text, "column")) text = tokensOf(text).end()[-2].text;
    // Columns may be numbered, as those of Triple Yahtzee are.
    static constexpr std::array<Text, kMaxColumns> kRoman{"I", "II", "III", "IV", "V", "VI"};
    const auto tokens = tokensOf(text);
    const bool isOrdinal =
        tokens.size() == 3 && tokens[0].isNumber() && tokens[1].gap.empty() && tokens[1].key.size() == 2;
    const Text* roman = firstOf(kRoman, [&](Text numeral) { return numeral == text; });
    const int number = roman       ? static_cast<int>(roman - kRoman.data()) + 1
                       : isOrdinal ? tokens[0].value
                                   : parseWhole(text).value_or(0);
    if (number > 0 && number <= std::ssize(rules.columns())) return void(column = number - 1);
    if (!column && (column = columnCalled(rules, text))) return;
  }
  if (isOccasion(text) && !text.starts_with('#')) return takeOccasion(text);
  const Text name = is(text, "points") ? "" : nameAmong(rules, column, text);
  if (name.empty() || (hasColumns(rules) && !column && (column = columnBegun(rules, name)))) return;
  takeOccasion(this->name());
  player = {std::string(name)};
}

void settleScorecard(Attempt& attempt, std::vector<Track>& tracks, bool areRows) {
  if (tracks.empty()) return;
  const Ruleset& rules = *attempt.rules;
  BoxSet named;
  for (const Mark& mark : tracks[0].marks) {
    if (const auto& one = attempt.senseOf(mark.label); one.isBox()) named |= BoxSet::of(one.box);
  }
  BoxSet seen;
  for (std::size_t i = 0; i < tracks[0].marks.size(); ++i) {
    for (Track& track : tracks) track.marks[i].entry = attempt.entryOf(track.marks[i].text);
    const bool holdsPoints = anyOf(tracks, [&](auto& track) { return track.marks[i].isPoints(); });
    const Text label = tracks[0].marks[i].label;
    Sense sense = attempt.senseOf(label);
    attempt.foreign += sense.isForeign() && !holdsPoints ? 1 : 0;
    // A label that no box has may be the start or a misspelling of one that the scorecard lacks.
    const bool isStray = sense.isUnknown() && holdsPoints && !mentions(label, kAside);
    std::vector<BoxId> meant;
    if (isStray) meant = boxesBegun(rules, parsePoints(label) == 0 ? "minus" : label);
    std::optional<BoxId> other = isStray && meant.empty() ? misspeltBox(rules, label) : std::nullopt;
    if (sense.isBox() && !sense.column && seen.has(sense.box)) other = otherSense(rules, sense.box);
    if (other) meant = {*other};
    std::erase_if(meant, [&](BoxId box) { return named.has(box) || seen.has(box); });
    if (meant.size() == 1) {
      sense = Sense::ofBox(meant[0]);
      attempt.assume(Message("record.took_box", {{"text", excerpt(label)}, {"box", asBox(rules, meant[0])}}));
    }
    if (sense.isBox()) seen |= BoxSet::of(sense.box);
    for (Track& track : tracks) track.marks[i].sense = sense;
  }
  keepPlayers(attempt, tracks, areRows);
}

void dealTrack(Attempt& attempt, Track& track) {
  for (Mark& mark : track.marks) mark.sense.column = mark.sense.column ? mark.sense.column : track.column;
  // A blank box is kept, since it shows that the scorecard has a row for that box.
  const bool hasOne = !hasColumns(*attempt.rules);
  std::erase_if(track.marks,
                [&](auto& one) { return one.isBlank() && !(one.isBox() && (hasOne || one.sense.column)); });

  track.track = attempt.newTrack();
  attempt.deal(track, std::move(track.marks));
}

void Aggregates::add(const std::vector<Mark>& marks) {
  ++tracks;
  places_.resize(std::max(places_.size(), marks.size()), {0, HUGE_VAL, -HUGE_VAL, 0});
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const auto [sum, least, most, count] = places_[i];
    const double points = marks[i].points();
    if (marks[i].isPoints())
      places_[i] = {sum + points, std::min(least, points), std::max(most, points), count + 1};
  }
}

bool Aggregates::give(const std::vector<Mark>& marks, Text heading) const {
  const bool isMax = fold(heading) == "max";
  std::array holds{!isMax, !isMax, true, !isMax, !isMax};
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const auto [sum, least, most, count] = i < places_.size() ? places_[i] : std::array<double, 4>();
    const std::array due{sum, least, most, sum / std::max(count, 1.0), most - least};
    for (int kind = 0; kind < 5 && marks[i].isNumber(); ++kind)
      holds.at(kind) &= std::abs(marks[i].points() - due.at(kind)) < 1;
  }
  return tracks > 1 && timesIn(holds, true) > 0;
}

}  // namespace yatz::importer
