#include "service/study/guide.hpp"

#include <algorithm>

#include "engine/notation/names.hpp"
#include "engine/rules/turn_rules.hpp"
#include "engine/text/spans.hpp"
#include "service/words/rule_words.hpp"
#include "solver/card/examples.hpp"

namespace yatz {
namespace {

/// "4, 5 or 6", where `last` is the wording of "or".
std::string listed(const Words& words, std::vector<std::string> items, const char* last) {
  if (items.size() < 2) return join(items);
  const std::string end = items.back();
  items.pop_back();
  return words(last, {{"others", items}, {"last", end}});
}

std::string facesText(const Words& words, const Shape& shape, const char* last) {
  std::vector<std::string> faces;
  for (int face = shape.low; face <= shape.high; ++face) faces.push_back(std::to_string(face));
  return listed(words, faces, last);
}

/// What the dice must show, which may be nothing, and what to do then.
struct ShapeWords {
  std::string test;
  std::string action;
};

ShapeWords alikeWords(const Words& words, const Shape& shape) {
  const bool needsOpen = shape.kind == Shape::Kind::alikeOpen;
  std::string test;
  if (shape.count > 1) {
    test = words(shape.low == 1        ? "learn.has_alike"
                 : shape.low == kFaces ? "learn.has_sixes"
                                       : "learn.has_alike_from",
                 {{"count", shape.count}, {"face", shape.low}});
  } else if (shape.low > 1) {
    test = words("learn.has_face", {{"faces", facesText(words, shape, "learn.or")}});
  } else if (needsOpen) {
    return {words("learn.has_open_face"), words("learn.keep_open_face")};
  }
  if (needsOpen) test = words("learn.whose_open", {{"test", test}});
  if (shape.kind == Shape::Kind::openFirst)
    return {test, words(test.empty() ? "learn.keep_open_first" : "learn.keep_such_open_first")};
  if (shape.kind == Shape::Kind::openOnTie) return {test, words("learn.keep_open_on_tie")};
  return {test, words(test.empty()          ? "learn.keep_commonest"
                      : shape.low == kFaces ? "learn.keep_sixes"
                      : shape.count > 1     ? "learn.keep_set"
                                            : "learn.keep_face")};
}

ShapeWords shapeWords(const Words& words, const Ruleset& rules, const Shape& shape) {
  const Value box = asBox(rules, shape.box);
  switch (shape.kind) {
    case Shape::Kind::run: return {words("learn.has_run", {{"count", shape.count}}), words("learn.keep_run")};
    case Shape::Kind::oneEach:
      return {shape.count == 1 ? words("learn.has_face", {{"faces", facesText(words, shape, "learn.or")}})
                               : words("learn.has_faces", {{"count", shape.count},
                                                           {"faces", facesText(words, shape, "learn.and")}}),
              words("learn.keep_one_each")};
    case Shape::Kind::pairs:
      return {words("learn.has_pairs", {{"count", shape.count}}), words("learn.keep_pairs")};
    case Shape::Kind::between:
      if (shape.count == 0)
        return {"", words("learn.keep_every", {{"faces", facesText(words, shape, "learn.and")}})};
      return {words("learn.has_between",
                    {{"count", shape.count}, {"faces", facesText(words, shape, "learn.or")}}),
              words("learn.keep_those")};
    case Shape::Kind::towards:
      return {words("learn.has_nearly", {{"count", shape.count}, {"box", box}}), words("learn.keep_towards")};
    case Shape::Kind::made: return {words("learn.has_made", {{"box", box}}), words("learn.keep_all")};
    default: return alikeWords(words, shape);
  }
}

/// In other columns, an empty box may not be open.
bool fillsFreely(const Ruleset& rules) { return rules.columns()[0].kind == ColumnKind::free; }

std::string conditionText(const Words& words, const Ruleset& rules, const Condition& condition) {
  const auto [fact, holds] = condition;
  switch (fact.kind) {
    case Fact::Kind::boxOpen:
      return words(holds                ? "learn.is_open"
                   : fillsFreely(rules) ? "learn.is_filled"
                                        : "learn.is_not_open",
                   {{"box", asBox(rules, static_cast<BoxId>(fact.number))}});
    case Fact::Kind::eitherOpen:
      return words(
          holds ? "learn.either_open" : "learn.neither_open",
          {{"box", asBox(rules, static_cast<BoxId>(fact.number))}, {"other", asBox(rules, fact.other)}});
    case Fact::Kind::lastReroll: return words(holds ? "learn.last_reroll" : "learn.not_last_reroll");
    case Fact::Kind::bonusEarned: return words(holds ? "learn.has_bonus" : "learn.lacks_bonus");
    case Fact::Kind::openAtMost:
      return holds ? words("learn.few_empty", {{"count", fact.number}})
                   : words("learn.many_empty", {{"count", fact.number + 1}});
    case Fact::Kind::upperOpenAtMost: break;
  }
  if (!holds) return words("learn.many_upper", {{"count", fact.number + 1}});
  return fact.number == 0 ? words("learn.upper_full") : words("learn.few_upper", {{"count", fact.number}});
}

std::string keepingNote(const Words& words, const Ruleset& rules, const Card& card) {
  std::vector<std::string> sentences{words("learn.note_faces"), words("learn.note_all")};
  const auto goesTowards = [](const KeepRule& rule) { return rule.shape.kind == Shape::Kind::towards; };
  if (anyOf(card.rules, goesTowards)) sentences.push_back(words("learn.note_towards"));
  for (const BoxId box : rules.derived().all) {
    const auto needsIt = [&](const KeepRule& rule) { return goesTowards(rule) && rule.shape.box == box; };
    if (anyOf(card.rules, needsIt))
      sentences.push_back(words(
          "learn.note_needs", {{"box", asBox(rules, box)}, {"needs", boxNeeds(words, rules.boxes()[box])}}));
  }
  sentences.push_back(words(fillsFreely(rules) ? "learn.note_unfilled" : "learn.note_open"));
  if (rules.spareRolls()) sentences.push_back(words("learn.note_spare"));
  return join(sentences, " ");
}

void addLessIsBetter(std::vector<std::string>& sentences, const Words& words, const Ruleset& rules) {
  for (const BoxId box : rules.derived().all) {
    if (lessIsBetter(rules, box)) sentences.push_back(words("learn.note_less", {{"box", asBox(rules, box)}}));
  }
}

std::string scoringNote(const Words& words, const Ruleset& rules, const Card& card) {
  std::vector<std::string> sentences{words("learn.note_par")};
  addLessIsBetter(sentences, words, rules);
  if (rules.upperBonus() && card.upperWeight > 1)
    sentences.push_back(
        words("learn.note_weight",
              {{"weight", card.upperWeight}, {"threshold", rules.upperBonus()->steps.front().threshold}}));
  if (rules.upperBonus() && card.offCourse > 0)
    sentences.push_back(
        words("learn.note_course", {{"dice", courseDice(rules)},
                                    {"threshold", rules.upperBonus()->steps.front().threshold},
                                    {"penalty", card.offCourse}}));
  sentences.push_back(words(isAnnounced(rules.columns()[0]) ? "learn.note_announce" : "learn.note_choose"));
  if (rules.extraYahtzee() && rules.extraYahtzee()->joker != Joker::none)
    sentences.push_back(words("learn.note_joker"));
  return join(sentences, " ");
}

/// A place in kIdeaNames.
std::size_t ideaOf(const Shape& shape) {
  switch (shape.kind) {
    case Shape::Kind::made: return 0;
    case Shape::Kind::alike: return 1;
    case Shape::Kind::run:
    case Shape::Kind::oneEach: return 3;
    case Shape::Kind::pairs: return 4;
    case Shape::Kind::towards: return 5;
    case Shape::Kind::between: return shape.low > 1 ? 6 : 7;
    default: return 2;
  }
}

/// Each idea of the card, with its rules and why it pays.
void addIdeas(Document& document, const Words& words, const Card& card) {
  if (!card.rules.empty()) document.heading(words("learn.card_ideas"));
  for (std::size_t idea = 0; idea < kIdeaNames.size(); ++idea) {
    std::vector<std::string> numbers;
    for (std::size_t i = 0; i < card.rules.size(); ++i) {
      if (ideaOf(card.rules[i].shape) == idea) numbers.push_back(std::to_string(i + 1));
    }
    if (numbers.empty()) continue;
    document.say(words(
        MessageKey("learn.idea", kIdeaNames.at(idea)),
        {{"rules", Message("learn.rules_numbered",
                           {{"count", numbers.size()}, {"numbers", listed(words, numbers, "learn.and")}})}}));
  }
}

Document::Item ruleItem(const Words& words, const Ruleset& rules, std::string text, std::string worth,
                        const std::optional<CardExample>& example) {
  if (!example) return {std::move(text), std::move(worth)};
  const auto& [state, roll, kept] = *example;
  const BoxSet filled = state[0].filled;
  const BoxSet open = rules.derived().all - filled;
  std::vector<std::string> labels;
  for (const BoxId box : filled.size() <= open.size() ? filled : open)
    labels.push_back(words.box(rules, box));
  std::vector facts{words("learn.example_roll", {{"roll", TurnRules(rules, state).rolls() - roll.rollsLeft}}),
                    words(filled.empty()                 ? "learn.sheet_empty"
                          : filled.size() <= open.size() ? "learn.example_filled"
                                                         : "learn.example_open",
                          {{"boxes", listed(words, labels, "learn.and")}})};
  if (hasBonus(rules, state[0])) facts.push_back(words("learn.example_bonus"));
  if (roll.announced)
    facts.push_back(words("learn.example_announced", {{"box", asCell(rules, *roll.announced)}}));
  return {
      std::move(text), std::move(worth), roll.dice, kept,
      words("learn.example", {{"facts", facts},
                              {"move", kept == roll.dice ? words("learn.example_all")
                                                         : words.phrase(rules, Move::keeping(kept), 0)}})};
}

/// One roll on an empty sheet, taken through the sums: dice that don't go where they score most, if there are
/// any.
std::string workedPar(const Words& words, const Ruleset& rules, const Card& card) {
  const State state = startOf(rules);
  const BoxSet boxes = offeredBoxes(rules, state, 0);
  if (boxes.size() < 2) return "";
  // The sums below leave out `offCourse`, which on an empty sheet applies only in a game of one or two face
  // boxes.
  if (card.offCourse > 0 && rules.derived().upper.size() <= 2) return "";
  const auto marginOf = [&](BoxId box, Dice dice) {
    return marginWeight(rules, card, state[0], box) *
           (effectOf(rules, state, {0, box}, {dice}).filling.points - card.par[box]);
  };
  const auto pointsOf = [&](BoxId box, Dice dice) {
    return effectOf(rules, state, {0, box}, {dice}).filling.points;
  };
  std::tuple<int, Dice, BoxId, BoxId> chosen{-1, {}, 0, 0};
  for (const Dice dice : latticeOf(rules).hands()) {
    std::vector<BoxId> order;
    for (const BoxId box : boxes) order.push_back(box);
    const BoxId best = *std::max_element(
        order.begin(), order.end(), [&](BoxId a, BoxId b) { return marginOf(a, dice) < marginOf(b, dice); });
    std::erase(order, best);
    const BoxId rival = *std::max_element(
        order.begin(), order.end(), [&](BoxId a, BoxId b) { return pointsOf(a, dice) < pointsOf(b, dice); });
    const int merit = (pointsOf(rival, dice) > pointsOf(best, dice) && marginOf(best, dice) > 0 ? 1000 : 0) +
                      static_cast<int>(orderings(dice));
    if (merit > std::get<0>(chosen)) chosen = {merit, dice, best, rival};
  }
  const Dice dice = std::get<1>(chosen);
  const auto sum = [&](BoxId box) {
    const int weight = marginWeight(rules, card, state[0], box);
    const auto [from, less] = weight < 0 ? std::pair(card.par[box], pointsOf(box, dice))
                                         : std::pair(pointsOf(box, dice), card.par[box]);
    const std::string difference =
        std::to_string(from) + " − " + (less < 0 ? '(' + std::to_string(less) + ')' : std::to_string(less));
    return (weight > 1 ? '(' + difference + ") × " + std::to_string(weight) : difference) + " = " +
           std::to_string(marginOf(box, dice));
  };
  return words("learn.par_example", {{"dice", spaced(dice)},
                                     {"box", asBox(rules, std::get<2>(chosen))},
                                     {"sum", sum(std::get<2>(chosen))},
                                     {"other", asBox(rules, std::get<3>(chosen))},
                                     {"other_sum", sum(std::get<3>(chosen))}});
}

}  // namespace

std::string ruleText(const Words& words, const Ruleset& rules, const KeepRule& rule) {
  const auto [test, action] = shapeWords(words, rules, rule.shape);
  std::vector<std::string> tests;
  if (!test.empty()) tests.push_back(test);
  for (const Condition& condition : rule.conditions) tests.push_back(conditionText(words, rules, condition));
  // French repeats "if" before each test.
  for (std::size_t i = 1; i < tests.size(); ++i) tests[i] = words("learn.if_too", {{"test", tests[i]}});
  return tests.empty()
             ? words("learn.rule_always", {{"action", action}})
             : words("learn.rule", {{"test", listed(words, tests, "learn.and_if")}, {"action", action}});
}

std::string defaultText(const Words& words, const Ruleset& rules, const Shape& shape) {
  const auto [test, action] = shapeWords(words, rules, shape);
  if (!cardRerolls(rules)) return words("learn.no_rerolls");
  return test.empty() ? words("learn.otherwise", {{"action", action}})
                      : words("learn.otherwise_if", {{"test", test}, {"action", action}});
}

std::vector<std::string> cardNotes(const Words& words, const Ruleset& rules, const Card& card) {
  return {keepingNote(words, rules, card), scoringNote(words, rules, card)};
}

Document guideDocument(const Words& words, const Ruleset& rules, const Guide& guide) {
  const Card& card = guide.card;
  Document document{words("learn.card_title", {{"game", asTitle(rules)}})};
  document.lead(
      words("learn.card_lead", {{"mean", asDecimal(guide.mean)}, {"optimum", asDecimal(guide.optimum)}}));
  if (cardRerolls(rules)) {
    addIdeas(document, words, card);
    document.heading(words("learn.card_keep"));
    document.say(words("learn.card_first_rule"));
    Document::List list;
    const auto examples = examplesOf(rules, card);
    for (std::size_t i = 0; i < card.rules.size(); ++i)
      list.items.push_back(ruleItem(words, rules, ruleText(words, rules, card.rules[i]),
                                    '+' + words.number(guide.worths[i]), examples[i]));
    list.items.push_back(
        ruleItem(words, rules, defaultText(words, rules, card.otherwise), "", examples.back()));
    document.add(std::move(list));
    document.note(keepingNote(words, rules, card) + ' ' + words("learn.note_worth"));
  }
  document.heading(words("learn.card_score"));
  if (!cardRerolls(rules)) document.say(words("learn.no_rerolls"));
  document.say(scoringNote(words, rules, card));
  Document::Figures pars;
  for (const BoxId box : rules.derived().all)
    pars.items.emplace_back(words.box(rules, box), std::to_string(card.par[box]));
  document.add(std::move(pars));
  if (const std::string example = workedPar(words, rules, card); !example.empty()) document.say(example);
  return document;
}

std::vector<std::size_t> sacrificeOrder(const Pars& pars) {
  std::vector<std::size_t> order;
  for (std::size_t place = 0; place < pars.sacrifice.size(); ++place) {
    if (pars.sacrifice[place]) order.push_back(place);
  }
  sortStably(order, [&](std::size_t a, std::size_t b) { return pars.sacrifice[a] < pars.sacrifice[b]; });
  return order;
}

Document parsDocument(const Words& words, const Ruleset& rules, const Pars& pars) {
  constexpr std::size_t kSacrificesShown = 16;
  Document document{words("learn.card_title", {{"game", asTitle(rules)}})};
  document.lead(
      words(rules.columns().size() > 1 ? "learn.pars_columns" : "learn.pars_large", {{"count", pars.games}}));
  document.heading(words("learn.pars_heading"));
  std::vector<std::string> sentences{words("learn.pars_note")};
  if (rules.upperBonus()) sentences.push_back(words("learn.pars_bonus"));
  const auto multiplies = [](const Column& column) { return column.multiplier > 1; };
  if (anyOf(rules.columns(), multiplies)) sentences.push_back(words("learn.pars_times"));
  addLessIsBetter(sentences, words, rules);
  document.say(join(sentences, " "));
  Document::Table table{{{""}}};
  for (const BoxId box : rules.derived().all) table.rows.push_back({words.box(rules, box)});
  for (std::size_t place = 0; place < rules.cells().size(); ++place) {
    const auto [column, box] = rules.cells()[place];
    if (box == 0) table.rows[0].push_back(rules.columns().size() > 1 ? words.column(rules, column) : "");
    table.rows[box + 1].push_back(words.number(pars.par[place], 0));
  }
  document.add(std::move(table));
  document.heading(words("learn.sacrifice_heading"));
  document.say(words("learn.sacrifice_note"));
  Document::Figures order;
  for (const std::size_t place : sacrificeOrder(pars)) {
    if (order.items.size() == kSacrificesShown) break;
    order.items.emplace_back(
        std::to_string(order.items.size() + 1) + ". " + words.cell(rules, rules.cells()[place]),
        words.number(*pars.sacrifice[place], 0));
  }
  document.add(std::move(order));
  return document;
}

}  // namespace yatz
