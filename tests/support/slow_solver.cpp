#include "tests/support/slow_solver.hpp"

#include <algorithm>
#include <set>

#include "tests/support/slow_rules.hpp"

namespace yatz::test {
namespace slow {
namespace {

constexpr int kOpen = -1;
constexpr int kNone = -1;

struct Paper {
  /// Column by column.
  std::vector<int> cells;
  /// By column.
  std::vector<int> extras;
  int stock = 0;
  bool operator<(const Paper& other) const {
    return std::tie(cells, extras, stock) < std::tie(other.cells, other.extras, other.stock);
  }
};

struct Moment {
  std::string dice;
  int rollsLeft = 0;
  int announced = kNone;
  bool allThrown = false;
  bool operator<(const Moment& other) const {
    return std::tie(dice, rollsLeft, announced, allThrown) <
           std::tie(other.dice, other.rollsLeft, other.announced, other.allThrown);
  }
};

class Solver {
 public:
  explicit Solver(const Rule& rules)
      : rules_(rules),
        boxes_(rules["boxes"]),
        columns_(rules.value("columns", Rule::array({{{"id", "free"}, {"kind", "free"}}}))),
        extra_(rules.value("extra_yahtzee", Rule())),
        rows_(static_cast<int>(boxes_.size())),
        cells_(rows_ * static_cast<int>(columns_.size())),
        dice_(rules.value("dice", 5)) {}

  SlowAnswer answer(const Rule& request) {
    const Rule& sheet = request["sheet"];
    Paper paper{{}, {}, sheet.value("spare-rolls", spare().value("start", 0))};
    Moment now{request["dice"], request["rolls_left"], kNone, request.value("all_thrown", false)};
    for (int cell = 0; cell < cells_; ++cell) {
      paper.cells.push_back(sheet.value(nameOf(cell), kOpen));
      if (cell % rows_ == 0) paper.extras.push_back(sheet.value(prefixOf(cell) + "extra-yahtzees", 0));
      if (request.value("announced", "") == nameOf(cell)) now.announced = cell;
    }
    Turn turn = turnOn(paper);
    SlowAnswer result{score(paper), {}};
    forEachMove(turn, now, [&](const char* verb, int cell, const std::string& kept, double value) {
      result.moves[verb + (cell != kNone ? nameOf(cell) : kept.empty() ? "none" : kept)] = value;
    });
    return result;
  }

 private:
  struct Offered {
    int cell;
    std::string kind;
    bool allThrown;
  };
  struct Turn {
    Paper paper;
    int rolls;
    std::vector<Offered> offered = {};
    std::map<Moment, double> known = {};
    /// By cell, points, whether an extra Yahtzee was rolled, and rolls left.
    std::map<std::array<int, 4>, double> endings = {};
  };

  Rule spare() const { return rules_.value("spare_rolls", Rule::object()); }
  const Rule& boxOf(int cell) const { return boxes_[cell % rows_]; }
  const Rule& columnOf(int cell) const { return columns_[cell / rows_]; }
  std::string prefixOf(int cell) const {
    return columns_.size() > 1 ? columnOf(cell).value("id", "") + "." : "";
  }
  std::string nameOf(int cell) const { return prefixOf(cell) + boxOf(cell).value("id", ""); }
  /// What a box holds in each column.
  std::vector<int> rowOf(const Paper& paper, const Rule& id) const {
    std::vector<int> row;
    for (int cell = beside(0, id); cell < cells_; cell += rows_) row.push_back(paper.cells[cell]);
    return row;
  }
  int leastInYahtzeeRow(const Paper& paper) const {
    const std::vector<int> row = rowOf(paper, extra_["box"]);
    return *std::min_element(row.begin(), row.end());
  }
  int spareThisTurn(const Paper& paper) const {
    return std::min(paper.stock, spare().value("per_turn", paper.stock));
  }
  /// The cell of that id in the same column.
  int beside(int cell, const Rule& id) const {
    int row = 0;
    while (boxes_[row]["id"] != id) ++row;
    return cell - cell % rows_ + row;
  }
  bool is(int cell, const char* rule, const char* role) const {
    return rules_.contains(rule) && rules_[rule][role] == boxOf(cell)["id"];
  }

  int bonusFor(int upper) const {
    if (!rules_.contains("upper_bonus")) return 0;
    const Rule& bonus = rules_["upper_bonus"];
    if (upper < bonus["threshold"]) return 0;
    int points = bonus.value("points", 0) +
                 (bonus.value("add_excess", false) ? upper - bonus.value("threshold", 0) : 0);
    for (const Rule& step : bonus.value("steps", Rule::array())) {
      if (upper >= step["threshold"]) points = step["points"];
    }
    return points;
  }

  int total(const Paper& paper) const {
    int sheet = 0;
    for (int top = 0; top < cells_; top += rows_) {
      int column = extra_.is_null() ? 0 : paper.extras[top / rows_] * extra_.value("points", 0);
      int upper = 0;
      for (int cell = top; cell < top + rows_; ++cell) {
        const int points = std::max(paper.cells[cell], 0);
        if (boxOf(cell).contains("face")) upper += points;
        if (!is(cell, "product", "high") && !is(cell, "product", "low"))
          column += boxOf(cell).value("subtract", false) ? -points : points;
      }
      if (rules_.contains("product")) {
        const auto held = [&](const char* role) { return paper.cells[beside(top, rules_["product"][role])]; };
        if (std::min({held("high"), held("low"), held("times")}) != kOpen)
          column += std::max(0, (held("high") - held("low")) * held("times"));
      }
      sheet += (column + bonusFor(upper)) * columnOf(top).value("multiplier", 1);
    }
    return sheet;
  }

  int score(const Paper& paper) const {
    if (!rules_.contains("awards")) return total(paper);
    int points = 0;
    for (const Rule& award : rules_["awards"]) {
      int reached = award.contains("box") ? 0 : total(paper);
      for (const int held : award.contains("box") ? rowOf(paper, award["box"]) : std::vector<int>()) {
        if (held > 0) reached += award.contains("count") ? 1 : held;
      }
      if (reached >= award[award.contains("count") ? "count" : "total"]) points += award["points"].get<int>();
    }
    return points;
  }

  bool isNext(const Paper& paper, int cell) const {
    const std::string kind = columnOf(cell)["kind"];
    const int top = cell - cell % rows_;
    const auto filled = [&](int from, int to) {
      return std::count(paper.cells.begin() + from, paper.cells.begin() + to, kOpen) == 0;
    };
    if (kind == "down") return filled(top, cell);
    if (kind == "up") return filled(cell + 1, top + rows_);
    if (kind != "outward" && kind != "inward") return true;
    const int middle = beside(cell, columnOf(cell)["middle"]);
    if (kind == "outward") return cell < middle ? filled(cell + 1, middle) : filled(middle, cell);
    return cell < middle ? filled(top, cell) : filled(cell + 1, top + rows_);
  }

  Turn turnOn(const Paper& paper) const {
    const int usual = rules_.value("rolls", 3);
    const bool isLast = std::count(paper.cells.begin(), paper.cells.end(), kOpen) == 1;
    Turn turn{paper, (isLast ? rules_.value("last_turn_rolls", usual) : usual) + spareThisTurn(paper)};
    for (int cell = 0; cell < cells_; ++cell) {
      if (paper.cells[cell] == kOpen && isNext(paper, cell))
        turn.offered.push_back({cell, columnOf(cell)["kind"], columnOf(cell).value("all_thrown", false)});
    }
    return turn;
  }

  int ordinary(int cell, const std::string& dice, int roll) {
    const auto [known, isNew] = scores_.try_emplace({cell % rows_, roll, dice});
    if (!isNew) return known->second;
    std::set<int> choices;
    for (const std::string& taken : partsOf(dice)) {
      if (std::ssize(taken) == rules_.value("scored_dice", dice_))
        choices.insert(boxPoints(boxOf(cell), taken, roll, false).value_or(0));
    }
    const bool wantsLeast = boxOf(cell).value("subtract", false) || is(cell, "product", "low");
    return known->second = wantsLeast ? *choices.begin() : *choices.rbegin();
  }

  const std::vector<std::string>& longer(const std::string& dice) {
    const auto [known, isNew] = longer_.try_emplace(dice);
    if (isNew) known->second = withAnotherDie(rules_, dice);
    return known->second;
  }

  int mostEver(int cell, const std::string& dice = "") {
    int most = 0;
    if (const auto known = mosts_.find({cell, dice}); known != mosts_.end()) return known->second;
    for (const std::string& more : longer(dice)) most = std::max(most, mostEver(cell, more));
    for (int roll = std::max(rules_.value("rolls", 3), rules_.value("last_turn_rolls", 1));
         roll > 0 && longer(dice).empty(); --roll)
      most = std::max(most, ordinary(cell, numbersOf(dice), roll));
    return mosts_[{cell, dice}] = most;
  }

  /// The joker that these dice are, if any.
  std::string jokerOf(const Paper& paper, const std::string& dice) const {
    if (extra_.is_null() || dice.front() != dice.back()) return "none";
    const std::string joker = extra_.value("joker", "none");
    const int held = leastInYahtzeeRow(paper);
    return held > 0 || (held == 0 && (joker == "free" || joker == "forced")) ? joker : "none";
  }
  bool isOwnBox(int cell, const std::string& dice) const {
    return boxOf(cell).value("face", 0) == dice[0] - '0';
  }
  bool ownBoxIsOpen(const Paper& paper, const std::string& dice) const {
    bool isOpen = false;
    for (int cell = 0; cell < cells_; ++cell)
      isOpen = isOpen || (isOwnBox(cell, dice) && paper.cells[cell] == kOpen);
    return isOpen;
  }

  int written(const Turn& turn, const Offered& box, const Moment& now) {
    const Paper& paper = turn.paper;
    const int cell = box.cell;
    const int roll = box.kind == "dry" ? 1 : turn.rolls - now.rollsLeft;
    const std::string dice = numbersOf(now.dice);
    const std::string joker = jokerOf(paper, dice);
    int points = joker == "maximum" ? mostEver(cell) : ordinary(cell, dice, roll);
    if ((joker == "free" || joker == "forced") && !ownBoxIsOpen(paper, dice) &&
        !boxPoints(boxOf(cell), dice, roll, false))
      points = boxPoints(boxOf(cell), dice, roll, true).value_or(0);
    if (boxOf(cell).contains("after") && paper.cells[beside(cell, boxOf(cell)["after"])] <= 0) return 0;
    if (!rules_.contains("ordered_pair")) return points;
    const int high = paper.cells[beside(cell, rules_["ordered_pair"]["high"])];
    const int low = paper.cells[beside(cell, rules_["ordered_pair"]["low"])];
    const bool breaks = (is(cell, "ordered_pair", "high") && low > 0 && points <= low) ||
                        (is(cell, "ordered_pair", "low") && high > 0 && points >= high);
    return breaks ? 0 : points;
  }

  double afterScoring(Turn& turn, const Offered& box, const Moment& now) {
    const int points = written(turn, box, now);
    const std::string dice = numbersOf(now.dice);
    const bool isAlike = dice.front() == dice.back();
    const auto [known, isNew] = turn.endings.try_emplace({box.cell, points, isAlike ? 1 : 0, now.rollsLeft});
    if (!isNew) return known->second;
    Paper next = turn.paper;
    int& extras = next.extras[box.cell / rows_];
    if (isAlike && !extra_.is_null() && leastInYahtzeeRow(next) > 0 && extras < extra_.value("limit", cells_))
      ++extras;
    next.cells[box.cell] = points;
    next.stock = spare().value("save", false) ? now.rollsLeft
                                              : next.stock - std::max(0, spareThisTurn(next) - now.rollsLeft);
    return known->second = valueOf(next);
  }

  std::vector<Offered> boxesFor(const Turn& turn, const Moment& now) {
    const bool isFirst = now.rollsLeft == turn.rolls - 1;
    const std::string dice = numbersOf(now.dice);
    const std::string joker = now.announced == kNone ? jokerOf(turn.paper, dice) : "none";
    std::vector<Offered> taking;
    std::vector<Offered> required;
    for (const Offered& box : turn.offered) {
      const bool takes = box.allThrown       ? isFirst || now.allThrown
                         : box.kind == "dry" ? isFirst
                                             : box.kind != "announced";
      if (now.announced == kNone ? !takes : box.cell != now.announced) continue;
      taking.push_back(box);
      const bool isForced =
          joker == "forced" &&
          (ownBoxIsOpen(turn.paper, dice) ? isOwnBox(box.cell, dice) : !boxOf(box.cell).contains("face"));
      if (isForced || (joker == "matching" && written(turn, box, now) > 0)) required.push_back(box);
    }
    return required.empty() ? taking : required;
  }

  template <class Visit>
  void forEachMove(Turn& turn, const Moment& now, const Visit& visit) {
    for (const Offered& box : boxesFor(turn, now))
      visit("score ", box.cell, "", afterScoring(turn, box, now));
    bool keepsAny = now.announced != kNone;
    bool keepsNone = false;
    for (const Offered& box : turn.offered) {
      keepsAny = keepsAny || (box.kind != "dry" && box.kind != "announced");
      keepsNone = keepsNone || (box.kind == "dry" && box.allThrown);
      if (box.kind == "announced" && now.announced == kNone && now.rollsLeft == turn.rolls - 1)
        visit("announce ", box.cell, "", valueOf(turn, {now.dice, now.rollsLeft, box.cell}));
    }
    if (now.rollsLeft == 0) return;
    const auto [parts, isNew] = parts_.try_emplace(now.dice);
    if (isNew) parts->second = keepsOf(now.dice);
    for (const std::string& kept : parts->second) {
      if (keepsAny || (keepsNone && kept.empty()))
        visit(
            "keep ", kNone, kept,
            valueOf(turn, {kept, now.rollsLeft - 1, now.announced, kept.empty() && now.announced == kNone}));
    }
  }

  /// Rolls any missing dice one at a time, and then takes the best move.
  double valueOf(Turn& turn, const Moment& now) {
    if (const auto known = turn.known.find(now); known != turn.known.end()) return known->second;
    double value = 0;
    const std::vector<std::string>& rolled = longer(now.dice);
    if (rolled.empty()) {
      value = -1e18;
      forEachMove(turn, now,
                  [&](const char* /*verb*/, int /*cell*/, const std::string& /*kept*/, double after) {
                    value = std::max(value, after);
                  });
    }
    for (const std::string& dice : rolled)
      value += valueOf(turn, {dice, now.rollsLeft, now.announced, now.allThrown}) /
               static_cast<double>(rolled.size());
    return turn.known[now] = value;
  }

  /// The expected final score.
  double valueOf(const Paper& paper) {
    if (const auto known = sheets_.find(paper); known != sheets_.end()) return known->second;
    Turn turn = turnOn(paper);
    return sheets_[paper] = turn.offered.empty() ? score(paper) : valueOf(turn, {"", turn.rolls - 1});
  }

  Rule rules_;
  Rule boxes_;
  Rule columns_;
  Rule extra_;
  int rows_;
  int cells_;
  int dice_;
  std::map<std::tuple<int, int, std::string>, int> scores_;
  std::map<std::string, std::vector<std::string>> parts_;
  std::map<std::string, std::vector<std::string>> longer_;
  std::map<std::pair<int, std::string>, int> mosts_;
  std::map<Paper, double> sheets_;
};

}  // namespace
}  // namespace slow

SlowAnswer solveSlowly(const nlohmann::ordered_json& request) {
  return slow::Solver(request["rules"]).answer(request);
}

}  // namespace yatz::test
