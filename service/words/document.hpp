// What a command has to say, apart from how it looks. The terminal and the page both draw it.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "yatz/dice.hpp"

namespace yatz {

/// All its text is `printable`, and none is marked up.
struct Document {
  /// It starts a section.
  struct Heading {
    /// A `part` holds sections, as one game of several does. A `detail` shows again what other sections
    /// say, so plain text leaves it out.
    enum class Use { section, part, detail };
    std::string text;
    Use use = Use::section;
    /// It may stand beside its like on a wide page.
    bool isNarrow = false;
  };
  struct Paragraph {
    enum class Tone { lead, plain, note };
    std::string text;
    Tone tone = Tone::plain;
    /// The line of a file that it is about, or 0.
    int line = 0;
  };
  /// The first row and the first column are headings.
  struct Table {
    /// The cells of `prose` hold words rather than figures. One that `mayTurn` reads as well on its side.
    enum class Use { figures, prose, mayTurn };
    std::vector<std::vector<std::string>> rows;
    Use use = Use::figures;
  };
  /// Many short labels, each with a figure.
  struct Figures {
    std::vector<std::pair<std::string, std::string>> items;
  };
  struct Bars {
    struct Bar {
      std::string label;
      std::string figure;
      /// From 0 to 1.
      double length = 0;
    };
    std::vector<Bar> bars;
  };
  /// A figure for each game, in order.
  struct Trend {
    std::string label;
    std::vector<double> values;
    std::string first;
    std::string last;
  };
  struct Item {
    std::string text;
    std::string figure = {};
    /// An example in dice, and in words.
    std::optional<Dice> dice = std::nullopt;
    Dice kept = {};
    std::string example = {};
    /// For the app to explain the example: its request as JSON, and a move.
    std::string request = {};
    std::string move = {};
    /// Goes under `text`.
    std::string secondLine = {};
  };
  struct List {
    std::vector<Item> items;
  };
  struct Point {
    double x = 0;
    double y = 0;
    /// A grade's name and what to say of it, for a point that is marked.
    std::string mark = {};
    std::string title = {};
  };
  /// A line for each player, turn by turn: of points, or of chances.
  struct Chart {
    struct Line {
      std::string name;
      std::vector<Point> points = {};
    };
    std::vector<Line> lines;
    bool isOfChances = false;
  };
  /// Points won and lost, on either side of zero.
  struct Gains {
    struct Bar {
      std::string label;
      /// Its class in the style sheet.
      std::string colour;
      double points = 0;
    };
    struct Group {
      std::string name;
      std::vector<Bar> bars;
    };
    std::vector<Group> groups;
  };
  struct Scorecard {
    enum class Weight { box, sum, total };
    struct Row {
      std::string label;
      Weight weight;
      /// For each sheet, one for each column, or one for them all.
      std::vector<std::vector<std::string>> figures = {};
    };
    /// Either may be empty, for one sheet or one column.
    std::vector<std::string> names;
    std::vector<std::string> columns = {};
    std::vector<Row> rows = {};
  };
  struct Slips {
    struct Slip {
      int line = 0;
      std::string text;
      std::string typed;
    };
    std::vector<Slip> items;
    std::string outcome;
    /// A built-in game under which there would be none.
    std::string fits;
  };
  /// One decision of a player.
  struct Choice {
    int turn = 0;
    /// Nothing for final dice.
    std::optional<int> roll;
    Dice dice;
    Dice kept;
    std::string played;
    /// A grade's name.
    std::string grade;
    /// Only a wrong move has a better one.
    std::string better = {};
    std::string loss = {};
    /// As in an Item, but the request leaves out the document's `rules`.
    std::string request = {};
    std::string move = {};
  };
  struct Choices {
    struct Turn {
      std::string facts;
      std::vector<Choice> choices = {};
    };
    /// How many of the costliest a reader sees at first.
    static constexpr std::size_t kShown = 5;
    std::vector<Choice> costliest;
    std::vector<Turn> turns;
  };
  using Block = std::variant<Heading, Paragraph, Table, Figures, Bars, Trend, List, Chart, Gains, Scorecard,
                             Slips, Choices>;

  void heading(std::string text) { blocks.emplace_back(Heading{std::move(text)}); }
  void lead(std::string text) { blocks.emplace_back(Paragraph{std::move(text), Paragraph::Tone::lead}); }
  void say(std::string text) { blocks.emplace_back(Paragraph{std::move(text)}); }
  void note(std::string text) { blocks.emplace_back(Paragraph{std::move(text), Paragraph::Tone::note}); }
  void add(Block block) { blocks.push_back(std::move(block)); }

  std::string title;
  std::vector<Block> blocks = {};
  /// For the app: the game that a review is of, as a request takes it.
  std::string rules = {};
};

}  // namespace yatz
