// Chooses each page's layout.
#include "engine/import/reading.hpp"

#include <algorithm>
#include <functional>

#include "engine/import/layouts.hpp"
#include "engine/record/replay.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

using NamedScore = std::pair<std::string, int>;

std::vector<NamedScore> scoresOf(const WrittenGame& game) {
  std::vector<NamedScore> scores;
  if (const auto* paper = std::get_if<PaperGame>(&game)) {
    for (std::size_t i = 0; i < paper->sheets.size(); ++i) scores.emplace_back(playerKey(paper->names[i]), paper->sheets[i].score());
    return scores;
  }
  const auto& record = std::get<Record>(game);
  std::vector<Slip> faults;
  for (const Sheet& sheet : replayAsWritten(record, faults).sheets) scores.emplace_back(playerKey(record.players[scores.size()].name), sheet.score());
  return scores;
}

/// A reading that finds no names agrees with one that does.
bool agree(const Outcome& a, const Outcome& b) {
  std::array<std::vector<NamedScore>, 2> scores;
  for (const std::size_t i : {0, 1}) {
    for (const WrittenGame& game : (i == 0 ? a : b).games) {
      for (NamedScore& score : scoresOf(game)) scores.at(i).push_back(std::move(score));
    }
  }
  const auto isUnnamed = [](const NamedScore& one) { return one.first.empty(); };
  const bool hasNames = std::none_of(scores[0].begin(), scores[0].end(), isUnnamed) && std::none_of(scores[1].begin(), scores[1].end(), isUnnamed);
  for (std::vector<NamedScore>& list : scores) {
    for (NamedScore& score : list) score.first = hasNames ? score.first : "";
    std::sort(list.begin(), list.end());
  }
  return scores[0] == scores[1];
}

bool isTotalsAlone(const WrittenGame& game) {
  const auto* paper = std::get_if<PaperGame>(&game);
  return paper != nullptr && std::all_of(paper->sheets.begin(), paper->sheets.end(), [](const Sheet& one) { return one.outline().open.has_value(); });
}

/// `down: 3 6 9`, and all else that --sheet takes on the command line.
void readTyped(Attempt& attempt, const Page& page, bool areRulesChosen) {
  if (page.text.find_first_of("=:") == std::string::npos && page.text.find_first_not_of("0123456789 ,;x-\n") != std::string::npos) return;
  if (page.text.find_first_of("=:") == std::string::npos && !areRulesChosen) return;
  SheetNotes notes;
  const Sheet sheet = readTypedSheet(attempt.rules, page.text, notes);
  std::vector<Mark> marks;
  for (const Cell cell : attempt.rules->cells()) {
    if (const auto points = sheet.points(cell)) marks.push_back({page.firstLine, "", Meaning::ofBox(cell.box, cell.column), "", {Entry::Kind::number, *points}});
  }
  marks.push_back({page.firstLine, kExtraYahtzees, Meaning::ofSum(SummaryRow::extraYahtzees), "", {Entry::Kind::number, sheet.extraYahtzees()}});
  if (sheet.knowsSpareRolls()) marks.push_back({page.firstLine, kSpareRolls, {Meaning::Kind::stock}, "", {Entry::Kind::number, sheet.spareRolls()}});
  for (const Message& remark : notes.remarks) attempt.skip(remark);
  attempt.deal({}, std::move(marks));
}

class PageReader {
 public:
  PageReader(const Page& page, const Headers& headers, const RulesChoice& choice, const std::vector<Way>& ways, bool givesUpEarly)
      : page_(page), headers_(headers), choice_(choice), ways_(ways), givesUpEarly_(givesUpEarly) {}

  Outcome read() {
    if (!page_.json.empty()) return attempt([&](Attempt& one) { readJson(one, page_.json); });
    // Of those that agree, the first is taken.
    for (const auto& [way, layout] : {std::pair{Way::turnTable, &readTurnTable}, {Way::boxesDown, &readBoxesDown}, {Way::boxesAcross, &readBoxesAcross}, {Way::rounds, &readRounds}}) {
      for (const Grid& grid : page_.grids) consider(way, [&, read = layout](Attempt& one) { read(one, grid); });
    }
    consider(Way::notes, [&](Attempt& one) { readNotes(one, page_.text, page_.firstLine); });
    if (!best_.survives() || isTotalsAlone(best_.games[0])) {
      for (const auto& [way, layout] : {std::pair{Way::namesAcross, &readNamesAcross}, {Way::namesDown, &readNamesDown}}) {
        for (const Grid& grid : page_.grids) consider(way, [&, read = layout](Attempt& one) { read(one, grid); });
      }
    }
    if (!best_.survives()) {
      if (Outcome typed = attempt([&](Attempt& one) { readTyped(one, page_, choice_.overrides); }); typed.survives()) return typed;
    }
    if (rival_ && best_.doubts.empty())
      best_.doubts.push_back({page_.firstLine, Slip::kNobody, {Message(ErrorCode::badRecord, "record.two_layouts"), offerOf(bestWay_), offerOf(*rival_)}});
    if (best_.survives()) return std::move(best_);
    if (!page_.gridFaults.empty() && failure_.merit() <= 0) failure_.faults = page_.gridFaults;
    return std::move(failure_);
  }

 private:
  Outcome attempt(const std::function<void(Attempt&)>& layout) const {
    Attempt one(choice_.rules, ways_, givesUpEarly_ || best_.survives());
    Outcome outcome;
    try {
      layout(one);
      static_cast<Written&>(outcome) = writeGames(one, headers_, choice_.overrides);
    } catch (const RuledOut&) {
      return {};
    } catch (const InputError& error) {
      if (error.code() == ErrorCode::tooLarge) throw;
      for (Slip& fault : faultsIn(error)) one.faults.push_back(std::move(fault));
      if (one.faults.empty()) return {};
      outcome.found = static_cast<std::ptrdiff_t>(one.drafts.size());
    }
    outcome.faults = std::move(one.faults);
    outcome.doubts = std::move(one.doubts);
    outcome.reading = std::move(one.reading);
    outcome.foreign = one.foreign;
    return outcome;
  }

  void consider(Way way, const std::function<void(Attempt&)>& layout) {
    const auto isLayout = [](Way one) { return one >= Way::boxesDown; };
    if (std::any_of(ways_.begin(), ways_.end(), isLayout) && std::count(ways_.begin(), ways_.end(), way) == 0) return;
    Outcome next = attempt(layout);
    if (getenv("DBG")) { fprintf(stderr, "%s %s games %zu sound %ld slips %zu doubts %zu:", choice_.rules->name().c_str(), kWayNames[(int)way].data(), next.games.size(), next.found, next.slips.size(), next.doubts.size()); for (auto& f : next.faults) fprintf(stderr, " [%d %s]", f.line, Error(f.reason).what()); fprintf(stderr, "\n"); } // DBG
    if (!next.survives()) {
      // The one that came closest is the one to report.
      const bool isNear = !next.faults.empty() && (next.found > 0 || way == Way::notes || way == Way::turnTable);
      if (isNear && (failure_.faults.empty() || (next.found > 0 && (failure_.found == 0 ? next.merit() > 0 || way >= Way::namesAcross : next.merit() > failure_.merit())))) failure_ = std::move(next);
    } else if (!best_.survives() || next.slips.size() < best_.slips.size()) {
      best_ = std::move(next);
      bestWay_ = way;
      rival_.reset();
    } else if (next.slips.size() == best_.slips.size() && way != bestWay_ && !rival_ && !agree(best_, next)) {
      rival_ = way;
    }
  }

  const Page& page_;
  const Headers& headers_;
  const RulesChoice& choice_;
  const std::vector<Way>& ways_;
  bool givesUpEarly_;
  Outcome best_;
  Way bestWay_ = Way::notes;
  /// A layout that survives as well, and disagrees.
  std::optional<Way> rival_;
  Outcome failure_;
};

/// A worksheet's name tells its game, or its only player.
void takePageName(Outcome& outcome, const std::string& name) {
  const bool isName = words(name).size() <= 2 && !isOccasion(name) && termsAmong(name).empty() && name.find_first_of("0123456789") == std::string::npos && gamesMentioned(name, nullptr).empty();
  for (WrittenGame& one : outcome.games) {
    if (auto* paper = std::get_if<PaperGame>(&one); paper != nullptr && isName && std::all_of(paper->names.begin(), paper->names.end(), [](const std::string& given) { return given.empty(); }) && paper->names.size() == 1) paper->names = {name};
    if (auto* record = std::get_if<Record>(&one); record != nullptr && isName && record->players[0].name.empty()) record->players[0].name = name;
    std::visit([&](auto& game) {
      game.reading.title = trim(name + ' ' + game.reading.title);
      if (game.date.empty()) game.date = dateIn(name);
    }, one);
  }
}

/// A worksheet of totals may only sum up the cards on the others.
void dropSummaries(std::vector<Outcome>& pages) {
  std::set<NamedScore> detailed;
  for (const Outcome& page : pages) {
    for (const WrittenGame& game : page.games) {
      for (NamedScore& score : isTotalsAlone(game) ? std::vector<NamedScore>() : scoresOf(game)) detailed.insert(std::move(score));
    }
  }
  for (Outcome& page : pages) {
    std::erase_if(page.games, [&](const WrittenGame& game) {
      const std::vector<NamedScore> scores = isTotalsAlone(game) ? scoresOf(game) : std::vector<NamedScore>();
      return !scores.empty() && 2 * std::count_if(scores.begin(), scores.end(), [&](const NamedScore& one) { return detailed.contains(one); }) >= std::ssize(scores);
    });
  }
}

}  // namespace

Outcome readPart(const Part& part, const RulesChoice& choice, const std::vector<Way>& ways, bool givesUpEarly) {
  std::vector<Outcome> pages;
  for (const Page& page : part.pages) {
    Outcome& outcome = pages.emplace_back(PageReader(page, part.headers, choice, ways, givesUpEarly && part.pages.size() == 1).read());
    if (part.pages.size() > 2 && outcome.survives()) takePageName(outcome, page.name);
  }
  if (pages.size() > 2) dropSummaries(pages);
  const bool hasGames = std::any_of(pages.begin(), pages.end(), std::mem_fn(&Outcome::survives));
  Outcome whole;
  whole.rules = choice.rules;
  const auto append = [](auto& all, auto& more) { std::move(more.begin(), more.end(), std::back_inserter(all)); };
  for (std::size_t i = 0; i < pages.size(); ++i) {
    Outcome& page = pages[i];
    // Beside the games, a workbook may have its rules, its standings or a blank form.
    if (hasGames && (page.faults.empty() ? page.games.empty() : page.found <= 1)) {
      if (!part.pages[i].name.empty()) whole.reading.skipped.push_back(Message("record.skipped_worksheet", {{"text", excerpt(part.pages[i].name)}}));
      continue;
    }
    if (whole.games.empty()) whole.margin = std::move(page.margin), whole.absent = page.absent;
    append(whole.games, page.games);
    append(whole.slips, page.slips);
    append(whole.faults, page.faults);
    append(whole.doubts, page.doubts);
    append(whole.reading.skipped, page.reading.skipped);
    append(whole.reading.assumed, page.reading.assumed);
    whole.found += page.found;
    whole.foreign += page.foreign;
  }
  return whole;
}

}  // namespace yatz::importer
