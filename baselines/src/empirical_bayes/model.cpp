#include "model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oim::bayes {
namespace {

void normalise(LevelChances& chances) {
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double& chance : chances) chance /= total;
}

LevelChances times(LevelChances left, const LevelChances& right) {
  for (std::size_t level = 0; level < left.size(); ++level) left[level] *= right[level];
  normalise(left);
  return left;
}

// What is believed of tail effects before any data: most likely 1, but any level is possible.
LevelChances vague_prior() {
  LevelChances chances{};
  std::ranges::transform(kLevels, chances.begin(), [](double level) {
    return 1 / (1 + std::pow(std::log(level), 2)) / std::max(1.0, level);
  });
  normalise(chances);
  return chances;
}

}  // namespace

Moments moments_of(const LevelChances& chances) {
  Moments moments{.mean = std::inner_product(kLevels.begin(), kLevels.end(), chances.begin(), 0.0)};
  for (std::size_t level = 0; level < kLevels.size(); ++level)
    moments.variance += chances[level] * std::pow(kLevels[level] - moments.mean, 2);
  return moments;
}

// The number of live arcs is negative binomial.
LevelChances TailSummary::likelihood() const {
  LevelChances chances{};
  if (seen * expected > 0) {
    std::ranges::transform(kLevels, chances.begin(), [&](double level) {
      return live * std::log(level) - (live + shape) * std::log1p(level * seen * expected / shape);
    });
  }
  const double top = std::ranges::max(chances);
  for (double& chance : chances) chance = std::exp(std::max(chance - top, -200.0));
  return chances;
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
    const double expected = base[arc] * head_effects[graph.head(arc)].mean;
    summary.live += live[arc];
    summary.expected += expected;
    squares += expected * expected;
  }
  summary.shape = squares > 0 ? summary.expected * summary.expected / (squares * luck_variance) : 1;
  return summary;
}

LevelChances Model::posterior(const TailSummary& summary) const {
  return summary.seen == 0 ? tail_prior : times(tail_prior, summary.likelihood());
}

double Model::prior_mean(ArcId arc) const {
  return std::min(1.0, base[arc] * tail_effects[graph.tail(arc)].mean * head_effects[graph.head(arc)].mean);
}

double Model::posterior_mean(ArcId arc) const {
  const double prior = prior_mean(arc);
  return std::min(
      1.0, prior * (1 + luck_variance * live[arc]) / (1 + luck_variance * prior * seen[graph.tail(arc)]));
}

// Expectation-maximisation over the levels. One imaginary node from the vague prior keeps the chance alive
// that a kind of node exists which was not met yet.
void Model::fit_tail_prior() {
  constexpr int kIterations = 20;
  std::vector<std::pair<NodeId, LevelChances>> likelihoods;
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    if (seen[node] > 0 && graph.out().degree(node) > 0)
      likelihoods.emplace_back(node, summarise(node).likelihood());
  }
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    LevelChances counts = vague_prior();
    for (const auto& [node, likelihood] : likelihoods)
      std::ranges::transform(counts, times(tail_prior, likelihood), counts.begin(), std::plus());
    normalise(counts);
    tail_prior = counts;
  }
  std::ranges::fill(tail_effects, moments_of(tail_prior));
  for (const auto& [node, likelihood] : likelihoods)
    tail_effects[node] = moments_of(times(tail_prior, likelihood));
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
