#include <fmt/format.h>

#include "inputs.hpp"
#include "oim/features/node2vec.hpp"
#include "oim/graph/reader.hpp"

namespace oim::micro {

void add_loading_benchmarks() {
  add("load", [](benchmark::State& state, const Input& input) {
    std::string text;
    for (ArcId arc = 0; arc < input.graph.arc_count(); ++arc)
      text += fmt::format("{} {} {:.6f}\n", input.graph.tail(arc), input.graph.head(arc),
                          input.drawn.weights[arc]);
    while (state.KeepRunning()) benchmark::DoNotOptimize(parse_graph(text, "input"));
    count_rate(state, "arcs", input.graph.arc_count());
    count_rate(state, "bytes", text.size());
  });
  add("node2vec", [](benchmark::State& state, const Input& input) {
    const Node2vecOptions options{.walks_per_node = 1};
    while (state.KeepRunning()) benchmark::DoNotOptimize(node2vec(input.graph, options, Key(1)));
    count_rate(state, "steps", input.graph.node_count() * options.walk_length);
  });
}

}  // namespace oim::micro
