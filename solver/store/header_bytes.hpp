// The pieces of a BlockFile's header, for those who write and read one.
#pragma once

#include "solver/store/block_file.hpp"

namespace yatz {

/// Little-endian.
template <class Number>
void putNumber(std::string& bytes, Number number) {
  for (std::size_t i = 0; i < sizeof number; ++i) bytes += static_cast<char>(number >> (8 * i) & 0xFF);
}

template <class Number>
Number takeNumber(std::string_view& bytes) {
  Number number = 0;
  for (std::size_t i = 0; i < sizeof number; ++i)
    number |= Number{static_cast<unsigned char>(bytes[i])} << (8 * i);
  bytes.remove_prefix(sizeof number);
  return number;
}

/// The start of a header. An entry for each block follows, and then the header's own checksum.
std::string headerOpening(Content content, const Ruleset& rules, std::string_view note, std::size_t blocks);

inline constexpr std::size_t kEntryBytes = sizeof(std::uint32_t) + sizeof(std::uint64_t);

inline void putEntry(std::string& header, std::string_view block) {
  putNumber<std::uint32_t>(header, block.size());
  putNumber(header, checksum(block));
}

}  // namespace yatz
