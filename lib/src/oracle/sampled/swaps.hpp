#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "oracle/sampled/sampled_spread.hpp"

namespace oim {

/// A correction to what the sample says that a node brings. Swaps may free more for the node than the `base`
/// that the correction was worked out for, and that part is taken as it is.
struct Scale {
  float factor = 1;
  float base = 0;
  float extra = 0;  ///< nodes that the sample has too few sets to show

  double of(double nodes) const { return nodes + (factor - 1) * std::min<double>(nodes, base) + extra; }
};

struct Scales {
  Scale fresh;  ///< for what no seed covers
  Scale open;   ///< for what at most one does
};

/// Putting a node in the place of a seed.
struct Swap {
  Offer offer;
  std::uint32_t place = 0;
  double advantage = 0;
};

/// The most promising swaps for one seed.
struct Challenges {
  std::optional<Swap> twin;      ///< the best of the nodes that overlap this seed most
  std::optional<Swap> outsider;  ///< the nth best new gain, if this is the nth weakest seed
};

/// Local search on a sample: replaces one seed at a time while that gains something.
class SwapSearch {
 public:
  /// `scales` is by node, or empty to take the sample as it is. `key` breaks ties.
  SwapSearch(SampledSpread& spread, Key key, std::span<const Scales> scales = {});

  /// What the seeds would lose without each one, by place.
  std::span<const double> stakes() const { return stakes_; }

  /// The offer's best swap.
  Swap best_swap(const Offer& offer) const;

  /// By place.
  std::vector<Challenges> rank(std::span<const Offer> offers) const;

  /// Makes those of the swaps that still gain, the best first. Returns how many.
  std::size_t try_out(std::span<const Challenges> challenges);

  /// Ranks the offers of all nodes that come close to a place.
  std::vector<Challenges> survey(NodeId banned = kNone);

  /// From the survey on, swaps among its nodes until none gains. Returns the challenges that remain.
  std::vector<Challenges> climb(std::vector<Challenges> challenges);

  /// The offers behind the last challenges.
  std::span<const Offer> offers() const { return offers_; }

  Swap swap(const Offer& offer, std::size_t place) const;

  /// The two parts of what an offer brings to a place, as scaled.
  double fresh_value(const Offer& offer) const;
  double shared_value(const Offer& offer, std::size_t place) const;

  void make(const Swap& swap);

  /// Takes back all swaps.
  void undo();

  /// What all seeds replaced were worth in the sample.
  double exchanged() const { return exchanged_; }

  /// The sum of the advantages of all swaps made.
  double gained() const { return gained_; }

 private:
  Scales scales(NodeId node) const { return scales_.empty() ? Scales{} : scales_[node]; }
  double tie_break(NodeId node) const;
  std::vector<Challenges> ask(std::span<const NodeId> nodes);
  void update_stakes();

  SampledSpread& spread_;
  std::span<const Scales> scales_;
  Key key_;
  std::vector<Scale> seed_scales_;  ///< by place, for all that the seed owns
  std::vector<double> stakes_;
  std::vector<Offer> offers_;
  std::vector<std::pair<std::uint32_t, NodeId>> replaced_;  ///< places and their former seeds, in order
  std::size_t weakest_ = 0;
  double gained_ = 0;
  double exchanged_ = 0;
};

}  // namespace oim
