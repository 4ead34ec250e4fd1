// An id numbers one kind of thing from 0. Each kind is its own `enum class`, and the containers here accept
// only their own kind, so mixing two up does not compile. None of this costs anything at run time.
#pragma once

#include <array>
#include <span>
#include <type_traits>
#include <vector>

namespace yatz {

template <class Id>
constexpr std::underlying_type_t<Id> indexOf(Id id) {
  return static_cast<std::underlying_type_t<Id>>(id);
}

/// For `for (const HandId hand : IdsBelow<HandId>(count))`.
template <class Id>
class IdsBelow {
 public:
  struct Iterator {
    std::size_t index;

    constexpr Id operator*() const { return static_cast<Id>(index); }
    constexpr void operator++() { ++index; }
    friend bool operator==(Iterator, Iterator) = default;
  };

  constexpr explicit IdsBelow(std::size_t count) : count_(count) {}
  constexpr Iterator begin() const { return {0}; }
  constexpr Iterator end() const { return {count_}; }

 private:
  std::size_t count_;
};

/// A container whose `[]` takes an `Id` and nothing else.
template <class Id, class Container>
struct IndexedBy : Container {
  using Container::Container;  // NOLINT(modernize-use-equals-default): these are inherited

  constexpr auto& operator[](Id id) { return Container::operator[](indexOf(id)); }
  constexpr auto& operator[](Id id) const { return Container::operator[](indexOf(id)); }
  constexpr IdsBelow<Id> ids() const { return IdsBelow<Id>(Container::size()); }
};

template <class Id, class Item, std::size_t kSize>
using ArrayBy = IndexedBy<Id, std::array<Item, kSize>>;
template <class Id, class Item>
using VectorBy = IndexedBy<Id, std::vector<Item>>;
template <class Id, class Item>
using SpanBy = IndexedBy<Id, std::span<Item>>;

/// Items that lie `stride` apart.
template <class Id, class Item>
struct Strided {
  Item* first;
  std::size_t stride;

  Item& operator[](Id id) const { return first[indexOf(id) * stride]; }
};

}  // namespace yatz
