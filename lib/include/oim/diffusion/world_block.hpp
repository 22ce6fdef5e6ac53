#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "oim/core/buffer.hpp"
#include "oim/diffusion/world_counts.hpp"
#include "oim/graph/graph.hpp"
#include "oim/random/coins.hpp"

namespace oim {

/// Nodes, each in some of a block's worlds. A node may stand more than once.
struct NodesInWorlds {
  std::vector<NodeId> nodes;
  Buffer<WorldMask> worlds;
};

/// 256 sampled worlds that are searched at once, each as one bit of a mask.
///
/// A search finds (node, world) pairs beyond those that are settled. It ends with settle(), which keeps
/// them, or forget(). Coins are flipped when a search first needs them, so small cascades in a large graph
/// stay cheap. Both directions see the same worlds.
class WorldBlock {
 public:
  explicit WorldBlock(const Graph& graph);

  /// The most bytes that a block can come to hold.
  static std::size_t footprint(const Graph& graph);

  /// New worlds, with nothing settled. `weights` must outlive their use.
  void draw(Weights weights, Key key);

  /// Settles a node without following its arcs, so that searches in these worlds stop at it.
  void close(NodeId node, const WorldMask& worlds = WorldMask::all());

  /// The same worlds, with nothing settled.
  void unsettle();

  void start_at(NodeId node, const WorldMask& worlds = WorldMask::all());

  /// Follows live arcs from the starts, and returns the number of pairs found.
  std::uint64_t search(Direction direction);

  /// Starts at `seeds` in all worlds and searches forward.
  std::uint64_t search_from(std::span<const NodeId> seeds);

  std::span<const NodeId> found_nodes() const { return {found_nodes_.data(), found_count_}; }
  WorldMask found(NodeId node) const { return expanded_[node].without(settled_[node]); }
  void append_found(NodesInWorlds& list) const;
  PerWorld found_per_world() const;

  const WorldMask& settled(NodeId node) const { return settled_[node]; }

  void settle();
  void forget();

  /// Arcs examined so far, each for a whole block: a measure of work that no clock disturbs.
  std::uint64_t work() const { return work_; }

 private:
  friend struct Search;

  struct Coins {
    Buffer<CoinCode> codes;             ///< in the order of the direction's adjacency
    std::vector<std::uint8_t> flipped;  ///< by node
    bool all_flipped = false;
  };

  const Graph* graph_;
  Weights weights_;
  Key key_{0};
  std::array<Coins, 2> coins_;
  Buffer<WorldMask> offered_;   ///< by node: the worlds in which a live arc or a start has reached it
  Buffer<WorldMask> expanded_;  ///< those for which that was passed on
  Buffer<WorldMask> settled_;
  bool any_settled_ = false;
  std::vector<NodeId> queue_;
  std::vector<NodeId> next_queue_;
  std::size_t queue_size_ = 0;
  std::vector<std::uint8_t> queued_;
  std::vector<NodeId> found_nodes_;
  std::size_t found_count_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace oim
