// Workbooks as a spreadsheet saves them.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace yatz::test {

/// Of each worksheet's name and the XML of its rows. The shared strings are `Ida` and, in two fonts, `Tom`.
/// Style 1 is a date.
std::string workbookOf(const std::vector<std::pair<std::string, std::string>>& worksheets);

}  // namespace yatz::test
