// What a game is worth for each value of one setting.
#include "engine/notation/variant.hpp"
#include "engine/text/text.hpp"
#include "service/methods/fields.hpp"
#include "service/methods/methods.hpp"
#include "solver/platform/stages.hpp"
#include "solver/teach/teach.hpp"
#include "solver/teach/watch.hpp"

namespace yatz {
namespace {

constexpr int kMostSettings = 200;

struct Range {
  std::string key;
  std::vector<int> settings;
};

/// `KEY=FROM..TO`, or `KEY=FROM..TO..STEP`.
Range readRange(const JsonView& field) {
  const std::string_view text = field.text();
  const std::size_t equals = std::min(text.find('='), text.size());
  std::vector<int> ends;
  bool isSound = equals < text.size();
  for (std::string_view rest = text.substr(equals + (isSound ? 1 : 0)); isSound;) {
    const std::size_t dots = rest.find("..");
    const std::optional<int> number = parseWhole(trim(rest.substr(0, dots)));
    isSound = number && std::abs(*number) <= limits::kScore;
    ends.push_back(number.value_or(0));
    if (dots == std::string_view::npos) break;
    rest.remove_prefix(dots + 2);
  }
  if (ends.size() == 2) ends.push_back(1);
  if (!isSound || ends.size() != 3 || ends[2] < 1 || ends[1] < ends[0])
    field.fail(Message(ErrorCode::badValue, "error.sweep_form", {{"text", excerpt(text)}}));
  if ((ends[1] - ends[0]) / ends[2] >= kMostSettings)
    field.fail(Message(ErrorCode::tooLarge, "error.sweep_long", {{"limit", kMostSettings}}));
  Range range{std::string(trim(text.substr(0, equals))), {}};
  for (int setting = ends[0]; setting <= ends[1]; setting += ends[2]) range.settings.push_back(setting);
  return range;
}

}  // namespace

std::string method::sweep(const Call& call, const JsonView& request) {
  const Rules base = readRules(call, request);
  const auto [key, settings] = readRange(request.require("set"));
  // Build every ruleset before solving any, so that a bad setting is reported at once.
  std::vector<Rules> games;
  games.reserve(settings.size());
  for (const int setting : settings)
    games.push_back(withSettings(*base, std::array{key + '=' + std::to_string(setting)}));

  const Words& words = call.words;
  const std::string name = printable(key);
  Lesson lesson{{{"rules", base->name()}, {"key", key}, {"sweep", Json::array()}},
                {words("learn.sweep_title", {{"game", asTitle(*base)}, {"key", name}})}};
  Document::Table table{{{name, words("learn.sweep_value"), words("learn.sweep_change")}}};
  Document::Chart chart{name, Document::Chart::Unit::points, {{}}, {}, settings.front()};
  Stages stages(call.context, Progress::Task::solving, std::vector<double>(games.size(), 1));
  bool isAllExact = true;
  for (std::size_t i = 0; i < games.size(); ++i) {
    const auto [value, exact] = valueOfGame(call.advisor.store(), games[i], stages.next());
    std::vector<Document::Point>& points = chart.lines[0].points;
    table.rows.push_back(
        {std::to_string(settings[i]),
         exact ? words.number(value) : words("learn.estimated", {{"number", asDecimal(value, 1)}}),
         i == 0 ? "" : words.of(asSigned(value - points.back().y, exact ? 2 : 1))});
    points.push_back({static_cast<double>(settings[i]), value});
    lesson.json["sweep"].push_back({{"setting", settings[i]}, {"value", value}, {"exact", exact}});
    isAllExact = isAllExact && exact;
  }
  stages.finish();
  lesson.document.add(std::move(chart));
  lesson.document.add(std::move(table));
  if (!isAllExact) lesson.document.note(words("learn.sweep_estimated"));
  return lessonReply(call, request, std::move(lesson));
}

}  // namespace yatz
