// 1. Probe. A few reverse-reachable sets are sampled under a work limit.
// 2. If they are too heavy, cascades are giant. Whole worlds are sampled, the giant is contracted
// (giants.hpp),
//    and the probe is repeated on what is left.
// 3. Sets are sampled on what is left, and greedy runs on sets and lumps together. The sample grows until the
//    loss that its noise is expected to cause is a small share of the spread.
//
// The constants here were fitted on the graphs that docs/performance.md lists as tuned on.
#include "oracle/adaptive_solver.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "oim/oracle/coverage.hpp"

namespace oim {
namespace {

// Small graphs are cheap and are played for many rounds, so they get a tighter tolerance and more worlds.
constexpr ArcId kSmallGraphArcs = 20'000;
constexpr double kSmallGraphLoss = 0.0007;
constexpr double kLargeGraphLoss = 0.003;
constexpr std::size_t kMostHubs = 16;
constexpr std::size_t kIndexedNodesPerSeed = 24;

/// Lumps plus sets, in expected nodes.
///
/// A node's count of sets is divided by its luck: its actual arrivals over the expected ones. This control
/// variate takes the noise of the node's own arcs, which is most of the noise, out of its gain.
class SampledSpread final : public Objective {
 public:
  SampledSpread(const ReverseSets& sets, Giants& giants, std::size_t seed_count)
      : sets_(sets),
        coverage_(sets, giants.hubs().empty() ? kIndexedNodesPerSeed * seed_count : sets.node_count()),
        giants_(giants),
        nodes_per_set_(sets.node_count() / static_cast<double>(sets.set_count())),
        worth_of_set_(sets.node_count()) {
    giants_.clear();
  }

  double gain(NodeId node) override {
    return giants_.gain(node) + worth_of_set_[node] * coverage_.gain(node);
  }
  void take(NodeId node) override {
    giants_.take(node);
    coverage_.take(node);
  }
  void clear() {
    giants_.clear();
    coverage_.clear();
  }

  /// All nodes, with their gains as the first seed.
  std::vector<Pick> candidates() {
    std::vector<Pick> found;
    found.reserve(sets_.node_count());
    const std::uint32_t frequent = std::min(coverage_.least_indexed_count() / 2, 8U);
    const bool lumps = !giants_.hubs().empty();
    for (NodeId node = 0; node < sets_.node_count(); ++node) {
      const std::uint32_t count = sets_.counts()[node];
      const bool corrected = count > frequent;
      worth_of_set_[node] =
          nodes_per_set_ * (corrected ? sets_.expected_arrivals(node) / sets_.arrivals(node) : 1);
      found.push_back({node, worth_of_set_[node] * count + (lumps ? giants_.gain(node) : 0)});
    }
    return found;
  }

  /// The share of Poisson variance that is left in a gain: luck explains only arrivals that are still new.
  double unexplained(const Pick& pick) const {
    const double expected = nodes_per_set_ * sets_.expected_arrivals(pick.node);
    return 1 - 0.7 * std::min(1.0, pick.gain / expected);
  }

  double nodes_per_set() const { return nodes_per_set_; }

 private:
  const ReverseSets& sets_;
  Coverage coverage_;
  Giants& giants_;
  double nodes_per_set_;
  Buffer<double> worth_of_set_;
};

// What is lost on average by a node `distance` from the cut, when noise may put it on the wrong side.
double misplacement_loss(double distance, double noise) {
  return distance * std::erfc(distance / (noise * std::numbers::sqrt2)) / 2;
}

// Replaces one seed at a time by the best other node. Returns the value reached.
double improve_by_swaps(SampledSpread& spread, const std::vector<Pick>& candidates, Seeds& seeds, Key key) {
  constexpr int kMostPasses = 3;
  bool improved = true;
  for (int pass = 0; improved && pass < kMostPasses; ++pass) {
    improved = false;
    for (NodeId& seed : seeds) {
      spread.clear();
      for (const NodeId kept : seeds) {
        if (kept != seed) spread.take(kept);
      }
      const double own_gain = spread.gain(seed);
      const auto best = LazyGreedy(spread, candidates, key).next(own_gain);
      if (!best || best->gain <= own_gain) continue;
      seed = best->node;
      improved = true;
    }
  }
  spread.clear();
  double value = 0;
  for (const NodeId seed : seeds) {
    value += spread.gain(seed);
    spread.take(seed);
  }
  return value;
}

}  // namespace

AdaptiveSolver::AdaptiveSolver(const Graph& graph, std::size_t seed_count, const AutoOptions& options)
    : graph_(graph),
      seed_count_(seed_count),
      effort_(options.effort),
      list_others_(options.warm),
      tolerated_loss_(graph.arc_count() <= kSmallGraphArcs ? kSmallGraphLoss : kLargeGraphLoss),
      sets_(graph),
      worlds_(graph),
      giants_(graph, worlds_) {}

std::size_t AdaptiveSolver::block_count() const {
  const double wanted = std::ceil(effort_ * (graph_.arc_count() <= kSmallGraphArcs ? 4 : 1));
  return static_cast<std::size_t>(std::min(wanted, static_cast<double>(WorldSample::most_blocks(graph_))));
}

void AdaptiveSolver::contract_giants(Weights weights, Key key) {
  // Contraction favours the hub a little, so a higher effort puts up with heavier sets first.
  const auto probe_work =
      static_cast<std::size_t>((std::min(graph_.arc_count() / 8.0, 32768.0) + 8 * kWorldsPerBlock) *
                               std::sqrt(std::clamp(effort_, 1.0, 1e6)));
  // On a large graph even a giant that few roots meet would swamp the sample, so the probe grows with the
  // graph.
  const std::size_t probe_sets = 1 + graph_.node_count() / 64;
  const auto sightings = static_cast<std::uint32_t>(64 * static_cast<double>(block_count()) *
                                                    std::max(1.0, 10.0 / static_cast<double>(seed_count_)));
  giants_.reset();
  for (std::size_t stage = 0;; ++stage) {
    const auto restart = [&] {
      sets_.restart(key.with("sets").with(stage), Roots::kBalanced,
                    giants_.hubs().empty() ? std::span<const WorldBlock>() : worlds_.blocks());
    };
    restart();
    if (stage == std::min(seed_count_, kMostHubs) || sets_.grow_to(probe_sets, probe_work)) return;
    if (stage == 0) worlds_.draw(weights, block_count(), key.with("worlds"));
    const auto hub = giants_.find_hub(sightings, key.with("hub").with(stage));
    if (!hub) return restart();
    giants_.contract(*hub);
  }
}

Solution AdaptiveSolver::select(Key key) {
  SampledSpread spread(sets_, giants_, seed_count_);
  LazyGreedy greedy(spread, spread.candidates(), key);
  Solution solution;
  solution.picks = greedy.take(seed_count_);
  solution.met_tie = greedy.met_tie();

  // Counts are Poisson, but for a node's own root, which balanced roots make certain.
  const double unit = spread.nodes_per_set();
  const double cut = solution.picks.back().gain;
  double unexplained = 0;
  for (const Pick& pick : solution.picks)
    unexplained += spread.unexplained(pick) / static_cast<double>(seed_count_);
  const double noise = std::sqrt(unit * unexplained * std::max({cut - 1, cut / 8, unit}));
  solution.expected_loss = 0.3 * unexplained * unit * static_cast<double>(seed_count_);
  for (const Pick& pick : solution.picks) solution.expected_loss += misplacement_loss(pick.gain - cut, noise);
  while (solution.others.size() < 4 * seed_count_ + 16) {
    const auto rival = greedy.next(std::max(cut - 3 * noise, unit / 2));
    if (!rival) break;
    solution.expected_loss += misplacement_loss(cut - rival->gain, noise);
    solution.others.push_back(*rival);
  }
  if (!list_others_) return solution;
  const std::vector<Pick> rest = greedy.bounds();
  solution.others.insert(solution.others.end(), rest.begin(), rest.end());
  return solution;
}

// In stages, because a small sample can understate the mean size of a set by far.
bool AdaptiveSolver::grow_within_memory(double count) {
  constexpr double kMostEntries = 1 << 27;
  while (static_cast<double>(sets_.set_count()) < std::floor(count)) {
    const auto have = static_cast<double>(sets_.set_count());
    const double room = kMostEntries / std::max(have, static_cast<double>(sets_.entry_count()));
    if (room < 1.1) return false;
    sets_.grow_to(static_cast<std::size_t>(std::min(count, have * std::min(room, 8.0))));
  }
  return true;
}

Solution AdaptiveSolver::solve(Weights weights, Key key) {
  sets_.set_weights(weights);
  contract_giants(weights, key);
  sets_.grow_to(1);
  // Sets are cheap beside a greedy pass until their volume nears the number of nodes.
  const std::size_t first_batches = 1 + sets_.batches().size() * graph_.node_count() /
                                            (sets_.entry_count() + sets_.batches().size() * kWorldsPerBlock);
  bool has_room = grow_within_memory(
      static_cast<double>(std::max(first_batches, 4 * std::max<std::size_t>(1, worlds_.blocks().size())) *
                          sets_.sets_per_batch()));
  while (true) {
    Solution solution = select(key);
    const auto have = static_cast<double>(sets_.set_count());
    const double excess = solution.expected_loss / (tolerated_loss_ / std::min(effort_, 1.0) *
                                                    std::max(1.0, total_gain(solution.picks)));
    if (!has_room) return solution;
    if (excess <= 1.3) {
      const double wanted = have * effort_ * std::min(excess, 1.0);
      if (effort_ <= 1 || wanted <= have) return solution;
      grow_within_memory(wanted);
      return select(key);
    }
    has_room = grow_within_memory(have * std::min(std::pow(excess, 1.2), 64.0));
  }
}

Seeds AdaptiveSolver::search_locally(const Seeds& start, Key key) {
  constexpr double kMostSteps = 1e9;
  SampledSpread spread(sets_, giants_, seed_count_);
  const std::vector<Pick> candidates = spread.candidates();
  Seeds best = start;
  double best_value = improve_by_swaps(spread, candidates, best, key);

  // A swap cannot replace one central seed by two, so greedy starts again without each early pick in turn.
  const double steps =
      static_cast<double>(seed_count_) * static_cast<double>(sets_.entry_count() + candidates.size());
  for (const NodeId banned :
       std::span(start).first(std::min(seed_count_, static_cast<std::size_t>(kMostSteps / steps)))) {
    if (candidates.size() == seed_count_) break;
    std::vector<Pick> others = candidates;
    others.erase(others.begin() + banned);
    spread.clear();
    Seeds seeds = nodes_of(LazyGreedy(spread, std::move(others), key).take(seed_count_));
    if (const double value = improve_by_swaps(spread, candidates, seeds, key); value > best_value) {
      best_value = value;
      best = std::move(seeds);
    }
  }
  return best;
}

}  // namespace oim
