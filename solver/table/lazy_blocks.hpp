#pragma once

#include <atomic>
#include <memory>
#include <vector>

namespace yatz {

/// Blocks that are decoded on first use and then kept. Readers take no lock.
template <class Block>
class LazyBlocks {
 public:
  explicit LazyBlocks(std::size_t count) : blocks_(count) {}
  LazyBlocks(const LazyBlocks&) = delete;
  LazyBlocks& operator=(const LazyBlocks&) = delete;
  ~LazyBlocks() {
    for (const auto& block : blocks_) delete block.load();
  }

  template <class Decode>
  const Block& get(std::size_t number, const Decode& decode) const {
    const Block* block = blocks_[number].load(std::memory_order_acquire);
    if (block != nullptr) return *block;
    auto fresh = std::make_unique<const Block>(decode(number));
    // If another thread got there first, its copy is as good.
    if (!blocks_[number].compare_exchange_strong(block, fresh.get())) return *block;
    bytes_ += fresh->size() * sizeof(typename Block::value_type);
    return *fresh.release();
  }

  std::size_t bytes() const { return bytes_ + blocks_.size() * sizeof(Block*); }

 private:
  mutable std::vector<std::atomic<const Block*>> blocks_;
  mutable std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace yatz
