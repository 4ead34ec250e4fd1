// Reads a file as one game or one sheet, to play on from or to advise on.
#include "engine/game/replay.hpp"
#include "engine/import/attempt.hpp"

namespace yatz {

SavedMatch openRecord(std::string_view text, const ImportOptions& options) {
  try {
    return parseRecord(text, options.rules);
  } catch (const InputError&) {
    // It is not a record as yatz saves them, so it is for the importer.
  }
  Imported imported = importFile(text, options);
  if (imported.games.size() > 1)
    throw InputError(
        "record", Message(ErrorCode::badRecord, "record.several_games", {{"count", imported.games.size()}}));
  if (auto* record = std::get_if<Record>(imported.games.data()))
    return {std::move(*record), std::move(imported.margin)};
  const auto& paper = std::get<PaperGame>(imported.games[0]);
  refuseAny("record", paper.slips);
  Record record{paper.rules, {}, {}, {}, paper.reading, paper.date};
  for (std::size_t i = 0; i < paper.sheets.size(); ++i) {
    const bool isUnnamed = paper.names[i].empty() && paper.sheets.size() > 1;
    record.players[seatOf(record, {isUnnamed ? std::to_string(i + 1) : paper.names[i], true})].start =
        paper.sheets[i];
  }
  return {std::move(record), {std::nullopt, true}};
}

Sheet onlySheetOf(const Imported& imported, SheetNotes& notes) {
  std::size_t sheets = 0;
  for (const WrittenGame& game : imported.games) {
    const auto* paper = std::get_if<PaperGame>(&game);
    sheets += paper != nullptr ? paper->sheets.size() : std::get<Record>(game).players.size();
  }
  if (sheets > 1)
    throw InputError("sheet", Message(ErrorCode::badSheet, "error.sheet_several", {{"count", sheets}}));
  refuseAny("sheet", imported.slips);
  const Reading& reading =
      std::visit([](const auto& game) -> const Reading& { return game.reading; }, imported.games[0]);
  notes = {reading.skipped, {}};
  notes.remarks.insert(notes.remarks.end(), reading.assumed.begin(), reading.assumed.end());
  const auto* paper = std::get_if<PaperGame>(imported.games.data());
  return paper != nullptr ? paper->sheets[0] : replay(std::get<Record>(imported.games[0])).sheets[0];
}

Sheet importSheet(const Rules& rules, std::string_view text, SheetNotes& notes) {
  try {
    return readTypedSheet(rules, text, notes);
  } catch (const InputError& error) {
    // Try the importer only if the text looks like a file. For one typed line, the first error is the helpful
    // one.
    using importer::hasAny;
    const bool hasLines = hasAny(trim(text), "\n");
    const bool hasCells = hasAny(text, ";,\t") && !hasAny(text, "=") && importer::hasDigits(text);
    const bool mayBeScorecard =
        looksLikeJson(text) || hasLines || (error.code() == ErrorCode::notAnEntry && hasCells);
    if (!mayBeScorecard || error.code() == ErrorCode::badJson || error.code() == ErrorCode::tooLarge) throw;
    try {
      return onlySheetOf(importFile(text, {{rules, true}}), notes);
    } catch (const InputError& other) {
      if (looksLikeJson(text) || !hasLines || (other.line() == 0 && other.code() == ErrorCode::badRecord))
        throw error;
      throw other.at("sheet");
    }
  }
}

Sheet Sheet::parse(const Rules& rules, std::string_view text) {
  Sheet sheet = readSheetText(rules, tidyText(text), importSheet);
  sheet.check();
  return sheet;
}

}  // namespace yatz
