#pragma once

#include <array>
#include <bit>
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
  WorldMask operator&(const WorldMask& other) const { return without(all().without(other)); }
  bool operator==(const WorldMask&) const = default;
};

template <class Visit>
void for_each_world(const WorldMask& worlds, Visit visit) {
  for (std::size_t i = 0; i < worlds.words.size(); ++i) {
    for (std::uint64_t left = worlds.words[i]; left != 0; left &= left - 1)
      visit(64 * i + std::countr_zero(left));
  }
}

/// An item's coins in all worlds of a block: where their mask starts among the bytes of coin_patterns().
/// Searches on large graphs wait for memory, and a code takes an eighth of a mask's room.
using CoinCode = std::uint32_t;

const std::uint8_t* coin_patterns();
WorldMask heads_of(CoinCode code);

/// Flips the coin of each of `items` in all worlds of a block. An item of probability p comes up heads in
/// 256 p of them, rounded up or down at random.
///
/// Within one world the coins are independent and have the given probabilities, to within 2^-28.
/// Across worlds they form a Latin hypercube, which lowers the variance of a block's mean. Each
/// (item, world) has a fixed threshold under a key, so raising a probability only adds heads.
void flip_coins(std::span<const double> probabilities, std::span<const std::uint32_t> items, Key key,
                CoinCode* codes);

}  // namespace oim
