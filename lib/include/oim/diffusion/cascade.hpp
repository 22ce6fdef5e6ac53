#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "oim/graph/graph.hpp"
#include "oim/random/stream.hpp"

namespace oim {

struct Observation {
  ArcId arc;
  bool live;
};

/// What a learner sees of one round: the coin of every arc that leaves an influenced node.
struct Cascade {
  std::size_t seed_count = 0;
  std::vector<NodeId> influenced;         ///< the seeds first, then breadth first
  std::vector<Observation> observations;  ///< grouped by tail, in the order of `influenced`
};

/// Runs independent cascades one at a time, reusing its memory.
class CascadeSimulator {
 public:
  CascadeSimulator(const Graph& graph, Weights weights);

  /// An arc's coin depends on `coins` and the arc alone, so seed sets that share a key share a world.
  /// The result is valid until the next call.
  const Cascade& run(std::span<const NodeId> seeds, Key coins);

  /// The size of that cascade, without the cost of its feedback. This too ends the last result's validity.
  std::size_t count_influenced(std::span<const NodeId> seeds, Key coins);

 private:
  /// Up to 64 arcs of one tail.
  struct Flips {
    ArcId first;
    std::uint32_t count;
    std::uint64_t live;
  };

  void influence(NodeId node);

  const Graph& graph_;
  Weights weights_;
  std::vector<std::uint8_t> influenced_;
  std::vector<Flips> flips_;
  Cascade cascade_;
};

}  // namespace oim
