// Compressed runs of bytes that know their own length.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace yatz {

void appendFrame(std::string& packed, std::string_view bytes);

/// Removes the first frame from `packed`. Returns its bytes, or nothing if it is damaged, or holds over
/// `most` bytes.
std::optional<std::string> takeFrame(std::string_view& packed, std::size_t most);

}  // namespace yatz
