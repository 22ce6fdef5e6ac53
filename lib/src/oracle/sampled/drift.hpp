#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "oracle/sampled/swaps.hpp"

namespace oim {

/// How the gains in a sample change when the weights move away from those that it was drawn under.
///
/// A node's gain is its chance of being missed by the seeds, times one plus what its arcs lead to. The sample
/// has the gains with all their overlaps, and this model, which ignores overlaps, supplies only the changes.
class Drift {
 public:
  /// For the seeds that `spread` has now.
  explicit Drift(const SampledSpread& spread);

  /// Costs a pass over the weights, and one over the arcs of each node whose weights have changed.
  void update(Weights weights);

  /// Passes large changes on upstream, however far they go. A fall is large from `nodes` on, and a rise if it
  /// is large for its node. False if far upstream more than `nodes` nodes still rise, or one by that much, as
  /// in a new large cascade.
  bool follow_large_changes(double nodes);

  /// The most that a node would gain in a seed's place, by an arc into that seed that has grown stronger. It
  /// is summed over the seeds.
  double gain_through_seeds() const { return gain_through_seeds_; }

  /// Whether a node further upstream may gain `nodes` in that way.
  bool gains_upstream_of_seeds(double nodes) const;

  /// In nodes, how much single gains have changed: the root of the sum of the squares over the reached nodes,
  /// or more if one other node stands out. Changes that are spread thinly, over many nodes, hardly count.
  double turmoil() const;

  /// The nodes that might now bring `floor` in some seed's place.
  void list_contenders(double floor, std::vector<NodeId>& nodes) const;

  /// Looks two arcs deep, at the cost of a pass over the node's arcs.
  Scales scales(NodeId node) const;

  /// To first order, what the seeds' spread has gained.
  double spread_change() const;

  /// The same for the sets that at most one seed meets, by the arcs of reached tails. It adds up along
  /// chains.
  double stake_change() const;

  /// To first order, the most that weaker arcs can have cost the seeds, had no other way led to what they
  /// covered. The gains cannot show that loss where the sample saw a cascade covered nearly always.
  double most_uncovered() const;

  /// Over all updates, the sum of the most that the chance to be tried and live has changed for one arc, or
  /// for a chain of nearly certain ones.
  double travel() const { return travel_; }

  /// Whether a weight has risen by much in one update, as an estimate from one or two coins does. That makes
  /// overlaps of which the sample knows nothing.
  bool has_jumped() const { return largest_rise_ >= 0.5F; }

  /// Whether one has fallen by much since the sample. That may uncover nodes that it always saw covered.
  bool has_dropped() const;

 private:
  /// The first number is about the sets that no seed meets, which a node would add. The second is about those
  /// that at most one seed meets, which a swap can change.
  using Pair = Eigen::Array2f;
  using Table = Eigen::Array2Xf;  ///< a pair for each node

  void count_sets(const SampledSpread& spread);
  void count_giants(const SampledSpread& spread);
  float add_changes(Weights weights);
  void expose_seeds();
  void look_into_seeds();
  Pair gains_two_deep(NodeId node) const;

  const Graph& graph_;
  Weights old_weights_;
  Seeds seeds_;
  std::vector<bool> is_seed_;
  float unit_;
  Table old_gains_;
  Table old_onward_;           ///< one plus what a node's arcs lead to
  Table slopes_;               ///< of the gain against that
  Table local_;                ///< the share of the gain that lies outside the giants
  Table reached_;              ///< the chance that a node's own set is not of the kind
  Eigen::ArrayXf covered_;     ///< what the ordinary sets say that both the node and the seeds reach
  std::vector<float> rivals_;  ///< see rival_chances()

  std::vector<float> weights_;  ///< that the tables below are for
  /// For each node, its old gains as a head, which are 0 for a seed; and then the change in its exposure,
  /// which is the expected number of live arcs from reached nodes.
  Eigen::Array4Xf heads_;
  Table onward_changes_;
  Table missed_;  ///< the chance of being missed, over the old one
  double travel_ = 0;
  float gain_through_seeds_ = 0;
  float stake_at_risk_ = 0;  ///< the most that one seed may have lost to the others
  float largest_rise_ = 0;
  std::vector<float> into_seeds_;  ///< by node: what changes of its arcs into seeds add to its second gain
  Eigen::ArrayXf large_rise_;      ///< by node: from which on a rise is passed upstream
  Table passed_;                   ///< the gains that have been passed on upstream
  Table gains_;                    ///< as a head, one arc deep
};

}  // namespace oim
