// Writes an attempt's drafts into games, and judges what only a whole file can show.
#include <algorithm>

#include "engine/import/sheets.hpp"
#include "engine/rules/lawful.hpp"
#include "engine/text/text.hpp"

namespace yatz::importer {
namespace {

bool holdsBoxes(const DraftSheet& sheet) {
  return std::any_of(sheet.marks.begin(), sheet.marks.end(), [](const Mark& one) { return one.meaning.isBox() && (!one.entry.isBlank() || (one.turn && !one.isOpen)); });
}

/// The mark that is all that is known of a sheet, if it is known only by its total.
const Mark* soleTotalOf(const DraftSheet& sheet) {
  const auto found = std::find_if(sheet.marks.rbegin(), sheet.marks.rend(), [](const Mark& one) { return one.meaning.isSum() && (one.meaning.isTotal() || one.meaning.row == SummaryRow::subtotal) && (one.entry.points != 0 || one.label.empty()); });
  return holdsBoxes(sheet) || found == sheet.marks.rend() ? nullptr : &*found;
}

class GameWriter {
 public:
  GameWriter(Attempt& attempt, const Headers& headers, bool areRulesChosen) : attempt_(attempt), rules_(attempt.rules), headers_(headers), areRulesChosen_(areRulesChosen) {}

  Written write() {
    std::vector<DraftGame>& drafts = attempt_.drafts;
    // A blank form is no game.
    std::erase_if(drafts, [&](const DraftGame& game) {
      const auto hasPlay = [](const DraftSheet& sheet) { return holdsBoxes(sheet) || soleTotalOf(sheet) != nullptr || std::any_of(sheet.marks.begin(), sheet.marks.end(), [](const Mark& one) { return (one.turn && !one.meaning.isBox()) || (!one.meaning.isKnown() && one.entry.points != 0); }); };
      return std::none_of(game.sheets.begin(), game.sheets.end(), hasPlay);
    });
    for (const DraftGame& game : drafts) isOrdered_.push_back(hasOrder(attempt_, game, headers_));
    notation_ = notation();
    for (std::size_t i = 0; i < drafts.size(); ++i) {
      isOrdered_[i] ? addRecord(drafts[i]) : addPaper(drafts[i]);
      std::visit([&](auto& game) { describe(game, drafts[i]); }, written_.games.back());
    }
    checkTotals();
    checkFigures(attempt_, figures_, written_.games);
    for (WrittenGame& one : written_.games) {
      std::vector<Slip>& slips = std::visit([](auto& game) -> std::vector<Slip>& { return game.slips; }, one);
      sortByLine(slips);
      written_.slips.insert(written_.slips.end(), slips.begin(), slips.end());
    }
    return std::move(written_);
  }

 private:
  /// How badly the cards fit a notation.
  struct Misfit {
    int boxes = 0;
    int totals = 0;
    int rightTotals = 0;
  };
  Misfit misfitOf(Notation notation) const {
    Misfit misfit;
    for (std::size_t i = 0; i < attempt_.drafts.size(); ++i) {
      for (const DraftSheet& draft : attempt_.drafts[i].sheets) {
        if (isOrdered_[i] || !holdsBoxes(draft)) continue;
        const PaperSheet paper = writePaperSheet(rules_, draft, notation);
        misfit.boxes += paper.unholdable;
        for (const Figure& figure : figuresOf(paper.sheet, draft, 0, 0)) (isRight(figure) ? misfit.rightTotals : misfit.totals) += figure.isFinal ? 1 : 0;
      }
    }
    return misfit;
  }

  /// The face boxes hold points unless signs, a heading or the totals show otherwise.
  Notation notation() {
    if (attempt_.isChosen(Way::points)) return Notation::points;
    if (attempt_.isChosen(Way::balance)) return Notation::balance;
    if (attempt_.isChosen(Way::counts) || attempt_.holdsCounts) return Notation::counts;
    const Mark* first = nullptr;
    bool isSigned = false;
    for (const DraftGame& game : attempt_.drafts) {
      for (const DraftSheet& sheet : game.sheets) {
        for (const Mark& mark : sheet.marks) {
          if (!mark.meaning.isBox() || !mark.entry.isNumber() || faceOf(*rules_, mark.meaning.box) == 0) continue;
          if (first == nullptr) first = &mark;
          isSigned = isSigned || mark.entry.isSigned;
        }
      }
    }
    const Misfit plain = first == nullptr ? Misfit() : misfitOf(Notation::points);
    for (const auto& [other, way] : {std::pair{Notation::balance, Way::balance}, {Notation::counts, Way::counts}}) {
      const bool hasSigns = isSigned && other == Notation::balance;
      if (plain.boxes + plain.totals == 0 && (!hasSigns || plain.rightTotals > 0)) continue;
      const Misfit misfit = misfitOf(other);
      const bool isBetter = misfit.boxes + misfit.totals < plain.boxes + plain.totals;
      const bool isShown = isBetter && (hasSigns || (misfit.boxes == 0 && misfit.rightTotals > std::max(misfit.totals, plain.rightTotals)));
      const bool isOpen = misfit.boxes + misfit.totals == 0 && (hasSigns || plain.boxes > 1);
      if (!isShown && !(isOpen && attempt_.either(first->line, Message("record.face_notation"), way, Way::points))) continue;
      attempt_.assume(Message(other == Notation::balance ? "record.took_balance" : "record.took_counts"));
      return other;
    }
    return Notation::points;
  }

  void addRecord(DraftGame& draft) {
    const bool isFirst = written_.games.empty();
    Headers later;
    if (const FieldLine* detail = headers_.find(Field::detail)) later.fields = {*detail};
    std::ptrdiff_t passedOver = 0;
    SavedMatch saved = writeRecordOf(attempt_, draft, isFirst ? headers_ : later, written_.games.size(), sheets_, figures_, written_.slips, passedOver);
    // After a gap in a column, turns are passed over with no fault of their own.
    written_.found -= passedOver;
    if (isFirst) written_.margin = std::move(saved.margin);
    written_.games.emplace_back(std::move(saved.record));
  }

  void addPaper(const DraftGame& draft) {
    const bool hasBoxes = std::any_of(draft.sheets.begin(), draft.sheets.end(), holdsBoxes);
    const Rules& named = draft.sheets[0].owner.rules;
    // After the first round, someone with an empty sheet is not playing.
    const bool isFirstRound = std::all_of(draft.sheets.begin(), draft.sheets.end(), [](const DraftSheet& sheet) {
      return std::count_if(sheet.marks.begin(), sheet.marks.end(), [](const Mark& one) { return one.meaning.isBox() && !one.entry.isBlank(); }) <= 1;
    });
    PaperGame game{!hasBoxes && named && !areRulesChosen_ ? named : rules_};
    for (const DraftSheet& sheet : draft.sheets) {
      if (const Mark* total = soleTotalOf(sheet)) {
        addTotal(game, sheet, *total, hasBoxes);
      } else if (holdsBoxes(sheet) || (isFirstRound && hasBoxes && sheet.boxesNamed() > 0)) {
        addSheet(game, sheet, draft.sheets[0].owner.isOver);
      } else {
        if (!sheet.owner.player.text.empty()) attempt_.skip(Message("record.skipped_column_empty", {{"text", excerpt(sheet.owner.player.text)}}));
        for (const Mark& mark : sheet.marks) {
          if (mark.entry.points != 0) attempt_.fault(mark.line, noSuchBox(*rules_, mark.label));
        }
      }
    }
    if (named && hasBoxes && !areRulesChosen_ && std::exchange(lastNamed_, named->name()) != named->name() && ++namedGames_ > 1)
      attempt_.fault(draft.sheets[0].marks[0].line, Message("record.mixed_games"));
    written_.games.emplace_back(std::move(game));
  }

  void addTotal(PaperGame& game, const DraftSheet& draft, const Mark& total, bool isAmongBoxes) {
    const std::string& name = draft.owner.player.text;
    if (!total.entry.isNumber() || total.entry.points < kLeastTotal || (isAmongBoxes && (total.label.empty() || name.empty())))
      return attempt_.fault(total.line, isAmongBoxes && !name.empty() ? noSuchBox(*rules_, name) : std::vector{Message("record.small_total", {{"text", total.text.empty() ? std::to_string(total.entry.points) : excerpt(total.text)}})});
    // Two totals for one sheet are two games that nothing tells apart.
    for (const Mark& mark : draft.marks) {
      if (&mark != &total && mark.label == total.label && mark.meaning.isTotal() && mark.entry.points != total.entry.points && draft.boxesNamed() == 0) attempt_.fault(mark.line, Message("record.unexplained", {{"text", mark.entry.points}}));
    }
    try {
      game.sheets.push_back(Sheet(game.rules).outlined({std::vector<Cell>(), std::nullopt, total.entry.points}));
    } catch (const InputError& error) {
      return attempt_.fault(total.line, error.parts());
    }
    game.names.push_back(name);
    totals_[playerKey(name) + '\n' + game.rules->name()].push_back(&total);
  }

  void addSheet(PaperGame& game, const DraftSheet& draft, bool isOver) {
    PaperSheet paper = writePaperSheet(rules_, draft, notation_);
    const std::size_t player = game.sheets.size();
    const int line = draft.marks[0].line;
    const int filled = static_cast<int>(rules_->cells().size()) - paper.sheet.turnsLeft();
    for (Slip& fault : paper.faults) attempt_.fault(fault.line, std::move(fault.reason));
    if (paper.unholdable > 1 && 2 * paper.unholdable > filled && paper.faults.empty() && !attempt_.isChosen(Way::points))
      attempt_.fault(line, Message("record.unfit_points", {{"text", excerpt(draft.owner.player.text.empty() ? draft.marks[0].label : draft.owner.player.text)}}));
    attempt_.foreign += rules_->extraYahtzee() ? 0 : std::count_if(draft.marks.begin(), draft.marks.end(), [](const Mark& one) { return one.meaning.isExtras() && !one.entry.isBlank() && !one.label.starts_with(kExtraYahtzees); });
    for (const Message& what : paper.assumed) attempt_.assume(what);
    if (written_.games.empty() && player == 0) written_.absent = static_cast<int>(rules_->cells().size()) - draft.boxesNamed();
    if (paper.sheet.turnsLeft() > 0 && (attempt_.isChosen(Way::zeros) || attempt_.isOver || isOver || draft.owner.isOver)) {
      for (const Cell cell : rules_->cells()) {
        if (!paper.sheet.isFilled(cell)) paper.sheet.writeAsGiven(cell, 0);
      }
      attempt_.assume(Message("record.took_zeros"));
    }
    game.reading.hasBlanks = game.reading.hasBlanks || paper.sheet.turnsLeft() > 0;
    try {
      lawfulSheet(paper.sheet).check();
    } catch (const InputError& error) {
      attempt_.fault(line, error.parts());
    }
    for (Slip& slip : checkRunningTotals(attempt_, paper.sheet, draft, player)) paper.slips.push_back(std::move(slip));
    for (Slip& slip : paper.slips) game.slips.push_back({slip.line, player, std::move(slip.reason)});
    for (const Figure& figure : figuresOf(sheets_.emplace_back(paper.sheet), draft, written_.games.size(), player)) figures_.push_back(figure);
    game.names.push_back(draft.owner.player.text);
    game.sheets.push_back(paper.sheet);
  }

  template <class Game>
  void describe(Game& game, const DraftGame& draft) {
    const Owner& owner = draft.sheets[0].owner;
    if (attempt_.drafts.size() > 1) game.reading.title = owner.title;
    if (game.date.empty()) game.date = owner.date;
    for (const DraftSheet& sheet : draft.sheets) {
      written_.found += std::count_if(sheet.marks.begin(), sheet.marks.end(), [](const Mark& one) { return one.turn ? !one.isOpen || one.turn->points : one.meaning.isKnown() && !one.entry.isBlank() && !one.entry.isText(); });
      // A near miss may be a slip of the pen, but it may as well be a brother.
      for (const DraftSheet& other : std::span(draft.sheets).first(std::min(draft.sheets.size(), limits::kPlayers))) {
        const std::string& name = sheet.owner.player.text;
        if (sheet.boxesNamed() > 0 && 3 * sheet.boxesNamed() <= other.boxesNamed() && name.size() > 2 && editDistance(fold(name), fold(other.owner.player.text)) <= 1)
          attempt_.assume(Message("record.near_names", {{"text", excerpt(name)}, {"player", excerpt(other.owner.player.text)}}));
      }
    }
  }

  /// Figures that only grow are a total so far. One that is far from the rest is something else.
  void checkTotals() {
    std::vector<const Mark*> all;
    for (const auto& [player, totals] : totals_) {
      const auto falls = [](const Mark* a, const Mark* b) { return b->entry.points < a->entry.points; };
      if (totals.size() > 2 && std::adjacent_find(totals.begin(), totals.end(), falls) == totals.end() && 2 * totals.back()->entry.points > 5 * totals[0]->entry.points)
        attempt_.fault(totals[0]->line, Message("record.growing_totals"));
      if (player.ends_with('\n' + rules_->name())) all.insert(all.end(), totals.begin(), totals.end());
    }
    std::sort(all.begin(), all.end(), [](const Mark* a, const Mark* b) { return a->entry.points < b->entry.points; });
    constexpr int kMostRatio = 4;
    for (const Mark* total : all) {
      const auto [less, more] = std::minmax(total->entry.points, all[all.size() / 2]->entry.points);
      if (more > kMostRatio * less) attempt_.fault(total->line, Message("record.odd_total", {{"text", total->entry.points}}));
    }
  }

  Attempt& attempt_;
  const Rules& rules_;
  const Headers& headers_;
  bool areRulesChosen_;
  std::vector<bool> isOrdered_;
  Notation notation_ = Notation::points;
  Written written_;
  /// What `figures_` refer to.
  std::deque<Sheet> sheets_;
  std::vector<Figure> figures_;
  /// By player and game: the totals of sheets that have nothing else.
  std::map<std::string, std::vector<const Mark*>> totals_;
  std::string lastNamed_;
  int namedGames_ = 0;
};

}  // namespace

Written writeGames(Attempt& attempt, const Headers& headers, bool areRulesChosen) {
  return GameWriter(attempt, headers, areRulesChosen).write();
}

}  // namespace yatz::importer
