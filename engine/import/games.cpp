// Writes an attempt's drafts into games, and judges what only a whole pane can show.
#include "engine/import/sheets.hpp"
#include "engine/rules/lawful.hpp"

namespace yatz::importer {
namespace {

bool holdsBoxes(const Draft& draft) { return anyOf(draft.marks, &Mark::fillsBox); }

/// The draft's total if it has no filled box, or else null.
const Mark* soleTotalOf(const Draft& draft) {
  const Mark* total = nullptr;
  for (const Mark& one : draft.marks) {
    const bool isTotal = one.isTotal() || (one.isSum() && one.sense.row == SummaryRow::subtotal);
    if (isTotal && (one.points() != 0 || one.label.empty())) total = &one;
  }
  return holdsBoxes(draft) ? nullptr : total;
}

/// What the face boxes hold: points, unless signs, a heading or the totals show counts of dice or points over
/// par.
Way faceNotation(Attempt& attempt, const std::vector<const Draft*>& scorecards) {
  for (const Way way : {Way::points, Way::par, Way::counts}) {
    if (attempt.isChosen(way) || scorecards.empty() || (way == Way::counts && attempt.holdsCounts))
      return way;
  }
  // How many boxes can't hold their figure, and how many totals are wrong and right.
  const auto misfitOf = [&](Way faces) {
    std::array<int, 3> counts{};
    for (const Draft* draft : scorecards) {
      const PaperSheet paper = writePaperSheet(attempt.rules, *draft, faces);
      counts[0] += paper.unholdable;
      for (const Figure& figure : figuresOf(*draft, {&paper.sheet, 1}))
        counts.at(isRight(figure) ? 2 : 1) += figure.isFinal;
    }
    return counts;
  };
  const auto isFace = [&](auto& one) { return one.isBox() && faceOf(*attempt.rules, one.sense.box) > 0; };
  const auto isSigned = [&](auto& one) {
    return isFace(one) && sheetNumber(one.text) && !hasDigits(one.text.substr(0, 1));
  };
  const auto [plainBoxes, plainWrong, plainRight] = misfitOf(Way::points);
  for (const Way way : {Way::par, Way::counts}) {
    const bool hasSigns =
        way == Way::par && anyOf(scorecards, [&](const Draft* one) { return anyOf(one->marks, isSigned); });
    if (plainBoxes + plainWrong == 0 && (!hasSigns || plainRight > 0)) continue;
    const auto [boxes, wrong, right] = misfitOf(way);
    const bool isShown = boxes + wrong < plainBoxes + plainWrong &&
                         (hasSigns || (boxes == 0 && right > std::max(wrong, plainRight)));
    const bool isOpen = boxes + wrong == 0 && (hasSigns || plainBoxes > 1);
    const Message doubt("record.face_notation");
    if (!isShown && !(isOpen && attempt.either(scorecards[0]->marks[0].line, doubt, way, Way::points)))
      continue;
    attempt.assume(Message(way == Way::par ? "record.took_balance" : "record.took_counts"));
    return way;
  }
  return Way::points;
}

struct PaperWriter {
  Attempt& attempt;
  Way faces;
  std::vector<Figure> figures = {};
  /// By game and player: the totals of sheets that have nothing else.
  std::map<std::pair<std::string, std::string>, std::vector<const Mark*>> totals = {};

  void write(Game& game) {
    const Rules named = attempt.brief.overrides ? nullptr : game.drafts[0].rules;
    auto& paper = game.written.emplace<PaperGame>(PaperGame{!game.hasBoxes && named ? named : attempt.rules});
    // After the first round, someone with an empty sheet is not playing.
    const bool isFirstRound =
        allOf(game.drafts, [](auto& one) { return countOf(one.marks, &Mark::fillsBox) <= 1; });
    for (const Draft& draft : game.drafts) try {
        const Mark* total = soleTotalOf(draft);
        if (!total && !holdsBoxes(draft) && !(isFirstRound && game.hasBoxes && draft.boxes > 0)) {
          if (draft.isNamed()) attempt.skip("record.skipped_column_empty", draft.name());
          for (const Mark& mark : draft.marks)
            mark.points() == 0 ? void() : attempt.noSuchBox(mark.line, mark.label);
          continue;
        }

        paper.sheets.push_back(total ? outlineOf(paper.rules, game, draft, *total) : sheetOf(game, draft));
        paper.names.push_back(draft.name());
        game.scores.emplace_back(playerKey(draft.name()), paper.sheets.back().score());
      } catch (const InputError& error) {
        attempt.fault(draft.marks[0].line, error.parts());
      }
    const int unnamed = timesIn(paper.names, "");
    if (unnamed > 0 && unnamed < std::ssize(paper.names) && !attempt.isChosen(Way::player))
      attempt.fault(firstOf(game.drafts, [](auto& one) { return !one.marks.empty(); })->marks[0].line,
                    "record.whose_row");
  }

  Sheet outlineOf(const Rules& rules, const Game& game, const Draft& draft, const Mark& total) {
    const int points = total.points();
    const bool isSound = total.isNumber() && points >= kLeastTotal;
    // `score rigole 50` and `then I got 40` name nobody.
    const bool isProse = hasAny(draft.name(), " ") && !tokensOf(draft.name())[0].isCapitalised() &&
                         mentions(draft.name(), "points filler link roll");
    if (isProse || (game.hasBoxes && draft.isNamed() && (!isSound || total.label.empty()))) {
      attempt.noSuchBox(total.line, draft.name());
    } else if (!isSound || (game.hasBoxes && !draft.isNamed())) {
      attempt.fault(total.line, "record.small_total",
                    total.text.empty() ? std::to_string(points) : total.text);
    }
    // A second, different total must be another game's, but nothing says which game.
    for (const Mark& one : draft.boxes == 0 ? draft.marks : std::span<const Mark>()) {
      if (one.label == total.label && one.points() != points)
        attempt.unexplained(one.line, std::to_string(one.points()));
    }
    totals[{rules->name(), playerKey(draft.name())}].push_back(&total);
    return Sheet(rules).outlined({std::vector<Cell>(), std::nullopt, std::max(points, kLeastTotal)});
  }

  Sheet sheetOf(Game& game, const Draft& draft) {
    const Ruleset& rules = *attempt.rules;
    auto [sheet, slips, faults, assumed, unholdable] = writePaperSheet(attempt.rules, draft, faces);
    const int cells = static_cast<int>(rules.cells().size());
    for (const Slip& fault : faults) attempt.fault(fault.line, fault.reason);
    for (const Slip& slip : slips) game.slips.push_back({slip.line, game.scores.size(), slip.reason});
    for (const Message& what : assumed) attempt.assume(what);
    const bool fails = unholdable > (attempt.games.size() == 1) && 2 * unholdable > cells - sheet.turnsLeft();
    if (fails && faults.empty() && !attempt.isChosen(Way::points))
      attempt.fault(draft.marks[0].line, "record.unfit_points",
                    !draft.isNamed() ? draft.marks[0].label : draft.name());
    const auto isExtra = [](auto& m) { return m.isExtras() && !m.isBlank() && m.label != kExtraYahtzees; };
    attempt.foreign += !rules.extraYahtzee() && anyOf(draft.marks, isExtra);
    if (&draft == attempt.games[0].drafts.data()) attempt.absent = cells - draft.boxes;
    if (sheet.turnsLeft() > 0 &&
        (attempt.isChosen(Way::zeros) || attempt.isOver || game.drafts[0].isOver || draft.isOver)) {
      for (const Cell cell : rules.cells()) sheet.isFilled(cell) ? void() : sheet.writeAsGiven(cell, 0);
      attempt.assume(Message("record.took_zeros"));
    }
    game.reading.hasBlanks |= sheet.turnsLeft() > 0;
    lawfulSheet(sheet).check();
    checkRunningTotals(attempt, game, draft, sheet);
    append(figures, figuresOf(draft, {&sheet, 1}, &game));
    return sheet;
  }

  /// Checks sheets that have only a total. Totals that keep growing are a running sum, and one far from the
  /// median is no score.
  void checkTotals() {
    const auto isLess = [](const Mark* a, const Mark* b) { return a->points() < b->points(); };
    std::vector<const Mark*> all;
    for (const auto& [key, own] : totals) {
      if (own.size() > 2 && std::is_sorted(own.begin(), own.end(), isLess) &&
          2 * own.back()->points() > 5 * own[0]->points())
        attempt.fault(own[0]->line, "record.growing_totals");
      if (key.first == attempt.rules->name()) append(all, own);
    }
    std::sort(all.begin(), all.end(), isLess);
    for (const Mark* total : all) {
      const auto [less, more] = std::minmax({total->points(), all[all.size() / 2]->points()});
      if (more > 4 * less && less >= kLeastTotal)
        attempt.fault(total->line, {Message("record.odd_total", {{"text", total->points()}})});
    }
  }
};

/// Remarks on a name with few boxes that is one letter off another's. The two are not joined, since they may
/// be two people.
void remarkOnNames(Attempt& attempt, const Game& game, const Draft& draft) {
  for (const Draft& other : std::span(game.drafts).first(std::min(game.drafts.size(), limits::kPlayers))) {
    if (draft.boxes > 0 && 3 * draft.boxes <= other.boxes && draft.name().size() > 2 &&
        editDistance(fold(draft.name()), fold(other.name())) <= 1)
      attempt.assume(
          Message("record.near_names", {{"text", excerpt(draft.name())}, {"player", excerpt(other.name())}}));
  }
}

}  // namespace

void writeGames(Attempt& attempt, const std::string& worksheet) {
  // A blank form is no game.
  const auto isWritten = [](auto& at) { return at.turn || at.fillsBox() || (!at.isSum() && at.points()); };
  std::erase_if(attempt.games,
                [&](auto& game) { return !game.has(isWritten) && !anyOf(game.drafts, soleTotalOf); });
  const bool isName = words(worksheet).size() <= 2 && !hasDigits(worksheet) &&
                      termsAmong(worksheet).empty() && gamesMentioned(worksheet, nullptr).empty();
  std::vector<const Draft*> scorecards;
  std::set<std::string> named;
  for (Game& game : attempt.games) {
    Draft& first = game.drafts[0];
    game.hasBoxes = anyOf(game.drafts, holdsBoxes);
    game.reading.title = trim(worksheet + ' ' + (attempt.games.size() > 1 ? first.title : ""));
    if (first.date.empty()) first.date = dateIn(worksheet);
    if (isName && game.drafts.size() == 1 && !first.isNamed()) first.take("player", worksheet);
    if (first.rules && game.hasBoxes && !attempt.brief.overrides &&
        named.insert(first.rules->name()).second && named.size() > 1)
      attempt.fault(first.marks[0].line, "record.mixed_games");
    const bool isScorecard = !hasOrder(attempt, game);
    for (const Draft& draft : game.drafts) {
      attempt.found += countOf(draft.marks, [](auto& one) {
        return one.sense.isKnown() && (one.turn || !one.isBlank()) && !one.entry.isText();
      });
      remarkOnNames(attempt, game, draft);
      if (isScorecard && holdsBoxes(draft)) scorecards.push_back(&draft);
    }
  }
  PaperWriter writer{attempt, faceNotation(attempt, scorecards)};
  for (Game& game : attempt.games)
    hasOrder(attempt, game) ? append(writer.figures, writeRecordOf(attempt, game)) : writer.write(game);
  writer.checkTotals();
  checkFigures(attempt, writer.figures);
  for (const Game& game : attempt.games) append(attempt.slips, game.slips);
}

}  // namespace yatz::importer
