// Solves what a ChanceTable does, but only at the knots of a space (see knots.hpp), and only at every few
// points needed. With every state and every point, it would be that table.
#pragma once

#include "solver/store/block_file.hpp"
#include "solver/win/knot_grid.hpp"
#include "solver/win/outlook.hpp"
#include "yatz/context.hpp"

namespace yatz {

class KnotOutlook final : public Outlook {
 public:
  /// It serves the states with at least `fewestTurns` left.
  KnotOutlook(KnotGrid grid, int fewestTurns, const Context& context);
  /// Throws InputError unless the file was made on this grid.
  KnotOutlook(KnotGrid grid, const BlockFile& file);

  void findCurve(const State& state, float mean, Curve& curve) const override;
  std::vector<std::string> blocks() const override;
  std::size_t bytes() const override;

 private:
  /// One state's samples in `chances_`, and its mean on this grid.
  struct Entry {
    std::uint32_t start = 0;
    std::int32_t first = 0;
    std::uint32_t size = 0;
    float mean = 0;
  };

  KnotGrid grid_;
  std::vector<Entry> entries_;
  std::vector<std::uint16_t> chances_;
};

}  // namespace yatz
