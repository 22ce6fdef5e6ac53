#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "oim/core/buffer.hpp"
#include "oim/diffusion/reverse_sets.hpp"
#include "oim/oracle/greedy.hpp"

namespace oim {

/// The number of reverse-reachable sets that the seeds meet. Every oracle on such sets maximises this.
///
/// Lazy greedy asks about few nodes, so the lists of the sets that hold a node are built only for the most
/// frequent nodes, and for more of them when needed.
class Coverage final : public Objective {
 public:
  /// `expected_nodes` is how many nodes the first index should hold.
  Coverage(const ReverseSets& sets, std::size_t expected_nodes);

  double gain(NodeId node) override;
  void take(NodeId node) override;

  /// Back to no seeds; the index stays.
  void clear();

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
  void index_shard(Shard& shard, std::size_t first_batch, std::size_t end_batch,
                   std::size_t list_count) const;
  template <class Visit>
  void for_each_set(NodeId node, Visit visit);

  const ReverseSets& sets_;
  std::uint32_t least_indexed_count_ = 0;
  std::vector<std::uint32_t> list_of_;  ///< by node; 0 if it has no list
  std::vector<Shard> shards_;
  std::vector<std::uint8_t> covered_;
};

/// Greedy maximum coverage. Gains are numbers of sets.
std::vector<Pick> cover_greedily(const ReverseSets& sets, std::size_t seed_count, Key key);

/// The number of sets that `seeds` meet.
std::size_t count_covered(const ReverseSets& sets, std::span<const NodeId> seeds);

}  // namespace oim
