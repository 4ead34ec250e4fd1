// Chooses each pane's layout.
#include "engine/import/attempt.hpp"

namespace yatz::importer {
namespace {

/// Whether two layouts found the same scores. Names are compared only if both found some.
bool agree(const Finding& a, const Finding& b) {
  const bool areNamed = a.games[0].drafts[0].isNamed() && b.games[0].drafts[0].isNamed();
  std::array<std::multiset<std::pair<std::string, int>>, 2> both;
  for (const int i : {0, 1}) {
    for (const Game& game : (i == 0 ? a : b).games) {
      for (const auto& [name, score] : game.scores) both.at(i).emplace(areNamed ? name : "", score);
    }
  }
  return both[0] == both[1];
}

/// The last layout to try: a sheet as --sheet takes it on the command line, such as `down: 3 6 9`.
void readTyped(Attempt& attempt, const Pane& pane) {
  const bool isNumbers = attempt.brief.overrides && trimMarks(pane.text, "0123456789 ,;x-\n").empty();
  if (!hasAny(pane.text, "=:") && !isNumbers) return;
  SheetNotes notes;
  const Sheet sheet = readTypedSheet(attempt.rules, pane.text, notes);
  const auto add = [&](Sense sense, int points) {
    attempt.deal({}, {{pane.firstLine, kExtraYahtzees, sense, "", Entry::of(points)}});
  };
  for (ColumnId column = 0; column < std::ssize(attempt.rules->columns()); ++column)
    add(Sense::ofSum(SummaryRow::extraYahtzees, column), sheet.extraYahtzees(column));
  if (sheet.knowsSpareRolls()) add({Sense::Kind::stock}, sheet.spareRolls());
  for (const Cell cell : attempt.rules->cells())
    sheet.points(cell) ? add(Sense::ofBox(cell.box, cell.column), *sheet.points(cell)) : void();
  for (const Message& remark : notes.remarks) attempt.skip(remark);
}

Finding attemptAt(const Brief& brief, const std::string& worksheet, const auto& layout) {
  Attempt attempt(brief);
  try {
    layout(attempt);
    writeGames(attempt, worksheet);
  } catch (const RuledOut&) {
    return {};
  } catch (const InputError& error) {
    if (error.code() == ErrorCode::tooLarge) throw;
    append(attempt.faults, faultsIn(error));
    attempt.found = static_cast<int>(std::exchange(attempt.games, {}).size());
  }
  return std::move(static_cast<Finding&>(attempt));
}

/// Tries every layout and returns the best finding. If all have faults, it returns the closest, whose faults
/// will make most sense.
Finding readPane(const Pane& pane, Brief brief, const std::string& worksheet) {
  if (!pane.json.empty()) return attemptAt(brief, worksheet, [&](Attempt& one) { readJson(one, pane); });
  Finding best, failure;
  std::optional<Way> bestWay, rival;
  const auto consider = [&](Way way, const std::function<void(Attempt&)>& layout) {
    if (anyOf(brief.ways, [](Way one) { return one >= Way::turns; }) && timesIn(brief.ways, way) == 0) return;
    Finding next = attemptAt(brief, worksheet, layout);

    if (next.survives() && (!bestWay || next.rank() > best.rank())) {
      best = std::move(next), bestWay = way, rival.reset(), brief.givesUpEarly = true;
    } else if (next.survives() && next.rank() == best.rank() && way != bestWay) {
      if (!agree(best, next)) rival = rival.value_or(way);
      if (!rival && next.games.size() < best.games.size()) best = std::move(next);
    } else if (!next.faults.empty() && (next.found > 0 || way == Way::notes || way == Way::turns)) {
      const bool isCloser =
          failure.found > 0 ? next.merit() > failure.merit() : next.merit() > 0 || way >= Way::wide;
      if (failure.faults.empty() || (next.found > 0 && isCloser)) failure = std::move(next);
    }
  };
  const auto onGrids = [&](Way way, decltype(readRounds) read) {
    for (const Grid& grid : pane.grids) consider(way, [&](Attempt& one) { read(one, grid); });
  };
  onGrids(Way::turns, readTurnTable);
  onGrids(Way::down, readBoxesDown);
  onGrids(Way::across, readBoxesAcross);
  consider(Way::notes, [&](Attempt& one) { readNotes(one, pane); });
  onGrids(Way::rounds, readRounds);
  // Try lists of totals only if no boxes were found, or a faulty scorecard could pass as one.
  if (bestWay ? !best.games[0].hasBoxes : !anyOf(failure.games, &Game::hasBoxes) || failure.merit() < 1)
    onGrids(Way::wide, readNamesAcross), onGrids(Way::tall, readNamesDown);
  if (!bestWay) best = attemptAt(brief, worksheet, [&](Attempt& one) { readTyped(one, pane); });
  const Message unsure(ErrorCode::badRecord, "record.two_layouts");
  if (rival && best.doubts.empty())
    best.doubts = {{pane.firstLine, Slip::kNobody, {unsure, offerOf(*bestWay), offerOf(*rival)}}};
  if (!pane.gridFaults.empty() && failure.merit() <= 0) failure.faults = pane.gridFaults;
  return std::move(best.survives() ? best : failure);
}

}  // namespace

Finding readPortion(const Portion& portion, const Brief& given) {
  std::vector<Finding> panes;
  std::set<std::pair<std::string, int>> detailed;
  for (const Pane& pane : portion.panes) {
    // In a workbook, pane 0 is the text above the first worksheet. So a worksheet's name is used only if
    // there are over two panes.
    const Brief brief{given, given.ways, given.headers, given.givesUpEarly && portion.panes.size() == 1,
                      given.isGuess};
    panes.push_back(readPane(pane, brief, portion.panes.size() > 2 ? pane.name : ""));
    for (const Game& game : panes.back().games)
      game.hasBoxes ? detailed.insert(game.scores.begin(), game.scores.end()) : void();
  }
  const bool hasGames = anyOf(panes, &Finding::survives);
  Finding whole{given.rules};
  for (Finding& pane : panes) {
    // Leave out totals that repeat games given in full, and then worksheets with no game, such as rules or
    // standings.
    const auto isKnown = [&](auto& score) { return detailed.contains(score); };
    std::erase_if(pane.games, [&](const Game& one) {
      if (one.hasBoxes || 2 * countOf(one.scores, isKnown) <= std::ssize(one.scores)) return false;
      return pane.reading.skipped.push_back(about("record.skipped_totals", one.drafts[0].name())), true;
    });

    if (const std::string& name = portion.panes[&pane - panes.data()].name;
        hasGames && (pane.faults.empty() ? pane.games.empty() : pane.found <= 1)) {
      if (!name.empty()) whole.reading.skipped.push_back(about("record.skipped_worksheet", name));
      continue;
    }
    if (whole.games.empty()) whole.absent = pane.absent, whole.margin = pane.margin;
    append(whole.games, std::move(pane.games));
    for (auto list : {&Finding::slips, &Finding::faults, &Finding::doubts}) append(whole.*list, pane.*list);
    for (auto list : {&Reading::skipped, &Reading::assumed}) append(whole.reading.*list, pane.reading.*list);
    whole.found += pane.found, whole.foreign += pane.foreign;
  }
  return whole;
}

}  // namespace yatz::importer
