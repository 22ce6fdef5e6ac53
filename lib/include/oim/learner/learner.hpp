#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "oim/diffusion/cascade.hpp"
#include "oim/features/features.hpp"
#include "oim/graph/graph.hpp"
#include "oim/oracle/oracle.hpp"

namespace oim {

/// All that a learner may know in advance. The graph and the features outlive the learner.
struct Problem {
  const Graph& graph;
  const Features* features = nullptr;
  std::size_t seed_count = 1;  ///< the paper's K
  std::size_t rounds = 1;      ///< the paper's n
  double norm_bound = 1;       ///< the paper's D
};

struct Turn {
  std::size_t round;  ///< counted from 1
  Key key;            ///< the source of all of this round's randomness
  Oracle& oracle;
};

class Learner {
 public:
  Learner() = default;
  Learner(const Learner&) = delete;
  Learner& operator=(const Learner&) = delete;
  virtual ~Learner() = default;

  virtual Seeds choose(const Turn& turn) = 0;
  virtual void observe(const Cascade& cascade) = 0;
};

/// A learner that guesses the weights and leaves the seeds to the oracle.
class WeightLearner : public Learner {
 public:
  explicit WeightLearner(const Graph& graph) : weights_(graph.arc_count()) {}

  /// Writes a number in [0, 1] for every arc. `weights` still holds the last round's.
  virtual void estimate(const Turn& turn, std::span<double> weights) = 0;

  Seeds choose(const Turn& turn) override {
    estimate(turn, weights_);
    return turn.oracle.select(weights_, turn.key.with("oracle"));
  }

 private:
  std::vector<double> weights_;
};

/// A weight learner that needs only two counts for each arc.
class CountingLearner : public WeightLearner {
 public:
  explicit CountingLearner(const Graph& graph)
      : WeightLearner(graph), seen_(graph.arc_count()), live_(graph.arc_count()) {}

  void observe(const Cascade& cascade) override {
    for (const Observation& observation : cascade.observations) {
      seen_[observation.arc] += 1;
      live_[observation.arc] += observation.live ? 1 : 0;
    }
  }

 protected:
  double times_seen(std::size_t arc) const { return seen_[arc]; }
  double times_live(std::size_t arc) const { return live_[arc]; }

  /// The same for all arcs.
  std::span<const double> times_seen() const { return seen_; }
  std::span<const double> times_live() const { return live_; }

 private:
  std::vector<double> seen_;
  std::vector<double> live_;
};

}  // namespace oim
