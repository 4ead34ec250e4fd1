#include "tests/support/rich_games.hpp"

#include <algorithm>

namespace yatz::test {
namespace {

class RichMaker {
 public:
  RichMaker(Random& random, int dice) : random_(random), dice_(dice), taken_(dice) {}

  Json make() {
    json_ = {{"dice", dice_}, {"rolls", from(1, 3)}};
    if (dice_ < 5 && oneIn(3)) json_["faces"] = sides_ = from(2, 9);
    if (dice_ < 5 && oneIn(3)) json_["odd_die"] = {from(0, 2), from(3, 9)};
    hasStock_ = oneIn(4);
    if (hasStock_) {
      json_["spare_rolls"] = oneIn(3) ? Json{{"start", from(2, 3)}, {"per_turn", from(1, 2)}}
                                      : Json{{"start", from(0, 2)}, {"save", oneIn(2)}};
    }
    if (!hasStock_ && oneIn(3)) json_["last_turn_rolls"] = from(1, 4);
    const bool isYamblike = oneIn(3);
    if (isYamblike && oneIn(2)) json_["scored_dice"] = taken_ = from(2, dice_ - 1);
    faces_ = from(0, 2);
    for (int i = 0; i < faces_; ++i)
      json_["boxes"].push_back({{"id", idOf(i)}, {"face", sides_ / 2 * i + from(1, sides_ / 2)}});
    count_ = faces_ + from(3 - faces_ / 2, 3);
    for (int i = faces_; i < count_; ++i) json_["boxes"].push_back(lowerBox(i));
    if (faces_ > 0 && !oneIn(4)) addBonus();
    const int columns = hasStock_ ? 1 : from(1, 2);
    for (int i = 0; i < columns; ++i) addColumn(i);
    if (columns == 2 && oneIn(2)) {
      json_["columns"][1] = json_["columns"][0];
      json_["columns"][1]["id"] = "twin";
    }
    if (isYamblike && !oneIn(4))
      json_["product"] = {{"high", idOf(count_ - 2)}, {"low", idOf(count_ - 1)}, {"times", idOf(0)}};
    if (!isYamblike && oneIn(3))
      json_["ordered_pair"] = {{"high", idOf(count_ - 1)}, {"low", idOf(from(0, count_ - 2))}};
    const bool hasSteps = json_.contains(Json::json_pointer("/upper_bonus/steps"));
    if (!isYamblike && !subtracts_ && !hasSteps && oneIn(3)) {
      addAwards(columns);
    } else if (!isYamblike && !oneIn(4)) {
      addExtra(columns);
    }
    return json_;
  }

 private:
  int from(int least, int most) { return least + static_cast<int>(random_.below(most - least + 1)); }
  bool oneIn(int count) { return from(1, count) == 1; }
  const char* pick(std::initializer_list<const char*> names) {
    return names.begin()[random_.below(names.size())];
  }
  static std::string idOf(int box) { return "b" + std::to_string(box); }

  Json byRoll(int most) {
    if (hasStock_ || oneIn(2)) return from(1, most);
    return Json::array({from(0, most), from(0, most), from(0, most)});
  }

  Json way() {
    Json json{{"points", byRoll(30)}, {"add", pick({"none", "none", "matched", "all"})}};
    const int kind = from(0, 4);
    if (kind == 0) json["groups"] = {from(2, taken_)};
    if (kind == 1) json.update({{"groups", {std::max(1, taken_ - 2), 1}}, {"same_face", oneIn(2)}});
    if (kind == 2) json["run"] = from(2, std::min({taken_, sides_, 4}));
    if (kind == 3) json["any_of"] = {random_.roll({2, sides_}).text(), random_.roll({2, sides_}).text()};
    if (oneIn(4))
      json["sum"] = {from(taken_, sides_ / 2 * taken_), from(sides_ / 2 * taken_, sides_ * taken_)};
    return json;
  }

  Json lowerBox(int place) {
    Json box = oneIn(4) ? Json{{"cases", {way(), way()}}} : way();
    box["id"] = idOf(place);
    if (oneIn(4)) box["times"] = byRoll(2);
    if (place > 0 && oneIn(4)) box["after"] = idOf(from(0, place - 1));
    if (oneIn(8)) box["subtract"] = subtracts_ = true;
    return box;
  }

  void addBonus() {
    const int threshold = from(2, 8 * faces_);
    Json& bonus = json_["upper_bonus"] = {{"threshold", threshold}, {"points", from(1, 30)}};
    if (oneIn(4)) bonus["add_excess"] = true;
    for (int step = 1; !bonus.contains("add_excess") && step <= 2 && !oneIn(3); ++step)
      bonus["steps"].push_back({{"threshold", threshold + 3 * step}, {"points", from(1, 60)}});
  }

  void addColumn(int place) {
    const std::string kind = hasStock_ ? pick({"free", "free", "down", "up"})
                                       : pick({"free", "free", "free", "down", "up", "dry", "dry",
                                               "announced", "announced", "outward", "inward"});
    Json column{{"id", "c" + std::to_string(place)}, {"kind", kind}, {"multiplier", from(1, 2)}};
    if (kind.ends_with("ward")) column["middle"] = idOf(from(1, count_ - 1));
    if (kind == "dry" || kind == "announced") column["all_thrown"] = !oneIn(3);
    json_["columns"].push_back(column);
  }

  void addAwards(int columns) {
    if (oneIn(2)) json_["awards"].push_back({{"total", 0}, {"points", -from(1, 3)}});
    for (int i = from(1, 3); i > 0; --i) {
      Json award{{"box", idOf(from(0, count_ - 1))}, {"points", from(1, 5)}};
      if (oneIn(2)) {
        award["count"] = from(1, columns);
      } else {
        award["total"] = from(1, 25 * columns);
        if (oneIn(2)) award.erase("box");
      }
      json_["awards"].push_back(award);
    }
  }

  void addExtra(int columns) {
    Json& extra = json_["extra_yahtzee"] = {{"box", idOf(from(0, count_ - 1))}, {"points", from(1, 50)}};
    if (columns > 1) {
      extra["joker"] = pick({"none", "free"});
      return;
    }
    if (!subtracts_ && json_["columns"][0]["kind"] == "free" && !oneIn(3)) {
      extra["joker"] = pick({"maximum", "matching"});
      return;
    }
    extra["joker"] = pick({"none", "free", "forced"});
    if (oneIn(3)) extra["limit"] = from(0, 2);
  }

  Random& random_;
  int dice_;
  int taken_;
  int sides_ = kFaces;
  int faces_ = 0;
  int count_ = 0;
  bool hasStock_ = false;
  bool subtracts_ = false;
  Json json_;
};

}  // namespace

Json richRuleset(Random& random, int dice) { return RichMaker(random, dice).make(); }

}  // namespace yatz::test
