#include "solver/duel/tile.hpp"

#include "solver/table/residuals.hpp"

namespace yatz {
namespace {

constexpr std::size_t kMostTileNumbers = 1 << 28;
/// Far beyond any score, and small enough to add to one.
constexpr std::int32_t kFarthestNeed = 1 << 28;

}  // namespace

// A band is the sum of two players' luck, and so smooth: each fall in chance is much like the one before.
std::string encodeTile(std::span<const Band> bands) {
  std::size_t count = 0;
  for (const Band& band : bands) count += 2 + band.size();
  if (count > kMostTileNumbers) throw InputError("rules", Message(ErrorCode::tooLarge, "error.too_wide"));
  std::vector<std::int32_t> numbers(count);
  std::vector<std::int32_t> parts;
  std::int32_t* heading = numbers.data();
  std::int32_t* bends = heading + 2 * bands.size();
  for (const Band& band : bands) {
    *heading++ = band.first();
    *heading++ = band.size();
    // Start two needs early, where the chance is 1, so that the first chance has a second difference too.
    const std::span<const float> chances(band.from(band.first() - 2), band.size() + 2);
    parts.resize(chances.size());
    std::transform(chances.begin(), chances.end(), parts.begin(), partsOfCertain);
    for (std::size_t i = 2; i < parts.size(); ++i) bends[i - 2] = parts[i] - 2 * parts[i - 1] + parts[i - 2];
    bends += band.size();
  }
  return packResiduals(numbers);
}

std::vector<Band> decodeTile(std::string_view bytes, std::size_t count, std::size_t first, std::size_t end) {
  const auto numbers = unpackResiduals(bytes, kMostTileNumbers);
  if (!numbers || numbers->size() < 2 * count) return {};
  std::span<const std::int32_t> bends = std::span(*numbers).subspan(2 * count);
  std::vector<Band> bands;
  bands.reserve(end - first);
  std::vector<float> chances;
  for (std::size_t i = 0; i < end; ++i) {
    const std::int32_t firstNeed = (*numbers)[2 * i];
    const std::size_t size = static_cast<std::uint32_t>((*numbers)[2 * i + 1]);
    if (size > bends.size() || std::abs(std::int64_t{firstNeed}) > kFarthestNeed) return {};
    if (i >= first) {
      chances.resize(size);
      std::int32_t chance = kCertain;
      std::int32_t slope = 0;
      for (std::size_t k = 0; k < size; ++k) {
        slope = wrappingAdd(slope, bends[k]);
        chance = wrappingAdd(chance, slope);
        if (chance < 0 || chance > kCertain) return {};
        chances[k] = static_cast<float>(chance) / kCertain;
      }
      bands.emplace_back(firstNeed, chances);
    }
    bends = bends.subspan(size);
  }
  return bands;
}

}  // namespace yatz
