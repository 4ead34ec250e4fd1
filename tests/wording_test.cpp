// The catalogue of messages: its files, the code's use of it, and a language that no code has heard of.
#include <regex>
#include <set>

#include "cli/commands/commands.hpp"
#include "engine/import/import.hpp"
#include "engine/notation/ruleset_json.hpp"
#include "engine/text/catalogue.hpp"
#include "service/study/guide.hpp"
#include "service/words/review_words.hpp"
#include "service/words/standings_words.hpp"
#include "solver/results/strength.hpp"
#include "solver/store/block_file.hpp"
#include "tests/support/support.hpp"

namespace yatz::test {
namespace {

using NameSet = std::set<std::string>;
using Entries = std::map<std::string, std::string>;

Json localeFile(const std::string& code) {
  return parseJson(contentsOf(sourceFile("data/locales/" + code + ".json")), code);
}

/// By whole key. The plural rules are no messages.
Entries entriesOf(const Json& locale) {
  Entries entries;
  for (const auto& [chapter, own] : JsonView(locale).members()) {
    for (const auto& [key, text] : own.members()) {
      if (chapter != "plurals") entries[chapter + '.' + key] = text.json();
    }
  }
  return entries;
}

/// Less its plural category and `_screen`.
std::string stemOf(std::string key) {
  for (const std::string_view suffix : {"_zero", "_one", "_two", "_few", "_many", "_other", "_screen"}) {
    if (key.ends_with(suffix)) key.resize(key.size() - suffix.size());
  }
  return key;
}

NameSet placeholdersIn(const std::string& text) {
  NameSet names;
  for (const std::string& inside : between(text, "{{", '}')) names.emplace(split(inside, ",").front());
  return names;
}

/// What each message must be given, whichever form is used.
std::map<std::string, NameSet> valuesByKey(const Entries& entries) {
  std::map<std::string, NameSet> values;
  for (const auto& [key, text] : entries) {
    values[stemOf(key)].merge(placeholdersIn(text));
    if (key.ends_with("_other")) values[stemOf(key)].insert("count");
  }
  return values;
}

/// A language may leave out whole chapters, but not part of one.
std::vector<std::string> faultsOfTranslation(const Json& english, const Json& translation) {
  const auto source = valuesByKey(entriesOf(english));
  const auto own = valuesByKey(entriesOf(translation));
  std::vector<std::string> faults;
  for (const auto& [key, values] : own) {
    if (!source.contains(key)) faults.push_back(key + " is not in English");
    // A game's English description is its ruleset's own.
    if (source.contains(key) && values != source.at(key) && !key.starts_with("game."))
      faults.push_back(key + " has other placeholders");
  }
  for (const auto& [key, values] : source) {
    if (translation.contains(key.substr(0, key.find('.'))) && !own.contains(key))
      faults.push_back(key + " is missing");
  }
  const Entries entries = entriesOf(translation);
  for (const auto& [key, text] : entries) {
    const std::string last = key.substr(key.rfind('_') + 1);
    if (key == stemOf(key) || last == "screen" || last == "other") continue;
    if (!translation.value("plurals", Json::object()).contains(last))
      faults.push_back(key + " has no plural rule");
    if (!entries.contains(key.substr(0, key.rfind('_')) + "_other"))
      faults.push_back(key + " has no `other`");
  }
  return faults;
}

template <class Enum, class Name>
NameSet namesUpTo(Enum first, Enum last, const Name& name) {
  NameSet names;
  for (auto i = static_cast<int>(first); i <= static_cast<int>(last); ++i)
    names.emplace(name(static_cast<Enum>(i)));
  return names;
}

NameSet helpTopics() {
  NameSet topics;
  for (const Command& command : allCommands()) {
    topics.emplace(command.name);
    for (const Flag& flag : command.allFlags()) {
      const std::string general = "--" + std::string(flag.name);
      const std::string own = std::string(command.name) + general;
      topics.insert(hasWording(MessageKey("help", own)) ? own : general);
    }
  }
  return topics;
}

/// The members of each family that the code gives to `MessageKey`.
std::map<std::string, NameSet> keyFamilies() {
  const std::vector<std::string> games = Ruleset::builtInNames();
  std::map<std::string, NameSet> families{
      {"advice.dice", {"1", "2", "3", "4", "5"}},
      {"game", {games.begin(), games.end()}},
      {"help", helpTopics()},
      {"learn.idea", {kIdeaNames.begin(), kIdeaNames.end()}},
      {"reason.cause", {"above",    "below",  "blocks_fewer", "bonus_waits",    "cheap",     "common",
                        "dump",     "easier", "fallback",     "fallback_cheap", "far_fewer", "fewer",
                        "forfeits", "gated",  "higher",       "likely",         "linked",    "no_bonus",
                        "par",      "open",   "outdone",      "pace",           "richer",    "waits"}},
      {"reason.dice", {"high", "idle", "low"}},
      {"reason.end", {"at-least", "better", "earns-bonus", "extra-yahtzee", "good", "made", "made-about"}},
      {"reason.mild",
       {"blocks", "gated", "hopeless", "later", "usual", "odds", "odds_late", "outdone", "pace", "small",
        "spare"}},
      {"reason.minus",
       {"can_wait", "crosses", "fewer", "filled", "less", "lower", "ordinary", "pays", "poorer", "seldom",
        "stray", "unlikely", "unsure"}},
      {"reason.need", {"bold", "even", "last", "safe"}},
      {"reason.plus",
       {"bonus", "cheap", "dice", "earns", "fallback", "likely", "likely_bonus", "often", "plain", "safe",
        "safer", "safer_in", "sure", "usually"}},
      {"reason.reroll", {"costly", "futile", "unlikely"}},
      {"reason.saving", {"bonus", "bonus_later", "most", "prize", "sure", "surer"}},
      {"reason.score",
       {"ahead", "beats", "catches_up", "earns", "fair", "good", "made", "near_par", "on_course", "top"}},
      {"review.class", {kClassNames.begin(), kClassNames.end()}},
      {"learn.lapse", {kLapseNames.begin(), kLapseNames.end()}},
      {"play.level", {kStrengthNames.begin(), kStrengthNames.end()}},
      {"record.skipped_column",
       {"notes", "dice", "marks", "index", "counts", "printed", "derived", "aside", "empty"}},
      {"review.count", namesUpTo(Grade::slight, Grade::gamble, gradeName)},
      {"review.grade", namesUpTo(Grade::fine, Grade::gamble, gradeName)},
      {"rules.joker", namesUpTo(Joker::free, Joker::matching, jokerName)},
      {"rules.kind", namesUpTo(ColumnKind::free, ColumnKind::inward, kindName)},
      {"rules.thrown", namesUpTo(ColumnKind::dry, ColumnKind::announced, kindName)},
      {"title", {games.begin(), games.end()}},
      {"way", {kWayNames.begin(), kWayNames.end()}},
      {"work.content", namesUpTo(Content::values, Content::outlook, contentName)}};
  families["work.content"].insert({"damaged", "unfinished"});
  const Json listed = Json::parse(contentsOf(sourceFile("data/families.json")));
  for (const auto& [family, members] : JsonView(listed).members()) families["family"].insert(family);
  // A house rule may use an id that no built-in game does.
  for (const char* chapter : {"box", "column"}) {
    for (const auto& [id, name] : chapterOf({}, chapter)) families[chapter].insert(id);
  }
  for (const std::string& game : games) {
    for (const Box& box : Ruleset::builtIn(game)->boxes()) {
      if (box.label.empty()) families["box"].insert(box.id);
    }
    for (const Column& column : Ruleset::builtIn(game)->columns()) families["column"].insert(column.id);
  }
  return families;
}

/// Checks the keys that one file of C++ names, and adds them to `used`.
std::vector<std::string> faultsOfSource(const std::string& code, NameSet& used) {
  static const auto kValues = valuesByKey(entriesOf(localeFile("en")));
  static const auto kFamilies = keyFamilies();
  static const Json kEnglish = localeFile("en");
  std::vector<std::string> faults;
  const auto check = [&](const std::string& key, std::size_t at) {
    used.insert(key);
    if (!kValues.contains(key)) return faults.push_back(key + " is missing");
    // The values follow in the same statement, unless the key is handed on; then they are in the same file.
    const std::string statement = code.substr(at, code.find(';', at) - at);
    const bool isHandedOn = statement.find("{{\"") >= statement.find(')');
    const std::string& scope = isHandedOn ? code : statement;
    // Shorthands such as `about` take the one value that follows the key as its text or its limit.
    const std::size_t next = statement.find_first_not_of(", \n", statement.find('"', 1) + 1);
    const bool isShorthand = next < statement.size() && std::isalpha(statement[next]) != 0;
    for (const std::string& name : kValues.at(key)) {
      const bool isGiven = isShorthand && kValues.at(key).size() == 1 && (name == "text" || name == "limit");
      if (!isGiven && scope.find("{\"" + name + "\",") == std::string::npos)
        faults.push_back(key + " is not given " + name);
    }
  };
  for (std::size_t at = code.find('"'); at != std::string::npos; at = code.find('"', at + 1)) {
    const std::string literal = code.substr(at + 1, code.find('"', at + 1) - at - 1);
    const std::string_view before = std::string_view(code).substr(0, at);
    if (before.ends_with("MessageKey(") || before.ends_with("MessageKey own(")) {
      if (!kFamilies.contains(literal)) faults.push_back(literal + " is not listed as a family");
      for (const std::string& member : kFamilies.contains(literal) ? kFamilies.at(literal) : NameSet())
        check(MessageKey(literal.c_str(), member).text, at);
    } else if (const std::size_t dot = literal.find('.');
               dot != std::string::npos && kEnglish.contains(literal.substr(0, dot)) &&
               literal.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-", dot + 1) ==
                   std::string::npos &&
               !literal.ends_with(".txt") && !literal.ends_with(".json") && !literal.ends_with(".csv")) {
      check(literal, at);
    }
  }
  return faults;
}

/// Every letter outside a placeholder becomes a full-width one, so any plain letter left came from elsewhere.
std::string pseudoText(const std::string& text) {
  std::string wide;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.compare(at, 2, "{{") == 0) {
      const std::size_t end = text.find("}}", at) + 1;
      wide += text.substr(at, end + 1 - at);
      at = end;
    } else if (const char c = text[at]; std::isalpha(static_cast<unsigned char>(c)) != 0) {
      wide +=
          std::string{'\xEF', c < 'a' ? '\xBC' : '\xBD', static_cast<char>(c < 'a' ? c + 0x60 : c + 0x20)};
    } else {
      wide += c;
    }
  }
  return wide;
}

/// A folder with the language `qps` in it.
const TempFolder& pseudoLocales() {
  static const TempFolder kFolder;
  if (fs::exists(kFolder / "qps.json")) return kFolder;
  Json locale = localeFile("en");
  for (const auto& [key, text] : entriesOf(locale))
    locale[key.substr(0, key.find('.'))][key.substr(key.find('.') + 1)] =
        pseudoText(key.starts_with("game.") ? "A game" : text);
  locale["number"]["decimal"] = "·";

  kFolder.write("qps.json", dumpJson(locale));
  return kFolder;
}

/// What is in no language: words in plain letters, and numbers with a full stop.
NameSet plainWordsIn(const std::string& text) {
  static const std::regex kWord(R"([A-Za-z][A-Za-z0-9_./-]+|\d+\.\d+|\{\{)");
  NameSet found;
  for (std::sregex_iterator word(text.begin(), text.end(), kWord), end; word != end; ++word)
    found.emplace(trimMarks(word->str(), "./"));
  return found;
}

/// What a person sees of a page, or hears.
std::string visibleText(const std::string& html) {
  std::string text = join(between(html, "aria-label=\"", '"'), " ");
  for (const std::string& piece : between(html.substr(html.find("<body>")), ">", '<')) text += ' ' + piece;
  return std::regex_replace(text, std::regex("&[a-z]+;"), " ");
}

}  // namespace

TEST_CASE("every language has English's keys and placeholders") {
  const Json english = localeFile("en");
  REQUIRE(languageCodes().size() >= 2);
  for (const std::string& code : languageCodes()) {
    CHECK_EQ(join(faultsOfTranslation(english, localeFile(code)), "\n"), "");
  }
  Json broken = localeFile("fr");
  broken["error"].erase("dice_face");
  broken["error"].update({{"sheet_twice", "{{case}}"}, {"dice_count_few", "{{dice}}"}, {"novel", ""}});
  CHECK_EQ(
      join(faultsOfTranslation(english, broken)),
      "error.novel is not in English, error.sheet_twice has other placeholders, error.dice_face is missing, "
      "error.dice_count_few has no plural rule");
}

TEST_CASE("the code uses every message and no other, and gives each its values") {
  NameSet used;
  for (const fs::path& file : sourcesIn({"engine", "solver", "service", "cli", "bindings"}))
    CHECK_MESSAGE(join(faultsOfSource(contentsOf(file), used), "\n") == "", file.string());
  std::string page;
  for (const fs::path& file : sourcesIn({"web"}, {".js"})) page += contentsOf(file);
  // The page's tests look after its own chapters.
  std::vector<std::string> unused;
  const NameSet ofPage{"app", "ask", "house", "pad", "page", "replay", "study"};
  for (const auto& [key, values] : valuesByKey(entriesOf(localeFile("en")))) {
    if (!ofPage.contains(key.substr(0, key.find('.'))) && !used.contains(key) &&
        page.find('\'' + key + '\'') == std::string::npos)
      unused.push_back(key);
  }
  CHECK_EQ(join(unused), "");
  CHECK_EQ(
      join(faultsOfSource(
          R"(Message("error.novel"); words("error.read", {{"file", a}}); MessageKey("work.x", b);)", used)),
      "error.novel is missing, error.read is not given reason, work.x is not listed as a family");
}

TEST_CASE("plural rules are CLDR's") {
  const auto serbian = [](std::string_view digits) {
    if (pluralRuleHolds(
            "v = 0 and i % 10 = 1 and i % 100 != 11 or f % 10 = 1 and f % 100 != 11 @integer 1, 21", digits))
      return "one";
    return pluralRuleHolds(
               "v = 0 and i % 10 = 2..4 and i % 100 != 12..14 or f % 10 = 2..4 and f % 100 != 12..14", digits)
               ? "few"
               : "other";
  };
  for (const char* digits : {"1", "21", "101", "0.1", "-31"}) CHECK_EQ(std::string(serbian(digits)), "one");
  for (const char* digits : {"2", "24", "1003", "2.3"}) CHECK_EQ(std::string(serbian(digits)), "few");
  for (const char* digits : {"0", "5", "11", "12", "114", "1.0", "1.11"})
    CHECK_EQ(std::string(serbian(digits)), "other");
  CHECK(pluralRuleHolds("n = 1", "1.00"));
  CHECK_FALSE(pluralRuleHolds("n = 0..1", "0.5"));
  CHECK_EQ(pluralCategory(Language::english, "1"), "one");
  CHECK_EQ(pluralCategory(Language::english, "1.0"), "other");
  CHECK_EQ(pluralCategory(Language::french, "0.5"), "one");
  CHECK_EQ(pluralCategory(Language::french, "2000000"), "many");
  CHECK_EQ(Words(Language::french)("learn.times", {{"count", asAmount(2'000'000)}}),
           "2\u202f000\u202f000 fois");
}

TEST_CASE("a value is worded as what it is, whatever its text") {
  const auto errorOf = [](const std::string& request) { return yatz({"batch"}, {request}).json()["error"]; };
  const Json field = errorOf(R"({"lang": "fr", "ones": 3})");
  CHECK_CONTAINS(field["message"].get<std::string>(), "Le champ `ones` n'existe pas.");
  CHECK_FALSE(field.contains("box"));

  const std::string house =
      R"({"rules": {"format": 1, "name": "house", "boxes": [{"id": "3", "label": "Trips", "groups": [3], "points": 9},)"
      R"( {"id": "5", "label": "Yacht", "groups": [5], "points": 50}]}, )";
  const Json dice = errorOf(house + R"("dice": "116"})");
  CHECK_EQ(dice["message"], "`116` has 3 dice; this game uses 5.");
  CHECK_FALSE(dice.contains("box"));
  const Json points = errorOf(house + R"("sheet": {"3": 5}})");
  CHECK_CONTAINS(points["message"].get<std::string>(), "`Trips` can't hold 5.");
  CHECK_EQ(points["box"], "3");

  // Neither quotation marks nor placeholders are looked for in what a user wrote.
  const Json typed = errorOf(R"({"labels": true, "dice": "a`b {{text}}"})");
  CHECK_CONTAINS(typed["message"].get<std::string>(), "“a`b {{text}}” is not a set of dice.");
}

TEST_CASE("a new language is one file, and English fills its gaps") {
  const TempFolder folder;
  folder.write("pt-BR.json",
               R"({"plurals": {"few": "i = 2..4"}, "number": {"decimal": ","}, "box": {"chance": "Sorte"},
    "advice": {"do_score": "Marque {{points}} em {{box}}.", "expected": "", "more_few": "{{count}} poucas", "more_other": "{{count}} outras"}})");
  const Launch launch{"", {"YATZ_LOCALES=" + folder.path().string(), "LC_ALL=pt_BR.UTF-8"}};
  const std::string last =
      yatz({"12346", "--roll", "3", "--rules", "yatzy", "--open", "sorte", "--score", "100"}, launch).out;
  CHECK_CONTAINS(last, "Marque 16 em Sorte.\nExpected final score: 116,00");
  CHECK_CONTAINS(yatz({"12346", "--roll", "3", "--top", "10"}, launch).out, "3 poucas");
  CHECK_CONTAINS(yatz({"12346", "--roll", "3", "--top", "12"}, launch).out, "1 outras");
  CHECK_CONTAINS(yatz({"--lang", "xx"}, launch).err, "oc, pt-BR, sr");

  folder.write("fr.json", R"({"advice": {"do_keep": ""}})");
  CHECK(yatz({"11666", "--lang", "fr"}, launch).out == yatz({"11666", "--lang", "fr"}).out);

  folder.write("de.json", R"({"plurals": {"one": "n == 1"}})");
  CHECK_CONTAINS(yatz({"11666"}, launch).err, "de.json: plurals.one: This rule fits no number");

  folder.write("de.json", R"({"advice": {"keep": 3}})");
  const Result refused = yatz({"11666"}, launch);
  CHECK(refused.status == 2);
  CHECK_CONTAINS(refused.err, "de.json: advice.keep: Expected text");
}

TEST_CASE("no text bypasses the catalogue" * doctest::skip(kSanitized)) {
  const TempFolder folder;
  for (const char* game : {"two-players.txt", "scorecard.csv", "mixed-detail.txt"})
    fs::copy(sourceFile("data/games/") / game, folder / game);
  folder.write("slips.txt", "11666 keep 666, 12666 score sixes 12\n12345 score qqq 3\n");
  // Names that the user gave or may type, and the program's own.
  const NameSet names{"yatz",          "Ana",
                      "Bob",           "qqq",
                      "yahtzee",       "yacht",
                      "yamb",          "two-players.txt",
                      "scorecard.csv", "mixed-detail.txt",
                      "slips.txt"};
  const Launch launch{"", {"YATZ_LOCALES=" + pseudoLocales().path().string()}, "cd " + folder / ""};
  const auto check = [&](const std::string& line, const NameSet& more = {}, const std::string& input = "") {
    std::vector<std::string> arguments{"--lang", "qps"};
    for (const std::string_view word : words(line)) arguments.emplace_back(word);
    const Result result = yatz(arguments, {input, launch.environment, launch.before});
    std::string text = result.out + result.err;
    if (fs::exists(folder / "page.html")) text += visibleText(contentsOf(folder / "page.html"));
    fs::remove(folder / "page.html");
    std::vector<std::string> strays;
    for (const std::string& word : plainWordsIn(text)) {
      if (!names.contains(word) && !more.contains(word)) strays.push_back(word);
    }
    CHECK_MESSAGE(strays.empty(), line, " prints ", join(strays));
    CHECK_MESSAGE(text.find('\xEF') != std::string::npos, line);
  };
  check("11666 --explain --move best");
  check("11156 --open chance,yahtzee --score 190 --against 240");
  check("12456 --rules yamb --sheet down.ones=3");
  check("11666 --sheet ones=7", {"sheet"});
  check("11666 --sheet qqq=7", {"sheet"});
  check("1166", {"dice"});
  check("analyze two-players.txt --html page.html");
  check("analyze two-players.txt mixed-detail.txt scorecard.csv --html page.html",
        {"Upper", "Bonus", "Total", "total", "bonus"});
  check("analyze slips.txt --html page.html", {"keep", "score", "sixes"});
  check("analyze qqq");
  check("guide --html page.html");
  check("odds full 22356");
  check("stats yacht --at-least 200 --strategy easy");
  check("simulate --rules yacht --games 50 --target 200");
  check("compare yacht --set chance.points=5 --html page.html");
  check("rules yamb --html page.html");
  check("play Ana --computer easy --seed 1 --no-save --rules yacht",
        {"help", "hint", "explain", "undo", "sheet", "best"},
        "help\nhint\nexplain\nqqq\n66\nundo\nsheet\n" + join(std::vector<std::string>(40, "best"), "\n"));
  check("quiz yacht --questions 2 --seed 1", {"hint", "none"}, "hint\nnone\n");
  CHECK(plainWordsIn(pseudoText("Keep {{dice}}") + " 1.5 and") == NameSet{"{{", "dice", "1.5", "and"});
}

}  // namespace yatz::test
