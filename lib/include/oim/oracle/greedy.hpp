#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "oim/graph/graph.hpp"
#include "oim/random/stream.hpp"

namespace oim {

/// A monotone submodular function of a growing seed set, such as a sampled spread.
class Objective {
 public:
  Objective() = default;
  Objective(const Objective&) = delete;
  Objective& operator=(const Objective&) = delete;
  virtual ~Objective() = default;

  virtual double gain(NodeId node) = 0;
  virtual void take(NodeId node) = 0;
};

struct Pick {
  NodeId node;
  double gain;
};

/// Greedy maximisation with lazy evaluation (Minoux, 1978): gains only fall, so a stale gain is an upper
/// bound, and only the leader needs a fresh one. Equal gains are ordered at random.
class LazyGreedy {
 public:
  /// Each candidate comes with an upper bound on its gain.
  LazyGreedy(Objective& objective, std::vector<Pick> candidates, Key key);

  /// Takes the best candidate, `count` times.
  std::vector<Pick> take(std::size_t count);

  /// Removes the best candidate without taking it, if its gain is at least `floor`.
  std::optional<Pick> next(double floor);

 private:
  /// A gain in single precision and a random number below it, so that one comparison orders two candidates.
  struct Entry {
    std::uint64_t rank;
    NodeId node;

    float gain() const;
    bool operator<(const Entry& other) const { return rank < other.rank; }
  };

  Entry entry(NodeId node, float gain) const;
  void promote(float floor);
  void sink_leader(Entry leader);

  Objective& objective_;
  Key key_;
  std::vector<Pick> candidates_;
  std::vector<Entry> heap_;  ///< without candidates of low bound, which most runs never need to order
  float reserve_bound_ = 0;  ///< the highest bound among those; negative if there are none
};

Seeds nodes_of(std::span<const Pick> picks);
double total_gain(std::span<const Pick> picks);

}  // namespace oim
