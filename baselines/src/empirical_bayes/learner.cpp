// The oracle gets the posterior means of model.hpp, but for a few promising nodes, whose arcs are raised by
// what it is worth to find out about them. That worth follows the Gittins index: a node may look as good as a
// sure one if the rounds that it takes to learn about it are repaid in the rounds that remain. Nodes that
// cascades reach anyway are learnt for free, and get little. No regret bound is claimed.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "model.hpp"
#include "oim/baselines/baselines.hpp"

namespace oim::bayes {
namespace {

// Both are fitted on the arena's instances.
constexpr double kPaybackShare = 0.15;
constexpr std::size_t kPromisingPerSeed = 2;

/// The posterior of the sum of a node's outgoing weights: three Gauss-Hermite points at each level.
class Strength {
 public:
  Strength(const TailSummary& tail, const LevelChances& chances) {
    const double shape = tail.shape + tail.live;
    const double step = std::min(1.0, std::numbers::sqrt3 / std::sqrt(shape));
    for (std::size_t level = 0; level < kLevels.size(); ++level) {
      const double centre = shape / (tail.shape / (kLevels[level] * tail.expected) + tail.seen);
      points_[3 * level] = {centre * (1 - step), chances[level] / 6};
      points_[3 * level + 1] = {centre, chances[level] * 2 / 3};
      points_[3 * level + 2] = {centre * (1 + step), chances[level] / 6};
    }
    for (const auto& [value, chance] : points_) mean_ += chance * value;
    for (const auto& [value, chance] : points_) variance_ += chance * (value - mean_) * (value - mean_);
  }

  double mean() const { return mean_; }

  /// The rounds of watching after which the data would weigh as much as this posterior.
  double rounds_to_learn() const { return std::max(1.0, mean_ / variance_); }

  /// The x that solves x - mean = payback * E[max(0, strength - x)], by Newton's method.
  double index(double payback) const {
    constexpr int kSteps = 5;
    double index = mean_;
    for (int step = 0; step < kSteps; ++step) {
      double sum = mean_;
      double weight = 1;
      for (const auto& [value, chance] : points_) {
        const double above = value > index ? payback * chance : 0;
        sum += above * value;
        weight += above;
      }
      index = sum / weight;
    }
    return index;
  }

 private:
  struct Point {
    double value;
    double chance;
  };
  std::array<Point, 3 * kLevels.size()> points_{};
  double mean_ = 0;
  double variance_ = 0;
};

class EmpiricalBayes final : public WeightLearner {
 public:
  explicit EmpiricalBayes(const Problem& problem)
      : WeightLearner(problem.graph),
        problem_(problem),
        graph_(problem.graph),
        model_(problem),
        means_(model_.base),
        nodes_(graph_.node_count()) {}

  void estimate(const Turn& /*turn*/, std::span<double> weights) override {
    std::ranges::copy(means_, weights.begin());
    for (const NodeId node : promising_nodes()) {
      for (const ArcId arc : graph_.out().arcs(node))
        weights[arc] = std::min(1.0, weights[arc] * nodes_[node].optimism);
    }
  }

  void observe(const Cascade& cascade) override {
    played_ += 1;
    for (const NodeId node : cascade.influenced) model_.seen[node] += 1;
    for (const NodeId seed : std::span(cascade.influenced).first(cascade.seed_count))
      nodes_[seed].times_seeded += 1;
    for (const Observation& seen : cascade.observations) model_.live[seen.arc] += seen.live ? 1 : 0;
    if (played_ < next_refit_) {
      for (const NodeId node : cascade.influenced) update(node);
      return;
    }
    next_refit_ = played_ * 1.05;
    model_.refit();
    for (NodeId node = 0; node < graph_.node_count(); ++node) update(node);
  }

 private:
  struct Node {
    double times_seeded = 0;
    double free_rate = 0;  ///< how often cascades reach it when it is no seed
    double strength = 0;
    double optimism = 1;
  };

  void update(NodeId node) {
    Node& state = nodes_[node];
    state.free_rate = (model_.seen[node] - state.times_seeded) / (played_ - state.times_seeded + 1);
    if (graph_.out().degree(node) == 0) return;
    const TailSummary tail = model_.summarise(node);
    const LevelChances chances = model_.posterior(tail);
    model_.tail_effects[node] = moments_of(chances);
    for (const ArcId arc : graph_.out().arcs(node)) means_[arc] = model_.posterior_mean(arc);

    const Strength strength(tail, chances);
    const double remaining = std::max(0.0, static_cast<double>(problem_.rounds) - played_);
    const double payback = std::min(remaining / strength.rounds_to_learn(), 1 / (state.free_rate + 1e-9) - 1);
    state.strength = strength.mean();
    state.optimism = strength.index(kPaybackShare * payback) / strength.mean();
  }

  // Optimism about all nodes at once would compound along paths, and invent giant cascades. So it is kept for
  // the nodes whose hoped-for reach, two steps deep, is the largest.
  Seeds promising_nodes() const {
    std::vector<double> worth(graph_.node_count());
    std::ranges::transform(nodes_, worth.begin(),
                           [](const Node& node) { return (1 - node.free_rate) * (1 + node.strength); });
    std::vector<std::pair<double, NodeId>> reach(graph_.node_count());
    for (NodeId node = 0; node < graph_.node_count(); ++node) {
      double sum = 0;
      for (const ArcId arc : graph_.out().arcs(node)) sum += means_[arc] * worth[graph_.head(arc)];
      reach[node] = {(1 - nodes_[node].free_rate) * (1 + nodes_[node].optimism * sum), node};
    }
    const auto last =
        reach.begin() +
        std::min<std::ptrdiff_t>(std::ssize(reach),
                                 static_cast<std::ptrdiff_t>(kPromisingPerSeed * problem_.seed_count));
    std::partial_sort(reach.begin(), last, reach.end(), std::greater());
    Seeds nodes;
    std::transform(reach.begin(), last, std::back_inserter(nodes),
                   [](const auto& entry) { return entry.second; });
    return nodes;
  }

  Problem problem_;
  const Graph& graph_;
  Model model_;
  std::vector<double> means_;
  std::vector<Node> nodes_;
  double played_ = 0;
  double next_refit_ = 0;
};

}  // namespace
}  // namespace oim::bayes

std::unique_ptr<oim::Learner> oim::make_empirical_bayes(const Problem& problem) {
  return std::make_unique<bayes::EmpiricalBayes>(problem);
}
