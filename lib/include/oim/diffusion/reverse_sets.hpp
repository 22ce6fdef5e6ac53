#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "oim/core/buffer.hpp"
#include "oim/diffusion/world_block.hpp"
#include "oim/graph/graph.hpp"
#include "oim/random/stream.hpp"

namespace oim {

struct InArcTable;
struct ReverseSearch;

/// Up to 256 reverse-reachable sets as unsorted pairs: nodes[i] belongs to the set slots[i].
struct SetBatch {
  std::span<const NodeId> nodes;
  std::span<const std::uint8_t> slots;
  std::size_t root_count = 0;  ///< the roots stand first
};

enum class Roots : std::uint8_t {
  kIndependent,  ///< uniformly random, as the published guarantees assume
  kBalanced,     ///< every node equally often, which lowers the variance
};

/// Limits on where sets start and grow.
struct SetScope {
  /// What forward searches reached in blocks of worlds. Each set lives in one of those worlds and avoids what
  /// was reached there, so the sets estimate the spread beyond it. That is exact, because a forward search
  /// reveals no coin between the other nodes.
  std::span<const NodesInWorlds> blocks;

  /// Without blocks: a set that meets this node keeps only it and the root (Guo et al., SIGMOD 2020). The
  /// sets then estimate the spread of seeds that include it, and understate that of others.
  std::optional<NodeId> sentinel;

  /// Roots are drawn from this list rather than from all nodes.
  std::span<const NodeId> root_choices;
};

/// Reverse-reachable sets (Borgs et al., SODA 2014): the nodes that reach a root in a fresh random world.
/// The share of the sets that seeds meet, times the number of nodes, is an unbiased estimate of their spread.
class ReverseSets {
 public:
  static constexpr std::size_t kUnlimited = std::numeric_limits<std::size_t>::max();

  explicit ReverseSets(const Graph& graph);
  ReverseSets(const ReverseSets&) = delete;
  ReverseSets& operator=(const ReverseSets&) = delete;
  ~ReverseSets();

  /// `weights` must outlive their use. Call restart() next.
  void set_weights(Weights weights);

  /// Drops all sets. What `scope` points to must outlive its use.
  void restart(Key key, Roots roots, const SetScope& scope = {});

  /// Lets later sets live in a longer list of blocks.
  void add_blocks(std::span<const NodesInWorlds> blocks);

  /// Samples whole batches until there are `count` sets. A batch that tries more than `max_batch_work` arcs
  /// is cut short; then the result is false, and the sets estimate nothing until restart().
  bool grow_to(std::size_t count, std::size_t max_batch_work = kUnlimited);

  NodeId node_count() const { return graph_.node_count(); }
  std::size_t sets_per_batch() const { return sets_per_batch_; }
  std::size_t set_count() const { return batches_.size() * sets_per_batch_; }
  std::size_t entry_count() const { return entry_count_; }
  std::span<const SetBatch> batches() const { return batches_; }

  /// The number of sets that hold each node.
  std::span<const std::uint32_t> counts() const { return counts_; }

  /// How often each node was a root or the tail of a live arc, whether or not the set could take it.
  std::span<const std::uint32_t> arrivals() const { return arrivals_; }

  /// Arcs tried and nodes entered so far: a measure of work that no clock disturbs.
  std::uint64_t work() const { return work_; }

 private:
  struct Worker;

  void enter_roots(ReverseSearch& search, std::size_t batch) const;
  bool sample_batch(Worker& worker, std::size_t index, std::size_t max_work);

  const Graph& graph_;
  std::size_t sets_per_batch_;
  std::unique_ptr<InArcTable> in_arcs_;
  Key key_{0};
  Roots roots_ = Roots::kIndependent;
  SetScope scope_;
  std::size_t root_count_ = 0;
  std::size_t root_stride_ = 1;
  std::vector<std::unique_ptr<Worker>> workers_;
  std::vector<SetBatch> batches_;
  std::vector<std::uint32_t> counts_;
  std::vector<std::uint32_t> arrivals_;
  std::size_t entry_count_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace oim
