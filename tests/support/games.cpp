#include "tests/support/games.hpp"

#include "engine/notation/ruleset_json.hpp"

namespace yatz::test {
namespace {

Json randomLowerBox(Random& random, int dice) {
  const Json patterns =
      Json::parse(R"([{}, {}, {"groups": [2]}, {"groups": [3]}, {"groups": [2, 2]}, {"groups": [3, 2]},
    {"groups": [2, 2], "same_face": true}, {"run": 3}, {"run": 4}, {"any_of": ["16", "234", "5555"]}])");
  Json box = random.below(5) == 0 ? Json{{"groups", {dice}}} : patterns[random.below(patterns.size())];
  box["points"] = random.below(2) * random.below(40);
  box["add"] = std::array{"none", "matched", "all"}[random.below(3)];
  box["subtract"] = random.below(6) == 0;
  return box;
}

}  // namespace

Json randomRuleset(Random& random, bool severalColumns) {
  const int dice = random.below(4) == 0 ? 6 : 5;
  const std::size_t columns = severalColumns && random.below(3) == 0 ? 2 : 1;
  const std::size_t faces = random.below(4 - columns + 1);
  const std::size_t boxes = std::max<std::size_t>(2, faces + 1 + random.below(columns == 1 ? 3 : 1));
  Json json{{"dice", dice}, {"rolls", 1 + random.below(4)}};
  for (std::size_t i = 0; i < boxes; ++i) {
    Json box = i < faces ? Json{{"face", 2 * i + 1 + random.below(2)}} : randomLowerBox(random, dice);
    box["id"] = "b" + std::to_string(i);
    json["boxes"].push_back(box);
  }
  const auto anyBox = [&](std::size_t place) { return "b" + std::to_string(place % boxes); };
  if (faces > 0 && random.below(4) > 0) {
    json["upper_bonus"] = {{"threshold", 1 + random.below(12 * faces)},
                           {"points", random.below(40)},
                           {"add_excess", random.below(2) == 0}};
  }
  if (const std::size_t high = random.below(boxes); random.below(3) == 0) {
    json["ordered_pair"] = {{"high", anyBox(high)}, {"low", anyBox(high + 1 + random.below(boxes - 1))}};
  }
  if (columns == 1 && random.below(2) == 0) {
    json["extra_yahtzee"] = {{"box", anyBox(random.below(boxes))},
                             {"points", 300 * random.below(3)},
                             {"joker", std::array{"none", "free", "forced"}[random.below(3)]}};
    if (random.below(2) == 0) json["extra_yahtzee"]["limit"] = random.below(4);
  }
  constexpr std::array kKinds{"free", "free", "free", "down", "up", "dry", "announced"};
  for (std::size_t i = 0; i < columns; ++i) {
    json["columns"].push_back({{"id", "c" + std::to_string(i)},
                               {"kind", kKinds[random.below(kKinds.size())]},
                               {"multiplier", 1 + random.below(2)}});
  }
  return json;
}

Json extremeRuleset(Random& random, int mostPoints, int mostMultiplier) {
  // A third of the draws are the limit itself.
  const auto upTo = [&](int most) {
    return random.below(3) == 0 ? most : 1 + static_cast<int>(random.below(most));
  };
  const int dice = kMaxDice - static_cast<int>(random.below(2));
  const int boxes = std::max(2, upTo(kMaxBoxes));
  const int faces = std::min(boxes - 1, static_cast<int>(random.below(kFaces + 1)));
  const int columns = random.below(2) == 0 ? 1 : upTo(kMaxColumns);
  const bool subtracts = random.below(3) == 0;
  Json json{{"dice", dice}, {"rolls", upTo(kMaxRolls)}};
  for (int i = 0; i < boxes; ++i) {
    Json box = i < faces ? Json{{"face", i + 1}} : randomLowerBox(random, dice);
    if (i >= faces)
      box.update({{"points", upTo(mostPoints)}, {"subtract", subtracts && random.below(2) == 0}});
    box["id"] = "b" + std::to_string(i);
    json["boxes"].push_back(box);
  }
  if (faces > 0 && random.below(2) == 0) {
    json["upper_bonus"] = {{"threshold", upTo(4 * faces * faces)},
                           {"points", upTo(mostPoints)},
                           {"add_excess", random.below(2) == 0}};
  }
  const std::string last = "b" + std::to_string(boxes - 1);
  if (random.below(4) == 0) json["ordered_pair"] = {{"high", last}, {"low", "b" + std::to_string(boxes - 2)}};
  if (columns == 1 && random.below(2) == 0) {
    json["extra_yahtzee"] = {{"box", last},
                             {"points", upTo(mostPoints)},
                             {"joker", std::array{"none", "free", "forced"}[random.below(3)]}};
  }
  constexpr std::array kKinds{"free", "down", "down", "up", "up", "dry", "announced"};
  for (int i = 0; i < columns; ++i) {
    json["columns"].push_back({{"id", "c" + std::to_string(i)},
                               {"kind", kKinds[random.below(kKinds.size())]},
                               {"multiplier", upTo(mostMultiplier)}});
  }
  return json;
}

Sheet randomSheet(const Rules& rules, int turnsLeft, Random& random) {
  Sheet sheet(rules);
  while (sheet.turnsLeft() > turnsLeft) {
    Roll roll{random.roll(rules->cup()), rollsInTurn(sheet) - 1};
    std::vector<Move> moves = legalMoves(sheet, roll);
    std::erase_if(moves, [](const Move& move) { return move.kind == Move::Kind::keep; });
    if (rules->spareRolls()) roll.rollsLeft = static_cast<int>(random.below(roll.rollsLeft + 1));
    score(sheet, moves[random.below(moves.size())].cell, roll);
  }
  return sheet;
}

Json editedRules(const std::string& name, const Json& changes) {
  Json json = rulesetJson(*Ruleset::builtIn(name));
  json.merge_patch(changes);
  return json;
}

Json toyRules(const std::vector<std::string>& kinds) {
  Json json = Json::parse(R"({"name": "toy", "boxes": [{"id": "fives", "face": 5}, {"id": "sixes", "face": 6},
    {"id": "straight", "run": 4, "points": 30}, {"id": "four-of-a-kind", "groups": [4], "points": 40}],
    "upper_bonus": {"threshold": 30, "points": 25}})");
  for (const std::string& kind : kinds) json["columns"].push_back({{"id", kind}, {"kind", kind}});
  return json;
}

}  // namespace yatz::test
