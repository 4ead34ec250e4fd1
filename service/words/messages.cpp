// Messages with labels in place of ids. For a screen, data/wording/screen.json rewords those that speak of
// flags or of JSON.
#include <algorithm>
#include <utility>

#include "engine/notation/names.hpp"
#include "engine/text/wording.hpp"
#include "service/words/words.hpp"

namespace yatz {
namespace {

std::optional<Cell> cellNamed(const Ruleset& rules, std::string_view name) {
  for (const Cell cell : rules.cells()) {
    if (rules.cellName(cell) == name) return cell;
  }
  return std::nullopt;
}

/// Backticks, as the language's own quotation marks.
std::string withQuotationMarks(std::string_view text, Language language) {
  const bool isFrench = language == Language::french;
  std::string result;
  bool isOpen = false;
  for (const char c : text) {
    if (c != '`') {
      result += c;
    } else if (std::exchange(isOpen, !isOpen)) {
      result += isFrench ? "\u00A0»" : "”";
    } else {
      result += isFrench ? "«\u00A0" : "“";
    }
  }
  return result;
}

}  // namespace

std::optional<Cell> cellIn(std::span<const Message> parts, const Ruleset& rules) {
  for (const Message& part : parts) {
    for (const std::string& blank : part.args) {
      if (const auto cell = cellNamed(rules, blank)) return cell;
    }
  }
  return std::nullopt;
}

std::string Words::text(Message message) const {
  if (reader_ == Reader::screen && hasWording("screen." + message.key)) message.key.insert(0, "screen.");
  return message.text(language_);
}

/// A blank that holds the id of a box, a column or a game, or a list of them, as labels.
std::string Words::labelled(const std::string& blank, const Ruleset* rules) const {
  std::vector<std::string> labels;
  const std::vector<std::string> games = Ruleset::builtInNames();
  const std::vector<std::string_view> ids = words(blank, ",");
  const auto isGame = [&](std::string_view id) { return std::count(games.begin(), games.end(), id) > 0; };
  if (ids.empty()) return blank;
  // A list of games may begin with one that is also a box, as `yahtzee` is.
  if (ids.size() > 1 && std::all_of(ids.begin(), ids.end(), isGame)) rules = nullptr;
  for (std::string_view id : ids) {
    if (id.starts_with("score ")) id.remove_prefix(id.find(' ') + 1);
    const std::size_t count = labels.size();
    if (const auto named = rules != nullptr ? cellNamed(*rules, id) : std::nullopt)
      labels.push_back(cell(*rules, *named));
    for (BoxId box = 0; rules != nullptr && box < std::ssize(rules->boxes()) && labels.size() == count;
         ++box) {
      if (rules->boxes()[box].id == id) labels.push_back(boxLabel(*rules, box, language_));
    }
    for (ColumnId column = 0;
         rules != nullptr && column < std::ssize(rules->columns()) && labels.size() == count; ++column) {
      if (rules->columns()[column].id == id) labels.push_back(columnLabel(*rules, column, language_));
    }
    if (labels.size() == count && reader_ == Reader::screen && isGame(id))
      labels.push_back((*this)("title." + std::string(id)));
    if (labels.size() == count) return blank;
  }
  return join(labels);
}

std::string Words::sentences(std::span<const Message> parts, const Ruleset* rules) const {
  std::vector<Message> worded(parts.begin(), parts.end());
  for (Message& part : worded) {
    // At a terminal, games go by what --rules takes, and an English suggestion is the id to type.
    const bool isToType = part.key == "error.did_you_mean" || part.key == "error.open_needs_box";
    const bool isTyped = reader_ == Reader::terminal && (rules == nullptr || part.key == "record.fits" ||
                                                         (isToType && language_ == Language::english));
    const bool quotesUser = part.key == "error.at" || part.key == "error.as_typed" ||
                            part.key == "learn.bot_exchange" || part.key == "error.read" ||
                            part.key.starts_with("error.table_");
    for (std::string& blank : part.args) blank = isTyped || quotesUser ? blank : labelled(blank, rules);
    if (reader_ == Reader::screen && hasWording("screen." + part.key)) part.key.insert(0, "screen.");
  }
  const std::string text = Error(std::move(worded)).text(language_);
  return reader_ == Reader::screen ? withQuotationMarks(text, language_) : text;
}

}  // namespace yatz
