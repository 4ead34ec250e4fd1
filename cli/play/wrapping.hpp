#pragma once

#include <vector>

#include "cli/terminal/output.hpp"

namespace yatz {

/// Items in indented lines that fit a narrow terminal. `lead` opens the first line, and the others align
/// with its end.
inline std::string wrapped(const std::vector<std::string>& items, const std::string& separator,
                           const std::string& lead = "  ") {
  constexpr int kWidth = 78;
  std::string text;
  std::string line = lead;
  for (const std::string& item : items) {
    if (&item != items.data() && visibleWidth(line) + visibleWidth(separator + item) > kWidth) {
      text += line + '\n';
      line.assign(visibleWidth(lead), ' ');
    } else if (&item != items.data()) {
      line += separator;
    }
    line += item;
  }
  return text + line + '\n';
}

}  // namespace yatz
