// Any program's JSON. The keys and fields on the way down to a number tell its player, game and box.
#include "engine/import/turn.hpp"
#include "engine/notation/ruleset_json.hpp"

namespace yatz::importer {
namespace {

/// What the keys and fields above a JSON value have said about it.
struct Place : Owner {
  /// `isGuess`: the player's name came from a key, which may be a mere wrapper. `isRunning`: the game says
  /// that it is not over.
  bool isGuess = false, isRunning = false;
  Mark mark;
  std::optional<ColumnId> column;
  /// `key` has the terms of the key that leads here. `above` notes whether any key above meant `turn`,
  /// `upper` or `lower`.
  Terms key, above;
  /// The game's list of players. A list of as many numbers has one for each of them, in order.
  const Node* players = nullptr;

  bool isBox() const { return mark.isBox(); }
};

const Node* memberWith(const Node& object, Terms terms) {
  return firstOf(object.items,
                 [&](auto& one) { return one.isSingle() && !one.text.empty() && is(one.key, terms); });
}
Text textOf(const Node& one, Terms key) {
  return memberWith(one, key) ? Text(memberWith(one, key)->text) : "";
}
bool holdsPlayers(const Node& object) {
  return anyOf(object.items, [](auto& one) { return one.isList() && is(one.key, "player"); });
}
/// Whether an object's `name` is a game's title, and not a player's name.
bool isTitle(const Node& object, const Node& name) {
  return holdsPlayers(object) || (name.text.size() > 3 && isOccasion(name.text));
}
Text nameOf(const Node& player) { return player.isSingle() ? player.text : textOf(player, "player"); }

/// A player may be given by the id that they have in the list of players.
void takeName(Place& place, Text text) {
  const auto hasId = [&](auto& one) { return textOf(one, "index") == text; };
  const Node* listed = place.players == nullptr ? nullptr : firstOf(place.players->items, hasId);
  place.take("player", !listed || nameOf(*listed).empty() ? text : nameOf(*listed));
}

/// For `Score2` or `winnerScore`, the name under `Player2` or `winner`.
const Node* partnerOf(const Node& object, const Node& score) {
  const auto stemOf = [](auto& member) {
    std::string stem;
    for (const Token& token : tokensOf(member.key)) stem += token.is("points player sum") ? "" : token.key;
    return stem;
  };
  const std::string stem =
      score.isSingle() && mentions(score.key, "points") && parseWhole(score.text) ? stemOf(score) : "";
  return firstOf(object.items,
                 [&](auto& one) { return !stem.empty() && one.json->is_string() && stemOf(one) == stem; });
}

/// Adds a field's dice to `items`. `rolls` and `keeps` may be lists with an entry for each roll, and an entry
/// may be an object with both the roll and its keep.
void addDice(const Node& field, Item item, std::vector<Item>& items) {
  const bool isKeep = item.purpose == Purpose::keep;
  const auto isDie = [](auto& one) { return one.json->is_boolean() || one.text.size() == 1; };
  if (isKeep && item.roll == 0 && field.isList() && field.items.empty()) return;
  // JSON has null for a keep that is not known, so empty text is a keep of no dice.
  item.text = isKeep && field.json->is_string() && field.text.empty() ? "none" : Text(field.text);
  const bool isGroup = field.isFlat() && allOf(field.items, isDie) && !(isKeep && field.key.ends_with('s'));
  if (field.isSingle() || isGroup) return items.push_back(item);
  for (const Node& one : field.items) {
    const Purpose purpose =
        field.isList() ? item.purpose : itemHeaded(is(one.key, "printed") ? "dice" : one.key).purpose;
    if (purpose < Purpose::roll || purpose > Purpose::final ||
        (purpose == Purpose::roll && one.text.size() == 1))
      continue;
    addDice(one, {purpose, field.isList() ? static_cast<int>(&one - field.items.data()) + 1 : item.roll},
            items);
  }
}

class JsonReader {
 public:
  explicit JsonReader(Attempt& attempt) : attempt_(attempt), rules_(*attempt.rules), turn_(attempt) {}

  void walk(const Node& node, const Place& place) {
    if (node.isSingle() && place.mark.sense.isKnown()) add(place, node);
    if (!node.isSingle()) node.isList() ? walkList(node, place) : walkObject(node, place);
  }

  /// An element of a list is a game, unless it says that it is a player, a round, a box or a column.
  void walkElement(const Node& element, Place place, std::size_t index) {
    const bool isDetail = boxField(element) || place.above.has("turn") ||
                          memberWith(element, "turn column") || place.key.has("column");
    const Node* name = memberWith(element, "player");
    const bool isPlayer = place.key.has("player") || (name && !isTitle(element, *name));
    if (!isDetail && !isPlayer) place.game += '/' + std::to_string(index);
    if (!isDetail && isPlayer && !name) place.seat = index;
    // Track 0 adds to a player's sheet without starting a game. That suits a detail, and a second list about
    // players who are already listed.
    place.track =
        isDetail || (isPlayer && place.players && !place.key.has("player")) ? 0 : attempt_.newTrack();
    place.key = {};
    walk(element, place);
  }

  void flush(bool endsTurn = false) {
    const int zeros = countOf(marks_, [](auto& one) { return one.fillsBox() && one.points() == 0; });
    const bool isFull = countOf(marks_, &Mark::fillsBox) >= 2 * kFaces - 1 && !anyOf(marks_, &Mark::isBlank);
    if (last_.isRunning && zeros > 2 && isFull) attempt_.fault(marks_[0].line, "record.zero_or_open");
    if (!marks_.empty()) attempt_.deal(last_, std::exchange(marks_, {}));
    if (endsTurn) turn_.close();
  }

 private:
  /// The field that names the box which the object is about.
  const Node* boxField(const Node& object) {
    const auto namesBox = [&](auto& one) {
      return timesIn(words("name id type label"), one.key) > 0 && fold(one.text).size() > 3 &&
             attempt_.senseOf(one.text).isKnown();
    };
    const bool isShallow = allOf(object.items, [](auto& one) { return one.isSingle() || one.isFlat(); });
    return memberWith(object, "box") || !isShallow ? memberWith(object, "box")
                                                   : firstOf(object.items, namesBox);
  }

  void walkList(const Node& list, const Place& place) {
    if (allOf(list.items, [](auto& one) { return one.isSingle() && !one.json->is_number(); })) return;
    const bool isByPlayer = place.players && place.players->items.size() == list.items.size();
    const bool isKnown = place.mark.sense.isKnown();
    for (std::size_t i = 0; i < list.items.size(); ++i) {
      Place inner = place;
      if (isByPlayer && !place.isNamed() && !list.items[i].json->is_object()) {
        inner.take("player", nameOf(place.players->items[i]));

      } else if (!list.items[i].isSingle()) {
        walkElement(list.items[i], place, i);
        continue;
      } else if (place.column && !isKnown && i < rules_.boxes().size()) {
        inner.mark.sense = Sense::ofBox(nthToFill(rules_, *place.column, i));
      } else if (place.mark.isTotal() || (!isKnown && place.isGuess)) {
        inner.mark = {0, "", Sense::ofSum()};
        inner.game += '/' + std::to_string(i);
      } else {
        return attempt_.unexplained(list.line, list.key.empty() ? list.text : list.key);
      }
      walk(list.items[i], inner);
    }
  }

  /// Notes a field that gives the object's player, game, column or state. Returns whether nothing more is to
  /// be read from it.
  bool takeField(const Node& object, const Node& field, Place& place, bool isTurn) {
    const Terms terms = termsOf(field.key);
    const bool isPlural = field.key.ends_with('s');
    if (field.isList() && terms.has("player") && !field.items.empty()) place.players = &field;

    if (field.json->is_object() && terms.has("player") && !isPlural && !nameOf(field).empty())
      place.take("player", nameOf(field));
    if (!field.isSingle() || attempt_.senseOf(field.key).isBox()) return false;
    const bool isText = field.json->is_string();
    const bool mayBeColumn = isText && terms.has("player column") && hasColumns(rules_);
    if (mayBeColumn && columnCalled(rules_, field.text))
      return place.column = columnCalled(rules_, field.text), true;
    if (terms.has("player") && !field.text.empty() && (isText || !isPlural) && !isTitle(object, field))
      place.isGuess = false, takeName(place, field.text);
    if (isText && terms.has("rules game") && builtInCalled(field.text))
      return place.take("rules", field.text), true;
    if (terms.has("game") || (terms.has("date") && !isTurn)) place.takeOccasion(field.text);
    if (terms.has("state") || (terms.has("over") && field.json->is_boolean())) place.take(terms, field.text);
    if (terms.has("over")) place.isRunning = field.text == "false";
    return terms.has("player column game date over");
  }

  void walkObject(const Node& object, Place place) {
    const Node* box = boxField(object);
    const auto isDice = [](auto& one) { return is(one.key, "roll final") && !one.json->is_null(); };
    const bool isTurn =
        box || ((place.above.has("turn") || memberWith(object, "turn")) && anyOf(object.items, isDice));
    std::vector<const Node*> rest;
    for (const Node& field : object.items) {
      if (&field != box && !takeField(object, field, place, isTurn)) rest.push_back(&field);
    }
    if (isTurn) return takeTurn(object, rest, box, place);
    // A box may be an object: `"ones": {"score": 3, "used": true}`.
    const Node* points =
        memberWith(object, "points") ? memberWith(object, "points") : memberWith(object, "printed");
    if (place.isBox() && (points || anyOf(object.items, [](auto& one) { return is(one.key, "points"); })))
      return points && textOf(object, "state") != "false" ? add(place, *points) : void();
    const bool holdsBoxes = anyOf(rest, [&](auto* one) { return attempt_.senseOf(one->key).isBox(); });
    for (const Node* member : rest) takeMember(object, *member, place, holdsBoxes);
  }

  /// Whether the key says that its value is no part of any score.
  bool isAside(const Node& object, const Node& member) {
    const Terms among = member.isSingle() ? termsAmong(member.key) : Terms();
    if (among.has(kAside) || among.has("turn index date player game roll")) return true;
    if (is(member.key, "state") && !member.isSingle() && !member.isFlat()) return false;
    return is(member.key, kAside) || is(member.key, "rules index detail roll printed count") ||
           verbCalled(member.key) == Move::Kind::keep ||
           (member.key.starts_with("sheet") && object.json->contains("turns"));
  }

  void takeMember(const Node& object, const Node& member, Place place, bool holdsBoxes) {
    const Text key = member.key;
    const Sense& sense = attempt_.senseOf(key);
    const std::optional<ColumnId> column =
        hasColumns(rules_) && !sense.isBox() ? columnCalled(rules_, key) : std::nullopt;
    const bool isUnowned = !place.isNamed() || (place.isGuess && !holdsBoxes);
    // Where the keys are names, Max and Best are people.
    const bool isUnderPeople = place.key.has("player") || (place.mark.isTotal() && !holdsBoxes);
    const bool isPeople =
        isUnowned && (place.isBox() ? !column : isUnderPeople) && !(sense.isKnown() && key.size() > 3);
    const bool hasCapital = tokensOf(key)[0].isCapitalised();
    // A key that wraps everything is no player, unless it has a capital.
    const auto isLike = [&](auto& one) { return !one.isSingle() && termsOf(one.key).empty(); };
    if (mentions(key, "player won") && member.json->is_string()) return;
    if (const Node* partner = partnerOf(object, member)) {
      place.take("player", partner->text);
      place.mark = {0, "", Sense::ofSum()};
    } else if (column && !isPeople) {
      place.column = column;
      if (!place.isBox()) place.mark = {};
    } else if (sense.isKnown() && !isPeople) {
      if (member.json->is_object()) place.above.bits |= termsAmong(key).bits & Terms("upper lower").bits;
      if (!(place.isBox() && sense.isSum())) place.mark = {0, key, sense};
      if (place.mark.isTotal() && place.above.has("upper")) place.mark.sense.row = SummaryRow::upperTotal;
      if (place.mark.isTotal() && place.above.has("lower")) place.mark.sense.row = SummaryRow::lowerTotal;
    } else if (!isPeople && isAside(object, member)) {
      return;
    } else if (const Entry entry = attempt_.entryOf(member.text); member.isSingle()) {
      const bool isName = isPeople || (isUnowned && !holdsBoxes && hasCapital && entry.points >= kLeastTotal);
      if (!entry.isNumber() && !(isPeople && place.isBox())) return;
      if (!isName && !holdsBoxes && !place.isNamed()) return attempt_.skip("record.skipped_field", key);
      if (isName) takeName(place, key), place.track = 0;
      if (!isName || !place.isBox()) place.mark = {0, isName ? "" : key, isName ? Sense::ofSum() : sense};
      return add(place, member);
    } else if (isOccasion(key) && !place.key.has("player")) {
      place.takeOccasion(key);
    } else if (isPeople || (isUnowned && !is(key, "player game turn sheet box") &&
                            (hasCapital || (isLike(member) && countOf(object.items, isLike) > 1)))) {
      if (std::exchange(place.isGuess, true)) place.takeOccasion(place.name());
      takeName(place, key);
      if (!member.isFlat() && !place.isBox()) place.mark = {};
    } else if (!place.isBox()) {
      place.mark = {};
    }
    place.key = termsOf(key);
    place.above.bits |= place.key.bits & Terms("turn").bits;
    walk(member, place);
  }

  void takeTurn(const Node& object, const std::vector<const Node*>& fields, const Node* box, Place place) {
    if (textOf(object, "state") == "false") return;
    std::vector<Item> items{{Purpose::box, 0, !box ? "" : Text(box->text)}};
    if (place.column) items.push_back({Purpose::column, 0, rules_.columns()[*place.column].id});
    for (const Node* field : fields) {
      Item item = is(field->key, "printed") && !memberWith(object, "points") ? Item{Purpose::points}
                                                                             : itemHeaded(field->key);
      if (item.purpose == Purpose::none && !isMisspelt(attempt_, field->line, field->key))
        attempt_.skip("record.skipped_field", field->key);
      // A digit under `rolls` is how many there were. One group of dice beside a box was scored there.
      if (item.purpose == Purpose::roll && field->text.size() == 1) continue;
      const bool isOneGroup =
          item.roll == 0 && field->key != "rolls" && !field->text.empty() && field->items.size() != 3;
      if (item.purpose == Purpose::roll && isOneGroup && box && !turn_.isOpen())
        item.purpose = Purpose::final;
      item.text = field->text;
      item.isDice() ? addDice(*field, item, items) : items.push_back(item);
    }
    attempt_.hasOrder |= place.above.has("turn") || (box && box->key == "box");
    flush();
    place.track = 0;
    turn_.deal(place, std::move(items), object.line);
  }

  void add(const Place& place, const Node& value) {
    // Programs write -1 or false in an open box.
    const bool isOpen = place.isBox() && (value.text == "-1" || value.text == "false");
    Mark mark{value.line, place.mark.label, place.mark.sense, value.text,
              attempt_.entryOf(isOpen ? "" : value.text)};
    if (!mark.sense.column) mark.sense.column = place.column;
    if (!place.isBox() && (mark.isBlank() || mark.entry.isText())) return;
    const auto keyOf = [](auto& one) { return std::tie(one.name(), one.game, one.seat, one.track); };
    if (keyOf(place) != keyOf(last_)) flush();
    last_ = place;
    marks_.push_back(std::move(mark));
  }

  Attempt& attempt_;
  const Ruleset& rules_;
  TurnBuilder turn_;
  /// The marks of one owner that are yet to be dealt.
  Place last_;
  std::vector<Mark> marks_;
};

}  // namespace

void readJson(Attempt& attempt, const Pane& pane) {
  JsonReader reader(attempt);
  for (const Node* const& root : pane.json) reader.walkElement(*root, {}, &root - pane.json.data());
  reader.flush(true);
}

}  // namespace yatz::importer
