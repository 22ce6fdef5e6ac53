#include "inputs.hpp"

#include <fmt/format.h>

#include <map>

#include "oim/graph/generators.hpp"
#include "oim/oracle/degree_discount.hpp"

namespace oim::micro {

Input::Input(const std::string& graph_spec, const std::string& weight_spec, std::size_t count)
    : graph(generate_graph(graph_spec)),
      drawn(draw_weights(graph, weight_spec)),
      seeds(DegreeDiscount(graph, count).select(drawn.weights, Key(1))) {}

std::vector<Cascade> Input::cascades(std::size_t count) const {
  CascadeSimulator simulator(graph, drawn.weights);
  std::vector<Cascade> all;
  for (std::size_t round = 0; round < count; ++round) all.push_back(simulator.run(seeds, Key(round)));
  return all;
}

void add(const std::string& name, const Body& body, std::size_t dimension) {
  for (const bool large : {false, true}) {
    const auto run = [=](benchmark::State& state) {
      static std::map<std::pair<bool, std::size_t>, Input> inputs;
      const auto weights = fmt::format("linear:{},{}", dimension, large ? 0.02 : 0.05);
      body(state,
           inputs
               .try_emplace({large, dimension}, large ? "clustered:20000,100000" : "clustered:333,2519",
                            weights, large ? 50 : 10)
               .first->second);
    };
    benchmark::RegisterBenchmark((name + (large ? "/large" : "/small")).c_str(), run)
        ->Unit(benchmark::kMicrosecond);
  }
}

void count_rate(benchmark::State& state, const std::string& name, std::size_t per_iteration) {
  state.counters[name] = {static_cast<double>(per_iteration), benchmark::Counter::kIsIterationInvariantRate};
}

}  // namespace oim::micro
