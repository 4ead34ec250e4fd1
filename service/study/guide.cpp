#include "service/study/guide.hpp"

#include "engine/rules/derived.hpp"
#include "engine/text/embedded.hpp"
#include "service/json/as_request.hpp"
#include "service/methods/methods.hpp"
#include "solver/teach/teach.hpp"

namespace yatz {

/// The files of data/cards/, which scripts/make-cards makes.
Bundle shippedCards();

namespace {

constexpr int kUsualPasses = 4;

/// A card names its boxes, so it is kept with those of the game that it was made for.
std::optional<Guide> guideIn(std::string_view text, const Ruleset& rules) {
  const Json json = parseJson(text, "card");
  const Rules own = gameOfCard(JsonView(json, "card"));
  if (own->derived().meaningAlone() != rules.derived().meaningAlone()) return std::nullopt;
  return readGuide(*own, JsonView(json, "card"));
}

std::optional<Guide> shippedGuide(const Ruleset& rules, int mostRules) {
  const std::string ending = '-' + std::to_string(mostRules) + ".json";
  // Reading a card takes a moment, so the one with the game's name comes first.
  for (const bool isNamed : {true, false}) {
    for (const EmbeddedFile& file : shippedCards()) {
      if (!file.path.ends_with(ending) || (file.path == rules.name() + ending) != isNamed) continue;
      if (auto guide = guideIn(file.bytes, rules)) return guide;
    }
  }
  return std::nullopt;
}

Json parsJson(const Ruleset& rules, const Pars& pars) {
  Json json{{"game", rulesField(rules)}, {"mean", nullptr},       {"optimum", pars.optimum}, {"exact", false},
            {"games", pars.games},       {"rules", Json::array()}};
  for (std::size_t place = 0; place < rules.cells().size(); ++place)
    json["par"][rules.cellName(rules.cells()[place])] = std::lround(pars.par[place]);
  json["sacrifice"] = Json::array();
  for (const std::size_t place : sacrificeOrder(pars))
    json["sacrifice"].push_back(
        {{"box", rules.cellName(rules.cells()[place])}, {"cost", *pars.sacrifice[place]}});
  return json;
}

}  // namespace

std::optional<Guide> guideFor(const Call& call, const Rules& rules, const GuideRequest& request) {
  Store& store = call.advisor.store();
  const bool isUsual = !request.passes && !request.seed;
  const std::string kind = "card" + std::to_string(request.mostRules);
  if (isUsual) {
    if (auto guide = shippedGuide(*rules, request.mostRules)) return guide;
    const auto cached = store.cache().load(*rules, kind, call.context, [&](const BlockFile& file) {
      file.require(Content::card, *rules);
      return std::make_unique<std::optional<Guide>>(guideIn(file.block(0), *rules));
    });
    if (cached && *cached) return *cached;
  }
  // A small device has one slow thread.
  const int passes = request.passes.value_or(call.context.wholeStates ? 1 : kUsualPasses);
  std::optional<Guide> guide =
      findGuide(store, rules, {request.mostRules, passes, request.seed.value_or(1)}, call.context);
  if (guide && isUsual)
    store.cache().keep({Content::card, *rules, "{}", {dumpJson(guideJson(call.words, *rules, *guide))}}, kind,
                       call.context);
  return guide;
}

std::string method::guide(const Call& call, const JsonView& request) {
  const Rules rules = readRules(call, request);
  if (const auto guide = guideFor(call, rules,
                                  {request.get("max_rules", kUsualCardRules), request.get<int>("passes"),
                                   request.get<std::uint64_t>("seed")}))
    return lessonReply(call, request,
                       {guideJson(call.words, *rules, *guide), guideDocument(call.words, *rules, *guide)});
  // Pars are not worth a solve of many minutes.
  constexpr std::uint64_t kMostStatesForPars = 100'000'000;
  Context context = call.context;
  context.wholeStates = std::min(context.wholeStates.value_or(UINT64_MAX), kMostStatesForPars);
  const Pars pars = findPars(call.advisor.store(), rules, context);
  return lessonReply(call, request, {parsJson(*rules, pars), parsDocument(call.words, *rules, pars)});
}

}  // namespace yatz
