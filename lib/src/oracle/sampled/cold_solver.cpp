#include "oracle/sampled/cold_solver.hpp"

#include <algorithm>

#include "oracle/sampled/race.hpp"
#include "oracle/sampled/restarts.hpp"

namespace oim {
namespace {

// Where thousands of nodes nearly tie, no sample is ever enough. At a room of 1, this limit takes about a
// fifth of a second and 100 MB, plus a few passes over the graph.
double most_entries(const Graph& graph, double room) {
  constexpr double kLeastRoom = 1.0 / 32;
  constexpr double kMemoryLimit = 1 << 27;
  return std::min(kMemoryLimit,
                  std::max(room, kLeastRoom) * ((1 << 23) + 4.0 * (graph.node_count() + graph.arc_count())));
}

constexpr double kRestartEntriesPerStep = 2;  // restarts may take about as long as the sample did
constexpr double kRaceArcsPerEntry = 32;      // a race may take about four times as long as a full sample

}  // namespace

ColdSolver::ColdSolver(const Graph& graph, std::size_t seed_count, double effort, double room)
    : seed_count_(seed_count),
      effort_(effort),
      most_entries_(most_entries(graph, room)),
      sample_(graph, most_entries_),
      spread_(sample_, seed_count) {}

void ColdSolver::select(Key key) {
  spread_.take_greedily(key);
  challenges_ = search_.emplace(spread_, key).survey();
}

// Any seeds do at least as well with the sentinel added, so insisting on it costs at most one more seed's
// gain.
double ColdSolver::sentinel_cost() {
  if (seed_count_ > 1) return spread_.cut();
  return LazyGreedy(spread_, spread_.candidates(0, 1), Key(0)).next(0).value_or(Pick{}).gain;
}

SampledSpread& ColdSolver::solve_on_sample(Weights weights, Key key, double haste) {
  const Sizing sizing(sample_, effort_, haste);
  sample_.draw(weights, key);
  for (Growth growth; (growth = sizing.first_growth(seed_count_)) != Growth{};) sample_.grow(growth);
  while (true) {
    select(key);
    Growth growth = sizing.plan(doubts(), total());
    if (growth == Growth{} && effort_ <= 1) {
      // Swaps leave narrower leads than greedy does, so only a wide miss calls for more.
      climb();
      if (!sizing.is_enough(doubts(), 1.5 * total())) growth = sizing.plan(doubts(), total());
    }
    if (sample_.sentinel() && 2 * sentinel_cost() * std::max(effort_, 1.0) > sizing.accepted(total()).mean) {
      sample_.turn_sentinel_into_hub();
    } else if (growth == Growth{}) {
      break;
    } else if (growth.sets >= 2) {
      sample_.add_hubs_for(spread_.coverage(), growth.sets);
    }
    sample_.grow(growth);
  }
  if (effort_ > 1) {
    sample_.add_hubs_for(spread_.coverage(), effort_);
    sample_.grow({effort_, effort_});
    select(key);
    climb();
  }
  return spread_;
}

SampledSpread& ColdSolver::solve(Weights weights, Key key, double haste) {
  if (are_few_seeds(seed_count_)) haste = std::min(haste, 2.0);
  solve_on_sample(weights, key, haste);
  if (are_few_seeds(seed_count_) && seed_count_ > 1 && effort_ >= 1) {
    restart_without_early_picks(spread_, kRestartEntriesPerStep * (sample_.set_cost() + sample_.world_cost()),
                                key);
    challenges_ = search_.emplace(spread_, key).survey();
    climb();
  }
  const Sizing sizing(sample_, effort_, haste);
  const Growth room = sample_.room();
  const bool full = room.sets < 2 || (!sample_.giants().empty() && room.worlds < 2);
  if (full && !sizing.is_enough(doubts(), total())) {
    race_work_ += race_doubtful_seeds(spread_, *search_, challenges_, sizing.accepted(total()),
                                      kRaceArcsPerEntry * most_entries_, key);
  }
  return spread_;
}

}  // namespace oim
