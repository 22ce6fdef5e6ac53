#pragma once

#include "oim/diffusion/world_block.hpp"
#include "oim/graph/structure.hpp"

namespace oim {

/// One search of a WorldBlock, as the vector kernel sees it.
struct Search {
  using NodeState = WorldBlock::NodeState;

  Search(WorldBlock& block, Direction direction);

  /// The coins of a node's arcs, flipped on first use.
  const WorldMask* coins_at(NodeId node);

  WorldBlock& block;
  const Adjacency& adjacency;
  WorldBlock::Coins& coins;
  NodeState* nodes;
  const WorldMask* settled;
  std::uint8_t* queued;
  NodeId* queue;
  NodeId* next_queue;
  NodeId* found_nodes;
  std::size_t queue_size;
  std::size_t found_count;
  std::uint64_t arcs_examined = 0;

 private:
  void flip(NodeId node);
};

inline const WorldMask* Search::coins_at(NodeId node) {
  if (coins.first_mask[node] == kNone) flip(node);
  return coins.masks.data() + coins.first_mask[node];
}

/// Runs a search to its end and returns the number of (node, world) pairs found.
std::uint64_t run_search(Search& search);

/// counts[node] += popcount(expanded and not settled), for each of `found`.
void count_found_worlds(std::span<const NodeId> found, const Search::NodeState* nodes,
                        const WorldMask* settled, std::uint32_t* counts);

/// The sum over i of 2^i popcount(digits[i] and worlds).
std::uint64_t weighted_popcount(std::span<const WorldMask> digits, const WorldMask& worlds);

}  // namespace oim
