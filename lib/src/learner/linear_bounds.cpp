#include "learner/linear_bounds.hpp"

#include <algorithm>
#include <array>

#include "oim/core/parallel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "learner/linear_bounds.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace oim::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kTile = Features::kTile;
constexpr hn::CappedTag<float, kTile> kFloats;

HWY_INLINE auto dot(const float* row, const float* lanes, std::size_t length) {
  auto sum = hn::Zero(kFloats);
  for (std::size_t i = 0; i < length; ++i)
    sum = hn::Add(sum, hn::Mul(hn::Set(kFloats, row[i]), hn::Load(kFloats, lanes + i * kTile)));
  return sum;
}

// Each lane holds one arc, so the products need no shuffle.
void bound_tiles(const float* tile, std::span<const float> theta, std::span<const float> root, float radius,
                 std::span<double> weights) {
  const std::size_t dimension = theta.size();
  alignas(64) std::array<float, kTile> bounds{};
  for (std::size_t first = 0; first < weights.size(); first += kTile, tile += dimension * kTile) {
    for (std::size_t lane = 0; lane < kTile; lane += hn::Lanes(kFloats)) {
      auto squares = hn::Zero(kFloats);
      for (std::size_t start = 0, length = 1; start < root.size(); start += length++) {
        const auto coordinate = dot(&root[start], tile + lane, length);
        squares = hn::Add(squares, hn::Mul(coordinate, coordinate));
      }
      const auto bound = hn::Add(dot(theta.data(), tile + lane, dimension),
                                 hn::Mul(hn::Set(kFloats, radius), hn::Sqrt(squares)));
      hn::Store(hn::Min(hn::Max(bound, hn::Zero(kFloats)), hn::Set(kFloats, 1)), kFloats, &bounds[lane]);
    }
    if (first + kTile <= weights.size()) {
      std::ranges::copy(bounds, &weights[first]);
    } else {
      std::copy_n(bounds.begin(), weights.size() - first, &weights[first]);
    }
  }
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oim {

HWY_EXPORT(bound_tiles);

void compute_linear_bounds(const Features& features, std::span<const float> theta,
                           std::span<const float> root, float radius, std::span<double> weights) {
  parallel_ranges(weights.size(), 2048 * Features::kTile, [&](std::size_t begin, std::size_t end) {
    HWY_DYNAMIC_DISPATCH(bound_tiles)
    (&features.tiles()[begin * theta.size()], theta, root, radius, weights.subspan(begin, end - begin));
  });
}

}  // namespace oim
#endif
