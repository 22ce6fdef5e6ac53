#include "oim/diffusion/world_counts.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "diffusion/world_counts.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace oim::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// The lanes whose worlds, from `first` on, are in the mask.
template <class Tag>
HWY_INLINE auto lanes_in(Tag tag, const WorldMask& mask, std::size_t first) {
  const std::uint64_t bits = mask.words[first / 64] >> (first % 64);
  return hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
}

void tally_worlds(std::span<const WorldMask> masks, PerWorld& counts) {
  constexpr std::size_t kMostInByte = 255;
  const hn::CappedTag<std::uint8_t, 64> bytes;
  const auto one = hn::Set(bytes, 1);
  for (; !masks.empty(); masks = masks.subspan(std::min(masks.size(), kMostInByte))) {
    alignas(64) std::array<std::uint8_t, kWorldsPerBlock> sums;
    for (std::size_t world = 0; world < kWorldsPerBlock; world += hn::Lanes(bytes)) {
      auto sum = hn::Zero(bytes);
      for (const WorldMask& mask : masks.first(std::min(masks.size(), kMostInByte)))
        sum = hn::Add(sum, hn::IfThenElseZero(lanes_in(bytes, mask, world), one));
      hn::Store(sum, bytes, &sums[world]);
    }
    for (std::size_t world = 0; world < kWorldsPerBlock; ++world) counts[world] += sums[world];
  }
}

// A sum over 64 worlds fits in 32 bits. Each lane tests its own bit, in a word that all lanes share.
std::uint64_t sum_worlds(const PerWorld& counts, const WorldMask& worlds) {
  const hn::CappedTag<std::uint32_t, 16> words;
  const auto first_bits = hn::Shl(hn::Set(words, 1), hn::Iota(words, 0));
  std::uint64_t total = 0;
  for (std::size_t first = 0; first < kWorldsPerBlock; first += 64) {
    auto sum = hn::Zero(words);
    for (std::size_t half = 0; half < 64; half += 32) {
      const auto bits = hn::Set(words, static_cast<std::uint32_t>(worlds.words[first / 64] >> half));
      for (std::size_t bit = 0; bit < 32; bit += hn::Lanes(words)) {
        const auto inside = hn::TestBit(bits, hn::ShiftLeftSame(first_bits, static_cast<int>(bit)));
        sum = hn::Add(sum, hn::IfThenElseZero(inside, hn::LoadU(words, &counts[first + half + bit])));
      }
    }
    total += hn::GetLane(hn::SumOfLanes(words, sum));
  }
  return total;
}

std::uint32_t count_bits(const WorldMask& worlds) {
  std::size_t count = 0;
  for (const std::uint64_t word : worlds.words) count += hwy::PopCount(word);
  return static_cast<std::uint32_t>(count);
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oim {

HWY_EXPORT(tally_worlds);
HWY_EXPORT(sum_worlds);
HWY_EXPORT(count_bits);

void add_per_world(std::span<const WorldMask> masks, PerWorld& counts) {
  HWY_DYNAMIC_DISPATCH(tally_worlds)(masks, counts);
}

std::uint64_t sum_over(const PerWorld& counts, const WorldMask& worlds) {
  return worlds.any() ? HWY_DYNAMIC_DISPATCH(sum_worlds)(counts, worlds) : 0;
}

std::uint32_t count_worlds(const WorldMask& worlds) {
  return HWY_DYNAMIC_DISPATCH(count_bits)(worlds);
}

}  // namespace oim
#endif
