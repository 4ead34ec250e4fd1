#pragma once

#include <string>
#include <vector>

namespace yatz {

/// Text in aligned columns. Cells are printed as they are, so users' text must be `printable` already.
class Grid {
 public:
  /// `l` or `r` for each column; the last letter serves any further ones.
  explicit Grid(std::string alignments) : alignments_(std::move(alignments)) {}

  void add(std::vector<std::string> cells) { rows_.push_back(std::move(cells)); }
  /// A row in dim letters.
  void heading(std::vector<std::string> cells);
  void rule() { rows_.emplace_back(); }

  /// Indented, with a line end after each row.
  std::string text() const;

 private:
  std::string alignments_;
  std::vector<std::vector<std::string>> rows_;
};

std::string repeated(std::string_view text, int times);

/// Items in lines of at most `width`, with no final line end. `lead` opens the first, and the others align
/// with its end.
std::string wrapped(const std::vector<std::string>& items, const std::string& separator,
                    const std::string& lead = "  ", int width = 78);

}  // namespace yatz
