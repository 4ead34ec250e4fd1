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
  /// Starts a section.
  struct Heading {
    /// A `part` holds sections, as one game of several does. A `detail` shows again what other sections
    /// say, so plain text leaves it out.
    enum class Use { section, part, detail };
    std::string text;
    Use use = Use::section;
    /// On a wide page, the section may be set beside other narrow ones.
    bool isNarrow = false;
  };
  struct Paragraph {
    enum class Tone { lead, plain, note, slip };
    std::string text;
    Tone tone = Tone::plain;
    /// The line of a file that it is about, or 0; and that line as it was typed.
    int line = 0;
    std::string typed = {};
    /// For the app: a built-in game under which the file would have no slip, or another way to read it.
    std::string fits = {};
    std::string way = {};
  };
  /// The first row and the first column are headings. A short row's last cell takes the rest of the width.
  struct Table {
    /// `prose` has words in its cells, and `names` a row for each person. `seatsDown` and `seatsAcross` have
    /// a row or a column for each player, and may be split into several tables. A `sheet` is a scoresheet,
    /// and a `blank` one to fill in by hand.
    enum class Use { figures, prose, names, seatsDown, seatsAcross, sheet, blank };
    struct Style {
      enum class Weight { plain, sum, total };
      Weight weight = Weight::plain;
      /// Small print under the row's heading.
      std::string hint = {};
    };
    std::vector<std::vector<std::string>> rows;
    Use use = Use::figures;
    /// By row; later rows are plain.
    std::vector<Style> styles = {};
    std::string caption = {};

    Style styleOf(std::size_t row) const { return row < styles.size() ? styles[row] : Style{}; }
  };
  /// Many short labels, each with a figure.
  struct Figures {
    std::vector<std::pair<std::string, std::string>> items;
  };
  struct Bars {
    struct Bar {
      std::string label;
      std::string figure;
      /// Both from 0 to 1.
      double length = 0;
      double start = 0;
      /// Its class in the style sheet.
      std::string colour = "luck";
    };
    std::vector<Bar> bars;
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
    /// For a marked point: its CSS class, and its tooltip.
    std::string mark = {};
    std::string title = {};
  };
  struct Chart {
    struct Line {
      std::string name;
      std::vector<Point> points = {};
    };
    enum class Unit { points, hundredths, chances };
    /// Names the horizontal axis.
    std::string across;
    Unit unit = Unit::points;
    std::vector<Line> lines = {};
    /// Drawn with no line.
    std::vector<Point> dots = {};
    /// Where the horizontal axis starts.
    int first = 0;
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
    /// The best move, in words; empty unless the move played was wrong.
    std::string better = {};
    std::string loss = {};
    /// As in an Item, but the request leaves out the document's `rules`.
    std::string request = {};
    std::string move = {};
    std::string reason = {};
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
  using Block = std::variant<Heading, Paragraph, Table, Figures, Bars, List, Chart, Choices>;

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
