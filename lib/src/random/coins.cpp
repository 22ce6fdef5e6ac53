// Each item ranks the 256 worlds by one of a few fixed permutations, rotated at random, and is heads in the
// worlds of lowest rank. The rotation makes a world's rank uniform and independent between items, so one
// hash and a few byte comparisons replace 256 random numbers.
#include "oim/random/coins.hpp"

#include <algorithm>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "random/coins.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef OIM_COINS_SHARED
#define OIM_COINS_SHARED
namespace oim {
namespace {

constexpr std::size_t kPermutations = 32;
constexpr int kLowestRank = -128;  // ranks are signed bytes, which every target compares in one step

// Each permutation stands twice in a row, so that a rotation is an offset.
using RankTable = std::array<std::array<std::int8_t, 2 * kWorldsPerBlock>, kPermutations>;

RankTable make_rank_table() {
  RankTable table{};
  Stream stream(Key(0).with("ranks"));
  for (auto& row : table) {
    const std::span<std::int8_t> ranks(row.data(), kWorldsPerBlock);
    std::iota(ranks.begin(), ranks.end(), kLowestRank);
    stream.shuffle(ranks);
    std::ranges::copy(ranks, row.begin() + kWorldsPerBlock);
  }
  return table;
}

}  // namespace
}  // namespace oim
#endif

HWY_BEFORE_NAMESPACE();
namespace oim::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

HWY_INLINE void mark_ranks_below(const std::int8_t* ranks, std::int8_t limit, WorldMask& mask) {
#if HWY_TARGET == HWY_SCALAR
  mask = WorldMask{};
  for (std::size_t world = 0; world < kWorldsPerBlock; ++world) {
    if (ranks[world] < limit) mask.set(world);
  }
#else
  const hn::CappedTag<std::int8_t, 64> bytes;
  auto* bits = reinterpret_cast<std::uint8_t*>(mask.words.data());
  const auto limits = hn::Set(bytes, limit);
  for (std::size_t world = 0; world < kWorldsPerBlock; world += hn::Lanes(bytes)) {
    hn::StoreMaskBits(bytes, hn::Lt(hn::LoadU(bytes, ranks + world), limits), bits + world / 8);
  }
#endif
}

void flip_items(const RankTable& table, const double* probabilities, std::span<const std::uint32_t> items,
                Key key, WorldMask* masks) {
  for (const std::uint32_t item : items) {
    const std::uint64_t bits = key.bits(item);
    const std::uint32_t heads = heads_in_block(probabilities[item], bits);
    if (HWY_UNLIKELY(heads == kWorldsPerBlock)) {
      *masks++ = WorldMask::all();
      continue;
    }
    const std::int8_t* ranks = &table[(bits / kWorldsPerBlock) % kPermutations][bits % kWorldsPerBlock];
    mark_ranks_below(ranks, static_cast<std::int8_t>(kLowestRank + static_cast<int>(heads)), *masks++);
  }
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oim {

HWY_EXPORT(flip_items);

void flip_coins(std::span<const double> probabilities, std::span<const std::uint32_t> items, Key key,
                WorldMask* masks) {
  static const RankTable table = make_rank_table();
  HWY_DYNAMIC_DISPATCH(flip_items)(table, probabilities.data(), items, key, masks);
}

}  // namespace oim
#endif
