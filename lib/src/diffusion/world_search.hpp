#pragma once

#include "oim/diffusion/world_block.hpp"

namespace oim {

/// One search of a WorldBlock, as the vector kernel sees it.
struct Search {
  Search(WorldBlock& block, Direction direction);

  /// The coins of a node's arcs, flipped on first use.
  const CoinCode* coins_at(NodeId node);

  /// Cheaper than node by node, once a search covers much of the graph.
  void flip_all();

  WorldBlock& block;
  const Adjacency& adjacency;
  WorldBlock::Coins& coins;
  const std::uint8_t* patterns;
  WorldMask* offered;
  WorldMask* expanded;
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

inline const CoinCode* Search::coins_at(NodeId node) {
  if (coins.flipped[node] == 0) flip(node);
  return coins.codes.data() + adjacency.first[node];
}

/// Runs a search to its end and returns the number of (node, world) pairs found.
std::uint64_t run_search(Search& search);

}  // namespace oim
