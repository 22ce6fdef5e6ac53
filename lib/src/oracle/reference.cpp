#include "oim/oracle/reference.hpp"

#include "oim/oracle/exact.hpp"
#include "oracle/sampled/cold_solver.hpp"
#include "oracle/sampled/race.hpp"
#include "oracle/sampled/restarts.hpp"

namespace oim {
namespace {

// No oracle should beat the reference by 0.2% of the spread. The work is a few seconds for each of the two
// steps.
constexpr double kEffort = 12;
constexpr double kRoom = 3;
constexpr Risk kAcceptedShares{.mean = 0.0003, .worst = 0.0015};
constexpr double kMostRaceWork = 1e9;
constexpr double kMostRestartWork = 3e8;

}  // namespace

ReferenceSet find_reference_set(const Graph& graph, Weights weights, std::size_t seed_count, Key key) {
  check_seed_count(graph, seed_count);
  if (ExactOracle::feasible(graph, seed_count))
    return {ExactOracle(graph, seed_count).select(weights, key), true};
  ColdSolver solver(graph, seed_count, kEffort, kRoom);
  SampledSpread& spread = solver.solve_on_sample(weights, key);
  restart_without_early_picks(spread, kMostRestartWork, key);
  SwapSearch search(spread, key);
  const std::vector<Challenges> challenges = search.climb(search.survey());
  race_doubtful_seeds(spread, search, challenges,
                      {kAcceptedShares.mean * spread.total(), kAcceptedShares.worst * spread.total()},
                      kMostRaceWork, key);
  return {{spread.seeds().begin(), spread.seeds().end()}, false};
}

}  // namespace oim
