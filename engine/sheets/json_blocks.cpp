// A scorecard in JSON of any shape: a sheet is any object that holds boxes, or any list of boxes with points.
#include <algorithm>

#include "engine/notation/terms.hpp"
#include "engine/sheets/block.hpp"
#include "engine/sheets/sheet_text.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

std::string scalarText(const Json& value) {
  if (value.is_string()) return std::string(trim(value.get_ref<const std::string&>()));
  if (!value.is_array()) return dumpJson(value);
  std::string dice;
  for (const Json& die : value) dice += die.is_number() ? dumpJson(die) : "?";
  return dice;
}

/// The first member that has such a name and holds no object.
const Json* memberFor(Term term, const Json& object) {
  for (auto item = object.begin(); object.is_object() && item != object.end(); ++item) {
    if (item->is_primitive() && isTerm(term, item.key())) return &*item;
  }
  return nullptr;
}

/// Whose sheet an object is in, as far as the objects around it say.
struct Owner {
  std::string player;
  std::string game;
  bool isUnfinished = false;
  /// The lists around it were already dealt out to the players.
  bool isShare = false;
};

/// One player's part of `{"ones": [3, 1]}`, where each list has a value for each of `players`.
Json shareOf(const Json& value, std::size_t player, std::size_t players) {
  if (value.is_array() && value.size() == players) return value[player];
  if (!value.is_object()) return value;
  Json share = Json::object();
  for (auto item = value.begin(); item != value.end(); ++item)
    share[item.key()] = shareOf(*item, player, players);
  return share;
}

class TreeReader {
 public:
  TreeReader(const Ruleset& rules, std::string_view text) : rules_(rules), text_(text) {}

  CardBlocks read(const Json& json) {
    visit(json, {});
    return std::move(found_);
  }

 private:
  /// The tree keeps no places, so keys are looked for in the text, in the order in which they are met.
  int lineOf(const std::string& key) {
    constexpr std::size_t kFurthest = 4096;
    const std::size_t at = text_.substr(0, kFurthest).find('"' + key + '"');
    if (at == std::string_view::npos) return line_;
    line_ +=
        static_cast<int>(std::count(text_.begin(), text_.begin() + static_cast<std::ptrdiff_t>(at), '\n'));
    text_.remove_prefix(at + 1);
    return line_;
  }

  /// `15`, or `{"points": 15, "dice": [5, 5, 5, 1, 3]}`.
  static std::optional<std::string> pointsText(const Json& value) {
    // A program marks an open box with -1.
    if (value.is_primitive()) return value == -1 ? "" : scalarText(value);
    const Json* points = memberFor(Term::points, value);
    if (points == nullptr && value.contains("value")) points = &value["value"];
    if (points == nullptr) return std::nullopt;
    // A program keeps 0 in a box that it has not filled.
    for (const char* flag : {"filled", "used", "scored"}) {
      if (value.contains(flag) && value[flag] == false) return "";
    }
    return scalarText(*points) +
           (value.contains("dice") && points->is_number() ? " (" + scalarText(value["dice"]) + ")" : "");
  }

  /// The label of `{"box": "ones", "points": 3}`.
  std::optional<std::string> itemLabel(const Json& item) const {
    const Json* label = memberFor(Term::corner, item);
    if (label == nullptr && item.contains("name") && isKnown(plainMeaning(rules_, scalarText(item["name"]))))
      label = &item["name"];
    return label != nullptr && pointsText(item) ? std::optional(scalarText(*label)) : std::nullopt;
  }

  bool holdsBoxes(const Json& value) const {
    for (auto item = value.begin(); value.is_structured() && item != value.end(); ++item) {
      if (value.is_array() ? itemLabel(*item).has_value()
                           : isBox(labelMeaning(rules_, item.key())) && pointsText(*item))
        return true;
    }
    return false;
  }

  /// Whether a member is a part of its object's sheet, and not a sheet of its own.
  bool isSection(const std::string& key, const Json& value) const {
    const bool isNamed = isSum(labelMeaning(rules_, key)) || columnCalled(rules_, key) ||
                         isTerm(Term::upper, key) || isTerm(Term::lower, key) || isTerm(Term::points, key) ||
                         isTerm(Term::corner, key) || isTerm(Term::column, key) || isTerm(Term::sheet, key) ||
                         isTerm(Term::bonus, key);
    if (!isNamed || !value.is_structured()) return false;
    if (holdsBoxes(value) || columnCalled(rules_, key)) return true;
    for (auto item = value.begin(); value.is_object() && item != value.end(); ++item) {
      if (item->is_structured() ? isSection(item.key(), *item) : isSum(labelMeaning(rules_, item.key())))
        return true;
    }
    return false;
  }

  void add(CardBlock& block, const std::string& label, std::string text, std::optional<ColumnId> column,
           int line) {
    Meaning meaning = labelMeaning(rules_, label);
    if (column && rules_.columns().size() > 1 && isSum(meaning))
      return found_.skipped.push_back(Message("record.skipped_field", {{"text", excerpt(label)}})), void();
    if (column && std::holds_alternative<BoxId>(meaning)) meaning = Cell{*column, boxOf(meaning)};
    if (block.slots.size() == limits::kCardRows)
      throw InputError("",
                       Message(ErrorCode::tooLarge, "record.too_many_rows", {{"limit", limits::kCardRows}}));
    block.slots.push_back({{label, line}, meaning, {{std::move(text), line}}});
  }

  /// `section` leads the labels of its sums, since `upper.total` is not the total.
  void gather(CardBlock& block, const Json& value, std::optional<ColumnId> column,
              const std::string& section) {
    for (auto item = value.begin(); item != value.end(); ++item) {
      if (value.is_array()) {
        if (const auto label = itemLabel(*item)) {
          add(block, *label, *pointsText(*item), column, lineOf(*label));
        } else if (column && item->is_primitive()) {
          const Cell cell{*column, nthToFill(rules_, *column, item - value.begin())};
          add(block, rules_.cellName(cell), scalarText(*item), std::nullopt, line_);
        } else {
          found_.skipped.push_back(Message("record.skipped_field", {{"text", excerpt(dumpJson(*item))}}));
        }
        continue;
      }
      const std::string& key = item.key();
      const int line = lineOf(key);
      const Meaning meaning = labelMeaning(rules_, key);
      const bool heads =
          isTerm(Term::player, key) || isTerm(Term::game, key) || key == "rules" || key == "format";
      if (isSection(key, *item)) {
        const std::optional<ColumnId> inner = columnCalled(rules_, key);
        gather(block, *item, inner ? inner : column,
               hasTerm(Term::upper, key) || hasTerm(Term::lower, key) ? key + ' ' : section);
      } else if (const auto points =
                     heads || (!isKnown(meaning) && !item->is_number()) ? std::nullopt : pointsText(*item)) {
        const bool isOfSection =
            meaning == Meaning(SummaryRow::total) || meaning == Meaning(SummaryRow::subtotal);
        add(block, isOfSection ? section + key : key, *points, column, line);
      } else if (!heads && !item->is_null()) {
        found_.skipped.push_back(Message("record.skipped_field", {{"text", excerpt(key)}}));
      }
    }
  }

  bool isSheet(const Json& value) const {
    for (auto item = value.begin(); value.is_object() && item != value.end(); ++item) {
      if (isSection(item.key(), *item) && !memberFor(Term::player, *item) && hasBoxWithin(*item)) return true;
    }
    return holdsBoxes(value);
  }
  bool hasBoxWithin(const Json& value) const {
    return holdsBoxes(value) || (value.is_array() && !value.empty() && value[0].is_primitive()) ||
           (value.is_object() &&
            std::any_of(value.begin(), value.end(), [&](const Json& inner) { return hasBoxWithin(inner); }));
  }

  /// `{"players": ["Ana", "Bob"], "ones": [3, 1]}`. False if the object is not of that shape.
  bool visitShares(const Json& value, Owner owner) {
    owner.isShare = true;
    for (auto item = value.begin(); value.is_object() && item != value.end(); ++item) {
      const auto isName = [](const Json& name) { return name.is_string(); };
      if (!item->is_array() || item->empty() || item->size() > limits::kPlayers ||
          !isTerm(Term::player, item.key()) || !std::all_of(item->begin(), item->end(), isName) ||
          !isSheet(shareOf(value, 0, item->size())) || holdsBoxes(value))
        continue;
      for (std::size_t player = 0; player < item->size(); ++player)
        visit(shareOf(value, player, item->size()), owner);
      return true;
    }
    return false;
  }

  /// A program may keep 0 in the boxes that are still open.
  void refuseFullSheet(const CardBlock& block) const {
    const auto isFilled = [](const CardSlot& slot) {
      return isBox(slot.meaning) && slot.cells[0].text != "null" && !slot.cells[0].text.empty();
    };
    const auto isZero = [](const CardSlot& slot) { return isBox(slot.meaning) && slot.cells[0].text == "0"; };
    if (std::count_if(block.slots.begin(), block.slots.end(), isFilled) == std::ssize(rules_.cells()) &&
        std::any_of(block.slots.begin(), block.slots.end(), isZero))
      throw InputError(
          "", {atLine(block.slots[0].label.line), Message(ErrorCode::badRecord, "record.zero_or_open")});
  }

  void visit(const Json& value, Owner owner) {
    if (!owner.isShare && visitShares(value, owner)) return;
    if (const Json* over = memberFor(Term::over, value)) owner.isUnfinished = *over == false;
    if (const Json* name = memberFor(Term::player, value)) owner.player = scalarText(*name);
    if (const Json* game = memberFor(Term::game, value)) owner.game += ' ' + scalarText(*game);
    if (isSheet(value)) {
      if (found_.blocks.size() == limits::kCardSheets)
        throw InputError(
            "", Message(ErrorCode::tooLarge, "record.too_many_players", {{"limit", limits::kCardSheets}}));
      CardBlock block{CardBlock::Layout::tree, 1};
      block.captions = {{{"player"}, {}, {{owner.player, line_}}},
                        {{"game"}, {}, {{std::string(trim(owner.game)), line_}}}};
      gather(block, value, std::nullopt, "");
      if (owner.isUnfinished) refuseFullSheet(block);
      return found_.blocks.push_back(std::move(block));
    }
    for (auto item = value.begin(); value.is_structured() && item != value.end(); ++item) {
      if (value.is_object() && item.key() == "rules") continue;
      Owner inner = owner;
      const bool isName = value.is_object() && !isTerm(Term::sheet, item.key()) &&
                          !isTerm(Term::player, item.key()) && !isTerm(Term::game, item.key()) &&
                          !isTerm(Term::points, item.key()) && !isBox(plainMeaning(rules_, item.key()));
      if (isName && isSheet(*item)) inner.player = item.key();
      const std::size_t before = found_.blocks.size();
      visit(*item, inner);
      const bool isLeftOut = value.is_object() && found_.blocks.size() == before &&
                             !isTerm(Term::player, item.key()) && !isTerm(Term::game, item.key());
      if (isLeftOut && item.key() != "format")
        found_.skipped.push_back(Message("record.skipped_field", {{"text", excerpt(item.key())}}));
    }
  }

  const Ruleset& rules_;
  /// What is left of the source.
  std::string_view text_;
  int line_ = 1;
  CardBlocks found_;
};

}  // namespace

CardBlocks blocksInJson(const Ruleset& rules, const Json& json, std::string_view text) {
  return TreeReader(rules, text).read(json);
}

}  // namespace yatz
