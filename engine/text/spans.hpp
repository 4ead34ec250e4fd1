// What Emscripten's library lacks of <span> and <ranges>. These also compile much more quickly than the
// standard algorithms, which are instantiated in full for each lambda.
#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <type_traits>
#include <vector>

namespace yatz {

template <class Iterator>
auto spanBetween(Iterator first, Iterator last) {
  using Span = std::span<std::remove_reference_t<decltype(*first)>>;
  return first == last ? Span() : Span(&*first, static_cast<std::size_t>(last - first));
}

/// A test is a function of the item, or a pointer to one of its members.
template <class Item, class Test>
constexpr bool passesTest(Item& item, const Test& test) {
  if constexpr (std::is_member_pointer_v<Test>) {
    return static_cast<bool>(std::invoke(test, item));
  } else {
    return static_cast<bool>(test(item));
  }
}

/// The first item that passes the test, or null.
template <class Range, class Test>
auto firstOf(Range&& items, const Test& test) -> decltype(&*items.begin()) {
  for (auto& item : items) {
    if (passesTest(item, test)) return &item;
  }
  return nullptr;
}

template <class Range, class Test>
constexpr bool anyOf(const Range& items, const Test& test) {
  for (const auto& item : items) {
    if (passesTest(item, test)) return true;
  }
  return false;
}

template <class Range, class Test>
constexpr bool allOf(const Range& items, const Test& test) {
  for (const auto& item : items) {
    if (!passesTest(item, test)) return false;
  }
  return true;
}

template <class Range, class Test>
constexpr int countOf(const Range& items, const Test& test) {
  int count = 0;
  for (const auto& item : items) count += passesTest(item, test) ? 1 : 0;
  return count;
}

/// The numbers from 0 to `count - 1`, in the order that `isBefore` gives. Equal ones stay in order.
std::vector<std::size_t> stableOrder(std::size_t count,
                                     const std::function<bool(std::size_t, std::size_t)>& isBefore);

/// Equal items stay in order.
template <class Item, class Less>
void sortStably(std::vector<Item>& items, const Less& isLess) {
  std::vector<Item> sorted;
  for (const std::size_t place :
       stableOrder(items.size(), [&](std::size_t a, std::size_t b) { return isLess(items[a], items[b]); }))
    sorted.push_back(std::move(items[place]));
  for (std::size_t place = 0; place < items.size(); ++place) items[place] = std::move(sorted[place]);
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
