#include "model.hpp"

#include <algorithm>
#include <cmath>

namespace oim::bayes {
namespace {

const ByLevel kLogLevels = kLevels.log();

LevelChances normalised(const ByLevel& weights) {
  return weights * (1 / weights.sum());
}

// What is believed of tail effects before any data: most likely 1, but any level is possible.
LevelChances vague_prior() {
  return normalised((kLevels == 1).select(0.5F, 1 / (1 + kLogLevels.square()) / kLevels.max(1)));
}

}  // namespace

Moments moments_of(const LevelChances& chances) {
  const float mean = (kLevels * chances).sum();
  return {mean, (chances * (kLevels - mean).square()).sum()};
}

// The number of live arcs is negative binomial.
LevelChances TailSummary::likelihood() const {
  constexpr float kLeastLog = -40;  // keeps products clear of the slow, denormal floats
  if (seen * expected <= 0) return ByLevel::Ones();
  const ByLevel logs =
      static_cast<float>(live) * kLogLevels -
      static_cast<float>(live + shape) * (kLevels * static_cast<float>(seen * expected / shape)).log1p();
  return (logs - logs.maxCoeff()).max(kLeastLog).exp();
}

Model::Model(const Problem& problem)
    : graph(problem.graph),
      features(problem.features),
      seen(graph.node_count()),
      live(graph.arc_count()),
      base(graph.arc_count(), 0.5 * graph.node_count() / (graph.arc_count() + graph.node_count())),
      tail_effects(graph.node_count()),
      head_effects(graph.node_count()),
      tail_prior(vague_prior()) {}

TailSummary Model::summarise(NodeId node) const {
  TailSummary summary{.seen = seen[node]};
  double squares = 0;
  for (const ArcId arc : graph.out().arcs(node)) {
    const double expected = without_tail(arc);
    summary.live += live[arc];
    summary.expected += expected;
    squares += expected * expected;
  }
  summary.shape = squares > 0 ? summary.expected * summary.expected / (squares * luck_variance) : 1;
  return summary;
}

LevelChances Model::posterior(const TailSummary& summary) const {
  return summary.seen == 0 ? tail_prior : normalised(tail_prior * summary.likelihood());
}

double Model::prior_mean(ArcId arc) const {
  return std::min(1.0, without_tail(arc) * tail_effects[graph.tail(arc)].mean);
}

// Expectation-maximisation over the levels. One imaginary node from the vague prior keeps the chance alive
// that a kind of node exists which was not met yet.
void Model::fit_tail_prior() {
  constexpr int kIterations = 20;
  constexpr std::size_t kShortSum = 1024;
  std::vector<std::pair<NodeId, LevelChances>> likelihoods;
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    if (seen[node] > 0 && graph.out().degree(node) > 0)
      likelihoods.emplace_back(node, summarise(node).likelihood());
  }
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    Eigen::Array<double, ByLevel::SizeAtCompileTime, 1> counts = vague_prior().cast<double>();
    // Short sums stay accurate in floats.
    for (std::size_t first = 0; first < likelihoods.size(); first += kShortSum) {
      ByLevel shares = ByLevel::Zero();
      for (const auto& [node, likelihood] :
           std::span(likelihoods).subspan(first, std::min(kShortSum, likelihoods.size() - first)))
        shares += likelihood * (1 / (tail_prior * likelihood).sum());
      counts += (tail_prior * shares).cast<double>();
    }
    tail_prior = normalised(counts.cast<float>());
  }
  std::ranges::fill(tail_effects, moments_of(tail_prior));
  for (const auto& [node, likelihood] : likelihoods)
    tail_effects[node] = moments_of(normalised(tail_prior * likelihood));
}

// Gamma-Poisson shrinkage, with each arc's counts discounted for its luck. The variance is lowered by its
// standard error, so that noise alone makes no effects.
void Model::fit_head_effects() {
  std::vector<double> found(graph.node_count());
  std::vector<double> expected(graph.node_count());
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    const double mean = seen[graph.tail(arc)] * base[arc] * tail_effects[graph.tail(arc)].mean;
    const double discount = 1 / (1 + luck_variance * mean);
    found[graph.head(arc)] += discount * live[arc];
    expected[graph.head(arc)] += discount * mean;
  }
  double excess = 0;
  double information = 1;
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    const double weight = std::pow(1 + head_variance * expected[node], -2);
    excess += weight * (std::pow(found[node] - expected[node], 2) - found[node]);
    information += weight * expected[node] * expected[node];
  }
  head_variance = std::clamp(excess / information - std::sqrt(2 / information), 0.0, 4.0);
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    const double evidence = 1 + head_variance * expected[node];
    const double mean = (1 + head_variance * found[node]) / evidence;
    head_effects[node] = {mean, head_variance * mean / evidence};
  }
}

// The method of moments, on a statistic whose mean is 0 for binomial counts. The effects were fitted to the
// same counts, so their uncertainty is added back.
void Model::fit_luck_variance() {
  double excess = 1;  // with `information`, a weak belief in a variance of 1/2
  double information = 2;
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    const double trials = seen[graph.tail(arc)];
    if (trials < 2) continue;
    const Moments& tail = tail_effects[graph.tail(arc)];
    const Moments& head = head_effects[graph.head(arc)];
    const double chance = prior_mean(arc);
    const double mean = trials * chance;
    const double pairs = mean * (mean - chance);
    const double uncertainty =
        tail.variance / (tail.mean * tail.mean) + head.variance / (head.mean * head.mean);
    const double weight = 1 / ((1 + luck_variance * mean) * (1 + luck_variance * mean));
    excess += weight * (std::pow(live[arc] - mean, 2) - live[arc] * (1 - 2 * chance) - mean * chance +
                        pairs * uncertainty);
    information += weight * pairs;
  }
  luck_variance = std::clamp(excess / information, 1e-4, 10.0);
}

void Model::refit() {
  base = fit_base(*this);
  fit_tail_prior();
  fit_head_effects();
  fit_luck_variance();
}

}  // namespace oim::bayes
