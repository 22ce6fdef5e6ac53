#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "cli/spread.hpp"
#include "oim/core/error.hpp"
#include "oim/core/stopwatch.hpp"
#include "study/progress.hpp"

namespace oim::bench {
namespace {

struct Options {
  NetworkSpec network;
  std::uint64_t seed_count = 0;
  std::string oracle = "auto";
  double effort = 0;  ///< this and the next two are 0 unless given
  double epsilon = 0;
  double relative_error = 0;
  std::uint64_t rng_seed = 1;
  bool json = false;
};

Arguments oracle_arguments(const OracleEntry& entry, const Options& options) {
  Arguments arguments = default_arguments(entry.parameters);
  if (arguments.contains("warm")) arguments["warm"] = 0;  // there is no next call
  for (const auto& [name, value] : {std::pair("effort", options.effort), {"epsilon", options.epsilon}}) {
    if (value == 0) continue;
    if (!std::ranges::contains(entry.parameters, name, &Parameter::name))
      throw InputError(fmt::format("the oracle {} has no {}. Leave --{} out.", entry.name, name, name));
    arguments[name] = value;
  }
  return arguments;
}

Status run(const Options& options, const Catalogue& catalogue) {
  const OracleEntry& entry = catalogue.oracle(options.oracle);
  const Arguments arguments = oracle_arguments(entry, options);
  const Network network(options.network);

  const Stopwatch watch;
  const auto oracle = entry.make(network.graph, options.seed_count, arguments);
  const Seeds seeds = with_progress("Choosing the seeds", [&] {
    return oracle->select(network.drawn.weights, Key(options.rng_seed).with("oracle"));
  });
  const double seconds = watch.seconds();

  // Unless a precision is asked for, the closing estimate stops after about half a second on one core.
  const SpreadEstimate estimate = estimate_in_view(
      network, seeds, options.rng_seed,
      options.relative_error > 0 ? SpreadOptions{.relative_error = options.relative_error, .gains = true}
                                 : SpreadOptions{.most_work = 2e8, .gains = true});
  const Guarantee guarantee = oracle->guarantee().value_or(Guarantee{NAN, NAN});
  print_facts({{"seeds", network.graph.names(seeds)},
               {"gains", estimate.gains},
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
      .number(
          "--error", options->relative_error, kAllowedSpreadError,
          "The standard error of the printed spread, as a share of it; by default 0.001 where that is quick")
      .rng_seed(options->rng_seed)
      .json(options->json);
  return [options, &catalogue = command.catalogue()] { return run(*options, catalogue); };
}

}  // namespace oim::bench
