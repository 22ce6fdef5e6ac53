#pragma once

#include <string_view>

#include "oim/features/features.hpp"

namespace oim {

struct FeatureFile {
  Features features;
  bool of_arcs = false;  ///< else of nodes: an arc has the element-wise product of its ends' vectors
  double divisor = 1;    ///< the largest norm, if that exceeded 1; all vectors were divided by it
};

/// Reads node2vec's .emb, or a table whose rows hold a node, or an arc's two ends, and then the numbers.
/// Throws InputError with the line and the cause, also if a node or an arc is missing. `name` stands in
/// messages.
FeatureFile parse_features(std::string_view text, std::string_view name, const Graph& graph);

}  // namespace oim
