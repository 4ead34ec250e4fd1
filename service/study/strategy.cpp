#include "service/study/strategy.hpp"

#include <algorithm>

#include "engine/rules/derived.hpp"
#include "engine/text/catalogue.hpp"
#include "engine/text/spans.hpp"
#include "service/methods/levels.hpp"
#include "service/study/guide.hpp"
#include "solver/stats/statistics.hpp"

namespace yatz {

Strategy readStrategy(const Call& call, const Rules& rules, const JsonView& request) {
  const auto given = request.find("strategy");
  if (!given) return Strength();
  if (given->json().is_object()) return readStrategyCard(*rules, *given);
  const std::string name = given->json().is_number() ? levelIn(*given) : given->text(limits::kNameBytes);
  const std::vector<std::string_view> cardWords = inEveryLanguage("learn.word_card");
  if (!anyOf(cardWords, [&](auto word) { return fold(word) == fold(name); }))
    return strengthCalled(call, rules, levelNamed(name, "strategy"), "strategy");
  std::optional<Guide> guide = guideFor(call, rules, {});
  if (!guide) throw InputError("strategy", Message("learn.no_card"));
  return std::move(guide->card);
}

std::string strategyText(const Words& words, const Strategy& strategy) {
  if (const auto* card = std::get_if<Card>(&strategy))
    return words("learn.by_card", {{"count", card->rules.size()}});
  if (std::holds_alternative<Bot>(strategy)) return words("learn.by_bot");
  return words("learn.by_computer", {{"level", asLevel(std::get<Strength>(strategy).name)}});
}

void addLosses(Lesson& lesson, const Call& call, const Sheet& sheet, const Means& means) {
  const Words& words = call.words;
  const Ruleset& rules = *sheet.rules();
  const Advice optimum = call.advisor.advise({sheet}, call.context);
  const Statistics best = means.exact ? statisticsFrom(call.advisor.store(), sheet, call.context)
                                      : quickStatistics(call.advisor.store(), sheet, call.context);
  struct Loss {
    std::string name;
    std::string label;
    double points;
  };
  const double total = optimum.expected - means.score;
  std::vector<Loss> losses{{"bonuses", words("learn.bonuses"), total}};
  for (std::size_t place = 0; place < rules.cells().size(); ++place) {
    const Cell cell = rules.cells()[place];
    const int weight = rules.derived().weight[cell.box] * rules.columns()[cell.column].multiplier;
    // With awards, a box's points are no part of the score.
    if (sheet.isFilled(cell) || weight == 0 || !rules.awards().empty()) continue;
    losses.push_back({rules.cellName(cell), words.cell(rules, cell),
                      weight * (best.boxes[place].mean - means.cells[place])});
    losses.front().points -= losses.back().points;
  }
  sortStably(losses, [](const Loss& a, const Loss& b) { return a.points > b.points; });

  const bool isExact = means.exact && best.exact();
  lesson.json.update(
      {{"optimum", optimum.expected}, {"loss", total}, {"losses", Json::array()}, {"losses_exact", isExact}});
  constexpr std::size_t kLossesShown = 21;
  Document::Figures figures;
  for (const Loss& loss : losses) {
    lesson.json["losses"].push_back({{"box", loss.name}, {"loss", loss.points}});
    if (figures.items.size() < kLossesShown)
      figures.items.emplace_back(loss.label, words.of(asSigned(-loss.points)));
  }
  lesson.document.heading(words("learn.losses_heading"));
  lesson.document.say(words(isExact ? "learn.losses" : "learn.losses_about",
                            {{"gap", asSigned(-total, 2)}, {"optimum", asDecimal(optimum.expected)}}));
  lesson.document.add(std::move(figures));
}

}  // namespace yatz
