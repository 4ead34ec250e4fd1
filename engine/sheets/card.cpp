// Deals a card's lanes out to sheets, and the sheets to games.
#include "engine/sheets/card.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "engine/notation/terms.hpp"
#include "engine/rules/labels.hpp"
#include "engine/rules/pattern.hpp"
#include "engine/sheets/draft.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// The boxes that a label may stand for: by its start, by one of its words, or as the sign `-`.
std::vector<BoxId> boxesHinted(const Ruleset& rules, std::string_view label) {
  std::vector<BoxId> hinted =
      boxesBegun(rules, label == "-" || label == "−" || label == "–" ? "minus" : label);
  if (!hinted.empty() || hasTerm(Term::aside, label) || hasTerm(Term::printed, label)) return hinted;
  for (const std::string_view word : words(firstBytes(label, limits::kNameBytes))) {
    const std::optional<BoxId> box =
        parseWhole(word) || isTerm(Term::spelt, word) ? std::nullopt : boxCalled(rules, word);
    if (box && isFaceBox(rules.boxes()[*box])) hinted.push_back(*box);
  }
  return hinted;
}

/// Reads the start of a name, or a misspelling, as the box that the block lacks. Refuses another game's
/// boxes.
void settleLabels(const Ruleset& rules, CardBlock& block, std::vector<Slip>& guesses,
                  std::vector<Slip>& faults) {
  const auto has = [&](const Meaning& meaning) {
    return std::any_of(block.slots.begin(), block.slots.end(),
                       [&](const CardSlot& slot) { return slot.meaning == meaning; });
  };
  std::set<BoxId> seen;
  for (CardSlot& slot : block.slots) {
    const std::string_view name = bareLabel(slot.label.text);
    const bool holdsPoints = std::any_of(slot.cells.begin(), slot.cells.end(),
                                         [](const CardText& cell) { return parsePoints(cell.text); });
    // Below the face boxes, `Three` is short for three of a kind.
    if (isBox(slot.meaning) && !seen.insert(boxOf(slot.meaning)).second && !boxCalled(rules, name) &&
        faceCalled(rules, name)) {
      if (const auto box = boxCalled(rules, std::string(name) + " of a kind")) slot.meaning = *box;
    }
    if (isKnown(slot.meaning) || !holdsPoints || name.empty() || isTerm(Term::aside, name) ||
        isTerm(Term::printed, name))
      continue;
    std::vector<BoxId> begun = boxesHinted(rules, name);
    if (begun.empty() && isAbsentBox(rules, name))
      faults.push_back({slot.label.line,
                        Slip::kNobody,
                        {Message(ErrorCode::unknownBox, "error.box_absent", {{"text", excerpt(name)}})}});
    std::erase_if(begun, has);
    if (begun.size() == 1 && (name.size() > 1 || block.layout != CardBlock::Layout::tree)) {
      slot.meaning = begun.front();
    } else if (const auto meant = misspeltBox(rules, name); meant && !has(*meant)) {
      slot.meaning = *meant;
      guesses.push_back({slot.label.line,
                         Slip::kNobody,
                         {Message(ErrorCode::badRecord, "record.took_box",
                                  {{"text", excerpt(name)}, {"box", asBox(rules, *meant)}})}});
    }
  }
}

struct DraftGame {
  std::string title;
  std::vector<DraftSheet> sheets = {};
  /// By name. Of namesakes, the last.
  std::map<std::string, std::size_t> seats = {};
};

class Dealer {
 public:
  explicit Dealer(const Ruleset& rules) : rules_(rules) {}

  void deal(const CardBlock& block, std::vector<PlayerLane> lanes, bool isOnly) {
    const bool runsDown = block.layout == CardBlock::Layout::down;
    // Among several cards of one lane, a title with no figure is a name.
    const bool isTitled = runsDown && !isOnly && lanes.size() == 1 && lanes[0].player.empty() &&
                          !block.title.text.empty() &&
                          block.title.text.find_first_of("0123456789") == std::string::npos &&
                          block.title.text.size() <= limits::kNameBytes;
    const bool isHalf = !previous_.empty() && addHalf(block, lanes);
    if (isHalf) return;
    if (isTitled) lanes[0].player = trimMarks(block.title.text, ": ");
    const bool isNamedAlone =
        lanes.size() == 1 && !lanes[0].player.empty() && (isTitled || block.title.text.empty());
    // A card with several players is a game of its own.
    if (runsDown && !isNamedAlone) open_.clear();
    previous_.clear();
    for (const PlayerLane& lane : lanes) {
      const bool sharesGame = runsDown && !isNamedAlone && lane.game.empty();
      previous_.push_back(seat(lane, sharesGame, isTitled ? "" : block.title.text));
      fill(previous_.back(), block, lane);
    }
    if (runsDown && !isNamedAlone) open_.clear();
  }

  std::vector<DraftGame> games;

 private:
  struct Place {
    std::size_t game = 0;
    std::size_t sheet = 0;
    std::size_t column = 0;
  };

  DraftSheet& sheetAt(Place place) { return games[place.game].sheets[place.sheet]; }

  void fill(Place place, const CardBlock& block, const PlayerLane& lane) {
    for (std::size_t slot = 0; slot < block.slots.size(); ++slot) {
      sheetAt(place).columns[place.column].entries.push_back(
          {&block.slots[slot], &block.slots[slot].cells[lane.index], lane.entries[slot],
           block.layout != CardBlock::Layout::tree});
    }
  }

  /// Takes a block as the other half of the card before it, if it has other boxes for the same players.
  bool addHalf(const CardBlock& block, const std::vector<PlayerLane>& lanes) {
    if (block.layout == CardBlock::Layout::keyed || block.layout == CardBlock::Layout::tree || lanes.empty())
      return false;
    for (const DraftEntry& entry : sheetAt(previous_[0]).columns[previous_[0].column].entries) {
      const auto isSame = [&](const CardSlot& slot) {
        return isBox(slot.meaning) && slot.meaning == entry.slot->meaning;
      };
      if (std::any_of(block.slots.begin(), block.slots.end(), isSame)) return false;
    }
    const auto isNamed = [](const PlayerLane& lane) { return !lane.player.empty(); };
    std::multimap<std::pair<std::string, std::optional<ColumnId>>, Place> places;
    for (const Place place : previous_)
      places.emplace(std::pair(sheetAt(place).player, sheetAt(place).columns[place.column].column), place);
    const bool goesByName =
        std::all_of(lanes.begin(), lanes.end(), isNamed) && !sheetAt(previous_[0]).player.empty();
    if (!goesByName && lanes.size() != previous_.size())
      throw InputError("", {atLine(block.slots.front().label.line),
                            Message(ErrorCode::badRecord, "record.uneven_halves")});
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      const auto found = places.lower_bound({lanes[i].player, lanes[i].column});
      if (!goesByName) {
        fill(previous_[i], block, lanes[i]);
      } else if (found != places.end() && found->first == std::pair(lanes[i].player, lanes[i].column)) {
        fill(found->second, block, lanes[i]);
        places.erase(found);
      } else {
        // Someone with no points in the first half.
        open_[lanes[i].game] = previous_[0].game;
        fill(seat(lanes[i], true, ""), block, lanes[i]);
      }
    }
    return true;
  }

  /// A player who comes again starts the next game, unless `sharesGame` says that the card is one game.
  Place seat(const PlayerLane& lane, bool sharesGame, const std::string& title) {
    auto [game, isNew] = open_.try_emplace(lane.game, games.size());
    if (!isNew) {
      DraftGame& current = games[game->second];
      // A grid names its player once, over the first column.
      const auto known = lane.player.empty() && lane.column && rules_.columns().size() > 1
                             ? current.seats.find(current.sheets.back().player)
                             : current.seats.find(lane.player);
      if (known != current.seats.end()) {
        std::vector<DraftColumn>& columns = current.sheets[known->second].columns;
        if (std::none_of(columns.begin(), columns.end(),
                         [&](const DraftColumn& other) { return other.column == lane.column; })) {
          columns.push_back({lane.column});
          return {game->second, known->second, columns.size() - 1};
        }
        if (!sharesGame) game->second = games.size();
      }
    }
    if (game->second == games.size()) games.push_back({lane.game.empty() ? title : lane.game});
    if (++sheets_ > limits::kCardSheets)
      throw InputError(
          "", Message(ErrorCode::tooLarge, "record.too_many_players", {{"limit", limits::kCardSheets}}));
    DraftGame& current = games[game->second];
    current.seats[lane.player] = current.sheets.size();
    current.sheets.push_back({lane.player, {{lane.column}}});
    return {game->second, current.sheets.size() - 1, 0};
  }

  const Ruleset& rules_;
  /// The game that takes the next lane of each key.
  std::map<std::string, std::size_t> open_;
  /// Where the lanes of the last block went.
  std::vector<Place> previous_;
  std::size_t sheets_ = 0;
};

/// Each remark once, and in the order of the file.
void tidy(std::vector<Message>& remarks) {
  std::set<std::string> said;
  std::erase_if(remarks, [&](const Message& remark) { return !said.insert(remark.text()).second; });
  std::stable_sort(remarks.begin(), remarks.end(), [](const Message& a, const Message& b) {
    return static_cast<unsigned>(a.line - 1) < static_cast<unsigned>(b.line - 1);  // those of no line last
  });
}

}  // namespace

bool looksLikeJson(std::string_view text) {
  // Dice may stand in brackets too.
  text = trim(text);
  if (text.find_first_of("{[") != 0) return false;
  return trim(text.substr(1)).find_first_of("123456\xE2") != 0;
}

std::optional<std::vector<PaperGame>> readCard(const Rules& rules, std::string_view text, CardUse use) {
  CardBlocks found = looksLikeJson(text)
                         ? blocksInJson(*rules, parseJson(text, "", limits::kHistoryBytes), text)
                         : blocksInRows(*rules, cardRows(*rules, text));
  if (found.blocks.empty()) return std::nullopt;
  Reading whole{"", {}, std::move(found.skipped)};
  std::vector<Slip> guesses = std::move(found.slips);
  std::vector<Slip> faults;
  for (CardBlock& block : found.blocks) settleLabels(*rules, block, guesses, faults);
  refuseAny("", faults);
  Dealer dealer(*rules);
  for (const CardBlock& block : found.blocks) {
    std::vector<PlayerLane> lanes = playerLanes(*rules, block, whole);
    nameLanes(*rules, block, lanes, whole);
    dealer.deal(block, std::move(lanes), found.blocks.size() == 1);
  }
  // A title that tells a card from the others was not left out.
  std::set<int> titles;
  for (const CardBlock& block : found.blocks) titles.insert(block.title.line);
  const bool hasSeveral =
      dealer.games.size() > 1 || (found.blocks.size() > 1 && !dealer.games.empty() &&
                                  dealer.games[0].sheets[0].player == found.blocks[0].title.text);
  if (hasSeveral)
    std::erase_if(whole.skipped,
                  [&](const Message& what) { return what.line > 0 && titles.contains(what.line); });
  std::vector<PaperGame> games;
  for (const DraftGame& draft : dealer.games) {
    writeDrafts(games.emplace_back(PaperGame{rules}), draft.sheets, use, faults);
    if (dealer.games.size() > 1) games.back().reading.title = draft.title;
  }
  refuseAny("", faults);
  // What concerns the whole file is told with its first game.
  if (games.empty()) games.push_back({rules});
  Reading& first = games.front().reading;
  for (PaperGame& game : std::span(games).subspan(1))
    std::move(game.reading.skipped.begin(), game.reading.skipped.end(), std::back_inserter(first.skipped)),
        game.reading.skipped.clear();
  first.skipped.insert(first.skipped.end(), whole.skipped.begin(), whole.skipped.end());
  first.assumed.insert(first.assumed.end(), whole.assumed.begin(), whole.assumed.end());
  games.front().slips.insert(games.front().slips.end(), guesses.begin(), guesses.end());
  tidy(first.skipped);
  for (PaperGame& game : games) {
    tidy(game.reading.assumed);
    sortByLine(game.slips);
  }
  return games;
}

}  // namespace yatz
