// Each item ranks the 256 worlds by one of a few fixed permutations, rotated at random, and is heads in the
// worlds of lowest rank. The rotation makes a world's rank uniform and independent between items, so one
// hash replaces 256 random numbers. All masks that can come of this are made once.
#include "oim/random/coins.hpp"

#include <cstring>
#include <numeric>

#include "oim/core/buffer.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "random/coins.cpp"
#include <hwy/foreach_target.h>

#include "random/variates-inl.hpp"

#ifndef OIM_COINS_SHARED
#define OIM_COINS_SHARED
namespace oim {
namespace {

// A mask stands twice in a cache line, so that a rotation by whole bytes is an offset. Each of the eight
// rotations by bits has a line of its own.
constexpr std::size_t kMaskBytes = sizeof(WorldMask);
constexpr std::size_t kLineBytes = 2 * kMaskBytes;
constexpr std::size_t kPermutations = 8;
constexpr std::size_t kLines = 8 * kPermutations;  // for each number of heads

Buffer<WorldMask> make_patterns() {
  Buffer<WorldMask> patterns(2 * kLines * (kWorldsPerBlock + 1), WorldMask{});
  Stream stream(Key(0).with("ranks"));
  std::array<std::uint8_t, kWorldsPerBlock> worlds{};
  std::ranges::iota(worlds, 0);
  for (std::size_t line = 0; line < kLines; ++line) {
    if (line % 8 == 0) stream.shuffle(std::span<std::uint8_t>(worlds));
    WorldMask mask{};
    for (std::size_t heads = 1; heads <= kWorldsPerBlock; ++heads) {
      mask.set((worlds[heads - 1] + line % 8) % kWorldsPerBlock);
      patterns[2 * (heads * kLines + line)] = patterns[2 * (heads * kLines + line) + 1] = mask;
    }
  }
  return patterns;
}

}  // namespace
}  // namespace oim
#endif

HWY_BEFORE_NAMESPACE();
namespace oim::HWY_NAMESPACE {

// The low bits of the hash pick the permutation and the rotation, and the others round the number of heads.
constexpr int kFractionBits = 20;

HWY_INLINE std::int32_t scaled_heads(double probability) {
  return static_cast<std::int32_t>(probability * (kWorldsPerBlock << kFractionBits));
}

template <class Tag>
HWY_INLINE hn::Vec<Tag> code_of(Tag tag, hn::Vec<Tag> scaled, hn::Vec<Tag> item, std::uint64_t key) {
  const auto bits = hash(tag, item, key);
  const auto heads = hn::ShiftRight<kFractionBits>(hn::Add(scaled, hn::ShiftRight<32 - kFractionBits>(bits)));
  return hn::Add(hn::ShiftLeft<std::countr_zero(kLines * kLineBytes)>(heads),
                 hn::And(bits, hn::Set(tag, kLines * kLineBytes - 1 - kMaskBytes)));
}

// The codes' places first hold the scaled numbers of heads.
void encode(const double* probabilities, std::span<const std::uint32_t> items, std::uint64_t key,
            CoinCode* codes) {
  const std::size_t whole = items.size() / kMostLanes * kMostLanes;
  for (std::size_t i = 0; i < whole; ++i) codes[i] = scaled_heads(probabilities[items[i]]);
  for (std::size_t i = 0; i < whole; i += hn::Lanes(kWords)) {
    hn::StoreU(code_of(kWords, hn::LoadU(kWords, codes + i), hn::LoadU(kWords, &items[i]), key), kWords,
               codes + i);
  }
  const hn::CappedTag<std::uint32_t, 1> one;
  for (std::size_t i = whole; i < items.size(); ++i) {
    codes[i] = hn::GetLane(
        code_of(one, hn::Set(one, scaled_heads(probabilities[items[i]])), hn::Set(one, items[i]), key));
  }
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oim {

HWY_EXPORT(encode);

const std::uint8_t* coin_patterns() {
  static const Buffer<WorldMask> patterns = make_patterns();
  return reinterpret_cast<const std::uint8_t*>(patterns.data());
}

WorldMask heads_of(CoinCode code) {
  WorldMask mask;
  std::memcpy(&mask, coin_patterns() + code, kMaskBytes);
  return mask;
}

void flip_coins(std::span<const double> probabilities, std::span<const std::uint32_t> items, Key key,
                CoinCode* codes) {
  HWY_DYNAMIC_DISPATCH(encode)(probabilities.data(), items, key.bits(0), codes);
}

}  // namespace oim
#endif
