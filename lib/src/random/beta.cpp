// A beta variate is one gamma variate's share of two. Those are made as by Marsaglia and Tsang (2000), from
// the two normal variates of Box and Muller. A pair of which either is rejected is drawn again.
#include "oim/random/beta.hpp"

#include <algorithm>
#include <array>

#include "oim/core/parallel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "random/beta.cpp"
#include <hwy/foreach_target.h>

#include "random/variates-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace oim::HWY_NAMESPACE {

constexpr float kLn2 = 0.6931471806F;
constexpr std::size_t kPiece = 1024;

HWY_INLINE Floats all(float value) {
  return hn::Set(kFloats, value);
}

// The exponent is at most 120 in size.
HWY_INLINE Floats exp2(Floats exponent) {
  const Floats whole = hn::Floor(hn::Add(exponent, all(0.5F)));
  const Floats rest = polynomial(hn::Mul(hn::Sub(exponent, whole), all(kLn2)), 1.0F, 1.0F, 1 / 2.0F, 1 / 6.0F,
                                 1 / 24.0F, 1 / 120.0F, 1 / 720.0F);
  return hn::BitCast(kFloats,
                     hn::Add(hn::BitCast(kInts, rest), hn::ShiftLeft<23>(hn::ConvertTo(kInts, whole))));
}

// Negative if it is rejected. A shape below 1 is taken as one more.
HWY_INLINE Floats try_gamma(Floats shape, Floats normal, Floats chance) {
  const Floats centre = hn::Add(shape, hn::IfThenElse(hn::Lt(shape, all(1)), all(2 / 3.0F), all(-1 / 3.0F)));
  const Floats step = hn::Div(normal, hn::Sqrt(hn::Mul(centre, all(9))));
  const Floats root = hn::Add(step, all(1));
  // ln(1 + step) less its first three terms. For a small step, the subtraction would leave only rounding.
  const Floats square = hn::Mul(step, step);
  const Floats rest = hn::IfThenElse(
      hn::Lt(hn::Abs(step), all(0.125F)),
      hn::Mul(hn::Mul(square, square), polynomial(step, -1 / 4.0F, 1 / 5.0F, -1 / 6.0F, 1 / 7.0F)),
      hn::Sub(hn::Mul(log2(hn::Max(root, all(1e-30F))), all(kLn2)),
              hn::Mul(step, polynomial(step, 1.0F, -1 / 2.0F, 1 / 3.0F))));
  const auto accepted = hn::Lt(log2(chance), hn::Mul(hn::Mul(centre, all(3 / kLn2)), rest));
  return hn::IfThenElse(accepted, hn::Mul(hn::Mul(centre, root), hn::Mul(root, root)), all(-1));
}

// Gamma(a) is Gamma(a + 1) U^(1/a). The powers stay logarithms, or tiny shapes would give 0/0.
HWY_INLINE Floats log_power(Floats shape, Floats chance) {
  return hn::IfThenElseZero(hn::Lt(shape, all(1)), hn::Div(log2(chance), shape));
}

// Negative if it is rejected.
HWY_INLINE Floats try_beta(Floats alpha, Floats beta, Words item, const std::array<std::uint64_t, 6>& keys) {
  const Floats radius = hn::Sqrt(hn::Abs(hn::Mul(log2(uniform(item, keys[0])), all(2 * kLn2))));
  const Floats half_angle = hn::Mul(hn::Sub(uniform(item, keys[1]), all(0.5F)), all(3.1415926536F));
  const Floats square = hn::Mul(half_angle, half_angle);
  const Floats sine = hn::Mul(half_angle, polynomial(square, 1.0F, -1 / 6.0F, 1 / 120.0F, -1 / 5040.0F,
                                                     1 / 362880.0F, -1 / 39916800.0F));
  const Floats cosine =
      polynomial(square, 1.0F, -1 / 2.0F, 1 / 24.0F, -1 / 720.0F, 1 / 40320.0F, -1 / 3628800.0F);
  const Floats first =
      try_gamma(alpha, hn::Mul(hn::Add(radius, radius), hn::Mul(sine, cosine)), uniform(item, keys[2]));
  Floats second = try_gamma(beta, hn::Mul(radius, hn::Mul(hn::Sub(cosine, sine), hn::Add(cosine, sine))),
                            uniform(item, keys[3]));
  const auto accepted = hn::Gt(hn::Min(first, second), hn::Zero(kFloats));
  if (!hn::AllFalse(kFloats, hn::Lt(hn::Min(alpha, beta), all(1)))) {
    const Floats power =
        hn::Sub(log_power(beta, uniform(item, keys[4])), log_power(alpha, uniform(item, keys[5])));
    second = hn::Mul(second, exp2(hn::Min(hn::Max(power, all(-80)), all(80))));
  }
  return hn::IfThenElse(accepted, hn::Div(first, hn::Add(first, second)), all(-1));
}

void draw_piece(double alpha, double beta, const double* seen, const double* live, std::size_t first, Key key,
                std::span<double> weights) {
  alignas(64) std::array<float, kPiece> alphas;
  alignas(64) std::array<float, kPiece> betas;
  alignas(64) std::array<float, kPiece> draws;
  alignas(64) std::array<std::uint32_t, kPiece> items;
  std::size_t count = weights.size();
  for (std::size_t i = 0; i < count; ++i) {
    alphas[i] = static_cast<float>(alpha + live[i]);
    betas[i] = static_cast<float>(beta + (seen[i] - live[i]));
    items[i] = static_cast<std::uint32_t>(first + i);
  }
  for (std::uint64_t attempt = 0; count > 0; ++attempt) {
    for (std::size_t i = count; i % kMostLanes != 0; ++i) alphas[i] = betas[i] = items[i] = 1;
    std::array<std::uint64_t, 6> keys{};
    for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = key.bits(attempt * keys.size() + i);
    for (std::size_t i = 0; i < count; i += hn::Lanes(kFloats)) {
      hn::Store(try_beta(hn::Load(kFloats, &alphas[i]), hn::Load(kFloats, &betas[i]),
                         hn::Load(kWords, &items[i]), keys),
                kFloats, &draws[i]);
    }
    if (attempt == 0) {
      std::copy_n(draws.begin(), count, weights.begin());
    } else {
      for (std::size_t i = 0; i < count; ++i) weights[items[i] - first] = draws[i];
    }
    std::size_t left = 0;
    for (std::size_t i = 0; i < count; i += hn::Lanes(kFloats)) {
      const auto rejected =
          hn::And(hn::Lt(hn::Load(kFloats, &draws[i]), all(0)), hn::FirstN(kFloats, count - i));
      hn::CompressStore(hn::Load(kFloats, &alphas[i]), rejected, kFloats, &alphas[left]);
      hn::CompressStore(hn::Load(kFloats, &betas[i]), rejected, kFloats, &betas[left]);
      left += hn::CompressStore(hn::Load(kWords, &items[i]), hn::RebindMask(kWords, rejected), kWords,
                                &items[left]);
    }
    count = left;
  }
}

void draw_range(double alpha, double beta, std::span<const double> seen, std::span<const double> live,
                std::size_t begin, std::size_t end, Key key, std::span<double> weights) {
  for (std::size_t first = begin; first < end; first += kPiece)
    draw_piece(alpha, beta, &seen[first], &live[first], first, key,
               weights.subspan(first, std::min(kPiece, end - first)));
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oim {

HWY_EXPORT(draw_range);

void draw_betas(double alpha, double beta, std::span<const double> seen, std::span<const double> live,
                Key key, std::span<double> weights) {
  parallel_ranges(weights.size(), 1 << 15, [&](std::size_t begin, std::size_t end) {
    HWY_DYNAMIC_DISPATCH(draw_range)(alpha, beta, seen, live, begin, end, key, weights);
  });
}

}  // namespace oim
#endif
