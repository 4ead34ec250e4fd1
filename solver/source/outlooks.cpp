// The sources of estimated chances: which kind of Outlook serves a state, and where it is rooted.
#include <fmt/format.h>

#include "solver/source/sources.hpp"
#include "solver/win/knot_outlook.hpp"
#include "solver/win/moment_outlook.hpp"

namespace yatz {
namespace {

/// Budgets in kernel passes: for an outlook from the current sheet; for one in a simulation, which makes
/// thousands; and for a whole game's, which is made once. A larger game gets a multiple of the last, since
/// the fallback, a MomentOutlook, is far rougher.
constexpr double kOwnPasses = 18.5e3;
constexpr double kSimulatedPasses = 1500;
constexpr double kWholePasses = 85e3;
constexpr std::array kWholeMultiples{1, 2, 4};
/// The fewest knots for each set of open boxes that serve a whole game better than a MomentOutlook does.
constexpr double kWholeKnots = 4;

/// Raise this whenever an outlook is made differently, so that those in the cache are left alone.
constexpr int kOutlookRevision = 1;

/// An outlook with all that it depends on, beside the game.
struct OwnOutlook {
  std::tuple<State, double, Basis, std::uint64_t> key;
  /// Null if none fits.
  SharedOutlook outlook;

  std::size_t bytes() const { return outlook ? outlook->bytes() : 0; }
};
constexpr Key<OwnOutlook> kOwnOutlooks;

}  // namespace

std::shared_ptr<const RiskGuesser> Sources::risks() const {
  return shelf_->obtain(Key<RiskGuesser>(), *context_,
                        [&] { return std::make_shared<const RiskGuesser>(game()); });
}

SharedOutlook Sources::outlook(const State& state, double share) const {
  if (hasAwards(game().rules())) return wholeOutlook();
  if (dynamic_cast<const KnotOutlook*>(keptOutlook_.get()) != nullptr) return keptOutlook_;
  if (SharedOutlook own = ownOutlook(state, share * (keptOutlook_ ? kSimulatedPasses : kOwnPasses)))
    return own;
  return keptOutlook_ ? keptOutlook_ : wholeOutlook();
}

SharedOutlook Sources::ownOutlook(const State& root, double passes) const {
  if (StateSpace::leastCount(game(), root) > passes) return nullptr;
  const SharedAverages average = averageValues(root);
  OwnOutlook wanted{{root, passes, average->basis(), average->edition()}, nullptr};
  if (auto held = shelf_->recent(kOwnOutlooks, [&](const OwnOutlook& one) { return one.key == wanted.key; }))
    return held->outlook;
  const SharedSpace space = shelf_->spaceFrom(root);
  // Where the whole game's outlook has knots, one of the sheet's own is worth making only if it has more.
  const double sets = StateSpace::leastCount(game(), game().start());
  const bool hasKnots =
      !game().rules().spareRolls() && sets * kWholeKnots <= kWholePasses * kWholeMultiples.back();
  const double leastKnots =
      hasKnots ? std::max(kWholeKnots, KnotGrid::mostStates(kWholePasses, sets) / sets) : 1;
  if (auto grid = KnotGrid::within(passes, leastKnots, space, *average, *risks())) {
    wanted.outlook = std::make_shared<const KnotOutlook>(std::move(*grid), left(root) - 1, *context_);
  }
  shelf_->holdEndgame(kOwnOutlooks, std::make_shared<const OwnOutlook>(wanted), 0);
  return wanted.outlook;
}

SharedOutlook Sources::wholeOutlook() const {
  if (hasAwards(game().rules()))
    return shelf_->obtain(Key<AwardOutlook>(), *context_,
                          [&] { return std::make_shared<const AwardOutlook>(game().rules()); });
  const SharedAverages average = averageValues(game().start());
  const std::uint64_t edition = average->edition() * kMixer + static_cast<std::uint64_t>(average->basis());
  return shelf_->obtain(Key<Outlook>{edition}, *context_, [&]() -> SharedOutlook {
    std::optional<KnotGrid> grid;
    for (const int multiple : kWholeMultiples) {
      const double passes = multiple * kWholePasses;
      if (!grid && StateSpace::leastCount(game(), game().start()) * kWholeKnots <= passes)
        grid = KnotGrid::within(passes, kWholeKnots, shelf_->wholeSpace(), *average, *risks());
    }
    const std::string kind =
        fmt::format("outlook{}-{:x}", kOutlookRevision, grid ? grid->signature() : edition);
    SharedOutlook outlook =
        store_.cache().load(game().rules(), kind, *context_, [&](const BlockFile& file) -> SharedOutlook {
          file.require(Content::outlook, game().rules());
          if (grid) return std::make_shared<const KnotOutlook>(*grid, file);
          return std::make_shared<const MomentOutlook>(risks(), file);
        });
    if (outlook) return outlook;
    if (grid) {
      outlook = std::make_shared<const KnotOutlook>(*grid, 0, *context_);
    } else {
      outlook = std::make_shared<const MomentOutlook>(risks(), *average, *context_);
    }
    store_.cache().keep({Content::outlook, game().rules(), "{}", outlook->blocks()}, kind, *context_);
    return outlook;
  });
}

}  // namespace yatz
