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
  struct Heading {
    std::string text;
  };
  struct Paragraph {
    enum class Tone { lead, plain, note };
    std::string text;
    Tone tone = Tone::plain;
  };
  /// The first row and the first column are headings.
  struct Table {
    std::vector<std::vector<std::string>> rows;
    /// For cells that hold words rather than figures.
    bool isProse = false;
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
  using Block = std::variant<Heading, Paragraph, Table, Figures, Bars, Trend, List>;

  void heading(std::string text) { blocks.emplace_back(Heading{std::move(text)}); }
  void lead(std::string text) { blocks.emplace_back(Paragraph{std::move(text), Paragraph::Tone::lead}); }
  void say(std::string text) { blocks.emplace_back(Paragraph{std::move(text)}); }
  void note(std::string text) { blocks.emplace_back(Paragraph{std::move(text), Paragraph::Tone::note}); }
  void add(Block block) { blocks.push_back(std::move(block)); }

  std::string title;
  std::vector<Block> blocks = {};
};

}  // namespace yatz
