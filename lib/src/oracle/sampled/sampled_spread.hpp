#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "oim/graph/structure.hpp"
#include "oim/oracle/coverage.hpp"
#include "oracle/sampled/giant_coverage.hpp"
#include "oracle/sampled/spread_sample.hpp"

namespace oim {

/// Expected nodes, as the ordinary sets and the giants' sets count them.
struct Share {
  double sets = 0;
  double giants = 0;
};

/// What a node would bring to the seeds.
struct Offer {
  NodeId node = 0;
  std::uint32_t twin = kNone;  ///< the place of the seed that it best replaces, among those it overlaps
  Share fresh;                 ///< what no seed covers
  Share shared;                ///< what only the twin covers
};

/// The variance of an estimate, by the part of the sample that it comes from.
struct Variance {
  double sets = 0;
  double worlds = 0;
};

/// The spread of a changing seed set, as a sample estimates it.
///
/// A node's ordinary sets are discounted by its luck: how much more often its own arcs were live than their
/// weights promise. This control variate removes most of the noise where cascades seldom overlap.
class SampledSpread final : public Objective {
 public:
  SampledSpread(const SpreadSample& sample, std::size_t seed_count);

  /// Takes all seeds anew, greedily, on the sample as it is now.
  void take_greedily(Key key);

  /// The gain of greedy's last pick, which no other node's exceeded.
  double cut() const { return cut_; }

  /// How far a node may fall short of the cut, or of a seed that it overlaps, and yet be worth a look.
  double slack() const { return std::clamp(2 * std::sqrt(unit_ * cut_), cut_ / 4, cut_ / 2); }

  double gain(NodeId node) override { return value(node, fresh(node)); }
  void take(NodeId node) override;
  void replace(std::size_t place, NodeId node);

  std::span<const NodeId> seeds() const { return coverage_.seeds(); }
  bool is_seed(NodeId node) const { return is_seed_[node]; }

  /// The sample's own count for the seeds, without any discount.
  double total() const;

  /// What the seed in a place alone covers.
  Share owned(std::size_t place) const { return {unit_ * coverage_.owned(place), giants_.owned(place)}; }

  /// `stakes` has what each seed is worth, by place.
  Offer offer(NodeId node, std::span<const double> stakes);

  /// The same for one place, whether or not another would be better.
  Offer offer_for(NodeId node, std::size_t place);

  /// The nodes other than seeds that may bring `floor` where fewer than `seeds` seeds cover, with bounds on
  /// that. It needs no look at the ordinary sets.
  std::vector<Pick> candidates(double floor, std::size_t seeds) const;

  double value(NodeId node, Share share) const {
    return factors_[node].sets * share.sets + factors_[node].giants * share.giants;
  }

  /// What the offer's node would cover of that which the seed in `place` owns.
  double shared_value(const Offer& offer, std::size_t place) const {
    return place == offer.twin ? value(offer.node, offer.shared) : 0;
  }

  /// Scales all that a node brings, when something better than the sample has measured it.
  void correct(NodeId node, double factor);

  /// Of the difference that the offer makes in a place.
  Variance variance(const Offer& offer, std::size_t place) const;

  /// Entries looked at for offers so far.
  std::uint64_t work() const { return work_; }

  const SpreadSample& sample() const { return sample_; }
  const Coverage& coverage() const { return coverage_; }
  const GiantCoverage& giants() const { return giants_; }

 private:
  struct Factors {
    float sets = 1;
    float giants = 1;
  };
  struct Luck {
    double factor = 1;
    double explained = 0;  ///< the share of the variance of the node's whole count that the factor removes
  };

  void restart();
  Share fresh(NodeId node) { return {unit_ * coverage_.gain(node), giants_.beyond(node, 1)}; }
  Luck luck(NodeId node) const;
  template <class Prefer>
  Offer offer_by(NodeId node, Prefer preference);

  const SpreadSample& sample_;
  std::size_t seed_count_;
  double unit_ = 0;                   ///< the nodes that one ordinary set stands for
  std::uint32_t frequent_count_ = 0;  ///< of sets, from which on luck is worked out
  double cut_ = 0;
  Coverage coverage_;
  GiantCoverage giants_;
  std::vector<Factors> factors_;
  std::vector<bool> is_seed_;
  std::vector<Share> overlaps_;  ///< by place; all zero between calls
  std::vector<std::uint32_t> overlapped_;
  std::uint64_t work_ = 0;
};

}  // namespace oim
