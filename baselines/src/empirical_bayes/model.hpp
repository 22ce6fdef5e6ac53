// The model behind empirical-bayes. The weight of the arc from u to v is
//
//   base(u, v) x tail_effect(u) x head_effect(v) x luck(u, v),
//
// where the base is linear in the degrees and features, and the other factors are random with mean about 1.
// How far each factor varies is learnt from the data, so a factor that does not matter fades away.
#pragma once

#include <array>
#include <vector>

#include "oim/learner/learner.hpp"

namespace oim::bayes {

/// The values that a tail effect may take: fine steps near 1, and coarse ones far from it.
inline constexpr std::array kLevels{0.04, 0.08, 0.15, 0.25, 0.37, 0.52, 0.67, 0.8,  0.9, 1.0,
                                    1.11, 1.25, 1.5,  1.9,  2.7,  4.0,  6.5,  11.0, 20.0};
using LevelChances = std::array<double, kLevels.size()>;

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

struct Model {
  explicit Model(const Problem& problem);

  /// Fits all priors to the counts.
  void refit();

  TailSummary summarise(NodeId node) const;
  LevelChances posterior(const TailSummary& summary) const;

  /// The arc's expected weight before its own coins, and after them.
  double prior_mean(ArcId arc) const;
  double posterior_mean(ArcId arc) const;

  const Graph& graph;
  const Features* features;
  std::vector<double> seen;  ///< by node, since a cascade shows all of a node's arcs or none
  std::vector<double> live;  ///< by arc

  std::vector<double> base;
  std::vector<Moments> tail_effects;
  std::vector<Moments> head_effects;
  LevelChances tail_prior{};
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
