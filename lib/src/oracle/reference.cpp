#include "oim/oracle/reference.hpp"

#include <algorithm>

#include "oim/oracle/exact.hpp"
#include "oracle/sampled/cold_solver.hpp"
#include "oracle/sampled/race.hpp"

namespace oim {
namespace {

// No oracle should beat the reference by 0.2% of the spread. The work is a few seconds for each of the two
// steps.
constexpr double kEffort = 12;
constexpr double kRoom = 3;
constexpr Risk kAcceptedShares{.mean = 0.0003, .worst = 0.0015};
constexpr double kMostRaceWork = 1e9;
constexpr double kMostRestartWork = 3e8;
constexpr std::size_t kMostRestarts = 24;

// No single swap replaces one central seed by two. So each early pick in turn gives way to the best outsider
// and stays away while the others adapt, and the result stands if it is better.
void restart_without_early_picks(SampledSpread& spread, Key key) {
  const double most_work = static_cast<double>(spread.work()) + kMostRestartWork;
  for (std::size_t place = 0; place < std::min(spread.seeds().size(), kMostRestarts) &&
                              static_cast<double>(spread.work()) < most_work;
       ++place) {
    SwapSearch search(spread, key);
    const NodeId banned = spread.seeds()[place];
    const std::vector<Challenges> challenges = search.survey();
    std::optional<Swap> best;
    for (const Challenges& of_seed : challenges) {
      if (!of_seed.outsider) continue;
      const Swap swap = search.swap(spread.offer_for(of_seed.outsider->offer.node, place), place);
      if (!best || swap.advantage > best->advantage) best = swap;
    }
    if (!best) return;
    search.make(*best);
    search.climb(search.survey(banned));
    search.climb(search.survey());
    if (search.gained() <= 0) search.undo();
  }
}

}  // namespace

ReferenceSet find_reference_set(const Graph& graph, Weights weights, std::size_t seed_count, Key key) {
  check_seed_count(graph, seed_count);
  if (ExactOracle::feasible(graph, seed_count))
    return {ExactOracle(graph, seed_count).select(weights, key), true};
  ColdSolver solver(graph, seed_count, kEffort, kRoom);
  SampledSpread& spread = solver.solve_on_sample(weights, key);
  if (seed_count > 1) restart_without_early_picks(spread, key);
  SwapSearch search(spread, key);
  const std::vector<Challenges> challenges = search.climb(search.survey());
  race_doubtful_seeds(spread, search, challenges,
                      {kAcceptedShares.mean * spread.total(), kAcceptedShares.worst * spread.total()},
                      kMostRaceWork, key);
  return {{spread.seeds().begin(), spread.seeds().end()}, false};
}

}  // namespace oim
