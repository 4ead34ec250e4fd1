// Arrays of numbers as the blocks of a file.
#pragma once

#include <bit>
#include <cstring>

#include "engine/text/spans.hpp"
#include "solver/store/block_file.hpp"

namespace yatz {

static_assert(std::endian::native == std::endian::little, "the file's numbers are little-endian");

template <class Number>
std::string bytesOf(const std::vector<Number>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

/// Throws InputError.
template <class Number>
std::vector<Number> numbersIn(const BlockFile& file, std::size_t block) {
  const std::string bytes = file.block(block);
  if (bytes.empty() || bytes.size() % sizeof(Number) != 0) file.failDamaged();
  std::vector<Number> numbers(bytes.size() / sizeof(Number));
  std::memcpy(static_cast<void*>(numbers.data()), bytes.data(), bytes.size());
  return numbers;
}

/// Also throws unless there are `count` numbers, each below `most` in absolute value.
template <class Number>
std::vector<Number> numbersIn(const BlockFile& file, std::size_t block, std::size_t count, float most) {
  std::vector<Number> numbers = numbersIn<Number>(file, block);
  // Written so that NaN fails too.
  const auto isSound = [&](Number number) { return std::abs(static_cast<float>(number)) < most; };
  if (numbers.size() != count || !allOf(numbers, isSound)) file.failDamaged();
  return numbers;
}

}  // namespace yatz
