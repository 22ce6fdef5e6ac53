#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace oim {

/// The name of a random stream, built from what it is for: Key(seed).with("coins").with(run).with(round).
/// Equal names give equal numbers on every thread and machine. The mixing is SplitMix64 (Steele et al.,
/// 2014).
class Key {
 public:
  constexpr explicit Key(std::uint64_t rng_seed) : state_(mix(rng_seed + kGamma)) {}

  constexpr Key with(std::uint64_t part) const { return Key(state_ ^ mix(part + 2 * kGamma)); }
  constexpr Key with(std::string_view part) const {
    Key key = with(part.size());
    for (const char letter : part) key = key.with(static_cast<unsigned char>(letter));
    return key;
  }

  /// The stream's number at position `item`, in constant time.
  constexpr std::uint64_t bits(std::uint64_t item) const { return mix(state_ + item * kGamma); }
  /// The same as a uniform number in [0, 1).
  constexpr double uniform(std::uint64_t item) const {
    return static_cast<double>(static_cast<std::int64_t>(bits(item) >> 11)) * 0x1p-53;
  }

 private:
  static constexpr std::uint64_t kGamma = 0x9E3779B97F4A7C15;

  static constexpr std::uint64_t mix(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
  }

  std::uint64_t state_;
};

/// Reads a key's numbers in order. It is a uniform random bit generator, so Boost.Random accepts it.
class Stream {
 public:
  using result_type = std::uint64_t;  // NOLINT(readability-identifier-naming): the standard's name

  explicit Stream(Key key) : key_(key) {}

  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
  result_type operator()() { return key_.bits(position_++); }

  double uniform() { return key_.uniform(position_++); }
  std::uint32_t below(std::size_t bound) {
    return static_cast<std::uint32_t>(uniform() * static_cast<double>(bound));
  }
  double normal();
  double beta(double alpha, double beta);

  /// `count` distinct numbers below `bound`; every such set is equally likely.
  std::vector<std::uint32_t> distinct(std::size_t count, std::size_t bound);

  template <class Item>
  void shuffle(std::span<Item> items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  Key key_;
  std::uint64_t position_ = 0;
};

}  // namespace oim
