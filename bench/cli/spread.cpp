#include "cli/spread.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "oim/core/error.hpp"
#include "oim/core/rows.hpp"
#include "oim/graph/names.hpp"
#include "study/progress.hpp"

namespace oim::bench {
namespace {

struct Options {
  NetworkSpec network;
  std::string nodes;
  double relative_error = 1e-3;
  std::uint64_t rng_seed = 1;
  bool json = false;
};

Seeds named_nodes(const Graph& graph, const std::string& list) {
  const NodeFinder nodes(graph);
  if (const auto only = nodes.find(list)) return {*only};
  const std::string table = "-," + list;  // the first field keeps a name such as #1 from being a comment
  Rows csv(table, "--nodes", ',');
  csv.next();
  Seeds seeds;
  for (const std::string_view name : csv.fields().subspan(1)) {
    const auto found = nodes.find(name);
    if (!found)
      throw InputError(
          fmt::format("--nodes: the graph has no node {}. Separate names by commas, and put a name that has "
                      "one in double quotes.",
                      in_quotes(name)));
    seeds.push_back(*found);
  }
  std::ranges::sort(seeds);
  if (const auto twice = std::ranges::adjacent_find(seeds); twice != seeds.end())
    throw InputError(fmt::format("--nodes: {} is named twice. Keep one.", in_quotes(graph.name(*twice))));
  if (seeds.empty()) throw InputError("--nodes: name at least one node.");
  return seeds;
}

}  // namespace

SpreadEstimate estimate_in_view(const Network& network, const Seeds& seeds, std::uint64_t rng_seed,
                                SpreadOptions options) {
  Progress progress("Estimating the spread");
  options.on_progress = progress.listener();
  return estimate_spread(network.graph, network.drawn.weights, seeds, Key(rng_seed).with("spread"), options);
}

Action spread_command(Command& command) {
  const auto options = std::make_shared<Options>();
  command.network(options->network)
      .text("--nodes", options->nodes, "The seeds' names, with commas between them")
      .required()
      .number("--error", options->relative_error, kAllowedSpreadError,
              "The standard error to aim for, as a share of the spread; 0.001 by default")
      .rng_seed(options->rng_seed)
      .json(options->json);
  return [options] {
    const Network network(options->network);
    const SpreadEstimate estimate = estimate_in_view(network, named_nodes(network.graph, options->nodes),
                                                     options->rng_seed, {options->relative_error});
    print_facts({{"spread", estimate.spread},
                 {"standard_error", estimate.standard_error},
                 {"worlds", estimate.worlds}},
                options->json);
    return Status::kDone;
  };
}

}  // namespace oim::bench
