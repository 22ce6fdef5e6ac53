// The model behind empirical-bayes. The weight of the arc from u to v is
//
//   base(u, v) x tail_effect(u) x head_effect(v) x luck(u, v),
//
// where the base is linear in the degrees and features, and the other factors are random with mean about 1.
// How far each factor varies is learnt from the data, so a factor that does not matter fades away.
#pragma once

#include <Eigen/Core>
#include <vector>

#include "oim/learner/learner.hpp"

namespace oim::bayes {

/// A number for each value that a tail effect may take.
using ByLevel = Eigen::Array<float, 20, 1>;
using LevelChances = ByLevel;

/// Those values: fine steps near 1, and coarse ones far from it. To fill whole machine vectors, 1 stands
/// twice.
inline const ByLevel kLevels{0.04F, 0.08F, 0.15F, 0.25F, 0.37F, 0.52F, 0.67F, 0.8F, 0.9F,  1.0F,
                             1.0F,  1.11F, 1.25F, 1.5F,  1.9F,  2.7F,  4.0F,  6.5F, 11.0F, 20.0F};

struct Moments {
  double mean = 1;
  double variance = 0;
};
Moments moments_of(const LevelChances& chances);

/// A node's out-arcs taken together.
struct TailSummary {
  double seen = 0;
  double live = 0;
  double expected = 0;  ///< the sum of their weights for a tail effect of 1
  double shape = 0;     ///< of the gamma distribution that luck gives this sum

  LevelChances likelihood() const;
};

/// An arc's expected weight after its own coins, from what was expected of it before them.
inline float after_coins(float expected, float luck_variance, float seen, float live) {
  const float prior = expected < 1 ? expected : 1;
  const float posterior = prior * (1 + luck_variance * live) / (1 + luck_variance * prior * seen);
  return posterior < 1 ? posterior : 1;
}

struct Model {
  explicit Model(const Problem& problem);

  /// Fits all priors to the counts.
  void refit();

  TailSummary summarise(NodeId node) const;
  LevelChances posterior(const TailSummary& summary) const;

  /// The arc's expected weight before its own coins: for a tail effect of 1, and for its tail's.
  double without_tail(ArcId arc) const { return base[arc] * head_effects[graph.head(arc)].mean; }
  double prior_mean(ArcId arc) const;

  const Graph& graph;
  const Features* features;
  std::vector<double> seen;  ///< by node, since a cascade shows all of a node's arcs or none
  std::vector<double> live;  ///< by arc

  std::vector<double> base;
  std::vector<Moments> tail_effects;
  std::vector<Moments> head_effects;
  LevelChances tail_prior;
  double head_variance = 0;
  double luck_variance = 0.5;

 private:
  void fit_tail_prior();
  void fit_head_effects();
  void fit_luck_variance();
};

/// The next base: a regression on the degrees and features, given the model's other parts.
std::vector<double> fit_base(const Model& model);

}  // namespace oim::bayes
