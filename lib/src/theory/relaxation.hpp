#pragma once

#include <span>

#include "oim/graph/graph.hpp"

namespace oim {

/// What a node is worth when it is influenced, and what more when it is a seed.
struct NodeValue {
  double influenced = 0;
  double seeded = 0;
};

/// A number that the expected value of no `seed_count` seeds exceeds. Nothing in it is sampled.
double bound_expected_value(const Graph& graph, Weights weights, std::span<const NodeValue> values,
                            std::size_t seed_count);

}  // namespace oim
