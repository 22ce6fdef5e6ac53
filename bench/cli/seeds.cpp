#include <fmt/format.h>

#include <cmath>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "oim/core/error.hpp"
#include "oim/core/stopwatch.hpp"
#include "oim/diffusion/spread.hpp"

namespace oim::bench {
namespace {

struct Options {
  NetworkSpec network;
  std::uint64_t seed_count = 0;
  std::string oracle = "auto";
  double effort = 1;
  double epsilon = 0;
  std::uint64_t rng_seed = 1;
  bool json = false;
};

Arguments oracle_arguments(const OracleEntry& entry, const Options& options) {
  Arguments arguments = default_arguments(entry.parameters);
  if (arguments.contains("effort")) arguments["effort"] = options.effort;
  if (arguments.contains("warm")) arguments["warm"] = 0;  // there is no next call
  if (options.epsilon > 0 && !arguments.contains("epsilon"))
    throw InputError(fmt::format("the oracle {} has no epsilon. Use --effort.", entry.name));
  if (options.epsilon > 0) arguments["epsilon"] = options.epsilon;
  return arguments;
}

Status run(const Options& options, const Catalogue& catalogue) {
  const OracleEntry& entry = catalogue.oracle(options.oracle);
  const Arguments arguments = oracle_arguments(entry, options);
  const Network network(options.network);
  const Key key(options.rng_seed);

  const Stopwatch watch;
  const auto oracle = entry.make(network.graph, options.seed_count, arguments);
  const Seeds seeds = oracle->select(network.drawn.weights, key.with("oracle"));
  const double seconds = watch.seconds();

  const SpreadEstimate estimate =
      estimate_spread(network.graph, network.drawn.weights, seeds, key.with("spread"));
  const Guarantee guarantee = oracle->guarantee().value_or(Guarantee{NAN, NAN});
  print_facts({{"seeds", network.graph.names(seeds)},
               {"spread", estimate.spread},
               {"standard_error", estimate.standard_error},
               {"oracle", entry.name},
               {"alpha", guarantee.alpha},
               {"gamma", guarantee.gamma},
               {"oracle_seconds", seconds}},
              options.json);
  return Status::kDone;
}

}  // namespace

Action seeds_command(Command& command) {
  const auto options = std::make_shared<Options>();
  command.network(options->network)
      .count("-k", options->seed_count, 1, kMaxNodes, "How many seeds")
      .required()
      .text("--oracle", options->oracle, "See `oimbench list`; auto by default")
      .number("--effort", options->effort, {1e-300, 1e300},
              "Multiplies a sampling oracle's budget; 1 by default")
      .number("--epsilon", options->epsilon, {1e-4, 0.63}, "For tim+, imm and opim-c; 0.1 by default")
      .rng_seed(options->rng_seed)
      .json(options->json);
  return [options, &catalogue = command.catalogue()] { return run(*options, catalogue); };
}

}  // namespace oim::bench
