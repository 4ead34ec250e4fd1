#include "engine/notation/names.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <unordered_map>

#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/filling.hpp"
#include "engine/rules/labels.hpp"
#include "engine/rules/pattern.hpp"
#include "engine/rules/turn_rules.hpp"
#include "engine/text/catalogue.hpp"
#include "engine/text/embedded.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {

struct Names {
  /// Folded names, each with every box or column that answers to it.
  using Index = std::unordered_map<std::string, std::vector<std::uint8_t>>;

  Index boxes;
  Index columns;
};

namespace {

/// A section of data/names.json. Each of its entries lists the names that people use, beside those that yatz
/// prints.
const Json& dictionary(const char* section) {
  static const Json kDictionary = jsonIn(*findFile(engineData(), "names.json")).value();
  return kDictionary.at(section);
}

const Json* entry(const char* section, std::string_view key) {
  const auto found = dictionary(section).find(std::string(key));
  return found == dictionary(section).end() ? nullptr : &*found;
}

std::vector<std::string_view> printedNames(const MessageKey& key) {
  return hasWording(key) ? inEveryLanguage(key) : std::vector<std::string_view>();
}

/// Every name of a box or a column: first those that yatz prints in each language, then those in
/// data/names.json.
std::vector<std::string_view> namesFor(const char* section, const MessageKey& printed, std::string_view id) {
  std::vector names = printedNames(printed);
  if (const Json* others = entry(section, id)) {
    for (const Json& name : *others) names.push_back(name.get_ref<const std::string&>());
  }
  return names;
}
std::vector<std::string_view> boxNames(std::string_view id) {
  return namesFor("boxes", MessageKey("box", id), id);
}
std::vector<std::string_view> columnNames(std::string_view id) {
  return namesFor("columns", MessageKey("column", id), id);
}

/// The usual id of a box that counts one face or wants all dice alike, so that it answers to the usual names
/// whatever its own id. Empty for other boxes.
std::string idByPattern(const Ruleset& rules, const Box& box) {
  if (const auto* face = solePattern<pattern::Face>(box)) return dictionary("faces").at(face->face - 1);
  const auto* groups = solePattern<pattern::Groups>(box);
  return groups != nullptr && groups->sizes == std::vector{rules.scoredDice()} && !box.after ? "all-alike"
                                                                                             : "";
}

/// Adds names in rounds. A name that an earlier round took keeps its meaning.
class IndexBuilder {
 public:
  explicit IndexBuilder(Names::Index& index) : index_(index) {}

  void add(std::string_view name, std::size_t owner) {
    std::string folded = fold(name);
    if (folded.empty() || index_.contains(folded)) return;
    auto& owners = round_[std::move(folded)];
    if (owners.empty() || owners.back() != owner) owners.push_back(static_cast<std::uint8_t>(owner));
  }
  void addAll(const std::vector<std::string_view>& names, std::size_t owner) {
    for (const std::string_view name : names) add(name, owner);
  }
  template <class Item, class Add>
  void round(const std::vector<Item>& items, const Add& addNames) {
    for (std::size_t i = 0; i < items.size(); ++i) addNames(items[i], i);
    index_.merge(round_);
  }

 private:
  Names::Index& index_;
  Names::Index round_;
};

Names indexNames(const Ruleset& rules) {
  Names names;
  IndexBuilder boxes(names.boxes);
  boxes.round(rules.boxes(), [&](const Box& box, std::size_t i) { boxes.add(box.id, i); });
  boxes.round(rules.boxes(), [&](const Box& box, std::size_t i) {
    boxes.add(box.label, i);
    for (const std::string& alias : box.aliases) boxes.add(alias, i);
  });
  // Printed names get a round before the dictionary's, so that what yatz prints for a box always means that
  // box.
  boxes.round(rules.boxes(), [&](const Box& box, std::size_t i) {
    boxes.addAll(printedNames(MessageKey("box", box.id)), i);
  });
  boxes.round(rules.boxes(), [&](const Box& box, std::size_t i) {
    boxes.addAll(boxNames(box.id), i);
    boxes.addAll(boxNames(idByPattern(rules, box)), i);
  });
  boxes.round(rules.boxes(), [&](const Box& box, std::size_t i) {
    if (const Json* twin = entry("also", box.id)) boxes.addAll(boxNames(twin->get<std::string>()), i);
  });
  // Some short names are one game's alone, as `K` is Yamb's. That game is known by its last box.
  boxes.round(rules.boxes(), [&](const Box& box, std::size_t i) {
    const Json* own = entry("only with", rules.boxes().back().id);
    for (const Json& name : own == nullptr ? Json() : own->value(box.id, Json()))
      boxes.add(name.get<std::string>(), i);
  });
  IndexBuilder columns(names.columns);
  columns.round(rules.columns(), [&](const Column& column, std::size_t i) { columns.add(column.id, i); });
  columns.round(rules.columns(),
                [&](const Column& column, std::size_t i) { columns.addAll(columnNames(column.id), i); });
  columns.round(rules.columns(), [&](const Column& column, std::size_t i) {
    columns.addAll(columnNames(kindName(column.kind)), i);
  });
  return names;
}

const Names& namesOf(const Ruleset& rules) {
  const Ruleset::Derived& derived = rules.derived();
  std::call_once(derived.namesBuilt,
                 [&] { derived.names = std::make_shared<const Names>(indexNames(rules)); });
  return *derived.names;
}

template <class Item>
std::optional<std::uint8_t> byId(const std::vector<Item>& items, std::string_view name) {
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].id == name) return static_cast<std::uint8_t>(i);
  }
  return std::nullopt;
}

std::optional<std::uint8_t> byWholeName(const Names::Index& index, std::string_view name) {
  const auto found = index.find(fold(name));
  return found != index.end() && found->second.size() == 1 ? std::optional(found->second.front())
                                                           : std::nullopt;
}

/// The box or column that a misspelling of any of its names, in any language, most likely meant.
template <class Item>
std::optional<std::uint8_t> itemMeant(const std::vector<Item>& items, const Names::Index& index,
                                      std::string_view name) {
  std::vector<std::string> known;
  known.reserve(index.size());
  for (const Item& item : items) known.push_back(item.id);
  if (const auto id = nearest(name, known)) return byId(items, *id);
  known.clear();
  for (const auto& other : index) known.push_back(other.first);
  std::sort(known.begin(), known.end());
  const std::optional<std::string> meant = nearest(name, known);
  return meant ? std::optional(index.at(*meant).front()) : std::nullopt;
}

/// The box or column that has this name or prefix. `asValue` is `asBox` or `asColumn`, and `unknown` is the
/// error if nothing fits.
template <class Item>
std::uint8_t byAnyName(const Ruleset& rules, const std::vector<Item>& items, const Names::Index& index,
                       std::string_view name, Value (*asValue)(const Ruleset&, std::uint8_t),
                       const Message& unknown) {
  const std::string folded = fold(name);
  const bool whole = index.contains(folded);
  std::set<std::uint8_t> fitting;
  for (const auto& [known, owners] : index) {
    if (whole ? known == folded : !folded.empty() && known.starts_with(folded))
      fitting.insert(owners.begin(), owners.end());
  }
  // So many names would make most prefixes ambiguous. So prefer those that yatz prints in English or French,
  // and then those that it prints in any language.
  std::set<std::uint8_t> printed;
  for (const auto& languages : {std::vector{Language::english, Language::french}, Language::all()}) {
    if (whole || !printed.empty()) break;
    for (const std::uint8_t item : fitting) {
      const auto begins = [&](Language in) {
        return fold(worded(asValue(rules, item), in)).starts_with(folded);
      };
      if (anyOf(languages, begins)) printed.insert(item);
    }
  }
  if (!printed.empty()) fitting = printed;
  if (fitting.size() == 1) return *fitting.begin();
  std::vector<Value> choices;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (fitting.empty() || fitting.contains(i)) choices.push_back(asValue(rules, i));
  }
  if (!fitting.empty())
    throw InputError("box", Message(ErrorCode::ambiguousName, "error.ambiguous",
                                    {{"text", excerpt(name)}, {"names", choices}}));
  const auto meant = itemMeant(items, index, name);
  throw InputError("box", {unknown, meant ? Message("error.did_you_mean", {{"name", asValue(rules, *meant)}})
                                          : Message("error.choose_from", {{"names", choices}})});
}

/// Whether some language prints this name in a chapter of data/locales/, such as `box`.
bool isPrinted(std::string_view chapter, std::string_view name) {
  thread_local std::map<std::string_view, std::set<std::string>> chapters;
  const auto [names, isNew] = chapters.try_emplace(chapter);
  for (const Language language : isNew ? Language::all() : std::vector<Language>()) {
    for (const auto& [id, printed] : chapterOf(language, chapter)) names->second.insert(fold(printed));
  }
  return names->second.contains(fold(name));
}

/// A section's folded names, each with the place of its entry.
const std::map<std::string, int>& placesIn(const char* section) {
  static std::mutex mutex;
  static std::map<std::string, std::map<std::string, int>> sections;
  const std::lock_guard lock(mutex);
  const auto [places, isNew] = sections.try_emplace(section);
  if (!isNew) return places->second;
  int place = 0;
  for (const Json& names : dictionary(section)) {
    for (const Json& known : names) places->second.emplace(fold(known.get_ref<const std::string&>()), place);
    ++place;
  }
  return places->second;
}

/// Which entry of a section has this name. The section follows the order of the enumeration.
template <class Enum>
std::optional<Enum> listedIn(const char* section, std::string_view name) {
  const auto& places = placesIn(section);
  const auto found = places.find(fold(name));
  return found == places.end() ? std::nullopt : std::optional(static_cast<Enum>(found->second));
}

}  // namespace

BoxId findBox(const Ruleset& rules, std::string_view name) {
  if (const auto box = byId(rules.boxes(), name)) return *box;
  // Say that the game lacks the box rather than guess at a misspelling, unless the name also starts one of
  // this game's.
  if (isAbsentBox(rules, name) && boxesBegun(rules, name).empty()) {
    std::vector<Value> boxes;
    for (const BoxId box : rules.derived().all) boxes.push_back(asBox(rules, box));
    throw InputError("box", {Message(ErrorCode::unknownBox, "error.box_absent", {{"text", excerpt(name)}}),
                             Message("error.choose_from", {{"names", boxes}})});
  }
  return byAnyName(rules, rules.boxes(), namesOf(rules).boxes, name, asBox,
                   Message(ErrorCode::unknownBox, "error.box_unknown", {{"text", excerpt(name)}}));
}

ColumnId findColumn(const Ruleset& rules, std::string_view name) {
  if (const auto column = byId(rules.columns(), name)) return *column;
  return byAnyName(rules, rules.columns(), namesOf(rules).columns, name, asColumn,
                   Message(ErrorCode::unknownColumn, "error.column_unknown", {{"text", excerpt(name)}}));
}

std::optional<BoxId> boxCalled(const Ruleset& rules, std::string_view name) {
  return byWholeName(namesOf(rules).boxes, name);
}

std::optional<ColumnId> columnCalled(const Ruleset& rules, std::string_view name) {
  return byWholeName(namesOf(rules).columns, name);
}

Cell findCell(const Ruleset& rules, std::string_view name) {
  name = trim(name);
  const std::size_t dot = name.find('.');
  if (rules.columns().size() == 1) {
    // A dot marks `column.box` only after a column's name: "Sm. straight" is just a box.
    const bool prefixed = dot != std::string_view::npos && columnCalled(rules, name.substr(0, dot));
    return {0, findBox(rules, prefixed ? name.substr(dot + 1) : name)};
  }
  if (const auto cell = boxCalled(rules, name) ? std::nullopt : cellCalled(rules, name)) return *cell;
  if (dot != std::string_view::npos && !boxCalled(rules, name)) {
    return {findColumn(rules, name.substr(0, dot)), findBox(rules, name.substr(dot + 1))};
  }
  for (std::size_t gap = name.rfind(' '); gap != std::string_view::npos && gap > 0;
       gap = name.rfind(' ', gap - 1)) {
    if (const auto column = columnCalled(rules, name.substr(0, gap)))
      return {*column, findBox(rules, name.substr(gap + 1))};
  }
  throw InputError("box",
                   Message(ErrorCode::needsColumn, "error.needs_column",
                           {{"text", excerpt(name)}, {"example", asCell(rules, {0, findBox(rules, name)})}}));
}

bool areColumnsAlike(const Ruleset& rules) {
  if (rules.columns().size() == 1 || rules.columns()[0].kind != ColumnKind::free) return false;
  Ties ties;
  Couplings::tie(rules, ties);
  return timesIn(rules.derived().twin, 0) == kMaxColumns && allOf(ties, &BoxSet::empty);
}

Cell findOpenCell(const Sheet& sheet, std::string_view name) {
  const Ruleset& rules = *sheet.rules();
  const std::optional<BoxId> box = areColumnsAlike(rules) ? boxCalled(rules, name) : std::nullopt;
  if (!box) return findCell(rules, name);
  return firstOpenCell(rules, *box, [&](Cell cell) { return sheet.isFilled(cell); });
}

Cell Ruleset::cell(std::string_view name) const { return findCell(*this, name); }

std::optional<BoxId> nearestBox(const Ruleset& rules, std::string_view name) {
  return itemMeant(rules.boxes(), namesOf(rules).boxes, name);
}

std::vector<BoxId> boxesBegun(const Ruleset& rules, std::string_view text) {
  const std::string typed = fold(text);
  std::set<BoxId> begun;
  for (const auto& [known, owners] : namesOf(rules).boxes) {
    if (!typed.empty() && known.starts_with(typed)) begun.insert(owners.begin(), owners.end());
  }
  return {begun.begin(), begun.end()};
}

std::optional<BoxId> misspeltBox(const Ruleset& rules, std::string_view name) {
  const std::string typed = fold(excerpt(name));
  std::set<BoxId> close;
  for (const auto& [known, owners] : namesOf(rules).boxes) {
    if (known.size() > 3 && editDistance(typed, known) <= 1 + known.size() / 7)
      close.insert(owners.begin(), owners.end());
  }
  return close.size() == 1 ? std::optional(*close.begin()) : std::nullopt;
}

Cell findAnnounced(const Ruleset& rules, std::string_view name) {
  const auto& columns = rules.columns();
  try {
    const auto box = std::count_if(columns.begin(), columns.end(), isAnnounced) == 1 ? boxCalled(rules, name)
                                                                                     : std::nullopt;
    if (!box) return findCell(rules, name);
    return {
        static_cast<ColumnId>(std::find_if(columns.begin(), columns.end(), isAnnounced) - columns.begin()),
        *box};
  } catch (const InputError& error) {
    throw error.at("announced");
  }
}

std::optional<SummaryRow> summaryCalled(std::string_view name) {
  return listedIn<SummaryRow>("summaries", name);
}

std::optional<BoxSet> boxesOfPart(const Ruleset& rules, std::string_view name) {
  const Ruleset::Derived& derived = rules.derived();
  const std::optional<int> part = listedIn<int>("parts", name);
  if (!part) return std::nullopt;
  return std::array{derived.upper, derived.all - derived.upper, derived.all}.at(*part);
}

std::optional<BoxId> boxOfCellCalled(const Ruleset& rules, std::string_view name) {
  return boxCalled(rules, name.substr(name.find('.') + 1));
}

std::optional<Cell> cellCalled(const Ruleset& rules, std::string_view name) {
  if (name.size() > limits::kNameBytes) return std::nullopt;
  const std::string_view marks = rules.columns().size() > 1 ? ". (_" : ".";
  for (std::size_t gap = name.find_first_of(marks); gap != std::string_view::npos;
       gap = name.find_first_of(marks, gap + 1)) {
    const std::array halves{name.substr(0, gap), trimMarks(name.substr(gap + 1), " ()")};
    for (const std::size_t first : {0, 1}) {
      const std::optional<ColumnId> column = columnCalled(rules, halves.at(first));
      if (const auto box = column ? boxCalled(rules, halves.at(1 - first)) : std::nullopt)
        return Cell{*column, *box};
    }
  }
  return std::nullopt;
}

std::optional<BoxId> faceCalled(const Ruleset& rules, std::string_view name) {
  const std::optional<int> place = listedIn<int>("singulars", name);
  const BoxSet box = place ? rules.derived().faceBox.at(*place + 1) : BoxSet();
  return box.empty() ? std::nullopt : std::optional(box.top());
}

bool isAnyBox(std::string_view name) { return isPrinted("box", name) || listedIn<int>("boxes", name); }

bool isAbsentBox(const Ruleset& rules, std::string_view name) {
  return isAnyBox(name) && !namesOf(rules).boxes.contains(fold(name));
}

bool isSpareRolls(const Ruleset& rules, std::string_view name) {
  return rules.spareRolls() && listedIn<int>("stock", name) && !boxCalled(rules, name);
}

bool isAnyColumn(std::string_view name) {
  return isPrinted("column", name) || listedIn<int>("columns", name);
}

std::optional<Move::Kind> verbCalled(std::string_view word) { return listedIn<Move::Kind>("verbs", word); }

bool meansNoDice(std::string_view word) { return listedIn<int>("nothing", word).has_value(); }

Dice parseKeep(const Ruleset& rules, std::string_view text) {
  // Where a die shows 0, that is no word for none.
  const bool isDie = rules.cup().oddShows(0) && text.find('0') != std::string_view::npos;
  return meansNoDice(text) && !isDie ? Dice() : Dice::parse(text, rules.cup());
}

std::string digitsOf(const Cup& cup) {
  return std::string("0123456789", cup.highest() + 1).substr(cup.lowest()) + (cup.odd ? "+" : "");
}

std::string extrasEntry(const Ruleset& rules, ColumnId column) {
  return (rules.columns().size() == 1 ? "" : rules.columns()[column].id + '.') + std::string(kExtraYahtzees);
}

Value asTitle(const Ruleset& rules) {
  if (isBuiltIn(rules)) return Message(MessageKey("title", rules.name()));
  const Rules namesake = builtInCalled(rules.name());
  const bool isEdited = namesake && namesake->derived().meaning != rules.derived().meaning;
  return isEdited ? Value(Message("rules.edited", {{"game", asTitle(*namesake)}})) : printable(rules.name());
}

Value asGame(const Ruleset& rules) {
  return isBuiltIn(rules) ? Value(Value::Kind::game, rules.name(), {asTitle(rules)}) : asTitle(rules);
}

}  // namespace yatz
