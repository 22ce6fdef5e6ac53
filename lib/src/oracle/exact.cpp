#include "oim/oracle/exact.hpp"

#include <fmt/format.h>

#include <limits>

#include "oim/core/error.hpp"
#include "oim/core/subsets.hpp"

namespace oim {
namespace {

/// Keeps a uniformly random one of the best sets offered. Spreads that differ only by rounding are tied.
class BestSet {
 public:
  explicit BestSet(Key key) : stream_(key) {}

  void offer(std::span<const NodeId> seeds, double spread) {
    constexpr double kRounding = 1e-12;
    if (spread < best_ * (1 - kRounding)) return;
    if (spread > best_ * (1 + kRounding)) {
      best_ = spread;
      tied_ = 0;
    }
    if (stream_.below(++tied_) == 0) seeds_.assign_range(seeds);
  }

  Seeds take() { return std::move(seeds_); }

 private:
  Stream stream_;
  Seeds seeds_;
  double best_ = 0;
  std::size_t tied_ = 0;
};

ExactSpread checked_spread(const Graph& graph, std::size_t seed_count) {
  auto spread = ExactSpread::for_graph(graph);
  if (!spread || !ExactOracle::feasible(graph, seed_count)) {
    throw InputError(
        fmt::format("the exact oracle needs a forest or at most {} arcs, and few enough seed sets to try. "
                    "Use the oracle auto.",
                    ExactSpread::kMaxEnumeratedArcs));
  }
  return std::move(*spread);
}

}  // namespace

ExactOracle::ExactOracle(const Graph& graph, std::size_t seed_count)
    : Oracle(graph, seed_count), spread_(checked_spread(graph, seed_count)) {}

double ExactOracle::cost(const Graph& graph, std::size_t seed_count) {
  const auto spread = ExactSpread::for_graph(graph);
  if (!spread) return std::numeric_limits<double>::infinity();
  if (spread->on_forest() && seed_count == 1) return spread->cost();
  return spread->cost() * subset_count(graph.node_count(), seed_count);
}

Seeds ExactOracle::select(Weights weights, Key key) {
  BestSet best(key);
  if (seed_count() == 1) {
    const auto spreads = spread_.single_spreads(weights);
    for (NodeId node = 0; node < spreads.size(); ++node) best.offer({&node, 1}, spreads[node]);
    work_ += graph().node_count();
  } else {
    for_each_subset(graph().node_count(), seed_count(), [&](const Seeds& seeds) {
      best.offer(seeds, spread_.spread(weights, seeds));
      work_ += graph().node_count();
    });
  }
  return best.take();
}

}  // namespace oim
