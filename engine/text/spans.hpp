// What Emscripten's library lacks of <span> and <ranges>. A `test` may also be a pointer to a member.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <type_traits>

namespace yatz {

template <class Iterator>
auto spanBetween(Iterator first, Iterator last) {
  using Span = std::span<std::remove_reference_t<decltype(*first)>>;
  return first == last ? Span() : Span(&*first, static_cast<std::size_t>(last - first));
}

/// The first item that passes the test, or null.
template <class Range, class Test>
auto* firstOf(Range&& items, Test test) {
  const auto found = std::find_if(items.begin(), items.end(), std::ref(test));
  return found == items.end() ? nullptr : &*found;
}

template <class Range, class Test>
bool anyOf(const Range& items, Test test) {
  return std::any_of(items.begin(), items.end(), std::ref(test));
}

template <class Range, class Test>
bool allOf(const Range& items, Test test) {
  return std::all_of(items.begin(), items.end(), std::ref(test));
}

template <class Range, class Test>
int countOf(const Range& items, Test test) {
  return static_cast<int>(std::count_if(items.begin(), items.end(), std::ref(test)));
}

/// How many of the items equal `item`.
template <class Range, class Item>
int timesIn(const Range& items, const Item& item) {
  return static_cast<int>(std::count(items.begin(), items.end(), item));
}

template <class List>
void append(List& list, List more) {
  list.insert(list.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

}  // namespace yatz
