// Any program's JSON. On the way down to a number, the keys and the fields beside them say whose it is, of
// which game, and of which box.
#include <algorithm>

#include "engine/import/card.hpp"
#include "engine/import/layouts.hpp"
#include "engine/import/sheets.hpp"
#include "engine/import/turn_cells.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// What is known at a place in the tree.
struct Place {
  Owner owner;
  /// The name is a key that may only be a wrapper.
  bool isGuess = false;
  Meaning box;
  std::string_view label;
  std::optional<ColumnId> column;
  /// The terms of the key that leads here.
  Terms key;
  /// Of the keys above: whether one was `turns`, `upper` or `lower`.
  Terms above;
  /// Lists of players and of boxes, which give their order to lists of numbers.
  const Node* players = nullptr;
  const Node* boxes = nullptr;
  /// The game says that it is not over.
  bool isRunning = false;
};

const Node* memberWith(const Node& object, Term term) {
  const auto found = std::find_if(object.items.begin(), object.items.end(), [&](const Node& one) { return one.isSingle() && !one.text.empty() && termsOf(one.key).has(term); });
  return found == object.items.end() ? nullptr : &*found;
}

class JsonReader {
 public:
  explicit JsonReader(Attempt& attempt) : attempt_(attempt), rules_(*attempt.rules), turn_(attempt) {}

  void read(const std::vector<const Node*>& roots) {
    for (const Node* const& root : roots) roots.size() == 1 ? walk(*root, {}) : walkElement(*root, {}, &root - roots.data());
    flush();
    if (turn_.isOpen()) attempt_.deal(owner_, {turn_.finish(0, {})});
  }

 private:
  void walk(const Node& node, const Place& place) {
    if (node.isSingle()) return place.box.isKnown() ? add(place, node) : void();
    node.isList() ? walkList(node, place) : walkObject(node, place);
  }

  /// The field that names the box which the object is about.
  const Node* boxField(const Node& object) {
    if (const Node* field = memberWith(object, Term::box)) return field;
    const auto namesBox = [&](const Node& one) { return one.json->is_string() && (one.key == "name" || one.key == "id" || one.key == "type" || one.key == "label") && attempt_.meaningOf(one.text).isKnown() && fold(one.text).size() > 3; };
    const auto found = std::find_if(object.items.begin(), object.items.end(), namesBox);
    return found == object.items.end() || !std::all_of(object.items.begin(), object.items.end(), [](const Node& one) { return one.isSingle() || one.isFlat(); }) ? nullptr : &*found;
  }

  /// An element of a list is a game, unless it says that it is a player, a round, a box or a column.
  void walkElement(const Node& element, Place place, std::size_t index) {
    const bool isPart = boxField(element) != nullptr || place.above.has(Term::turn) || memberWith(element, Term::turn) != nullptr || memberWith(element, Term::column) != nullptr || place.key.has(Term::column);
    const Node* name = memberWith(element, Term::player);
    const bool isPlayer = place.key.has(Term::player) || (name != nullptr && !isOccasion(name->text) && !holdsPlayers(element));
    if (!isPart && !isPlayer) place.owner.game += '/' + std::to_string(index);
    if (!isPart && isPlayer && name == nullptr) place.owner.seat = index;
    place.owner.lane = isPart ? 0 : attempt_.newLane();
    place.key = {};
    walk(element, place);
  }
  static bool holdsPlayers(const Node& object) {
    return std::any_of(object.items.begin(), object.items.end(), [](const Node& one) { return !one.isSingle() && termsOf(one.key).has(Term::player); });
  }

  void walkList(const Node& list, const Place& place) {
    const auto fits = [&](const Node* order) { return order != nullptr && order->items.size() == list.items.size() && (list.isFlat() || list.items[0].isList()); };
    const bool hasNumbers = std::any_of(list.items.begin(), list.items.end(), [](const Node& one) { return !one.isSingle() || one.json->is_number(); });
    for (std::size_t i = 0; i < list.items.size() && hasNumbers; ++i) {
      Place inner = place;
      if (fits(place.players) && place.owner.player.text.empty()) {
        inner.owner.player = {nameOf(place.players->items[i])};
      } else if (fits(place.boxes) && !place.box.isBox()) {
        setBox(inner, place.boxes->items[i].text);
      } else if (!list.items[i].isSingle()) {
        walkElement(list.items[i], place, i);
        continue;
      } else if (place.column && !place.box.isKnown() && i < rules_.boxes().size()) {
        inner.box = Meaning::ofBox(nthToFill(rules_, *place.column, i));
      } else if (place.box.isBox() && !place.column && list.items.size() == rules_.columns().size()) {
        inner.column = i;
      } else if (place.box.isTotal() || (!place.box.isKnown() && !place.owner.player.text.empty() && place.isGuess)) {
        inner.box = Meaning::ofSum(SummaryRow::total);
        inner.label = {};
        inner.owner.game += '/' + std::to_string(i);
      } else {
        return attempt_.fault(list.line, Message("record.unexplained", {{"text", excerpt(list.key.empty() ? list.text : list.key)}}));
      }
      walk(list.items[i], inner);
    }
  }

  static std::string nameOf(const Node& player) {
    const Node* name = player.isSingle() ? &player : memberWith(player, Term::player);
    return name == nullptr ? "" : name->text;
  }
  /// A player may be given by the id that they have in the list of players.
  static std::string playerCalled(const Place& place, std::string_view text) {
    for (const Node& player : place.players == nullptr ? std::span<const Node>() : place.players->items) {
      const Node* id = memberWith(player, Term::index);
      if (id != nullptr && id->text == text && !nameOf(player).empty()) return nameOf(player);
    }
    return std::string(text);
  }

  void setBox(Place& place, std::string_view label) {
    place.label = label;
    place.box = attempt_.meaningOf(label);
    if (place.box.isTotal() && place.above.has(Term::upper, Term::lower))
      place.box.row = place.above.has(Term::upper) ? SummaryRow::upperTotal : SummaryRow::lowerTotal;
  }

  /// Takes in the fields that say whose the object is. Returns whether this is one.
  bool takeField(const Node& object, const Node& field, Place& place, bool isTurn) {
    const Terms terms = termsOf(field.key);
    if (field.isList() && terms.has(Term::player) && !field.items.empty()) place.players = &field;
    if (field.isFlat() && terms.has(Term::box)) place.boxes = &field;
    if (field.json->is_object() && terms.has(Term::player) && field.key.back() != 's' && memberWith(field, Term::player) != nullptr) place.owner.player = {nameOf(field)};
    if (!field.isSingle() || attempt_.meaningOf(field.key).isBox()) return false;
    if (terms.has(Term::player) && !field.text.empty() && !(field.json->is_number() && field.key.ends_with('s'))) {
      const std::optional<ColumnId> column = rules_.columns().size() > 1 ? columnCalled(rules_, field.text) : std::nullopt;
      if (column) return place.column = column, true;
      if (holdsPlayers(object) || (field.text.size() > 3 && isOccasion(field.text))) return true;
      if (place.isGuess && place.owner.player.text != field.text && !place.key.has(Term::player)) place.owner.title = place.owner.player.text;
      place.owner.player = {playerCalled(place, field.text)};
      place.isGuess = false;
    }
    if (terms.has(Term::column) && !field.text.empty()) place.column = field.json->is_number() ? std::optional<ColumnId>() : columnCalled(rules_, field.text);
    if (Rules named = terms.has(Term::rules, Term::game) && field.json->is_string() ? builtInCalled(field.text) : nullptr) return place.owner.rules = named, true;
    if (terms.has(Term::game) || (terms.has(Term::date) && !isTurn)) takeOccasion(place.owner, field.text);
    const bool isState = terms.has(Term::over) && field.json->is_boolean();
    if (isState || terms.has(Term::state)) place.owner.isOver = isState ? field.text == "true" : termsOf(field.text).has(Term::over);
    if (isState) place.isRunning = !place.owner.isOver;
    return terms.has(Term::player, Term::column, Term::game, Term::date, Term::over);
  }

  void walkObject(const Node& object, Place place) {
    const Node* box = boxField(object);
    const auto isDice = [](const Node& one) { return termsOf(one.key).has(Term::roll, Term::final) && !one.json->is_null(); };
    const bool isTurn = box != nullptr || (place.above.has(Term::turn) && std::any_of(object.items.begin(), object.items.end(), isDice));
    std::vector<const Node*> rest;
    for (const Node& field : object.items) {
      if (&field != box && !takeField(object, field, place, isTurn)) rest.push_back(&field);
    }
    if (isTurn) return takeTurn(object, rest, box, place);
    if (place.box.isBox() && (memberWith(object, Term::points) != nullptr || memberWith(object, Term::printed) != nullptr || std::any_of(object.items.begin(), object.items.end(), [](const Node& one) { return termsOf(one.key).has(Term::points); })))
      return takeBoxObject(object, place);
    const bool holdsBoxes = std::any_of(rest.begin(), rest.end(), [&](const Node* one) { return attempt_.meaningOf(one->key).isBox(); });
    for (const Node* member : rest) takeMember(object, *member, place, holdsBoxes);
  }

  /// `"ones": {"score": 3, "used": true}`
  void takeBoxObject(const Node& object, const Place& place) {
    const Node* points = memberWith(object, Term::points);
    if (points == nullptr) points = memberWith(object, Term::printed);
    const Node* state = memberWith(object, Term::state);
    if (points != nullptr && !(state != nullptr && state->text == "false")) add(place, *points);
  }

  void takeMember(const Node& object, const Node& member, Place place, bool holdsBoxes) {
    const Terms terms = termsOf(member.key);
    const Terms among = termsAmong(member.key);
    const Meaning& meaning = attempt_.meaningOf(member.key);
    const bool isNumber = member.isSingle() && readEntry(rules_, member.text).isNumber();
    const bool isUnowned = place.owner.player.text.empty() || (place.isGuess && !holdsBoxes);
    // Where the keys are names, Max and Best are people.
    const bool isPeople = isUnowned && (place.box.isBox() || place.key.has(Term::player) || (place.box.isTotal() && !holdsBoxes)) && !(meaning.isKnown() && member.key.size() > 3) && !(place.box.isBox() && columnCalled(rules_, member.key) && rules_.columns().size() > 1);
    const std::optional<ColumnId> column = rules_.columns().size() > 1 && !isPeople && !meaning.isBox() ? columnCalled(rules_, member.key) : std::nullopt;
    const Node* partner = isNumber && among.has(Term::points) ? partnerOf(object, member) : nullptr;
    if (among.has(Term::player, Term::won) && member.json->is_string()) return;
    if (partner != nullptr) {
      place.owner.player = {partner->text};
      place.box = Meaning::ofSum(SummaryRow::total);
    } else if (column) {
      place.column = column;
      place.box = place.box.isBox() ? place.box : Meaning();
    } else if (meaning.isKnown() && !isPeople) {
      if (member.json->is_object() && among.has(Term::upper, Term::lower)) place.above.add(among);
      if (!(place.box.isBox() && meaning.isSum())) setBox(place, member.key);
    } else if (!isPeople && (terms.isAside() || terms.has(Term::rules, Term::index, Term::detail, Term::roll, Term::printed, Term::count) || verbCalled(member.key) == Move::Kind::keep || ((member.key == "sheet" || member.key == "sheets") && hasTurns(object)) || (member.isSingle() && (among.isAside() || among.has(Term::turn, Term::index, Term::date, Term::player, Term::game, Term::roll)))) && !(terms.has(Term::state) && !member.isSingle() && !member.isFlat() && holdsAnyBox(member))) {
      return;
    } else if (member.isSingle()) {
      if (!isNumber && !(isPeople && place.box.isBox())) return;
      const bool isName = isPeople || (isUnowned && !holdsBoxes && tokensOf(member.key)[0].isCapitalised() && readEntry(rules_, member.text).points >= kLeastTotal);
      if (!isName && !holdsBoxes && place.owner.player.text.empty()) return attempt_.skip(skippedText(member.key));
      if (isName) place.owner.player = {playerCalled(place, member.key)}, place.owner.lane = 0;
      if (isName && !place.box.isBox()) place.box = Meaning::ofSum(SummaryRow::total), place.label = {};
      if (!isName) place.box = meaning, place.label = member.key;
      return add(place, member);
    } else if (isOccasion(member.key) && !place.key.has(Term::player)) {
      takeOccasion(place.owner, member.key);
    } else if (isPeople || (isUnowned && (terms.empty() || tokensOf(member.key)[0].isCapitalised()) && !terms.has(Term::player, Term::game, Term::turn, Term::sheet, Term::box) && mayBeName(object, member))) {
      if (place.isGuess) takeOccasion(place.owner, place.owner.player.text);
      place.owner.player = {playerCalled(place, member.key)};
      place.isGuess = true;
      if (!member.isFlat() && !place.box.isBox()) place.box = {};
    } else if (!place.box.isBox()) {
      place.box = {};
    }
    place.key = terms;
    if (terms.has(Term::turn) && !member.isSingle()) place.above.add(Term::turn);
    walk(member, place);
  }

  static bool hasTurns(const Node& object) { return object.json->contains("turns"); }
  bool holdsAnyBox(const Node& node) {
    return std::any_of(node.items.begin(), node.items.end(), [&](const Node& one) { return (one.json->is_number() && attempt_.meaningOf(one.key).isBox()) || holdsAnyBox(one); });
  }
  /// A key that wraps everything is no player, unless it has a capital.
  static bool mayBeName(const Node& object, const Node& member) {
    const auto isOther = [&](const Node& one) { return &one != &member && one.json->type() == member.json->type() && termsOf(one.key).empty(); };
    return tokensOf(member.key)[0].isCapitalised() || std::any_of(object.items.begin(), object.items.end(), isOther);
  }

  /// For `Score2` or `winnerScore`, the name under `Player2` or `winner`.
  static const Node* partnerOf(const Node& object, const Node& score) {
    const auto markOf = [](std::string_view key) {
      std::string mark;
      for (const Token& token : tokensOf(key)) mark += token.terms.has(Term::points, Term::player, Term::sum) ? "" : token.key;
      return mark;
    };
    const std::string mark = markOf(score.key);
    const auto found = std::find_if(object.items.begin(), object.items.end(), [&](const Node& one) { return one.json->is_string() && !mark.empty() && markOf(one.key) == mark; });
    return found == object.items.end() ? nullptr : &*found;
  }

  /// `rolls` and `keeps` may be lists with an entry for each roll, which may itself have both.
  void addDiceCells(const Node& field, TurnCell cell, std::vector<TurnCell>& cells) {
    const bool isOneGroup = field.isSingle() || (field.isFlat() && std::all_of(field.items.begin(), field.items.end(), [](const Node& one) { return one.json->is_boolean() || one.text.size() == 1; }) && !(field.key.ends_with('s') && cell.slot == Slot::keep));
    // JSON has null for a keep that is not known, so empty text is a keep of no dice.
    if (isOneGroup && cell.slot == Slot::keep && cell.roll == 0 && field.items.empty() && field.isList()) return;
    if (isOneGroup) cells.push_back({cell.slot, cell.roll, cell.slot == Slot::keep && field.json->is_string() && field.text.empty() ? "none" : std::string_view(field.text)});
    for (const Node& item : isOneGroup ? std::span<const Node>() : field.items) {
      const TurnCell inner = field.isList() ? TurnCell{cell.slot, static_cast<int>(&item - field.items.data()) + 1} : TurnCell{termsOf(item.key).has(Term::printed) ? Slot::roll : turnCellHeaded(item.key).slot, cell.roll};
      if (inner.slot >= Slot::roll && inner.slot <= Slot::final && !(item.json->is_number() && item.text.size() == 1 && inner.slot == Slot::roll)) addDiceCells(item, inner, cells);
    }
  }

  void takeTurn(const Node& object, const std::vector<const Node*>& fields, const Node* box, const Place& place) {
    std::vector<TurnCell> cells{{Slot::box, 0, box == nullptr ? "" : std::string_view(box->text)}};
    if (place.column) cells.push_back({Slot::column, 0, rules_.columns()[*place.column].id});
    for (const Node* field : fields) {
      TurnCell cell = turnCellHeaded(field->key);
      if (termsOf(field->key).has(Term::printed) && memberWith(object, Term::points) == nullptr) cell.slot = Slot::points;
      if (termsOf(field->key).has(Term::state) && field->text == "false") return;
      const std::optional<std::string> meant = cell.slot == Slot::none ? nearest(field->key, {"player", "rolls", "keeps", "points", "announce"}) : std::nullopt;
      if (meant && editDistance(field->key, *meant) == 1)
        attempt_.fault(field->line, {Message(ErrorCode::unknownField, "record.unknown_header", {{"text", excerpt(field->key)}}), Message("error.did_you_mean", {{"name", *meant}})});
      if (cell.slot == Slot::none) attempt_.skip(skippedText(field->key));
      // A digit under `rolls` is how many there were.
      if (cell.slot == Slot::roll && field->text.size() == 1) continue;
      if (cell.slot == Slot::roll && cell.roll == 0 && field->key != "rolls" && (field->isSingle() || field->isFlat()) && field->items.size() != 3 && box != nullptr && !turn_.isOpen()) cell.slot = Slot::final;
      cell.slot >= Slot::roll && cell.slot <= Slot::final ? addDiceCells(*field, cell, cells) : cells.push_back({cell.slot, 0, field->text});
    }
    attempt_.hasOrder = attempt_.hasOrder || place.above.has(Term::turn) || (box != nullptr && box->key == "box");
    flush();
    if (turn_.isOpen() && (owner_.player.text != place.owner.player.text || owner_.game != place.owner.game)) attempt_.deal(owner_, {turn_.finish(0, {})});
    owner_ = place.owner;
    owner_.lane = 0;
    if (auto mark = addTurnCells(attempt_, turn_, std::move(cells), object.line)) attempt_.deal(owner_, {std::move(*mark)});
  }

  void add(const Place& place, const Node& value) {
    Mark mark{value.line, place.label, place.box, value.text, readEntry(rules_, value.text)};
    if (!mark.meaning.column) mark.meaning.column = place.column;
    // Programs write -1 or false in an open box.
    if (mark.meaning.isBox() && (value.text == "-1" || value.text == "false")) mark.entry = {};
    if (!mark.meaning.isBox() && (mark.entry.isBlank() || mark.entry.isText())) return;
    const Owner& next = place.owner;
    if (std::tie(next.player.text, next.game, next.seat, next.lane) != std::tie(owner_.player.text, owner_.game, owner_.seat, owner_.lane)) flush();
    owner_ = next;
    isRunning_ = place.isRunning;
    marks_.push_back(std::move(mark));
  }

  void flush() {
    const auto holds = [&](bool zero) { return std::count_if(marks_.begin(), marks_.end(), [&](const Mark& one) { return one.meaning.isBox() && one.entry.isPoints() && (!zero || one.entry.points == 0); }); };
    if (isRunning_ && holds(true) > 2 && std::none_of(marks_.begin(), marks_.end(), [](const Mark& one) { return one.entry.isBlank(); }) && holds(false) > 2 * kFaces - 2) attempt_.fault(marks_[0].line, Message("record.zero_or_open"));
    if (!marks_.empty()) attempt_.deal(owner_, std::exchange(marks_, {}));
  }

  Attempt& attempt_;
  const Ruleset& rules_;
  TurnBuilder turn_;
  /// The marks of one owner that are yet to be dealt.
  Owner owner_;
  std::vector<Mark> marks_;
  bool isRunning_ = false;
};

}  // namespace

void readJson(Attempt& attempt, const std::vector<const Node*>& roots) { JsonReader(attempt).read(roots); }

}  // namespace yatz::importer
