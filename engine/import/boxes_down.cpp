// The printed scorecard's layout, with a row for each box. Scorecards may stand under one another, and their
// halves side by side.
#include "engine/import/table.hpp"

namespace yatz::importer {
namespace {

/// A column of labels, and the columns that go with it.
struct Strip {
  std::size_t labels = 0, first = 0, end = 0;

  std::string textOf(const Row& row) const { return row.text(first, end); }
  std::size_t endIn(const Row& row) const { return std::min(end, row.cells.size()); }
};

/// The rows of a strip that make one scorecard, or half of one.
struct Block : Strip {
  std::vector<const Row*> titles = {}, headers = {}, rows = {};
  BoxSet boxes = {};
};

bool isFigure(Text cell) { return !cell.empty() && (parsePoints(cell) || sheetNumber(cell)); }

/// Finds the columns of labels: those in which most words name boxes. The first may also be just the numbers
/// 1 to 6.
std::vector<Strip> stripsOf(Attempt& attempt, const Grid& grid) {
  struct Tally {
    /// `beside` counts the boxes that have another box and its points to their left, as in a scorecard's
    /// right half. `others` weighs the words that are no box.
    int boxes = 0, beside = 0, others = 0;
    std::string numbers;
    BoxSet kinds;
  };
  std::vector<Tally> tallies;
  for (const Row& row : grid) {
    tallies.resize(std::max(tallies.size(), row.cells.size()));
    for (std::size_t i = 0; i < row.cells.size() && !row.isComment; ++i) {
      Tally& tally = tallies[i];
      if (isFigure(row.cells[i]) && tally.numbers.size() <= kFaces) tally.numbers += row.cells[i];
      if (row.cells[i].empty() || isFigure(row.cells[i])) continue;
      const Sense& sense = attempt.senseOf(row.cells[i]);
      const bool isAfterBox = !isFigure(row.cell(i - 1)) && attempt.senseOf(row.cell(i - 1)).isBox();
      tally.boxes += sense.isBox() || sense.isForeign();
      if (sense.isUnknown()) tally.others += isFigure(row.cell(i + 1)) + 2 * isAfterBox;
      if (!sense.isBox()) continue;
      tally.kinds |= BoxSet::of(sense.box);
      tally.beside += i > 1 && isFigure(row.cell(i - 1)) && isFigure(row.cell(i + 1)) &&
                      attempt.senseOf(row.cell(0)).isBox();
    }
  }
  std::vector<Strip> strips;
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    const auto& [boxes, beside, others, numbers, kinds] = tallies[i];
    const bool isFirst = strips.empty() && i <= (tallies[0].numbers.empty() && tallies[0].others == 0);
    const bool isNumbered = isFirst && numbers.starts_with("123456") && numbers != "1234567" &&
                            i + 1 < tallies.size() && tallies[i + 1].boxes < 2;
    // A single box's name to the right of the labels is more likely a player or a title.
    const bool hasBoxes = strips.empty() || beside > 0 ? boxes > 0 : kinds.size() > 1;
    if (!isNumbered && (!hasBoxes || 2 * boxes < others)) continue;
    const Tally* last = strips.empty() ? nullptr : &tallies[strips.back().labels];
    // Labels right beside other labels are a translation, not a second scorecard.
    if (i > 0 && last == &tallies[i - 1] && last->boxes >= boxes) continue;
    if (last && last->boxes == 1 && beside == 0 && !last->numbers.starts_with("123456")) strips.pop_back();
    if (!strips.empty()) strips.back().end = i;
    strips.push_back({i, strips.empty() ? 0 : i, tallies.size()});
  }
  return strips;
}

/// Whether a label with no cells beside it may have its points inside: `Full house 25`, `sixes twelve`.
bool hidesPoints(const Ruleset& rules, Text label, bool isTyped) {
  const auto tokens = tokensOf(label.substr(0, label.find('(')));
  Cursor at(tokens);
  const auto box = takeBox(rules, at);
  if (takeColumn(rules, at); !box || at.done()) return false;
  const Token& last = tokens.end()[-2];
  return last.value > kFaces || (isTyped && !(last.isNumber() && last.value == faceOf(rules, *box)));
}

enum class RowKind { blank, box, header, title, figures };

/// `pointed` says which columns hold points. `open` is the scorecard that the row would go on, if there is
/// one.
RowKind kindOf(Attempt& attempt, const Row& row, Strip strip, std::span<char> pointed, const Block* open) {
  const Text label = row.cell(strip.labels);
  int cells = 0, values = 0, names = 0, counting = 0;
  for (std::size_t i = strip.first; i < strip.endIn(row); ++i) {
    if (i == strip.labels || row.cells[i].empty() || (++cells, i < strip.labels && label.empty())) continue;
    const Entry entry = attempt.entryOf(row.cells[i]);
    // Above a scorecard, such a number is the year in its title.
    if (!open && isYear(entry.points) && !is(label, "date game") && !label.empty()) continue;
    names += entry.isText() && pointed[i] && !row.cells[i].starts_with('=');
    if (entry.isNumber() || (pointed[i] && (entry.isCross() || entry.isFlag())))
      counting += entry.points == ++values;
  }
  if (cells == 0 && label.empty()) return RowKind::blank;
  const Sense& sense = attempt.senseOf(label);
  // With no points beside it, `Yahtzee` is a title or heads the labels, unless the open scorecard still lacks
  // that box.
  const bool isAwaited = open && !open->boxes.has(sense.box) && !isOccasion(label) && names < 2;
  const Ruleset& rules = *attempt.rules;
  if (sense.isBox() && !row.isComment && (values > 0 || isAwaited || !isNamesake(rules, sense.box))) {
    if (cells == 0 && hidesPoints(*attempt.rules, label, row.isTyped)) attempt.unexplained(row.line, label);
    return RowKind::box;
  }
  const bool isCounted = values > 1 && counting == values && (!open || mentions(label, "section"));
  const bool heads = is(label, "game date player column") || (!open && (label.empty() || is(label, "box")));
  const bool mayHead = !sense.isSum() || !open || mentions(label, "section upper lower");
  if (isCounted || (values > 0 && heads) || (names >= std::max(values, 1) && mayHead)) return RowKind::header;
  const bool isOnScorecard = values > 0 || sense.isForeign() || (sense.isKnown() && cells > 0 && open);
  return isOnScorecard && !row.isComment ? RowKind::figures : RowKind::title;
}

std::vector<Block> blocksOf(Attempt& attempt, const Grid& grid, Strip strip) {
  const auto senseOf = [&](auto* row) { return attempt.senseOf(row->cell(strip.labels)); };
  std::vector<char> pointed(strip.end);
  for (const Row& row : grid) {
    for (std::size_t i = strip.first; i < strip.endIn(row) && senseOf(&row).isBox(); ++i)
      pointed[i] |= attempt.entryOf(row.cells[i]).isPoints();
  }
  std::vector<Block> blocks;
  Block next{strip};
  Text firstBox;
  for (const Row& row : grid) {
    Block* open = blocks.empty() || !next.headers.empty() ? nullptr : &blocks.back();
    const RowKind kind = kindOf(attempt, row, strip, pointed, open);
    if (kind == RowKind::title) next.titles.push_back(&row);
    if (kind == RowKind::header) next.headers.push_back(&row);
    if (kind == RowKind::figures) (open ? *open : next).rows.push_back(&row);
    if (kind != RowKind::box) continue;
    // `Lower section` on a line of its own does not end the scorecard.
    const bool isTitled = anyOf(next.titles, [&](const Row* title) { return !senseOf(title).isSum(); });
    if (!open || isTitled || (firstBox == row.cell(strip.labels) && open->boxes.size() > 1)) {
      open = &blocks.emplace_back(next);
      firstBox = row.cell(strip.labels);
    }
    next = {strip};
    open->rows.push_back(&row);
    open->boxes |= BoxSet::of(senseOf(&row).box);
    if (open->rows.size() > limits::kScorecardRows)
      throw InputError(
          "record", {atLine(row.line), Message("record.too_many_rows", {{"limit", limits::kScorecardRows}})});
  }
  if (blocks.empty()) return {};
  append(blocks.back().rows, next.rows);
  append(next.titles, next.headers);
  for (const Row* row : next.titles) attempt.leaveOut(row->line, strip.textOf(*row), row->isComment);
  return blocks;
}

/// Leaves out a column to the left of the labels, if it holds row numbers or the names of sections. Anything
/// else there may say whose each row is, which this layout can't read.
void leaveOutMargin(Attempt& attempt, const Track& track) {
  int last = 0;
  for (const Mark& mark : track.marks) {
    const int number = parseWhole(mark.text).value_or(-1);
    const bool counts = number >= 0 && number < kLeastTotal * kMaxColumns &&
                        (last == 0 || number == last + 1 || (number == 1 && last > 1));
    if (is(track.heading, "player game") && !mark.text.empty()) throw RuledOut();
    if (counts) last = number;
    if (counts || isRuled(mark.text) || is(track.heading, "section remark")) continue;
    if (!attempt.senseOf(mark.text).isSum()) attempt.unexplained(mark.line, mark.text);
  }
  if (last > 0) attempt.skip("record.skipped_column_index", track.heading.empty() ? "#" : track.heading);
}

/// Gives the game's columns, in order, to each headed track and the unheaded ones after it. Where columns are
/// alike, people write only the player's name, over the first.
void numberColumns(const Ruleset& rules, std::vector<Track>& tracks) {
  const auto count = std::ssize(rules.columns());
  const auto isBare = [](const Track& track) { return track.heading.empty() && !track.column; };
  for (auto first = tracks.begin(); tracks.end() - first >= count; ++first) {
    if (first->column || !std::all_of(first + 1, first + count, isBare)) continue;
    for (ColumnId column = 0; column < count; ++column) {
      static_cast<Owner&>(first[column]) = *first;
      first[column].heading = first->heading;
      first[column].column = column;
    }
  }
}

std::vector<Track> tracksOf(Attempt& attempt, const Block& block) {
  std::size_t end = 0;
  for (const auto* rows : {&block.headers, &block.rows}) {
    for (const Row* row : *rows) end = std::max(end, block.endIn(*row));
  }
  std::vector<Track> tracks;
  // A heading over merged cells is saved in the first of them.
  std::map<const Row*, Text> carried;
  for (std::size_t column = block.first; column < end; ++column) {
    if (column == block.labels) continue;
    Track track{{}, (block.headers.empty() ? block.rows.front() : block.headers.back())->line};
    for (const Row* row : block.rows)
      track.marks.push_back({row->line, row->cell(block.labels), {}, row->cell(column)});
    for (const Row* header : block.headers) {
      const bool isLast = header == block.headers.back();
      Text& text = carried[header];
      if (!header->cell(column).empty() || isLast) text = header->cell(column);
      const Terms corner = termsOf(header->cell(block.labels));
      const bool isOfGame = isLast ? corner.has("date") && isOccasion(text) : corner.has("date game");
      if (corner.has(kAside) && !isLast) continue;
      isOfGame ? track.takeOccasion(text) : track.takeHeading(*attempt.rules, text);
    }
    if (summaryCalled(track.heading) == SummaryRow::awards) {
      attempt.skip(about("record.skipped_column_derived", track.heading));
      continue;
    }
    // Points stand left of the labels only under a heading that says so.
    const bool isHeaded = is(track.heading, "points") || (track.column && block.labels + 1 == end);
    column > block.labels || isHeaded ? tracks.push_back(std::move(track)) : leaveOutMargin(attempt, track);
  }
  if (attempt.brief.suppliesColumns()) numberColumns(*attempt.rules, tracks);
  settleScorecard(attempt, tracks, false);
  return tracks;
}

/// The game or the player that the titles above a scorecard name. If it `isOnly`, the file's only scorecard,
/// its titles tell nothing apart and are mostly left out.
Owner ownerByTitles(Attempt& attempt, const Block& block, const std::vector<Track>& tracks, bool isOnly) {
  Owner owner;
  const bool lacksName = allOf(tracks, [](auto& track) { return !track.isNamed(); }) &&
                         (tracks.size() == 1 || tracks[0].column || !tracks[0].game.empty());
  const Text corner = block.headers.empty() ? "" : block.headers.back()->cell(block.labels);
  const auto isName = [&](Text text) {
    const bool hasSense = mentions(text, "box player game date sum upper lower sheet remark won points");
    return lacksName && (!isOnly || text == corner) && !text.empty() && !hasSense && !isOccasion(text) &&
           !attempt.senseOf(text).isKnown();
  };
  for (const Row* row : block.titles) {
    const std::string all = block.textOf(*row);
    const Text text = trimMarks(all, "=-*_: ");
    const auto halves = words(text, ":,");
    if (lacksName && halves.size() == 2 && is(halves[0], "player")) {
      owner.player = {std::string(halves[1])};
    } else if (isName(text) && words(text).size() <= 2 && !hasAny(text, "0123456789!")) {
      owner.player = {std::string(text)};
    } else {
      isOccasion(text) && !isOnly ? owner.takeOccasion(text)
                                  : attempt.leaveOut(row->line, all, row->isComment);
      if (owner.date.empty()) owner.date = dateIn(text);
    }
  }

  if (isOccasion(corner)) owner.takeOccasion(corner);
  if (isName(corner) && (!isOnly || tracks[0].column)) owner.player = {std::string(corner)};
  return owner;
}

}  // namespace

void readBoxesDown(Attempt& attempt, const Grid& grid) {
  std::vector<Block> blocks;
  for (const Strip& strip : stripsOf(attempt, grid)) append(blocks, blocksOf(attempt, grid, strip));
  // The right half of a scorecard may start a little above the left.
  const auto placeOf = [](auto& block) { return block.rows[0]->line + (block.first > 0 ? 2 : 0); };
  sortStably(blocks, [&](auto& a, auto& b) { return placeOf(a) < placeOf(b); });
  BoxSet boxes;
  const bool isOnly =
      !anyOf(blocks, [&](auto& one) { return std::exchange(boxes, boxes | one.boxes).meets(one.boxes); });
  // The previous scorecard: its tracks, what its titles said, whether it was one player's, and whether it had
  // a header.
  std::vector<Track> before;
  Owner last;
  bool wasAlone = false, wasHeaded = false;
  int games = 0;
  for (const Block& block : blocks) {
    std::vector<Track> tracks = tracksOf(attempt, block);
    const auto isFirsts = [&](auto& track) { return track.name() == tracks[0].name(); };
    // One player's columns may share a single sum, so a short row of sums is no fault.
    const bool isOneSheet = allOf(tracks, isFirsts) && allOf(tracks, &Track::column);
    for (const Row* row : block.rows) {
      if (row->isRagged && (!isOneSheet || attempt.senseOf(row->cell(block.labels)).isBox()))
        attempt.fault(row->line, "record.ragged");
    }
    // Words just left of other labels are names, not a scorecard with no points.
    if (block.end == block.labels + 1 && blocks.size() > 1) throw RuledOut();
    if (tracks.empty()) continue;
    const Owner titled = ownerByTitles(attempt, block, tracks, isOnly);
    const bool isHalf = games > 0 && !boxes.meets(block.boxes) && !titled.isNamed() &&
                        (titled.game.empty() || titled.game == last.game);
    const auto isBare = [](auto& one) { return !one.isNamed() && one.game.empty() && !one.column; };
    const bool inherits =
        allOf(tracks, isBare) && !titled.isNamed() && (isHalf || (block.headers.empty() && wasHeaded));
    if (inherits && isHalf && tracks.size() != before.size())
      attempt.fault(block.rows[0]->line, "record.uneven_halves");
    for (std::size_t i = 0; i < tracks.size(); ++i) {
      Owner& owner = tracks[i];
      if (inherits && tracks.size() == before.size()) owner = before[i], tracks[i].column = before[i].column;
      if (!owner.isNamed()) owner.player = isHalf ? last.player : titled.player;
      if (!owner.isNamed() && owner.game.empty() && !hasColumns(*attempt.rules)) owner.seat = i;
    }
    before = tracks;
    if (!isHalf) {
      // Scorecards of one player each make a game together. Any other scorecard is a game of its own.
      const bool isAlone = tracks[0].isNamed() && allOf(tracks, isFirsts);
      if (!std::exchange(wasAlone, isAlone) || !isAlone || !titled.game.empty()) ++games, last = titled;
      last.player = titled.player;
      wasHeaded = inherits || !block.headers.empty();
    }
    boxes = isHalf ? boxes | block.boxes : block.boxes;
    for (Track& track : tracks) {
      track.game += '\n' + std::to_string(games);
      if (track.title.empty()) track.title = last.title;
      if (track.date.empty()) track.date = last.date;
      dealTrack(attempt, track);
    }
  }
}

}  // namespace yatz::importer
