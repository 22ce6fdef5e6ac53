#pragma once

#include <cstddef>
#include <optional>

#include "oim/graph/graph.hpp"
#include "oim/oracle/oracle.hpp"

namespace oim {

/// The constants of Theorem 2 of Wen et al. (2017) for one problem, and the formulas that use them.
struct Theorem {
  double nodes = 0;       ///< L
  double seed_count = 0;  ///< K
  double e_star = 0;
  double dimension = 0;   ///< d, which is |E| in the tabular case
  double norm_bound = 1;  ///< D
  bool tabular = false;

  static Theorem for_linear(const Graph& graph, std::size_t seed_count, std::size_t dimension,
                            double norm_bound);
  static Theorem for_tabular(const Graph& graph, std::size_t seed_count);

  /// Lemma 2's c: with it, the confidence event fails with probability at most `delta`.
  double radius(double rounds, double delta) const;

  /// The theorem's c.
  double radius(double rounds) const { return radius(rounds, 1 / (rounds * (nodes + 1 - seed_count))); }

  /// Lemma 1's bound on the sum of the squared widths of the arcs seen.
  double squared_widths(double rounds) const;

  /// The bound on the scaled regret of a learner whose c is `radius`.
  double regret_bound(double rounds, double radius, double c_star, Guarantee oracle = {}) const;

  /// No learner loses more than this.
  double trivial_bound(double rounds) const { return rounds * (nodes - seed_count); }

  /// The horizon from which the bound, with the theorem's c, is below the trivial one. Empty if it never is.
  std::optional<double> informative_from(double c_star, Guarantee oracle = {}) const;
};

}  // namespace oim
