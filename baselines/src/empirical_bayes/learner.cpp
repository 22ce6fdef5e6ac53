// The oracle gets the posterior means of model.hpp, but for a few promising nodes, whose arcs are raised by
// what it is worth to find out about them. That worth follows the Gittins index: a node may look as good as a
// sure one if the rounds that it takes to learn about it are repaid in the rounds that remain. Nodes that
// cascades reach anyway are learnt for free, and get little. No regret bound is claimed.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "model.hpp"
#include "oim/baselines/baselines.hpp"

namespace oim::bayes {
namespace {

// Both are fitted on the arena's instances.
constexpr double kPaybackShare = 0.15;
constexpr std::size_t kPromisingPerSeed = 2;

// A refit costs as much as dozens of rounds, and the priors hardly move until the data have grown this much.
constexpr double kGrowthBetweenRefits = 1.25;

/// The posterior of the sum of a node's outgoing weights: three Gauss-Hermite points at each level.
class Strength {
 public:
  Strength(const TailSummary& tail, const LevelChances& chances) : chances_(chances) {
    const double shape = tail.shape + tail.live;
    const ByLevel scaled = kLevels * static_cast<float>(tail.expected);
    centres_ = static_cast<float>(shape) * scaled /
               (static_cast<float>(tail.shape) + static_cast<float>(tail.seen) * scaled);
    step_ = static_cast<float>(std::min(1.0, std::numbers::sqrt3 / std::sqrt(shape)));
    mean_ = (chances_ * centres_).sum();
    variance_ = (chances_ * ((centres_ - mean_).square() + centres_.square() * (step_ * step_ / 3))).sum();
  }

  double mean() const { return mean_; }

  /// The rounds of watching after which the data would weigh as much as this posterior.
  double rounds_to_learn() const { return std::max(1.0F, mean_ / variance_); }

  /// The x that solves x - mean = payback * E[max(0, strength - x)], by Newton's method.
  double index(float payback) const {
    constexpr int kSteps = 5;
    float index = mean_;
    for (int step = 0; step < kSteps; ++step) {
      ByLevel chances_above = ByLevel::Zero();
      ByLevel values_above = ByLevel::Zero();
      for (const auto& [factor, share] :
           {std::pair(1 - step_, 1 / 6.0F), {1, 2 / 3.0F}, {1 + step_, 1 / 6.0F}}) {
        // 1 above the index and 0 below, in a form that Eigen turns into vector code.
        const ByLevel above = ((centres_ * factor - index) * 1e30F).max(0).min(1) * share;
        chances_above += above;
        values_above += above * factor;
      }
      const float next = (mean_ + payback * (values_above * chances_ * centres_).sum()) /
                         (1 + payback * (chances_above * chances_).sum());
      if (std::exchange(index, next) == next) break;
    }
    return index;
  }

 private:
  LevelChances chances_;
  ByLevel centres_;
  float step_;  ///< the outer points lie this share of the centre away from it
  float mean_;
  float variance_;
};

class EmpiricalBayes final : public WeightLearner {
 public:
  explicit EmpiricalBayes(const Problem& problem)
      : WeightLearner(problem.graph),
        problem_(problem),
        graph_(problem.graph),
        model_(problem),
        means_(model_.base.begin(), model_.base.end()),
        without_tail_(means_),
        nodes_(graph_.node_count()),
        worth_(graph_.node_count(), 1) {}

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
    for (const Observation& seen : cascade.observations) {
      if (!seen.live) continue;
      model_.live[seen.arc] += 1;
      nodes_[graph_.tail(seen.arc)].tail.live += 1;
    }
    if (played_ >= next_refit_) return refit();
    for (const NodeId node : cascade.influenced) update(node);
  }

 private:
  struct Node {
    double times_seeded = 0;
    double free_rate = 0;  ///< how often cascades reach it when it is no seed
    double optimism = 1;
    TailSummary tail;  ///< only its counts change between refits
  };

  void refit() {
    next_refit_ = played_ * kGrowthBetweenRefits;
    model_.refit();
    for (ArcId arc = 0; arc < graph_.arc_count(); ++arc)
      without_tail_[arc] = static_cast<float>(model_.without_tail(arc));
    for (NodeId node = 0; node < graph_.node_count(); ++node) {
      nodes_[node].tail = model_.summarise(node);
      update(node);
    }
  }

  void update(NodeId node) {
    Node& state = nodes_[node];
    state.free_rate = (model_.seen[node] - state.times_seeded) / (played_ - state.times_seeded + 1);
    worth_[node] = static_cast<float>(1 - state.free_rate);
    if (graph_.out().degree(node) == 0) return;
    state.tail.seen = model_.seen[node];
    const LevelChances chances = model_.posterior(state.tail);
    model_.tail_effects[node] = moments_of(chances);
    const auto effect = static_cast<float>(model_.tail_effects[node].mean);
    const auto luck_variance = static_cast<float>(model_.luck_variance);
    const auto seen = static_cast<float>(state.tail.seen);
    for (std::size_t arc = graph_.out().first[node], end = graph_.out().first[node + 1]; arc < end; ++arc)
      means_[arc] =
          after_coins(effect * without_tail_[arc], luck_variance, seen, static_cast<float>(model_.live[arc]));

    const Strength strength(state.tail, chances);
    const double remaining = std::max(0.0, static_cast<double>(problem_.rounds) - played_);
    const double payback = std::min(remaining / strength.rounds_to_learn(), 1 / (state.free_rate + 1e-9) - 1);
    worth_[node] *= static_cast<float>(1 + strength.mean());
    state.optimism = strength.index(static_cast<float>(kPaybackShare * payback)) / strength.mean();
  }

  // Optimism about all nodes at once would compound along paths, and invent giant cascades. So it is kept for
  // the nodes whose hoped-for reach, two steps deep, is the largest.
  Seeds promising_nodes() const {
    const std::size_t count =
        std::min<std::size_t>(graph_.node_count(), kPromisingPerSeed * problem_.seed_count);
    const NodeId* const heads = graph_.out().neighbour.data();
    std::vector<std::pair<double, NodeId>> best(count, {-1, 0});  // a heap, with the least on top
    for (NodeId node = 0; node < graph_.node_count(); ++node) {
      float sum = 0;
      for (ArcId arc = graph_.out().first[node], end = graph_.out().first[node + 1]; arc < end; ++arc)
        sum += means_[arc] * worth_[heads[arc]];
      const std::pair reach((1 - nodes_[node].free_rate) * (1 + nodes_[node].optimism * sum), node);
      if (reach < best.front()) continue;
      std::ranges::pop_heap(best, std::greater());
      best.back() = reach;
      std::ranges::push_heap(best, std::greater());
    }
    Seeds nodes;
    for (const auto& [reach, node] : best) nodes.push_back(node);
    return nodes;
  }

  Problem problem_;
  const Graph& graph_;
  Model model_;
  std::vector<float> means_;
  std::vector<float> without_tail_;
  std::vector<Node> nodes_;
  std::vector<float> worth_;  ///< of reaching a node, one step deep
  double played_ = 0;
  double next_refit_ = 0;
};

}  // namespace
}  // namespace oim::bayes

std::unique_ptr<oim::Learner> oim::make_empirical_bayes(const Problem& problem) {
  return std::make_unique<bayes::EmpiricalBayes>(problem);
}
