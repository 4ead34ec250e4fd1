// Whose each lane is, and of which game and column, from what heads it.
#include <algorithm>
#include <set>
#include <utility>

#include "engine/notation/terms.hpp"
#include "engine/rules/labels.hpp"
#include "engine/sheets/lanes.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/message.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// `3`, `12/03/2026` or `Game 3`.
bool namesGame(std::string_view text) {
  const std::size_t digit = text.find_first_of("0123456789");
  const std::string_view before = trimMarks(text.substr(0, digit), " #");
  return digit != std::string_view::npos &&
         (digit == 0 || isTerm(Term::game, before) || isTerm(Term::turn, before));
}

/// A word that heads points, whoever has them.
bool namesNobody(std::string_view text) {
  text = bareLabel(text);
  return text.empty() || isTerm(Term::points, text) || isTerm(Term::sum, text) || isTerm(Term::aside, text) ||
         isTerm(Term::count, text);
}

class LaneNamer {
 public:
  LaneNamer(const Ruleset& rules, const CardBlock& block, std::vector<PlayerLane>& lanes, Reading& reading)
      : rules_(rules), block_(block), lanes_(lanes), reading_(reading) {}

  void name() {
    const bool runsDown = block_.layout == CardBlock::Layout::down;
    bool isSettled = false;
    for (const CardSlot& caption : block_.captions) {
      const std::vector<std::string_view> texts =
          textsOf(caption, &caption != block_.captions.data() || !runsDown);
      const bool isFull =
          std::none_of(texts.begin(), texts.end(), [](std::string_view text) { return text.empty(); });
      const bool isPlayers = isTerm(Term::player, bareLabel(caption.label.text));
      // Above a header that tells the lanes apart stand only titles.
      const bool isTitle = runsDown && isSettled &&
                           (hasPlayers_ || !isPlayers || !isFull || (lanes_.size() > 1 && !differ(texts)));
      if (isTitle || !take(caption, texts, isPlayers)) skip(caption);
      if (&caption == block_.captions.data())
        isSettled = std::set(texts.begin(), texts.end()).size() == texts.size() && !needsColumns();
    }
    for (PlayerLane& lane : lanes_) {
      if (rules_.columns().size() == 1) lane.column = 0;
      // Where each column is a game of one player's, the games stand for players.
      if (runsDown && !hasPlayers_) lane.player = std::exchange(lane.game, "");
      if (lane.player.size() > limits::kNameBytes)
        throw InputError("", Message(ErrorCode::tooLarge, "error.too_long",
                                     {{"text", excerpt(lane.player)}, {"limit", limits::kNameBytes}}));
    }
    if (needsColumns()) refuseColumns();
    const auto isColumn = [](const PlayerLane& lane) { return isAnyColumn(lane.player); };
    if (rules_.columns().size() == 1 && lanes_.size() > 1 &&
        std::all_of(lanes_.begin(), lanes_.end(), isColumn))
      throw InputError("", Message(ErrorCode::badRecord, "record.columns_not_players",
                                   {{"first", lanes_[0].player}, {"second", lanes_[1].player}}));
  }

 private:
  static bool differ(const std::vector<std::string_view>& texts) {
    return std::adjacent_find(texts.begin(), texts.end(), std::not_equal_to()) != texts.end();
  }

  bool needsColumns() const {
    return rules_.columns().size() > 1 && !lanes_.empty() && !lanes_.front().column &&
           std::any_of(block_.slots.begin(), block_.slots.end(),
                       [](const CardSlot& slot) { return std::holds_alternative<BoxId>(slot.meaning); });
  }

  [[noreturn]] void refuseColumns() const {
    for (const PlayerLane& lane : block_.captions.empty() ? std::vector<PlayerLane>() : lanes_) {
      const std::string& heading = block_.captions.front().cells[lane.index].text;
      if (!heading.empty() && !splitGridHeading(rules_, heading)) findColumn(rules_, heading);
    }
    throw InputError("",
                     Message(ErrorCode::badSheet, "error.sheet_headings", {{"column", asColumn(rules_, 0)}}));
  }

  /// A merged cell has its text in the first of its lanes alone.
  std::vector<std::string_view> textsOf(const CardSlot& caption, bool mayBeMerged) const {
    std::vector<std::string_view> texts;
    std::string_view last;
    for (std::size_t lane = 0; lane < block_.lanes && texts.size() < lanes_.size(); ++lane) {
      if (!mayBeMerged || !caption.cells[lane].text.empty()) last = caption.cells[lane].text;
      if (lanes_[texts.size()].index == lane) texts.push_back(last);
    }
    return texts;
  }

  /// A whole name, the start of one, or an initial.
  std::optional<std::pair<std::string_view, ColumnId>> columnIn(std::string_view text) const try {
    const auto whole = splitGridHeading(rules_, text);
    // English comes last: cards with initials for headings are mostly in other languages.
    std::vector<Language> languages = Language::all();
    std::reverse(languages.begin(), languages.end());
    for (const Language language : languages) {
      for (ColumnId column = 0; text.size() == 1 && column < std::ssize(rules_.columns()); ++column) {
        if (worded(asColumn(rules_, column), language).starts_with(text)) return {{"", column}};
      }
    }
    return whole || text.size() < 3 ? whole : std::pair(std::string_view(), findColumn(rules_, text));
  } catch (const InputError&) {
    return std::nullopt;
  }

  /// False if the caption says nothing of use.
  bool take(const CardSlot& caption, const std::vector<std::string_view>& texts, bool isPlayers) {
    const auto all = [&](const auto& test) { return std::all_of(texts.begin(), texts.end(), test); };
    const bool isHeader = &caption == block_.captions.data() && (block_.layout == CardBlock::Layout::down ||
                                                                 block_.layout == CardBlock::Layout::keyed);
    // In a header, the label is only the corner above the boxes' names.
    const std::string_view label = isHeader ? "" : bareLabel(caption.label.text);
    if (needsColumns() && all([&](std::string_view text) { return columnIn(text).has_value(); })) {
      for (std::size_t i = 0; i < lanes_.size(); ++i) {
        const auto [player, column] = *columnIn(texts[i]);
        lanes_[i].column = column;
        if (!player.empty()) lanes_[i].player = player;
        hasPlayers_ = hasPlayers_ || !player.empty();
      }
      return true;
    }
    if (all([&](std::string_view text) { return text.empty() || (isHeader && namesNobody(text)); }))
      return true;
    if (isTerm(Term::aside, label)) return false;
    const bool isGames = isTerm(Term::game, label) ||
                         (!(isPlayers && !isHeader) &&
                          all([](std::string_view text) { return text.empty() || namesGame(text); }));
    const bool hasLabelledPlayers =
        block_.layout != CardBlock::Layout::down &&
        std::any_of(block_.captions.begin(), block_.captions.end(),
                    [](const CardSlot& other) { return isTerm(Term::player, other.label.text); });
    if (!isGames && (hasPlayers_ || (hasLabelledPlayers && !isPlayers))) return false;
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
      std::string& text = isGames ? lanes_[i].game : lanes_[i].player;
      if (!isHeader || !namesNobody(texts[i]))
        text += (text.empty() || texts[i].empty() ? "" : " ") + std::string(texts[i]);
    }
    hasPlayers_ = hasPlayers_ || !isGames;
    return true;
  }

  void skip(const CardSlot& caption) {
    CsvRow row{caption.label.line, {caption.label.text}};
    for (const CardText& cell : caption.cells) {
      if (!cell.text.empty() && row.cells.size() < kFaces) row.cells.push_back(cell.text);
    }
    const bool isRow = block_.layout == CardBlock::Layout::down;
    reading_.skipped.push_back(
        isRow ? skippedRow(row)
              : Message("record.skipped_column",
                        {{"text", excerpt(row.cells[0].empty() ? row.cells.back() : row.cells[0])}}));
  }

  const Ruleset& rules_;
  const CardBlock& block_;
  std::vector<PlayerLane>& lanes_;
  Reading& reading_;
  bool hasPlayers_ = false;
};

}  // namespace

void nameLanes(const Ruleset& rules, const CardBlock& block, std::vector<PlayerLane>& lanes,
               Reading& reading) {
  if (!lanes.empty()) LaneNamer(rules, block, lanes, reading).name();
}

}  // namespace yatz
