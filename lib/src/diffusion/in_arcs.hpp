#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "oim/core/buffer.hpp"
#include "oim/graph/graph.hpp"

namespace oim {

/// A place among a node's in-arcs. It skips over them geometrically at the rate of a ceiling, which no arc
/// ahead exceeds, and an arc that it lands on is live with its share of that rate.
struct Cursor {
  std::uint32_t next;
  std::uint32_t end;
  float skip_scale;    ///< 1 / -log2(1 - ceiling): turns an exponential variate into a skip
  std::uint16_t rank;  ///< of the ceiling, if the arcs are ranked
  std::uint16_t slot;  ///< of the set that the cursor grows
};

/// All in-arcs, in the cheapest form to sample from that their weights allow.
struct InArcTable {
  enum class Form : std::uint8_t {
    kEqual,   ///< a node's arcs share one weight, which is its ceiling
    kFlat,    ///< one ceiling serves all arcs
    kRanked,  ///< a node's arcs fall in weight, and the ceiling falls with them
  };
  struct RankedArc {
    NodeId tail;
    float weight;
  };

  /// Ceilings are 1, 3/4, 1/2, 3/8 and so on, so that a weight's rank is read off its bits.
  static constexpr std::uint32_t kRanks = 64;
  static constexpr std::uint32_t kOne = std::bit_cast<std::uint32_t>(1.0F);
  static std::uint32_t rank_of(float weight) {
    return std::min((kOne - (std::bit_cast<std::uint32_t>(weight) & ~(1U << 31))) >> 22, kRanks - 1);
  }
  static float ceiling_of(std::uint32_t rank) { return std::bit_cast<float>(kOne - (rank << 22)); }

  /// The weights must outlive their use.
  void fill(const Graph& graph, Weights arc_weights);

  Form form = Form::kEqual;
  Buffer<Cursor> starts;  ///< by node
  const Adjacency* in = nullptr;
  const double* weights = nullptr;
  float flat_ceiling = 0;
  Buffer<RankedArc> ranked;  ///< without those of weight 0
  std::array<float, kRanks> skip_scales{};
};

}  // namespace oim
