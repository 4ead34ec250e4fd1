#include "engine/notation/names.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <unordered_map>

#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/pattern.hpp"
#include "engine/rules/turn_rules.hpp"
#include "engine/text/embedded.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {

struct Names {
  /// Folded names, each with every box or column that answers to it.
  using Index = std::unordered_map<std::string, std::vector<std::uint8_t>>;

  Index boxes;
  Index columns;
};

namespace {

/// Each entry is a list of names: the English label, the French label, then the others.
const Json& dictionary(const char* section) {
  static const Json kDictionary = Json::parse(*findFile(engineData(), "names.json"));
  return kDictionary.at(section);
}

const Json* entry(const char* section, std::string_view key) {
  const auto found = dictionary(section).find(std::string(key));
  return found == dictionary(section).end() ? nullptr : &*found;
}

/// The entry for what a box is, whatever its id: a face, or all the dice alike.
const Json* entryByPattern(const Ruleset& rules, const Box& box) {
  if (const auto* face = solePattern<pattern::Face>(box)) {
    return entry("boxes", dictionary("faces").at(face->face - 1).get<std::string>());
  }
  const auto* groups = solePattern<pattern::Groups>(box);
  return groups != nullptr && groups->sizes == std::vector{rules.scoredDice()} && !box.after
             ? entry("boxes", "all-alike")
             : nullptr;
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
  void addAll(const Json* names, std::size_t owner) {
    if (names == nullptr) return;
    for (const Json& name : *names) add(name.get_ref<const std::string&>(), owner);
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
  boxes.round(rules.boxes(), [&](const Box& box, std::size_t i) {
    boxes.addAll(entry("boxes", box.id), i);
    boxes.addAll(entryByPattern(rules, box), i);
  });
  boxes.round(rules.boxes(), [&](const Box& box, std::size_t i) {
    if (const Json* twin = entry("also", box.id)) boxes.addAll(entry("boxes", twin->get<std::string>()), i);
  });
  IndexBuilder columns(names.columns);
  columns.round(rules.columns(), [&](const Column& column, std::size_t i) { columns.add(column.id, i); });
  columns.round(rules.columns(),
                [&](const Column& column, std::size_t i) { columns.addAll(entry("columns", column.id), i); });
  columns.round(rules.columns(), [&](const Column& column, std::size_t i) {
    columns.addAll(entry("columns", kindName(column.kind)), i);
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

/// Suggests the item's id for a misspelling of any of its names, in any language.
template <class Item>
std::optional<std::string> idMeant(const std::vector<Item>& items, const Names::Index& index,
                                   std::string_view name) {
  std::vector<std::string> known;
  known.reserve(index.size());
  for (const Item& item : items) known.push_back(item.id);
  if (auto id = nearest(name, known)) return id;
  known.clear();
  for (const auto& other : index) known.push_back(other.first);
  std::sort(known.begin(), known.end());
  const std::optional<std::string> meant = nearest(name, known);
  return meant ? std::optional(items[index.at(*meant).front()].id) : std::nullopt;
}

template <class Item>
std::uint8_t byAnyName(const std::vector<Item>& items, const Names::Index& index, std::string_view name,
                       std::string_view unknown) {
  const std::string folded = fold(name);
  const bool whole = index.contains(folded);
  std::set<std::uint8_t> fitting;
  for (const auto& [known, owners] : index) {
    if (whole ? known == folded : !folded.empty() && known.starts_with(folded))
      fitting.insert(owners.begin(), owners.end());
  }
  if (fitting.size() == 1) return *fitting.begin();
  std::vector<std::string> ids;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (fitting.empty() || fitting.contains(i)) ids.push_back(items[i].id);
  }
  if (!fitting.empty()) throw InputError("box", Message("error.ambiguous", excerpt(name), join(ids)));
  const std::optional<std::string> meant = idMeant(items, index, name);
  throw InputError("box", {Message(unknown, excerpt(name)),
                           meant ? Message("error.did_you_mean", *meant) : suggestion(name, ids)});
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

std::string labelFrom(const Json* names, const std::string& id, Language language) {
  return names == nullptr ? id : names->at(static_cast<std::size_t>(language)).get<std::string>();
}

}  // namespace

BoxId findBox(const Ruleset& rules, std::string_view name) {
  if (const auto box = byId(rules.boxes(), name)) return *box;
  // Another game's box is no misspelling, though it may be the start of a longer name.
  if (isAbsentBox(rules, name) && boxesBegun(rules, name).empty()) {
    std::vector<std::string> ids;
    for (const Box& box : rules.boxes()) ids.push_back(box.id);
    throw InputError("box",
                     {Message("error.box_absent", excerpt(name)), Message("error.choose_from", join(ids))});
  }
  return byAnyName(rules.boxes(), namesOf(rules).boxes, name, "error.box_unknown");
}

ColumnId findColumn(const Ruleset& rules, std::string_view name) {
  if (const auto column = byId(rules.columns(), name)) return *column;
  return byAnyName(rules.columns(), namesOf(rules).columns, name, "error.column_unknown");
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
                   Message("error.needs_column", excerpt(name), rules.cellName({0, findBox(rules, name)})));
}

Cell Ruleset::cell(std::string_view name) const { return findCell(*this, name); }

std::optional<std::string> nearestBox(const Ruleset& rules, std::string_view name) {
  return idMeant(rules.boxes(), namesOf(rules).boxes, name);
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

bool isAbsentBox(const Ruleset& rules, std::string_view name) {
  return listedIn<int>("boxes", name) && !namesOf(rules).boxes.contains(fold(name));
}

bool isSpareRolls(const Ruleset& rules, std::string_view name) {
  return rules.spareRolls() && listedIn<int>("stock", name) && !boxCalled(rules, name);
}

bool isAnyColumn(std::string_view name) { return listedIn<int>("columns", name).has_value(); }

std::optional<Move::Kind> verbCalled(std::string_view word) { return listedIn<Move::Kind>("verbs", word); }

Dice parseKeep(std::string_view text) { return listedIn<int>("nothing", text) ? Dice() : Dice::parse(text); }

std::string boxLabel(const Ruleset& rules, BoxId box, Language language) {
  const Box& named = rules.boxes()[box];
  return named.label.empty() ? labelFrom(entry("boxes", named.id), named.id, language)
                             : printable(named.label);
}

std::string columnLabel(const Ruleset& rules, ColumnId column, Language language) {
  const std::string& id = rules.columns()[column].id;
  return labelFrom(entry("columns", id), id, language);
}

std::string cellLabel(const Ruleset& rules, Cell cell, Language language) {
  const std::string box = boxLabel(rules, cell.box, language);
  return rules.columns().size() == 1 ? box : box + " (" + columnLabel(rules, cell.column, language) + ")";
}

}  // namespace yatz
