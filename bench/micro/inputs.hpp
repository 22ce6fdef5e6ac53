#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>
#include <vector>

#include "oim/features/weight_models.hpp"
#include "oim/learner/learner.hpp"

namespace oim::micro {

/// A generated problem, so that the benchmarks need no download.
struct Input {
  Input(const std::string& graph_spec, const std::string& weight_spec, std::size_t count);

  Problem problem() const {
    return {graph, &drawn.linear.value().features, seeds.size(), 5000, drawn.linear.value().norm_bound()};
  }

  /// The cascades of `count` rounds from the seeds.
  std::vector<Cascade> cascades(std::size_t count) const;

  Graph graph;
  DrawnWeights drawn;
  Seeds seeds;
};

using Body = std::function<void(benchmark::State&, const Input&)>;

/// Registers NAME/small, with the size of the paper's graph, and NAME/large, with 40 times its arcs. Both
/// have exactly linear weights in `dimension` features.
void add(const std::string& name, const Body& body, std::size_t dimension = 10);

/// Reports `per_iteration` as a rate.
void count_rate(benchmark::State& state, const std::string& name, std::size_t per_iteration);

void add_diffusion_benchmarks();
void add_learner_benchmarks();
void add_loading_benchmarks();
void add_oracle_benchmarks();

}  // namespace oim::micro
