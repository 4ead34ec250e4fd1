// The printed card: a row for each box. Cards may stand under one another, and their halves side by side.
#include <algorithm>

#include "engine/import/card.hpp"
#include "engine/import/layouts.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// A column of labels, and the columns up to the next one.
struct Strip {
  std::size_t labels = 0;
  std::size_t first = 0;
  std::size_t end = 0;
};

/// The rows of a strip that make one card, or half of one.
struct Block {
  Strip strip;
  std::vector<const Row*> titles = {};
  std::vector<const Row*> headers = {};
  std::vector<const Row*> rows = {};
  BoxSet boxes = {};
};

bool isFigure(std::string_view cell) { return !cell.empty() && (parsePoints(cell) || sheetNumber(cell)); }

/// The columns in which most words name boxes or sums. The first may also be just the numbers 1 to 6.
std::vector<Strip> stripsOf(Attempt& attempt, const Grid& grid) {
  struct Tally {
    int boxes = 0;
    int others = 0;
    /// Boxes on a row that has another box, with its points, further left.
    int beside = 0;
    std::string numbers;
    BoxSet kinds;
  };
  std::vector<Tally> tallies;
  for (const Row& row : grid) {
    tallies.resize(std::max(tallies.size(), row.cells.size()));
    for (std::size_t i = 0; i < row.cells.size() && !row.isComment; ++i) {
      if (isFigure(row.cells[i]) && tallies[i].numbers.size() <= kFaces) tallies[i].numbers += row.cells[i];
      if (row.cells[i].empty() || isFigure(row.cells[i])) continue;
      const Meaning& meaning = attempt.meaningOf(row.cells[i]);
      if (meaning.isBox() || meaning.kind == Meaning::Kind::foreign) ++tallies[i].boxes;
      if (meaning.isBox()) tallies[i].kinds |= BoxSet::of(meaning.box);
      if (meaning.isBox() && i > 1 && isFigure(row.cells[i - 1]) && isFigure(row.cell(i + 1)) && attempt.meaningOf(row.cells[0]).isBox()) ++tallies[i].beside;
      if (meaning.kind == Meaning::Kind::unknown && row.cells.size() > i + 1 && isFigure(row.cells[i + 1])) ++tallies[i].others;
      if (meaning.kind == Meaning::Kind::unknown && i > 0 && attempt.meaningOf(row.cells[i - 1]).isBox() && !isFigure(row.cells[i - 1])) tallies[i].others += 2;
    }
  }
  std::vector<Strip> strips;
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    // A lone name further right is a player's, or a title.
    const int least = strips.empty() || tallies[i].beside > 0 ? 1 : 2;
    const bool isFirst = i == 0 || (i == 1 && tallies[0].numbers.empty() && tallies[0].others == 0);
    const bool isNumbered = strips.empty() && isFirst && tallies[i].numbers.starts_with("123456") && tallies[i].numbers != "1234567" &&
                            i + 1 < tallies.size() && tallies[i + 1].boxes < 2;
    if (!isNumbered && ((least == 1 ? tallies[i].boxes : tallies[i].kinds.size()) < least || 2 * tallies[i].boxes < tallies[i].others)) continue;
    // The same boxes in a second language are text beside the first.
    if (!strips.empty() && strips.back().labels + 1 == i && tallies[i - 1].boxes >= tallies[i].boxes) continue;
    if (!strips.empty() && tallies[strips.back().labels].boxes == 1 && tallies[i].beside == 0 && !tallies[strips.back().labels].numbers.starts_with("123456")) strips.pop_back();
    if (!strips.empty()) strips.back().end = i;
    strips.push_back({i, strips.empty() ? 0 : i, tallies.size()});
  }
  return strips;
}

/// Sorts a strip's rows into blocks.
class BlockFinder {
 public:
  BlockFinder(Attempt& attempt, const Grid& grid, Strip strip) : attempt_(attempt), strip_(strip), next_{strip} {
    holdsPoints_.resize(strip.end);
    for (const Row& row : grid) {
      for (std::size_t i = strip.first; i < std::min(strip.end, row.cells.size()); ++i)
        holdsPoints_[i] = holdsPoints_[i] || (i != strip.labels && attempt.meaningOf(row.cell(strip.labels)).isBox() && entryOf(row, i).isPoints());
    }
    for (const Row& row : grid) take(row);
    if (blocks.empty()) return;
    blocks.back().rows.insert(blocks.back().rows.end(), next_.rows.begin(), next_.rows.end());
    for (const auto* rows : {&next_.titles, &next_.headers}) {
      for (const Row* row : *rows) leaveOut(attempt_, slice(*row));
    }
  }

  Row slice(const Row& row) const {
    Row part{row.line, {}, false, row.isComment};
    for (std::size_t i = strip_.first; i < std::min(strip_.end, row.cells.size()); ++i) part.cells.push_back(row.cells[i]);
    return part;
  }

  std::vector<Block> blocks;

 private:
  Entry entryOf(const Row& row, std::size_t column) const { return readEntry(*attempt_.rules, row.cell(column)); }

  void take(const Row& row) {
    const std::string_view label = row.cell(strip_.labels);
    int values = 0;
    int names = 0;
    int cells = 0;
    bool counts = true;
    for (std::size_t i = strip_.first; i < std::min(strip_.end, row.cells.size()); ++i) {
      if (i == strip_.labels || row.cells[i].empty()) continue;
      const Entry entry = entryOf(row, i);
      ++cells;
      if (entry.isText() && holdsPoints_[i] && (i > strip_.labels || !label.empty()) && !row.cells[i].starts_with('=')) ++names;
      if (!entry.isText() && !entry.isBlank() && (holdsPoints_[i] || entry.isNumber()) && (i > strip_.labels || !label.empty())) counts = entry.points == ++values && counts;
    }
    if (cells == 0 && label.empty()) return;
    const Meaning& meaning = attempt_.meaningOf(label);
    const Terms terms = termsOf(label);
    const bool isOpen = !blocks.empty() && next_.headers.empty();
    // `Yahtzee` is a title or a corner, unless the card is waiting for that box.
    const bool isTitle = meaning.isBox() && values == 0 && isNamesake(*attempt_.rules, meaning.box) &&
                         (!isOpen || blocks.back().boxes.has(meaning.box) || isOccasion(label) || names > 1);
    if (cells == 0 && meaning.isBox() && !isTitle && !row.isComment && hidesPoints(row, label, meaning.box))
      attempt_.fault(row.line, Message("record.unexplained", {{"text", excerpt(label)}}));
    if (!row.isComment && meaning.isBox() && !isTitle) return addBox(row, meaning);
    const bool numbersLanes = values > 0 && (terms.has(Term::game, Term::date, Term::player, Term::column) || (!isOpen && (label.empty() || terms.has(Term::box))) || (counts && values > 1 && (!isOpen || termsAmong(label).has(Term::section))));
    const bool heads = !meaning.isSum() || !isOpen || termsAmong(label).has(Term::section, Term::upper, Term::lower);
    if (numbersLanes || (names > 0 && names >= values && heads)) return next_.headers.push_back(&row);
    if (row.isComment || (values == 0 && !(meaning.isKnown() && cells > 0 && isOpen) && meaning.kind != Meaning::Kind::foreign)) return next_.titles.push_back(&row);
    // Above the first header, figures are a title's.
    const auto isYear = [](const std::string& cell) { return sheetNumber(cell) >= 1900 && sheetNumber(cell) <= 2200; };
    if (blocks.empty() && next_.headers.empty() && values == 1 && std::any_of(row.cells.begin(), row.cells.end(), isYear)) return next_.titles.push_back(&row);
    (isOpen && next_.rows.empty() ? blocks.back() : next_).rows.push_back(&row);
  }

  /// On a row with no cells, what follows the box's name may be its points: `Full house 25`, `sixes twelve`.
  bool hidesPoints(const Row& row, std::string_view label, BoxId box) const {
    const std::vector<Token> tokens = tokensOf(label.substr(0, label.find('(')));
    Cursor at(tokens);
    if (!takeBox(*attempt_.rules, at) || (takeColumn(*attempt_.rules, at), at.done())) return false;
    const Token& last = tokens.end()[-2];
    return last.isNumber() ? last.value > kFaces || (row.isTyped && last.value != faceOf(*attempt_.rules, box)) : row.isTyped;
  }

  void addBox(const Row& row, const Meaning& meaning) {
    const auto isFirst = [&](const Row* one) { return attempt_.meaningOf(one->cell(strip_.labels)).isBox(); };
    const bool repeats = !blocks.empty() && (*std::find_if(blocks.back().rows.begin(), blocks.back().rows.end(), isFirst))->cell(strip_.labels) == row.cell(strip_.labels) && blocks.back().boxes.size() > 1;
    // `Lower section` on a line of its own does not end the card.
    const auto isSubheading = [&](const Row* title) { return attempt_.meaningOf(title->cell(strip_.labels)).isSum(); };
    if (blocks.empty() || repeats || !next_.headers.empty() || !std::all_of(next_.titles.begin(), next_.titles.end(), isSubheading))
      blocks.push_back(next_);
    next_ = {strip_};
    blocks.back().rows.push_back(&row);
    blocks.back().boxes |= BoxSet::of(meaning.box);
    if (blocks.back().rows.size() > limits::kCardRows)
      attempt_.fault(row.line, Message(ErrorCode::tooLarge, "record.too_many_rows", {{"limit", limits::kCardRows}})), throw RuledOut();
  }

  Attempt& attempt_;
  Strip strip_;
  std::vector<bool> holdsPoints_;
  /// What stands above the next box.
  Block next_;
};

class CardReader {
 public:
  CardReader(Attempt& attempt, bool isOnly) : attempt_(attempt), isOnly_(isOnly) {}

  void read(const Block& block) {
    Card card = cardOf(block);
    settleCard(attempt_, card);
    for (const Row* row : block.rows) {
      const bool isOnePlayer = std::all_of(card.lanes.begin(), card.lanes.end(), [&](const Lane& lane) { return lane.column && lane.owner.player.text == card.lanes[0].owner.player.text; });
      if (row->isRagged && (!isOnePlayer || attempt_.meaningOf(row->cell(block.strip.labels)).isBox()))
        attempt_.fault(row->line, Message("record.ragged"));
    }
    if (card.lanes.empty()) return;
    const Owner titled = ownerByTitles(block, card);
    const bool isHalf = !boxes_.empty() && !boxes_.meets(block.boxes) && (titled.game.empty() || titled.game == last_.game) && titled.player.text.empty();
    const auto isBare = [](const Lane& lane) { return lane.owner.player.text.empty() && lane.owner.game.empty() && !lane.column; };
    const bool inherits = std::all_of(card.lanes.begin(), card.lanes.end(), isBare) && titled.player.text.empty() && (isHalf || (block.headers.empty() && isHeaded_));
    if (inherits && isHalf && card.lanes.size() != lanes_.size())
      attempt_.fault(block.rows[0]->line, Message("record.uneven_halves"));
    for (std::size_t i = 0; i < card.lanes.size(); ++i) {
      Lane& lane = card.lanes[i];
      if (inherits && card.lanes.size() == lanes_.size()) std::tie(lane.owner, lane.column) = lanes_[i];
      if (lane.owner.player.text.empty()) lane.owner.player = isHalf ? last_.player : titled.player;
      if (lane.owner.player.text.empty() && lane.owner.game.empty() && attempt_.rules->columns().size() == 1) lane.owner.seat = i;
    }
    lanes_.clear();
    for (const Lane& lane : card.lanes) lanes_.emplace_back(lane.owner, lane.column);
    // Cards of one player each make a game together. Any other card is a game of its own.
    const bool isAlone = !card.lanes[0].owner.player.text.empty() && std::all_of(card.lanes.begin(), card.lanes.end(), [&](const Lane& lane) { return lane.owner.player.text == card.lanes[0].owner.player.text; });
    if (!isHalf) {
      isHeaded_ = inherits || !block.headers.empty();
      games_ += isAlone && wasAlone_ && titled.game.empty() ? 0 : 1;
      if (!isAlone || !wasAlone_ || !titled.game.empty()) last_ = titled;
      last_.player = titled.player;
      wasAlone_ = isAlone;
      boxes_ = {};
    }
    boxes_ |= block.boxes;
    for (Lane& lane : card.lanes) {
      lane.owner.game += '\n' + std::to_string(games_);
      if (lane.owner.title.empty()) lane.owner.title = last_.title;
      if (lane.owner.date.empty()) lane.owner.date = last_.date;
    }
    dealCard(attempt_, card);
  }

 private:
  Card cardOf(const Block& block) {
    const Strip& strip = block.strip;
    Card card;
    for (const Row* row : block.rows)
      card.labels.push_back({row->cell(strip.labels), row->line, attempt_.meaningOf(row->cell(strip.labels))});
    std::size_t end = 0;
    for (const auto* rows : {&block.headers, &block.rows}) {
      for (const Row* row : *rows) end = std::max(end, std::min(strip.end, row->cells.size()));
    }
    // A heading over merged cells is saved in the first of them.
    std::vector<std::string_view> carried(block.headers.size());
    for (std::size_t column = strip.first; column < end; ++column) {
      if (column == strip.labels) continue;
      Lane lane;
      lane.line = (block.headers.empty() ? block.rows.front() : block.headers.back())->line;
      for (const Row* row : block.rows) lane.cells.push_back(row->cell(column));
      for (std::size_t i = 0; i < block.headers.size(); ++i) {
        const Row& header = *block.headers[i];
        if (!header.cell(column).empty() || i + 1 == block.headers.size()) carried[i] = header.cell(column);
        const Terms corner = termsOf(header.cell(strip.labels));
        if (corner.isAside() && i + 1 < block.headers.size()) continue;
        const bool isOfGame = corner.has(Term::date) || (corner.has(Term::game) && i + 1 < block.headers.size());
        isOfGame && column > strip.labels && (i + 1 < block.headers.size() || isOccasion(carried[i])) ? takeOccasion(lane.owner, carried[i]) : takeHeading(*attempt_.rules, lane, carried[i]);
      }
      if (column > strip.labels || mayLead(lane, block)) card.lanes.push_back(std::move(lane));
    }
    return card;
  }

  /// Left of the labels stand their numbers or the names of the sections. What else stands there may say whose
  /// each row is, and this layout has no place for that.
  bool mayLead(const Lane& lane, const Block& block) {
    if (termsOf(lane.heading).has(Term::points)) return true;
    int last = 0;
    for (std::size_t i = 0; i < lane.cells.size(); ++i) {
      const std::string_view cell = lane.cells[i];
      const std::optional<int> number = parseWhole(cell);
      const bool isNumbering = number && *number <= static_cast<int>(limits::kCardRows) && (last == 0 || *number == last + 1 || (*number == 1 && last > 1));
      last = number.value_or(last);
      if (termsOf(lane.heading).has(Term::player, Term::game) && !cell.empty()) throw RuledOut();
      if (isNumbering || isRuled(cell) || attempt_.meaningOf(cell).isSum() || termsOf(lane.heading).has(Term::section, Term::remark)) continue;
      attempt_.fault(block.rows[i]->line, Message("record.unexplained", {{"text", excerpt(cell)}}));
    }
    if (last > 0) attempt_.skip(Message("record.skipped_column_index", {{"text", excerpt(lane.heading.empty() ? lane.cells[0] : lane.heading)}}));
    return false;
  }

  /// What the lines above a card say of it: its game, or whose it is.
  Owner ownerByTitles(const Block& block, const Card& card) {
    Owner owner;
    const bool isUnnamed = std::all_of(card.lanes.begin(), card.lanes.end(), [](const Lane& lane) { return lane.owner.player.text.empty(); });
    const bool isOneSheet = card.lanes.size() == 1 || card.lanes[0].column || !card.lanes[0].owner.game.empty();
    for (const Row* row : block.titles) {
      Row title{row->line, {}, false, row->isComment};
      for (std::size_t i = block.strip.first; i < std::min(block.strip.end, row->cells.size()); ++i) title.cells.push_back(row->cells[i]);
      const std::string text(trimMarks(title.text(), "=-*_: "));
      const std::size_t colon = text.find_first_of(":,");
      const bool isLabelled = colon != std::string::npos && termsOf(text.substr(0, colon)).has(Term::player) && text.find(',', colon + 1) == std::string::npos;
      const bool isName = !isOnly_ && words(text).size() <= 2 && !isOccasion(text) && termsAmong(text).empty() && !attempt_.meaningOf(text).isKnown() && text.find_first_of("0123456789!") == std::string::npos;
      if (isUnnamed && isOneSheet && (isLabelled || isName)) {
        owner.player = {std::string(trim(text.substr(isLabelled ? colon + 1 : 0)))};
      } else if (isOccasion(text) && !isOnly_) {
        takeOccasion(owner, text);
      } else {
        if (owner.date.empty()) owner.date = dateIn(text);
        leaveOut(attempt_, title);
      }
    }
    if (const std::string_view corner = block.headers.empty() ? "" : block.headers.back()->cell(block.strip.labels); isOccasion(corner)) {
      takeOccasion(owner, corner);
    } else if (isUnnamed && isOneSheet && !isOnly_ && termsAmong(corner).empty() && !attempt_.meaningOf(corner).isKnown() && !corner.empty()) {
      owner.player = {std::string(corner)};
    }
    return owner;
  }

  Attempt& attempt_;
  /// No box comes twice, so a title is not needed to tell cards apart.
  bool isOnly_;
  /// Of the card before: its boxes, its lanes, and what its titles said.
  BoxSet boxes_;
  std::vector<std::pair<Owner, std::optional<ColumnId>>> lanes_;
  Owner last_;
  bool wasAlone_ = false;
  bool isHeaded_ = false;
  int games_ = 0;
};

}  // namespace

void readBoxesDown(Attempt& attempt, const Grid& grid) {
  std::vector<Block> blocks;
  for (const Strip& strip : stripsOf(attempt, grid)) {
    for (Block& block : BlockFinder(attempt, grid, strip).blocks) blocks.push_back(std::move(block));
  }
  std::stable_sort(blocks.begin(), blocks.end(), [](const Block& a, const Block& b) { return a.rows[0]->line + (a.strip.first > 0 ? 2 : 0) < b.rows[0]->line + (b.strip.first > 0 ? 2 : 0); });
  BoxSet seen;
  bool isOnly = true;
  for (const Block& block : blocks) {
    isOnly = isOnly && !seen.meets(block.boxes);
    seen |= block.boxes;
  }
  CardReader reader(attempt, isOnly);
  for (const Block& block : blocks) reader.read(block);
}

}  // namespace yatz::importer
