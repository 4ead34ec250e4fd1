// The headings and labels of a card.
#include "engine/import/card.hpp"

#include <algorithm>

#include "engine/notation/ruleset_json.hpp"
#include "engine/rules/labels.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

/// The one column that has a name which starts so, as `Anno` and `D` do.
std::optional<ColumnId> columnBegun(const Ruleset& rules, std::string_view text) try {
  return findColumn(rules, text);
} catch (const InputError&) {
  // `D` may be one column's initial in French, though it is two in English.
  for (const Language language : Language::all()) {
    std::vector<ColumnId> begun;
    for (ColumnId column = 0; column < std::ssize(rules.columns()); ++column) {
      if (fold(worded(asColumn(rules, column), language)).starts_with(fold(text))) begun.push_back(column);
    }
    if (begun.size() == 1) return begun[0];
  }
  return std::nullopt;
}

/// Takes a column's name off either end of `Ana down`, and a word such as `score` off the end of `Ana score`.
std::string_view nameAmong(const Ruleset& rules, Lane& lane, std::string_view text) {
  const std::vector<Token> tokens = tokensOf(text);
  Cursor first(tokens);
  if (const auto column = takeColumn(rules, first)) {
    lane.column = column;
    return first.done() ? "" : trimMarks(text.substr(first->text.data() - text.data()), " ()");
  }
  for (Cursor at = first; at.skip() && !at.done();) {
    Cursor after = at;
    const std::optional<ColumnId> column = at->gap.empty() ? std::nullopt : takeColumn(rules, after);
    if ((!column && (at->gap.empty() || at->key.size() < 3 || !after.takeTerm(Term::points))) || !after.done()) continue;
    if (column) lane.column = column;
    return first.textUpTo(at);
  }
  return trimMarks(text, ": ");
}

/// What else a box that comes twice may be: `Three` below the face boxes, `Poker` below four of a kind, or `Hus` below the full house.
std::optional<BoxId> secondMeaning(const Ruleset& rules, BoxId box) {
  if (const int face = faceOf(rules, box); face > 0) return boxCalled(rules, std::to_string(face) + " of a kind");
  if (boxCalled(rules, "full house") == box) return boxCalled(rules, "villa");
  return boxCalled(rules, "4 of a kind") == box ? boxCalled(rules, "yahtzee") : std::nullopt;
}

}  // namespace

void takeOccasion(Owner& owner, std::string_view text) {
  if (text.empty()) return;
  const bool isWordy = text.find_first_of("0123456789") == std::string_view::npos;
  if (Rules named = isWordy ? builtInCalled(text) : nullptr) owner.rules = std::move(named);
  owner.game.append("\n").append(text);
  owner.title.append(owner.title.empty() ? "" : " ").append(text);
  if (owner.date.empty()) owner.date = dateIn(text);
}

void takeHeading(const Ruleset& rules, Lane& lane, std::string_view text) {
  if (text.empty()) return;
  lane.heading = text;
  const bool hasColumns = rules.columns().size() > 1;
  if (hasColumns && termsAmong(text).has(Term::column)) text = tokensOf(text).end()[-2].text;
  // Columns may be numbered, as those of Triple Yahtzee are.
  if (const int number = parseWhole(text).value_or(0); hasColumns && number > 0 && number <= std::ssize(rules.columns()))
    return void(lane.column = number - 1);
  if (const auto column = hasColumns && !lane.column ? columnCalled(rules, text) : std::nullopt) return void(lane.column = column);
  if (isOccasion(text) && !text.starts_with('#')) return takeOccasion(lane.owner, text);
  if (termsOf(text).has(Term::points)) return;
  const std::string_view name = nameAmong(rules, lane, text);
  if (name.empty() || (hasColumns && !lane.column && (lane.column = columnBegun(rules, name)))) return;
  takeOccasion(lane.owner, lane.owner.player.text);
  lane.owner.player = {std::string(name)};
}

void settleLabels(Attempt& attempt, Card& card) {
  const Ruleset& rules = *attempt.rules;
  BoxSet named;
  for (const Label& label : card.labels) named |= label.meaning.isBox() ? BoxSet::of(label.meaning.box) : BoxSet();
  BoxSet seen;
  for (std::size_t i = 0; i < card.labels.size(); ++i) {
    Label& label = card.labels[i];
    const bool holdsPoints = std::any_of(card.lanes.begin(), card.lanes.end(), [&](const Lane& lane) { return lane.entries[i].isPoints(); });
    attempt.foreign += label.meaning.kind == Meaning::Kind::foreign && !holdsPoints ? 1 : 0;
    std::vector<BoxId> meant;
    if (label.meaning.isBox() && !label.meaning.column && seen.has(label.meaning.box)) {
      if (const auto other = secondMeaning(rules, label.meaning.box)) meant = {*other};
    } else if (label.meaning.kind == Meaning::Kind::unknown && holdsPoints && !termsAmong(label.text).isAside()) {
      meant = boxesBegun(rules, parsePoints(label.text) == 0 ? "minus" : label.text);
      if (const auto near = meant.empty() ? misspeltBox(rules, label.text) : std::nullopt) meant = {*near};
    }
    std::erase_if(meant, [&](BoxId box) { return named.has(box); });
    if (meant.size() == 1) {
      label.meaning = Meaning::ofBox(meant[0]);
      named |= BoxSet::of(meant[0]);
      attempt.assume(Message("record.took_box", {{"text", excerpt(label.text)}, {"box", asBox(rules, meant[0])}}));
    }
    if (label.meaning.isBox()) seen |= BoxSet::of(label.meaning.box);
  }
}

void dealCard(Attempt& attempt, const Card& card) {
  for (const Lane& lane : card.lanes) {
    std::vector<Mark> marks;
    marks.reserve(card.labels.size());
    for (std::size_t i = 0; i < card.labels.size(); ++i) {
      const Label& label = card.labels[i];
      Mark mark{card.isAcross ? lane.line : label.line, label.text, label.meaning, lane.cells[i], lane.entries[i]};
      if (!mark.meaning.column) mark.meaning.column = lane.column;
      if (!mark.entry.isBlank() || (mark.meaning.isBox() && (mark.meaning.column || attempt.rules->columns().size() == 1)))
        marks.push_back(mark);
    }
    Owner owner = lane.owner;
    owner.lane = attempt.newLane();
    attempt.deal(owner, std::move(marks));
  }
}

void Aggregates::add(const std::vector<Entry>& entries) {
  ++lanes_;
  places_.resize(std::max(places_.size(), entries.size()));
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (!entries[i].isPoints()) continue;
    Figures& at = places_[i];
    const int points = entries[i].points;
    at = {at.sum + points, at.count + 1, at.count == 0 ? points : std::min(at.least, points), at.count == 0 ? points : std::max(at.most, points)};
  }
}

bool Aggregates::give(const std::vector<Entry>& entries) const {
  const auto holds = [&](auto test) {
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (entries[i].isNumber() && !test(i < places_.size() ? places_[i] : Figures(), entries[i].points)) return false;
    }
    return true;
  };
  return lanes_ > 1 && (holds([](const Figures& at, int given) { return given == at.sum; }) ||
                        holds([](const Figures& at, int given) { return given == at.most; }) ||
                        holds([](const Figures& at, int given) { return given == at.least; }) ||
                        holds([](const Figures& at, int given) { return std::abs(std::int64_t{given} * at.count - at.sum) < at.count; }));
}

}  // namespace yatz::importer
