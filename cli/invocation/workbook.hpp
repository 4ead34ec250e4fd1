// A workbook as text. The static site does the same in web/site/files.js.
#pragma once

#include <string>
#include <string_view>

namespace yatz {

/// Each worksheet under a line `worksheet: NAME`, with tabs between its cells. A formula gives the value that
/// was saved with it, and a date is as `2026-12-31`. Throws InputError.
std::string workbookText(std::string_view bytes);

}  // namespace yatz
