#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "oim/core/buffer.hpp"
#include "oim/diffusion/reverse_sets.hpp"
#include "oim/graph/structure.hpp"
#include "oim/oracle/greedy.hpp"

namespace oim {

/// The number of reverse-reachable sets that the seeds meet. Every oracle on such sets maximises this.
///
/// Each seed has a place, counted from 0 in the order of taking. A seed owns the sets that it alone meets.
///
/// Lazy greedy asks about few nodes, so the lists of the sets that hold a node are built only for the most
/// frequent nodes, and for more of them when needed.
class Coverage final : public Objective {
 public:
  /// Call restart() next.
  explicit Coverage(const ReverseSets& sets) : sets_(sets), list_of_(sets.node_count()) {}

  /// No seeds, on the sets as they are now. `expected_nodes` is how many nodes the first index should hold.
  /// It also holds those in `least_count` sets or more.
  void restart(std::size_t expected_nodes, std::uint32_t least_count = kNone);

  double gain(NodeId node) override;
  void take(NodeId node) override;

  /// Puts `node` in the place of a seed.
  void replace(std::size_t place, NodeId node);

  std::span<const NodeId> seeds() const { return seeds_; }
  std::size_t met_count() const { return met_count_; }
  std::uint32_t owned(std::size_t place) const { return owned_[place]; }

  /// The sets that hold a node: how many no seed meets, and the owner's place for each that has one.
  struct Survey {
    std::uint32_t unmet = 0;
    std::span<const std::uint32_t> owners;  ///< valid until the next call
  };
  Survey survey(NodeId node);

  /// By slot: how many seeds meet each set of a batch; exact for 0 and 1.
  std::span<const std::uint8_t> meetings(std::size_t batch) const {
    return std::span(meetings_).subspan(batch * kWorldsPerBlock, kWorldsPerBlock);
  }

  /// The place of the seed that alone meets a set, or kNone.
  std::uint32_t owner(std::size_t batch, std::size_t slot) const {
    const std::size_t set = batch * kWorldsPerBlock + slot;
    return meetings_[set] == 1 ? places_[set] : kNone;
  }

  std::uint32_t least_indexed_count() const { return least_indexed_count_; }

  /// All nodes, with their gains as the first seed.
  std::vector<Pick> candidates() const;

 private:
  /// The lists of one stretch of batches, which one thread builds.
  struct Shard {
    std::vector<std::uint32_t> first;
    Buffer<std::uint32_t> sets;
  };

  void index_down_to(std::uint32_t count);
  void index_shard(Shard& shard, std::size_t first_batch, std::size_t end_batch) const;
  template <class Visit>
  void for_each_set(NodeId node, Visit visit);
  void enter(std::size_t place);
  void leave(std::size_t place);

  const ReverseSets& sets_;
  std::uint32_t least_indexed_count_ = 0;
  std::vector<std::uint32_t> list_of_;  ///< by node; 0 if it has no list
  std::vector<NodeId> listed_;
  std::vector<Shard> shards_;
  Seeds seeds_;
  std::size_t met_count_ = 0;
  std::vector<std::uint32_t> owned_;    ///< by place
  std::vector<std::uint8_t> meetings_;  ///< by set; a count that reaches 255 stays there
  Buffer<std::uint32_t> places_;        ///< by set that is met: the exclusive or of the seeds' places
  Buffer<std::uint32_t> owners_;
};

/// Greedy maximum coverage. Gains are numbers of sets.
std::vector<Pick> cover_greedily(const ReverseSets& sets, std::size_t seed_count, Key key);

/// The number of sets that `seeds` meet.
std::size_t count_covered(const ReverseSets& sets, std::span<const NodeId> seeds);

}  // namespace oim
