// Rival learners and controls. Each one's source file cites its paper and says where it departs from it.
#pragma once

#include <memory>

#include "oim/learner/learner.hpp"

namespace oim {

std::unique_ptr<Learner> make_cucb(const Problem& problem, double radius_scale = 1);
std::unique_ptr<Learner> make_bcucb_t(const Problem& problem, double radius_scale = 1);
std::unique_ptr<Learner> make_vac2_ucb(const Problem& problem, double radius_scale = 1);

struct EpsilonGreedyOptions {
  double epsilon = 0.1;
  double decay = 0;  ///< if positive, epsilon is decay / round instead
};
std::unique_ptr<Learner> make_epsilon_greedy(const Problem& problem,
                                             const EpsilonGreedyOptions& options = {});

struct BetaPrior {
  double alpha = 1;
  double beta = 1;
};
std::unique_ptr<Learner> make_cts(const Problem& problem, const BetaPrior& prior = {});

struct LinTsOptions {
  double prior_scale = 1;  ///< the paper's lambda
  double sigma = 0.5;
};
std::unique_ptr<Learner> make_lints(const Problem& problem, const LinTsOptions& options = {});

struct DiLinUcbOptions {
  double c = 1;
  double ridge = 1e-4;  ///< the paper's lambda
};
std::unique_ptr<Learner> make_dilinucb(const Problem& problem, const DiLinUcbOptions& options = {});

struct ImfbOptions {
  std::size_t dimension = 4;
  double alpha = 0.1;  ///< the radius of both factors
  double ridge = 0.3;
  double q = 0.5;  ///< the rate at which the factors are assumed to converge
};
std::unique_ptr<Learner> make_imfb(const Problem& problem, const ImfbOptions& options = {});

/// Our own learner. It uses features if the problem has them.
std::unique_ptr<Learner> make_empirical_bayes(const Problem& problem);

std::unique_ptr<Learner> make_random(const Problem& problem);
std::unique_ptr<Learner> make_max_degree(const Problem& problem);

/// Hands the true weights to the oracle. Its regret is the floor that the oracle's noise sets.
std::unique_ptr<Learner> make_clairvoyant(Weights weights);

}  // namespace oim
