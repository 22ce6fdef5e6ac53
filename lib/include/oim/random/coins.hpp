#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "oim/random/stream.hpp"

namespace oim {

inline constexpr std::size_t kWorldsPerBlock = 256;

/// One bit for each world of a block. WorldMask{} is empty; default construction leaves it unset.
struct alignas(32) WorldMask {
  std::array<std::uint64_t, kWorldsPerBlock / 64> words;

  static constexpr WorldMask all() { return {{~0ULL, ~0ULL, ~0ULL, ~0ULL}}; }

  bool test(std::size_t world) const { return ((words[world / 64] >> (world % 64)) & 1) != 0; }
  void set(std::size_t world) { words[world / 64] |= 1ULL << (world % 64); }
  bool any() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }

  WorldMask without(const WorldMask& other) const {
    WorldMask rest = *this;
    for (std::size_t i = 0; i < words.size(); ++i) rest.words[i] &= ~other.words[i];
    return rest;
  }
  WorldMask& operator|=(const WorldMask& other) {
    for (std::size_t i = 0; i < words.size(); ++i) words[i] |= other.words[i];
    return *this;
  }
  bool operator==(const WorldMask&) const = default;
};

/// In how many of a block's worlds an item comes up heads: 256 p, rounded up or down at random.
/// `bits` is key.bits(item).
inline std::uint32_t heads_in_block(double probability, std::uint64_t bits) {
  constexpr int kFractionBits = 40;
  const auto scaled = static_cast<std::int64_t>(probability * kWorldsPerBlock * (1LL << kFractionBits));
  return static_cast<std::uint32_t>((scaled + (bits >> (64 - kFractionBits))) >> kFractionBits);
}

/// Flips the coin of each of `items` in all worlds of a block: masks[i] has the heads of items[i].
///
/// Within one world the coins are independent and have exactly the given probabilities. Across worlds they
/// form a Latin hypercube, which lowers the variance of a block's mean. Each (item, world) has a fixed
/// threshold under a key, so raising a probability only adds heads.
void flip_coins(std::span<const double> probabilities, std::span<const std::uint32_t> items, Key key,
                WorldMask* masks);

}  // namespace oim
