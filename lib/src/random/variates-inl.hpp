// Random numbers and logarithms for vector kernels, compiled once for each Highway target.
#if defined(OIM_VARIATES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef OIM_VARIATES_INL
#undef OIM_VARIATES_INL
#else
#define OIM_VARIATES_INL
#endif

#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace oim::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kMostLanes = 16;
constexpr hn::CappedTag<float, kMostLanes> kFloats;
constexpr hn::RebindToSigned<decltype(kFloats)> kInts;
constexpr hn::RebindToUnsigned<decltype(kFloats)> kWords;
using Floats = hn::Vec<decltype(kFloats)>;
using Words = hn::Vec<decltype(kWords)>;

/// A keyed hash of each counter. The multipliers are those of Wellons's triple32.
template <class Tag>
HWY_INLINE hn::Vec<Tag> hash(Tag tag, hn::Vec<Tag> counter, std::uint64_t key) {
  auto bits = hn::Add(counter, hn::Set(tag, static_cast<std::uint32_t>(key)));
  bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<17>(bits)), hn::Set(tag, 0xED5AD4BB));
  bits = hn::Xor(bits, hn::Set(tag, static_cast<std::uint32_t>(key >> 32)));
  bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<11>(bits)), hn::Set(tag, 0xAC4C1B51));
  bits = hn::Mul(hn::Xor(bits, hn::ShiftRight<15>(bits)), hn::Set(tag, 0x31848BAB));
  return hn::Xor(bits, hn::ShiftRight<14>(bits));
}

/// In (0, 1].
HWY_INLINE Floats uniform(Words counter, std::uint64_t key) {
  const Floats whole =
      hn::ConvertTo(kFloats, hn::BitCast(kInts, hn::ShiftRight<1>(hash(kWords, counter, key))));
  return hn::Mul(hn::Add(whole, hn::Set(kFloats, 0.5F)), hn::Set(kFloats, 0x1p-31F));
}

/// first + x (second + x (...)). Results must not depend on the target, so nothing is fused, and Highway's
/// own logarithm and exponential are of no use.
template <class... Rest>
HWY_INLINE Floats polynomial(Floats x, float first, Rest... rest) {
  if constexpr (sizeof...(rest) == 0) {
    return hn::Set(kFloats, first);
  } else {
    return hn::Add(hn::Mul(polynomial(x, rest...), x), hn::Set(kFloats, first));
  }
}

/// log2((1 + z) / (1 - z)) by its series; good to single precision for |z| < 0.18.
HWY_INLINE Floats log2_ratio(Floats z) {
  return hn::Mul(z, polynomial(hn::Mul(z, z), 2.8853900818F, 0.9617966939F, 0.5770780164F, 0.4121985831F));
}

HWY_INLINE Floats log2(Floats value) {
  const auto bits = hn::BitCast(kInts, value);
  const auto exponent =
      hn::ShiftRight<23>(hn::Sub(bits, hn::Set(kInts, 0x3F3504F3)));  // the bits of sqrt(1/2)
  const Floats mantissa = hn::BitCast(kFloats, hn::Sub(bits, hn::ShiftLeft<23>(exponent)));
  const Floats one = hn::Set(kFloats, 1);
  return hn::Add(hn::ConvertTo(kFloats, exponent),
                 log2_ratio(hn::Div(hn::Sub(mantissa, one), hn::Add(mantissa, one))));
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
