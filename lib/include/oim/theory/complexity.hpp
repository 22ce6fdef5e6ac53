#pragma once

#include <cstddef>
#include <optional>

#include "oim/graph/graph.hpp"
#include "oim/random/stream.hpp"

namespace oim {

/// The paper's maximum observed relevance C*, or an interval that holds it.
struct Complexity {
  double low = 0;         ///< attained by a real seed set
  double high = 0;        ///< certain
  double confidence = 1;  ///< of `low`, which is below 1 where it was sampled
  bool exact = false;
};

/// Exact where exact_c_star() is, and otherwise c_star_interval().
Complexity c_star(const Graph& graph, Weights weights, std::size_t seed_count, Key key);

/// The paper's C_G: C* when every arc is certain.
Complexity c_g(const Graph& graph, std::size_t seed_count, Key key);

/// Known if each weak component is a tree, tiny, or complete with one weight, and has few enough seed sets
/// that differ by more than a swap of equal leaves.
std::optional<double> exact_c_star(const Graph& graph, Weights weights, std::size_t seed_count);

Complexity c_star_interval(const Graph& graph, Weights weights, std::size_t seed_count, Key key);

/// The high end of c_star() alone, which is all that the regret bound needs.
double c_star_high(const Graph& graph, Weights weights, std::size_t seed_count);

/// The paper's E*: the arcs of the `seed_count` weak components that have the most.
std::size_t e_star(const Graph& graph, std::size_t seed_count);

}  // namespace oim
