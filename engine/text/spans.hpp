#pragma once

#include <span>
#include <type_traits>

namespace yatz {

/// A span from two iterators, which Emscripten's library can't make.
template <class Iterator>
auto spanBetween(Iterator first, Iterator last) {
  using Span = std::span<std::remove_reference_t<decltype(*first)>>;
  return first == last ? Span() : Span(&*first, static_cast<std::size_t>(last - first));
}

}  // namespace yatz
