#include "solver/learn/weights_file.hpp"

#include "engine/text/json.hpp"
#include "solver/learn/estimate.hpp"
#include "solver/store/numbers.hpp"

namespace yatz {
namespace {

constexpr float kMostWeight = 1e8F;

}  // namespace

BlockFile writeWeights(const Estimate& estimate, const Ruleset& named, const TrainingNote& note) {
  std::vector<float> scales = estimate.shortfall;
  scales.push_back(estimate.network->unit());
  std::vector<Eigen::half> weights;
  for (const float weight : estimate.network->weights().reshaped()) weights.emplace_back(weight);
  Json json{{"seed", note.seed}, {"games", note.games}, {"average", std::round(note.average * 100) / 100}};
  if (const Sections& sections = estimate.inputs.sections(); sections.size() > 1) {
    // For each box, the number of its section.
    for (const BoxId box : named.derived().all)
      json["sections"].push_back(
          std::find_if(sections.begin(), sections.end(), [&](BoxSet one) { return one.has(box); }) -
          sections.begin());
  }
  return {Content::weights, named, exactJson(json), {bytesOf(scales), bytesOf(weights)}};
}

Sections sectionsIn(const BlockFile& file) {
  const Ruleset& rules = *file.rules();
  const Json json = parseJson(file.note(), "table");
  const auto listed = JsonView(json, "table").find("sections");
  if (!listed) return {rules.derived().all};
  Sections sections;
  BoxId box = 0;
  for (const JsonView& item : listed->items(1, kMaxBoxes)) {
    const std::size_t number = item.whole(0, kMaxBoxes - 1);
    sections.resize(std::max(sections.size(), number + 1));
    sections[number] |= BoxSet::of(box++);
  }
  if (!areSections(rules, sections)) file.failDamaged();
  return sections;
}

Network networkIn(const BlockFile& file) {
  const Ruleset& rules = *file.rules();
  const float unit = numbersIn<float>(file, 0, rules.cells().size() + 2, kMostWeight).back();
  if (unit < 1) file.failDamaged();
  Network network(rules, unit);
  network.edit([&](Network::Weights& weights) {
    const auto stored = numbersIn<Eigen::half>(file, 1, weights.size(), kMostWeight);
    std::transform(stored.begin(), stored.end(), weights.data(),
                   [](Eigen::half weight) { return static_cast<float>(weight); });
  });
  return network;
}

void readWeights(const BlockFile& file, Estimate& estimate) {
  const Ruleset& rules = estimate.game->rules();
  file.require(Content::weights, rules);
  if (sectionsIn(file) != estimate.inputs.sections()) file.failDamaged();
  estimate.shortfall = numbersIn<float>(file, 0, rules.cells().size() + 2, kMostWeight);
  estimate.shortfall.pop_back();
  estimate.network = networkIn(file);
  estimate.signature = file.signature();
}

TrainingNote trainingNote(const BlockFile& file) {
  try {
    const Json json = parseJson(file.note(), "table");
    return {json.at("seed").get<std::uint64_t>(), json.at("games").get<std::uint64_t>(),
            json.at("average").get<double>()};
  } catch (const Json::exception&) {
    file.failDamaged();
  }
}

}  // namespace yatz
