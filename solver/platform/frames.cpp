#include "solver/platform/frames.hpp"

#include <zstd.h>

#include <memory>
#include <stdexcept>

namespace yatz {
namespace {

template <class State, std::size_t (*kFree)(State*)>
struct Release {
  void operator()(State* state) const { kFree(state); }
};

}  // namespace

void appendFrame(std::string& packed, std::string_view bytes) {
  static thread_local const std::unique_ptr<ZSTD_CCtx, Release<ZSTD_CCtx, ZSTD_freeCCtx>> kState(
      ZSTD_createCCtx());
  if (!kState) throw std::bad_alloc();
  // The input is mostly noise, in which short matches cost more than they save. Higher levels gain about 1%.
  ZSTD_CCtx_setParameter(kState.get(), ZSTD_c_compressionLevel, 1);
  ZSTD_CCtx_setParameter(kState.get(), ZSTD_c_minMatch, 7);
  ZSTD_CCtx_setParameter(kState.get(), ZSTD_c_hashLog, 6);
  const std::size_t start = packed.size();
  packed.resize(start + ZSTD_compressBound(bytes.size()));
  const std::size_t size =
      ZSTD_compress2(kState.get(), packed.data() + start, packed.size() - start, bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  packed.resize(start + size);
}

std::optional<std::string> takeFrame(std::string_view& packed, std::size_t most) {
  static thread_local const std::unique_ptr<ZSTD_DCtx, Release<ZSTD_DCtx, ZSTD_freeDCtx>> kState(
      ZSTD_createDCtx());
  if (!kState) throw std::bad_alloc();
  const std::size_t frame = ZSTD_findFrameCompressedSize(packed.data(), packed.size());
  const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
  if (ZSTD_isError(frame) != 0 || size > most) return std::nullopt;
  std::string bytes(size, '\0');
  if (ZSTD_decompressDCtx(kState.get(), bytes.data(), bytes.size(), packed.data(), frame) != size)
    return std::nullopt;
  packed.remove_prefix(frame);
  return bytes;
}

}  // namespace yatz
