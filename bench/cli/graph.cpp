#include <algorithm>
#include <numeric>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "oim/graph/structure.hpp"

namespace oim::bench {
namespace {

struct Options {
  NetworkSpec network;
  bool json = false;
};

Status run(const Options& options) {
  const GraphFile file = load_graph(options.network);
  const Graph& graph = file.graph;
  const char* direction = file.direction_in_doubt
                              ? "in doubt: read as arcs, but other commands need --directed or --undirected"
                          : file.undirected ? "undirected"
                                            : "directed";
  std::vector<Fact> facts{{"format", file.format},
                          {"nodes", std::size_t{graph.node_count()}},
                          {"arcs", std::size_t{graph.arc_count()}},
                          {"self_loops", file.self_loops},
                          {"repeats", file.repeats},
                          {"direction", Cell(direction)},
                          {"components", std::size_t{weak_components(graph).count}}};
  const bool own = options.network.uses_file_weights();
  const std::vector<double> weights =
      own ? file.weights.value_or(std::vector<double>())
          : draw_weights(graph, options.network.weights, Key(options.network.instance_seed)).weights;
  facts.emplace_back("weights", !own           ? options.network.weights
                                : file.weights ? "file"
                                               : "none: " + file.why_no_weights);
  if (!weights.empty()) {
    facts.insert(facts.end(),
                 {{"least_weight", std::ranges::min(weights)},
                  {"mean_weight", std::accumulate(weights.begin(), weights.end(), 0.0) / graph.arc_count()},
                  {"greatest_weight", std::ranges::max(weights)}});
  }
  print_facts(facts, options.json);
  return Status::kDone;
}

}  // namespace

Action graph_command(Command& command) {
  const auto options = std::make_shared<Options>();
  command.network(options->network).json(options->json);
  return [options] { return run(*options); };
}

}  // namespace oim::bench
