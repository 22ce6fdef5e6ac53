#pragma once

#include <span>
#include <vector>

#include "oim/diffusion/scratch_blocks.hpp"

namespace oim {

/// Reverse-reachable sets for roots inside large cascades, where such sets are heavy and nearly all alike.
///
/// A giant is what one node, its hub, reaches in a world beyond the giants of earlier hubs. One root is drawn
/// uniformly from it, and that root's set stands for the whole giant. This is stratified sampling, so the
/// choice of hubs affects the cost and the noise, but never the mean.
class GiantSets {
 public:
  /// One hub's giants in a block of worlds.
  struct Giant {
    NodeId hub = 0;
    std::size_t block = 0;
    PerWorld sizes{};
    double mean_size = 0;
    std::size_t first_reached = 0;  ///< its nodes, as a stretch of reached()[block]
    std::size_t end_reached = 0;
    NodesInWorlds members;  ///< of the sets
  };

  /// The worlds in which a node belongs to the sets of giants()[giant].
  struct Membership {
    const WorldMask* worlds;
    std::size_t giant;
  };

  explicit GiantSets(const Graph& graph) : graph_(graph), scratch_(graph) {}

  /// Back to no hubs. `weights` must outlive their use.
  void restart(Weights weights, Key key);

  /// Adds the first node, and each later one that the hubs mostly miss. Drops all blocks but the first.
  void add_hubs(std::span<const NodeId> nodes);

  void grow_to(std::size_t block_count);

  bool empty() const { return hubs_.empty(); }
  std::size_t hub_count() const { return hubs_.size(); }
  std::size_t block_count() const { return reached_.size(); }
  double world_count() const { return static_cast<double>(block_count() * kWorldsPerBlock); }

  std::span<const Giant> giants() const { return giants_; }
  std::span<const NodesInWorlds> reached() const { return reached_; }
  std::span<const Membership> memberships(NodeId node) const {
    if (empty()) return {};
    return {memberships_.data() + first_membership_[node], memberships_.data() + first_membership_[node + 1]};
  }

  /// The share of the worlds in which a node is in no giant.
  double outside(NodeId node) const { return empty() ? 1 : 1 - inside_[node] / world_count(); }

  /// The entries of all lists.
  std::size_t entry_count() const { return entry_count_; }

  /// Arcs examined so far, each for a whole block.
  std::uint64_t work() const { return scratch_.work(); }

 private:
  void sample_block(std::size_t block);
  void sample_giant(WorldBlock& worlds, Giant& giant);
  void index();

  const Graph& graph_;
  Weights weights_;
  Key key_{0};
  std::vector<NodeId> hubs_;
  std::vector<Giant> giants_;  ///< block by block
  std::vector<NodesInWorlds> reached_;
  std::vector<std::uint32_t> first_membership_;
  std::vector<Membership> memberships_;
  std::vector<std::uint32_t> inside_;
  std::size_t entry_count_ = 0;
  ScratchBlocks scratch_;
};

}  // namespace oim
