#include "tests/support/writers.hpp"

#include "engine/notation/names.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "engine/notation/names.hpp"
#include "engine/rules/derived.hpp"
#include "engine/text/text.hpp"
#include "service/words/words.hpp"

namespace yatz::test {
namespace {

using Texts = std::vector<std::string>;
using Cells = std::vector<Texts>;

struct NotedTurn {
  std::size_t player = 0;
  std::vector<Dice> rolls;
  std::vector<Dice> keeps;
  Cell cell;
  int points = 0;
};

/// One row of a card, for any sheet and column.
struct CardLine {
  std::string label;
  std::function<std::string(const Sheet&, ColumnId)> text;
  std::optional<BoxId> box = std::nullopt;
};

class FileWriter {
 public:
  FileWriter(Random& random, int slipAt) : random_(random), slipIn_(slipAt) {
    file_.rules = Ruleset::builtIn(
        any({"yahtzee", "yahtzee", "yahtzee", "yatzy", "yams", "yams-simple", "yams-difference", "yacht",
             "maxi-yatzy", "yams-down-up", "triple-yahtzee", "kniffel-extreme", "balut"}));
    isFrench_ = chance(3);
    isFinished_ = !chance(4);
    Texts names{"Ana", "Bob", "Hélène", "Jean-Pierre", "Zoé", "Max", "Mia", "Tom", "Åsa", "Papi Jo"};
    const std::size_t players = 1 + below(4);
    for (std::size_t i = 0; i < players; ++i) std::swap(names[i], names[i + below(names.size() - i)]);
    names.resize(players);
    for (std::size_t games = chance(3) ? 2 + below(3) : 1; games > 0; --games) play(names);
    chooseLines();
  }

  WrittenFile write() {
    switch (below(7)) {
      case 0: writeDown(false); break;
      case 1: writeDown(rules().columns().size() == 1); break;
      case 2: writeAcross(); break;
      case 3: writeKeyed(); break;
      case 4: writeJson(); break;
      default: writeNotes();
    }
    return file_;
  }

 private:
  const Ruleset& rules() const { return *file_.rules; }
  std::size_t below(std::size_t count) { return random_.below(count); }
  bool chance(std::size_t oneIn) { return below(oneIn) == 0; }
  std::string any(const Texts& texts) { return texts[below(texts.size())]; }
  std::string said(const Texts& english, const Texts& french) { return any(isFrench_ ? french : english); }
  Language language() const { return isFrench_ ? Language::french : Language::english; }

  /// Keeps the commonest face, and takes the box that pays most.
  void play(const Texts& names) {
    auto& game = file_.games.emplace_back();
    auto& turns = turns_.emplace_back();
    for (const std::string& name : names) game.push_back({name, Sheet(file_.rules)});
    const std::size_t rounds =
        isFinished_ ? rules().cells().size() : 3 + below(rules().boxes().size() / 2 - 2);
    for (std::size_t i = 0; i < rounds * names.size(); ++i) {
      NotedTurn turn{i % names.size(), {}, {}, {}};
      Dice dice;
      for (int roll = 0; roll < rules().rolls(); ++roll) {
        dice = random_.roll(rules().cup(), dice);
        turn.rolls.push_back(dice);
        int face = kFaces;
        for (int other = kFaces; other > 0; --other)
          face = dice.count(other) > dice.count(face) ? other : face;
        if (roll + 1 == rules().rolls() || dice.count(face) == rules().dice() || (roll > 0 && chance(6)))
          break;
        Dice alike = Dice().with(face, dice.plain().count(face));
        if (dice.odd() == face) alike = alike.withOdd(face);
        dice = turn.keeps.emplace_back(alike.size() > 1 ? alike : Dice());
      }
      Sheet& sheet = game[turn.player].sheet;
      int most = -1000;
      for (const Move& move : legalMoves(sheet, {dice, 0})) {
        Sheet trial = sheet;
        const int liking =
            score(trial, move.cell, {dice, trial.spareRolls()}).points + static_cast<int>(below(12));
        if (liking > most) std::tie(most, turn.cell) = std::pair(liking, move.cell);
      }
      turn.points = score(sheet, turn.cell, {dice, sheet.spareRolls()}).points;
      turns.push_back(turn);
    }
  }

  /// The label, the id, or any name that data/names.json has for it.
  std::string nameOf(BoxId box, std::size_t style) {
    static const Json kNames = Json::parse(contentsOf(sourceFile("data/names.json")))["boxes"];
    const std::string& id = rules().boxes()[box].id;
    std::string other = style == 2 && kNames.contains(id) ? any(kNames[id].get<Texts>()) : "";
    if (other.size() > 1 && boxCalled(rules(), other) == box) return other;
    return style == 1 ? id : Words(language()).box(rules(), box);
  }

  void chooseLines() {
    const std::size_t style = below(3);
    const std::string zero = any({"0", "0", "-", "x"});
    const std::string unit = chance(8) ? " pts" : "";
    const bool hasSums = !chance(4);
    const bool addsExtrasIn = chance(2);
    const auto& extra = rules().extraYahtzee();
    const auto sum = [&](const std::string& label, const std::function<int(const Sheet&, ColumnId)>& value) {
      lines_.push_back({label, [value](const Sheet& sheet, ColumnId column) {
                          return std::to_string(value(sheet, column));
                        }});
    };
    const auto withBonus = [](const Sheet& sheet, ColumnId column) {
      return sheet.upperTotal(column) + sheet.upperBonus(column);
    };
    for (const BoxId box : rules().derived().all) {
      const int each = extra && addsExtrasIn && box == extra->box ? extra->points : 0;
      lines_.push_back({nameOf(box, style),
                        [=, this](const Sheet& sheet, ColumnId column) {
                          const std::optional<int> points = sheet.points({column, box});
                          const int written = points ? penned(*points) : 0;
                          return !points ? ""
                                 : written == 0
                                     ? zero
                                     : std::to_string(written + each * sheet.extraYahtzees(column)) + unit;
                        },
                        box});
      if (!hasSums || !rules().upperBonus() || box != rules().derived().upper.bottom()) continue;
      sum(said({"Subtotal", "Upper total", "Total score", "Sum", "Top half"},
               {"Sous-total", "Total du haut", "Somme"}),
          &Sheet::upperTotal);
      sum(said({"Bonus", "Bonus (63+)", "Upper bonus"}, {"Prime", "Bonus si 63 ou plus"}),
          &Sheet::upperBonus);
      if (chance(2))
        sum(said({"Total of upper section", "Upper incl. bonus", "Part one"}, {"Total 1", "Total I"}),
            withBonus);
    }
    if (extra && !addsExtrasIn)
      sum(said({"Yahtzee bonus", "Extra Yahtzees"}, {"Prime Yahtzee", "Yahtzees supplémentaires"}),
          [each = extra->points](const Sheet& sheet, ColumnId column) {
            return each * sheet.extraYahtzees(column);
          });
    if (hasSums && chance(2) && rules().columns().back().multiplier == 1)
      sum(said({"Lower total", "Total of lower section"}, {"Total 2", "Total du bas"}),
          [=](const Sheet& sheet, ColumnId column) {
            return sheet.columnTotal(column) - withBonus(sheet, column);
          });
    if (hasSums)
      sum(said({"Total", "Grand total", "Final score", "TOTAL:", "Altogether"},
               {"Total", "Total général", "Résultat"}),
          &Sheet::columnTotal);
    if (chance(6))
      sum(said({"Rank", "Age", "Wins"}, {"Classement", "Victoires"}),
          [](const Sheet& sheet, ColumnId) { return 1 + sheet.score() % 4; });
  }

  /// Columns beside the players' that are none of theirs.
  std::vector<std::pair<std::string, std::function<std::string(std::size_t)>>> asides() {
    std::vector<std::pair<std::string, std::function<std::string(std::size_t)>>> columns;
    const auto ofBox = [this](const std::function<std::string(BoxId)>& text) {
      return [this, text](std::size_t line) { return lines_[line].box ? text(*lines_[line].box) : ""; };
    };
    const auto held = [this](BoxId box) { return holdablePoints(rules(), box); };
    if (chance(5))
      columns.emplace_back(said({"Max", "Most", "Top"}, {"Maxi", "Plafond"}),
                           ofBox([=](BoxId box) { return std::to_string(held(box).back()); }));
    if (chance(5))
      columns.emplace_back(said({"Value", "Worth"}, {"Valeur"}), ofBox([=](BoxId box) {
                             return held(box).size() == 2 ? std::to_string(held(box).back()) : "";
                           }));
    if (chance(5))
      columns.emplace_back(said({"How to score", "Rule"}, {"Comment"}),
                           ofBox([](BoxId box) { return box < kFaces ? "count them" : "see the rules"; }));
    if (chance(8))
      columns.emplace_back(any({"Done", "Played?", ""}),
                           ofBox([mark = any({"x", "✓", "yes"})](BoxId) { return mark; }));
    if (chance(6))
      columns.emplace_back(any({"No", "#", "Pos.", ""}),
                           [](std::size_t line) { return std::to_string(line + 1); });
    return columns;
  }

  std::string headingOf(const NamedSheet& one, ColumnId column) const {
    return one.name + (rules().columns().size() == 1 ? "" : ' ' + Words(language()).column(rules(), column));
  }

  void writeDown(bool inHalves) {
    const auto more = asides();
    const bool leadsWithIndex = chance(5);
    const std::string corner = said({"Box", "Category", ""}, {"Case", "Joueurs", ""});
    const std::size_t cut = inHalves
                                ? std::find_if(lines_.begin(), lines_.end(),
                                               [&](const CardLine& line) {
                                                 return line.box && !rules().derived().upper.has(*line.box);
                                               }) -
                                      lines_.begin()
                                : lines_.size();
    const std::size_t place = below(2);
    Cells table;
    if (chance(4))
      table.push_back({said({"Family night", "Yahtzee", "Scores 2026"}, {"Soirée du 12/03", "Vacances"})});
    for (std::size_t game = 0; game < file_.games.size(); ++game) {
      if (file_.games.size() > 1) table.push_back({said({"Game "}, {"Partie "}) + std::to_string(game + 1)});
      const auto rowOf = [&](std::optional<std::size_t> line) {
        Texts row{line ? lines_[*line].label : corner};
        if (leadsWithIndex && !inHalves) row.insert(row.begin(), line ? std::to_string(*line + 1) : "#");
        for (const std::size_t side : {0, 1}) {
          for (const auto& [heading, text] : side == place ? more : decltype(more)())
            row.push_back(line ? text(*line) : heading);
          for (const NamedSheet& one : side == 0 ? file_.games[game] : std::vector<NamedSheet>()) {
            for (ColumnId column = 0; column < std::ssize(rules().columns()); ++column)
              row.push_back(line ? lines_[*line].text(one.sheet, column) : headingOf(one, column));
          }
        }
        return row;
      };
      const std::size_t top = table.size();
      table.push_back(rowOf(std::nullopt));
      for (std::size_t line = 0; line < cut; ++line) table.push_back(rowOf(line));
      const std::size_t width = table[top].size();
      for (std::size_t line = cut, row = top; inHalves && line <= lines_.size(); ++line, ++row) {
        if (row == table.size()) table.emplace_back(width);
        const Texts right = rowOf(line == cut ? std::nullopt : std::optional(line - 1));
        table[row].insert(table[row].end(), right.begin(), right.end());
      }
    }
    print(table);
  }

  void writeAcross() {
    const bool hasColumns = rules().columns().size() > 1;
    const bool hasGames = hasColumns || chance(2);
    const bool hasNotes = chance(3);
    const bool isDated = chance(2);
    Texts header{said({"Player", "Name", "Who played"}, {"Joueur", "Nom"})};
    if (hasGames) header.insert(header.begin(), isDated ? "Date" : said({"Game", "Match"}, {"Partie"}));
    if (hasColumns) header.push_back(said({"Column"}, {"Colonne"}));
    for (const CardLine& line : lines_) header.push_back(line.label);
    if (hasNotes) header.push_back(said({"Notes", "Weather"}, {"Remarques"}));
    Cells table{header};
    for (std::size_t game = 0; game < file_.games.size(); ++game) {
      for (const NamedSheet& one : file_.games[game]) {
        for (ColumnId column = 0; column < std::ssize(rules().columns()); ++column) {
          Texts& row = table.emplace_back(Texts{one.name});
          if (hasGames) row.insert(row.begin(), (isDated ? "2026-03-1" : "") + std::to_string(game + 1));
          if (hasColumns) row.push_back(Words(language()).column(rules(), column));
          for (const CardLine& line : lines_) row.push_back(line.text(one.sheet, column));
          if (hasNotes) row.push_back(any({"", "close one", "best so far"}));
        }
      }
    }
    print(table);
  }

  void writeKeyed() {
    Cells table{isFrench_   ? Texts{"Partie", "Joueur", "Case", "Points"}
                : chance(2) ? Texts{"game", "player", "box", "points"}
                            : Texts{"Spiel", "Spieler", "Feld", "Punkte"}};
    for (std::size_t game = 0; game < file_.games.size(); ++game) {
      for (const NotedTurn& turn : turns_[game]) {
        const NamedSheet& one = file_.games[game][turn.player];
        table.push_back({std::to_string(game + 1), one.name, Words(language()).cell(rules(), turn.cell),
                         std::to_string(penned(turn.points))});
      }
      for (const NamedSheet& one : file_.games[game]) {
        for (ColumnId column = 0; column < std::ssize(rules().columns()); ++column) {
          const int extras = one.sheet.extraYahtzees(column);
          const std::string label =
              rules().columns().size() > 1 ? extrasEntry(rules(), column) : "Yahtzee bonus";
          if (extras > 0)
            table.push_back({std::to_string(game + 1), one.name, label,
                             std::to_string(rules().extraYahtzee()->points * extras)});
        }
      }
    }
    print(table);
  }

  void writeJson() {
    const std::string nest = any({"", "scores", "card", "sheet"});
    Json games = Json::array();
    for (const auto& game : file_.games) {
      Json players = Json::array();
      for (const NamedSheet& one : game) {
        Json player{{"id", players.size() + 1}, {"name", one.name}};
        Json& boxes = nest.empty() ? player : player[nest];
        for (const Cell cell : rules().cells())
          boxes[rules().cellName(cell)] =
              one.sheet.points(cell) ? Json(penned(*one.sheet.points(cell))) : Json();
        for (ColumnId column = 0; rules().extraYahtzee() && column < std::ssize(rules().columns()); ++column)
          boxes[rules().columns().size() > 1 ? extrasEntry(rules(), column) : "yahtzeeBonusCount"] =
              one.sheet.extraYahtzees(column);
        player.update({{"totalScore", one.sheet.score()}, {"isHuman", true}});
        players.push_back(player);
      }
      games.push_back({{"date", "2026-03-12"}, {"players", players}});
    }
    file_.text =
        (games.size() == 1 ? games[0] : Json{{"version", 2}, {"games", games}}).dump(chance(2) ? 2 : -1);
  }

  void writeNotes() {
    const Words words(language());
    const std::size_t phrasing = below(4);
    const std::size_t numbering = below(4);
    const bool isSpaced = chance(3);
    const bool hasOwnLines = chance(5);
    const std::string afterName = any({": ", " : ", " - "});
    const std::string between = any({", ", " → ", " -> ", "; "});
    const std::string keep = said({"keep", "kept", "hold"}, {"garde", "gardé"});
    const auto dice = [&](Dice some) { return isSpaced ? spaced(some) : some.text(); };
    std::string& text = file_.text;
    if (chance(4)) text += said({"Sunday at home\n", "Yahtzee\n"}, {"Dimanche 12 mars\n"});
    for (std::size_t game = 0; game < file_.games.size(); ++game) {
      const auto& sheets = file_.games[game];
      if (file_.games.size() > 1 && (!isFinished_ || numbering > 1))
        text += said({"Game "}, {"Partie "}) + std::to_string(game + 1) + '\n';
      for (const NotedTurn& turn : turns_[game]) {
        const std::string round = std::to_string((&turn - turns_[game].data()) / sheets.size() + 1);
        if (numbering == 1 && turn.player == 0) text += said({"Round ", "Turn "}, {"Manche "}) + round + '\n';
        text += (numbering == 2   ? round + ". "
                 : numbering == 3 ? said({"Turn "}, {"Manche "}) + round + ": "
                                  : "") +
                sheets[turn.player].name + afterName;
        for (std::size_t i = 0; i < turn.rolls.size(); ++i) {
          text += (hasOwnLines ? said({"Roll "}, {"Jet "}) + std::to_string(i + 1) + ": " : "") +
                  dice(turn.rolls[i]) + (hasOwnLines ? "\n" : " ");
          if (i == turn.keeps.size()) break;
          const Move move = Move::keeping(turn.keeps[i]);
          text += phrasing == 0                            ? words.of(asInstruction(rules(), move, 0))
                  : phrasing == 1 || move.kept.size() == 0 ? words.phrase(rules(), move, 0)
                                                           : keep + ' ' + dice(move.kept);
          text += hasOwnLines ? "\n" : phrasing == 0 ? " " : between;
        }
        const Move move = Move::scoring(turn.cell);
        const std::string box = Words(language()).cell(rules(), turn.cell);
        const int points = penned(turn.points);
        text += (phrasing == 0   ? words.of(asInstruction(rules(), move, points))
                 : phrasing == 1 ? words.phrase(rules(), move, points)
                 : phrasing == 2 ? box + ' ' + std::to_string(points) + " pts"
                                 : move.name(rules())) +
                '\n';
      }
      for (const NamedSheet& one : chance(2) ? sheets : std::vector<NamedSheet>())
        text += "Total " + one.name + ": " + std::to_string(one.sheet.score()) + '\n';
    }
  }

  /// As CSV, as Markdown, or lined up with spaces.
  void print(const Cells& table) {
    const std::string separator = any({",", ";", "\t", "|", " | ", "  "});
    std::vector<int> widths;
    for (const Texts& row : table) {
      widths.resize(std::max(widths.size(), row.size()));
      for (std::size_t i = 0; i < row.size() && row.size() > 1; ++i)
        widths[i] = std::max(widths[i], displayWidth(row[i]));
    }
    bool isRuled = separator != " | ";
    for (Texts row : table) {
      for (std::size_t i = 0; i < row.size() && separator == "  "; ++i)
        row[i].append(std::max(widths[i] - displayWidth(row[i]), 0), ' ');
      const bool isFenced = separator == " | " && row.size() > 1;
      file_.text += (isFenced ? "| " : "") + join(row, separator) + (isFenced ? " |\n" : "\n");
      if (isFenced && !std::exchange(isRuled, true)) file_.text += "|---|---|\n";
    }
  }

  /// What is written for a box's points.
  int penned(int points) { return points + (slipIn_-- == 0 ? 1 : 0); }

  Random& random_;
  int slipIn_;
  WrittenFile file_;
  bool isFrench_ = false;
  bool isFinished_ = true;
  std::vector<std::vector<NotedTurn>> turns_;
  std::vector<CardLine> lines_;
};

}  // namespace

WrittenFile randomFile(Random& random, int slipAt) { return FileWriter(random, slipAt).write(); }

}  // namespace yatz::test
