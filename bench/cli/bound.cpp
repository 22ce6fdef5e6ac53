#include "oim/theory/bound.hpp"

#include <cmath>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "oim/theory/complexity.hpp"
#include "study/progress.hpp"

namespace oim::bench {
namespace {

struct Options {
  NetworkSpec network;
  std::uint64_t seed_count = 0;
  std::uint64_t rounds = 0;
  std::uint64_t dimension = 0;
  double norm_bound = NAN;
  std::uint64_t rng_seed = 1;
  bool json = false;
};

Theorem theorem_for(const Network& network, const Options& options) {
  const auto& linear = network.drawn.linear;
  const bool known = linear && linear->theta.size() == options.dimension;
  Theorem theorem = options.dimension == 0
                        ? Theorem::for_tabular(network.graph, options.seed_count)
                        : Theorem::for_linear(network.graph, options.seed_count, options.dimension,
                                              known ? linear->norm_bound() : 1);
  if (!std::isnan(options.norm_bound)) theorem.norm_bound = options.norm_bound;
  return theorem;
}

Status run(const Options& options) {
  const Network network(options.network);
  const Complexity complexity = with_progress("Bounding C*", [&] {
    return c_star(network.graph, network.drawn.weights, options.seed_count, Key(options.rng_seed));
  });
  const Theorem theorem = theorem_for(network, options);
  const auto rounds = static_cast<double>(options.rounds);
  const double bound = theorem.regret_bound(rounds, theorem.radius(rounds), complexity.high);
  print_facts(
      {{"c_star_low", complexity.low},
       {"c_star_high", complexity.high},
       {"exact", complexity.exact},
       {"c_star_ratio", complexity.exact ? 1 : complexity.high / complexity.low},
       {"low_end_confidence", complexity.confidence},
       {"e_star", theorem.e_star},
       {"form", Cell(theorem.tabular ? "tabular" : "linear")},
       {"c", theorem.radius(rounds)},
       {"bound", bound},
       {"trivial_bound", theorem.trivial_bound(rounds)},
       {"vacuous", bound >= theorem.trivial_bound(rounds)},
       {"informative_from", theorem.informative_from(complexity.high).value_or(NAN)},
       {"assumes",
        Cell(theorem.tabular ? "an exact oracle"
                             : "an exact oracle, and weights exactly linear in features of norm at most 1")}},
      options.json);
  return Status::kDone;
}

}  // namespace

Action bound_command(Command& command) {
  const auto options = std::make_shared<Options>();
  command.network(options->network)
      .count("-k", options->seed_count, 1, kMaxNodes, "How many seeds")
      .required()
      .count("--rounds", options->rounds, 1, 1'000'000'000'000'000, "The horizon, n")
      .required()
      .count("--dimension", options->dimension, 1, kMaxArcs,
             "The features' d; without it, the bound is tabular")
      .number("--norm-bound", options->norm_bound, {}, "D, a bound on the norm of theta")
      .rng_seed(options->rng_seed)
      .json(options->json);
  return [options] { return run(*options); };
}

}  // namespace oim::bench
