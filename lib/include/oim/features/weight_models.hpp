#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "oim/core/spec.hpp"
#include "oim/features/features.hpp"
#include "oim/graph/graph.hpp"
#include "oim/random/stream.hpp"

namespace oim {

/// Features in which the weights are exactly linear: w(e) = x_e . theta.
struct LinearTruth {
  Features features;
  std::vector<double> theta;

  /// The paper's D: the norm of theta, rounded up to a whole number so that it does not give theta away.
  double norm_bound() const;
};

struct DrawnWeights {
  std::vector<double> weights;
  std::optional<LinearTruth> linear;
};

std::span<const SpecForm> weight_forms();

/// Gives each arc a probability by a model such as "uniform:0,0.1". The model "file" is the reader's job.
DrawnWeights draw_weights(const Graph& graph, std::string_view spec, Key key = Key(0));

}  // namespace oim
