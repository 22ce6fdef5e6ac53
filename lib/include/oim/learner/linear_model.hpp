#pragma once

#include <memory>
#include <span>

#include "oim/learner/learner.hpp"

namespace oim {

/// One ridge regression of coins on arc features, for all arcs: the paper's M and B, with M^-1 B as theta.
class LinearModel {
 public:
  /// M starts as `ridge` times the identity. Throws InputError if the problem has no features.
  LinearModel(const Problem& problem, double ridge);
  LinearModel(const LinearModel&) = delete;
  LinearModel& operator=(const LinearModel&) = delete;
  ~LinearModel();

  /// Adds all observations with one precision; the paper's 1 / sigma^2.
  void add(std::span<const Observation> observations, double precision);

  /// Adds each observation with a precision of its own.
  void add(std::span<const Observation> observations, std::span<const double> precisions);

  /// mean + radius * width for all arcs, clipped to [0, 1]. A negative radius gives lower bounds.
  void bounds(double radius, std::span<double> weights) const;

  /// The weights of a theta drawn from the posterior, clipped to [0, 1].
  void sample(Key key, std::span<double> weights) const;

  /// x . theta and sqrt(x' M^-1 x) for one arc, in double precision.
  double mean(ArcId arc) const;
  double width(ArcId arc) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace oim
