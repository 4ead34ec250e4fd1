// Notes: headers, then turns, each on one line or on several, among headings and totals.
#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "engine/notation/terms.hpp"
#include "engine/record/formats.hpp"
#include "engine/record/note.hpp"
#include "engine/record/rounds.hpp"
#include "engine/record/score_phrase.hpp"
#include "engine/sheets/label.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// A note, and the turn that it is by itself, if any.
struct ReadNote {
  NoteLine note;
  std::optional<RecordedTurn> turn = std::nullopt;

  bool isBoxed() const { return turn && turn->box; }
  bool isBegun() const { return turn && !turn->box && !turn->rolls.empty(); }
};

std::optional<RecordedTurn> turnIn(const Ruleset& rules, std::string_view text) try {
  return readTurnText(rules, text);
} catch (const InputError&) {
  return std::nullopt;
}

/// Dice and no word, as a turn that has just begun is.
bool isOnlyDice(std::string_view text) {
  return std::none_of(text.begin(), text.end(), [](unsigned char c) { return std::isalpha(c) != 0; }) &&
         std::count_if(text.begin(), text.end(),
                       [](char c) { return (c >= '1' && c <= '6') || c == '\xE2'; }) >= kMaxDice - 1;
}

bool hasMoveWord(std::string_view text) {
  const std::vector<std::string_view> pieces = words(text, " \t(");
  return pieces.size() > 1 && std::any_of(pieces.begin(), pieces.end() - 1, [](std::string_view word) {
           return verbCalled(trimMarks(word, ":"));
         });
}

/// A card's rows start with a box, whatever dice follow, and their figures may look like dice.
bool isPlainlyTurn(const Ruleset& rules, const RecordLine& line) {
  if (!showsPlay(rules, line.text)) return false;
  const NoteLine note = readNote(rules, line);
  const auto startsRow = [&](std::string_view text) {
    return isKnown(plainMeaning(rules, trim(text))) && !verbCalled(trim(text));
  };
  const std::vector<std::string_view> cells = words(firstBytes(line.text, limits::kNameBytes), ",;|\t");
  if (cells.size() > 1 && (startsRow(cells[0]) || (cells[0].size() < 3 && startsRow(cells[1])))) return false;
  if (const std::size_t gap = line.text.find("  "); gap != std::string::npos &&
                                                    isKnown(labelMeaning(rules, line.text.substr(0, gap))) &&
                                                    !verbCalled(line.text.substr(0, gap)))
    return false;
  if (hasMoveWord(note.body))
    return !startsRow(note.body.substr(0, note.body.find_first_of(",;|\t0123456789", 1)));
  const std::optional<RecordedTurn> turn = turnIn(rules, note.body);
  const bool isDiceFirst = !startsRow(note.body.substr(0, note.body.find_first_of("0123456789(\xE2", 1))) &&
                           !(note.isNameLoose && startsRow(note.name.text));
  return turn && isDiceFirst && line.text.find('|') == std::string::npos &&
         ((turn->box && turn->lastDice() && line.text.find('\t') == std::string::npos) ||
          (note.roll > 0 && turn->rolls.size() == 1 && cells.size() == 1));
}

class NotesReader {
 public:
  NotesReader(const std::vector<RecordLine>& lines, const RulesChoice& choice)
      : builder_(builderFor(lines, choice)), rules_(*builder_.rules()) {
    for (const RecordLine& line : lines) {
      if (line.header) continue;
      // In what the program saved, whatever stands before the colon is a name.
      std::optional<RecordedTurn> saved =
          builder_.isSaved() && !line.rest.empty() ? turnIn(rules_, line.rest) : std::nullopt;
      NoteLine note =
          saved ? NoteLine{&line, true, false, "", 0, line.name, false, line.rest} : readNote(rules_, line);
      if (!saved) saved = turnIn(rules_, note.body);
      notes_.push_back({std::move(note), std::move(saved)});
    }
    settleLabels();
    settleLooseNames();
    if (std::any_of(notes_.begin(), notes_.end(), [](const ReadNote& one) { return one.note.roll > 0; }))
      builder_.numbersRolls();
    const auto count = [&](const auto& test) { return std::count_if(notes_.begin(), notes_.end(), test); };
    const auto begun = count([](const ReadNote& one) { return one.isBegun(); });
    // One such line among whole turns is a turn that lacks its box, unless it says that more follows.
    const bool goesOn = count([](const ReadNote& one) {
                          return one.isBegun() ? one.note.roll > 0 || one.turn->rolls.back().kept
                                               : !one.turn && looksLikeMove(one.note.body);
                        }) > 0;
    isRollPerLine_ = count([](const ReadNote& one) { return one.turn && one.turn->rolls.size() > 1; }) == 0 &&
                     3 * begun >= (goesOn ? 1 : 2) * count(std::mem_fn(&ReadNote::isBoxed));
  }

  RecordBuilder read() {
    for (const ReadNote& one : notes_) take(one);
    flush();
    return std::move(builder_);
  }

 private:
  /// Numbers that come round again, long before a sheet is full, are players' or rolls'. Others count turns.
  void settleLabels() {
    int last = 0;
    bool comeRound = false;
    std::ptrdiff_t boxedLead = 0;
    for (const ReadNote& one : notes_) {
      if (one.note.label.empty() || !one.note.name.text.empty()) continue;
      const int number = parseWhole(trimMarks(one.note.label, "#")).value_or(0);
      comeRound =
          comeRound || (number < last && last <= std::min<int>(kMaxColumns, std::ssize(rules_.cells()) - 1));
      boxedLead += one.isBoxed() ? 1 : -4;
      last = number;
    }
    for (ReadNote& one : notes_) {
      NoteLine& note = one.note;
      if (note.label.empty()) continue;
      if (comeRound && boxedLead <= 0) note.roll = parseWhole(note.label).value_or(0);
      if (comeRound && boxedLead > 0 && note.name.text.empty()) note.name = {note.label};
      note.startsTurn = note.startsTurn || note.roll == 0;
    }
  }

  /// A first word with no colon is a name if it comes again, or if no turn goes without one.
  void settleLooseNames() {
    for (const ReadNote& one : notes_) {
      if (one.isBoxed() || !one.note.name.text.empty()) ++uses_[playerKey(one.note.name.text)];
    }
    for (ReadNote& one : notes_) {
      NoteLine& note = one.note;
      if (!note.isNameLoose) continue;
      const bool isMisspelt = nearest(note.name.text, {"score", "keep", "marque", "garde"}) &&
                              std::islower(static_cast<unsigned char>(note.name.text[0])) != 0;
      if (!isMisspelt && (uses_[playerKey(note.name.text)] > 1 || !uses_.contains(""))) continue;
      note.body = std::exchange(note.name.text, "") + ' ' + note.body;
      one.turn.reset();
    }
    for (const ReadNote& one : notes_)
      hasNames_ = hasNames_ || (!one.note.name.text.empty() && showsPlay(rules_, one.note.body));
  }

  bool continues(const ReadNote& one) const {
    const NoteLine& note = one.note;
    if (!open_ || note.startsTurn || note.roll == 1 || note.body.empty()) return false;
    if (!note.name.text.empty() && playerKey(note.name.text) != playerKey(open_->name.text)) return false;
    const bool rolls = one.turn && (!one.turn->rolls.empty() || one.turn->finalDice);
    return note.roll > 1 || (isRollPerLine_ &&
                             !(rolls && openRolls_ >= std::max(rules_.rolls(), rules_.lastTurnRolls()) &&
                               !rules_.spareRolls()) &&
                             (one.turn || looksLikeMove(note.body)));
  }
  static bool looksLikeMove(std::string_view body) {
    const std::string_view first = body.substr(0, body.find_first_of(" \t:"));
    return verbCalled(first) || isTerm(Term::reroll, first) || isTerm(Term::roll, first) ||
           isTerm(Term::all, first) || isTerm(Term::stand, first);
  }

  void take(const ReadNote& one) {
    const NoteLine& note = one.note;
    const RecordLine& line = *note.source;
    const std::vector<NotedSum> sums =
        one.isBoxed() ? std::vector<NotedSum>() : sumsNoted(rules_, line.text, [&](std::string_view name) {
          return builder_.hasPlayer(name) || (open_ && open_->name.text == name);
        });
    if (sums.empty() && continues(one)) {
      open_->body += ", " + note.body;
      return extend(one);
    }
    if (isAside(one)) return builder_.skip(skippedLine(line.number, line.text));
    flush();
    if (note.startsGame) {
      speaker_ = {};
      return builder_.nextGame(std::string(trimMarks(line.text, " -=*_:")));
    }
    for (const NotedSum& sum : sums)
      builder_.addSum({sum.player.empty() ? speaker_.text : sum.player},
                      {0, line.number, sum.label, sum.row, sum.points});
    if (!sums.empty()) return;
    if (note.body.empty() || isPlayerHeading(one)) {
      if (!note.name.text.empty() || !note.body.empty())
        speaker_ = note.body.empty() ? note.name : PlayerName{note.body};
      return;
    }
    if (!showsPlay(rules_, note.body) && !(one.turn && one.turn->points)) refuseMisspeltHeader(line);
    if (!isTurn(one)) return builder_.skip(skippedLine(line.number, line.text));
    open_ = note;
    if (note.name.text.empty()) open_->name = speaker_;
    if (!note.name.text.empty() && !speaker_.text.empty()) speaker_ = note.name;
    openRolls_ = 0;
    extend(one);
  }

  /// A line in an unknown wording between two rolls of a turn, or one that is headed `Next:` or `Note:`.
  bool isAside(const ReadNote& one) const {
    const ReadNote* next = &one + 1;
    if (open_ && !one.isBoxed() && !showsPlay(rules_, one.note.body) &&
        next != notes_.data() + notes_.size() && next->note.roll > 1)
      return true;
    const PlayerName& name = one.note.name;
    return !builder_.isSaved() && !name.quoted && one.isBoxed() && !one.turn->points &&
           isTerm(Term::aside, name.text) && !builder_.hasPlayer(name.text) && builder_.hasTurns() &&
           uses_.at(playerKey(name.text)) == 1;
  }

  void extend(const ReadNote& one) {
    openRolls_ += one.turn ? std::ssize(one.turn->rolls) : 0;
    openTurn_ = open_->source == one.note.source ? one.turn : std::nullopt;
    if (one.isBoxed()) flush();
  }

  void flush() {
    if (!open_) return;
    const NoteLine note = *std::exchange(open_, std::nullopt);
    builder_.addTurn(note.name, note.source->number,
                     [&] { return openTurn_ ? *openTurn_ : readTurnText(rules_, note.body); });
  }

  /// A name alone on its line, over turns that have none. One such line alone is the title.
  bool isPlayerHeading(const ReadNote& one) {
    const auto isCandidate = [&](const ReadNote& other) {
      const std::string& body = other.note.body;
      const ReadNote* next = &other + 1;
      while (next != notes_.data() + notes_.size() && next->note.body.empty() && next->note.name.text.empty())
        ++next;
      return !other.turn && other.note.name.text.empty() && !body.empty() && words(body).size() <= 2 &&
             body.find_first_of("0123456789!?.") == std::string::npos && !looksLikeMove(body) &&
             next != notes_.data() + notes_.size() && next->turn && next->note.name.text.empty();
    };
    if (hasNames_ || !isCandidate(one)) return false;
    if (!headings_) headings_ = std::count_if(notes_.begin(), notes_.end(), isCandidate);
    return *headings_ > 1;
  }

  /// A turn with a misspelt word must not pass for a title, and vanish.
  bool isTurn(const ReadNote& one) const {
    const NoteLine& note = one.note;
    if (one.isBoxed())
      return one.turn->points || !one.turn->rolls.empty() || one.turn->finalDice ||
             looksLikeMove(note.body) ||
             (!note.name.text.empty() && (!note.isNameLoose || builder_.hasTurns()));
    const ScorePhrase phrase = readScorePhrase(rules_, note.body);
    const std::vector<std::string_view> pieces = words(note.body, " \t,;=");
    const bool endsInBox = pieces.size() > 1 && phrase.points.value_or(limits::kPoints) < 1000 &&
                           (boxOfCellCalled(rules_, pieces[pieces.size() - 2]) ||
                            (builder_.hasTurns() && nearestBox(rules_, phrase.box))) &&
                           !parseWhole(pieces[pieces.size() - 2]);
    const bool hasVerb =
        hasTerm(Term::reroll, note.body) ||
        std::any_of(pieces.begin(), pieces.end(), [](std::string_view word) { return verbCalled(word); });
    const bool isPlayers =
        !note.name.text.empty() &&
        std::any_of(notes_.begin(), notes_.begin() + std::min<std::ptrdiff_t>(std::ssize(notes_), 100),
                    [&](const ReadNote& other) {
                      return other.isBoxed() && playerKey(other.note.name.text) == playerKey(note.name.text);
                    });
    const bool startsWithDice = !pieces.empty() && pieces[0].size() > 3 &&
                                pieces[0].find_first_not_of("123456") == std::string_view::npos;
    return showsPlay(rules_, note.body) || endsInBox || isPlayers || startsWithDice ||
           (hasVerb && (builder_.hasTurns() || !note.name.text.empty())) ||
           (note.startsTurn && builder_.hasTurns());
  }

  static void refuseMisspeltHeader(const RecordLine& line) {
    atRecordLine(line.number, [&] {
      if (line.name.quoted && (line.name.text == "rules" || line.name.text == "turns"))
        throw InputError("record", Message(ErrorCode::badRecord, "record.json_start"));
      // `rule: yams` must not be skipped, and leave the game to be judged by other rules.
      const auto meant = nearest(line.name.text, {"rules", "detail", "sheet"});
      if (meant && line.name.text.size() + 1 >= meant->size() && fold(line.name.text)[0] == meant->front())
        throw InputError("record", {Message(ErrorCode::badRecord, "record.unknown_header",
                                            {{"text", excerpt(line.name.text)}}),
                                    Message("error.did_you_mean", {{"name", *meant}})});
    });
  }

  RecordBuilder builder_;
  const Ruleset& rules_;
  std::vector<ReadNote> notes_;
  /// How many lines each name heads.
  std::map<std::string, int> uses_;
  bool isRollPerLine_ = false;
  bool hasNames_ = false;
  std::optional<std::ptrdiff_t> headings_;
  /// Whose turns follow, by the last heading.
  PlayerName speaker_;
  /// The turn being gathered; and that turn read, while it is of one line.
  std::optional<NoteLine> open_;
  std::optional<RecordedTurn> openTurn_;
  std::ptrdiff_t openRolls_ = 0;
};

}  // namespace

bool looksLikeTextRecord(std::string_view text, const RulesChoice& choice) {
  constexpr std::ptrdiff_t kLinesToJudgeBy = 200;
  const std::vector<RecordLine> lines = sectionsOf(recordLines(text)).front();
  const Rules rules = rulesOfLines(lines, choice);
  const auto isTurn = [&](const RecordLine& line) { return !line.header && isPlainlyTurn(*rules, line); };
  const auto isHeader = [](const RecordLine& line) { return line.header.has_value(); };
  return std::any_of(lines.begin(), lines.begin() + std::min(std::ssize(lines), kLinesToJudgeBy), isTurn) ||
         (!lines.empty() && std::all_of(lines.begin(), lines.end() - 1, isHeader) &&
          isHeader(lines.front()) && (isHeader(lines.back()) || isOnlyDice(lines.back().rest)));
}

std::vector<Record> readTextRecords(std::string_view text, const RulesChoice& choice) {
  std::vector<Record> records;
  RulesChoice current = choice;
  for (const std::vector<RecordLine>& lines : sectionsOf(recordLines(text))) {
    const std::vector<RecordLine> turns = oneTurnEach(*rulesOfLines(lines, current), lines);
    RecordBuilder builder = NotesReader(turns, current).read();
    current.rules = builder.rules();
    const bool hasHeader = std::any_of(lines.begin(), lines.end(),
                                       [](const RecordLine& line) { return line.header.has_value(); });
    for (Record& record : builder.finish()) records.push_back(std::move(record));
    const bool hasOnlyHeaders = hasHeader && records.back().reading.skipped.empty();
    if (records.back().turns.empty() && !hasOnlyHeaders)
      throw InputError("record", Message(ErrorCode::badRecord, "record.empty"));
  }
  return records;
}

}  // namespace yatz
