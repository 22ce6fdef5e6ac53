#pragma once

#include "oim/oracle/coverage.hpp"
#include "oracle/sampled/giant_sets.hpp"

namespace oim {

/// Measured: what an arc of a block costs, in steps of the ordinary sets' sampler.
inline constexpr double kStepsPerArc = 0.25;

/// Factors on the numbers of ordinary sets and of worlds.
struct Growth {
  double sets = 1;
  double worlds = 1;

  bool operator==(const Growth&) const = default;
};

/// An unbiased sample of the spread: the giants' sets, and ordinary sets for the roots outside the giants.
/// Hubs are added wherever ordinary sets turn out heavy, so without large cascades there are no giants.
class SpreadSample {
 public:
  /// It stops growing at about `most_entries` entries of either kind.
  SpreadSample(const Graph& graph, double most_entries);

  /// Starts again, with just enough sets to find large cascades. `weights` must outlive their use.
  void draw(Weights weights, Key key);

  void grow(Growth growth);

  /// Adds hubs for the sets that several seeds meet, where that pays if the sets are to grow by `growth`. No
  /// swap changes what those sets add, so a few worlds can stand for them. This may drop all ordinary sets.
  void add_hubs_for(const Coverage& coverage, double growth);

  /// On a large graph the first hub is a sentinel, which needs no worlds but has to be a seed.
  std::optional<NodeId> sentinel() const { return sentinel_; }
  void turn_sentinel_into_hub();

  /// The largest growth that fits.
  Growth room() const;

  /// The work of drawing the present sample, in steps of the ordinary sets' sampler.
  double set_cost() const { return static_cast<double>(sets_.work() - set_work_before_); }
  double world_cost() const;

  const Graph& graph() const { return graph_; }
  Weights weights() const { return weights_; }
  const ReverseSets& sets() const { return sets_; }
  const GiantSets& giants() const { return giants_; }
  double nodes_per_set() const { return graph_.node_count() / static_cast<double>(sets_.set_count()); }
  std::uint64_t work() const { return sets_.work() + giants_.work(); }

 private:
  void restart_sets();
  void grow_sets();
  void add_hubs(std::span<const NodeId> hubs);
  void lighten_sets();

  const Graph& graph_;
  double most_entries_;
  Weights weights_;
  Key key_{0};
  ReverseSets sets_;
  GiantSets giants_;
  std::optional<NodeId> sentinel_;
  std::size_t draws_without_sentinel_ = 0;  ///< still to come, after one has failed
  double wanted_sets_ = 0;
  std::size_t restarts_ = 0;
  double most_batch_work_ = 0;
  std::uint64_t set_work_before_ = 0;
  std::uint64_t world_work_before_ = 0;
};

}  // namespace oim
