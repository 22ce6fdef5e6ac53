#include "quality/suite.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "oim/core/error.hpp"
#include "oim/oracle/automatic.hpp"
#include "oim/oracle/celf.hpp"
#include "oim/oracle/certified.hpp"
#include "oim/oracle/reference.hpp"
#include "quality/judge.hpp"
#include "study/network.hpp"
#include "study/statistics.hpp"

namespace oim::bench {
namespace {

/// How a learner's weights differ from those that it comes to hold.
enum class Path : std::uint8_t {
  kDraws,    ///< Thompson sampling: fresh noise on every arc
  kBonus,    ///< confidence bounds: a bonus for each tail, which fades
  kUnseen,   ///< plain counts: some tails' arcs are still 0
  kSettling  ///< all arcs too strong or too weak
};
constexpr std::size_t kPaths = 4;

// `size` is at most 1, and 0 gives the weights themselves.
std::vector<double> on_path(const Graph& graph, Weights weights, Path path, double size, Key key,
                            std::size_t step) {
  Stream noise(key.with(step));
  const double mean = mean_of(weights).value;
  std::vector<double> moved(weights.begin(), weights.end());
  for (ArcId arc = 0; arc < moved.size(); ++arc) {
    const double of_tail = key.uniform(graph.tail(arc));
    double& weight = moved[arc];
    if (path == Path::kDraws) weight += size * noise.normal() * std::min(weight, 1 - weight);
    if (path == Path::kBonus) weight += size * of_tail * std::min(mean, 1 - mean);
    if (path == Path::kUnseen) weight *= of_tail < size * size ? 0 : 1;
    if (path == Path::kSettling) weight *= std::exp(size * size * (key.uniform(0) - 0.5));
    weight = std::clamp(weight, 0.0, 1.0);
  }
  return moved;
}

struct WarmCall {
  Seeds seeds;
  bool kept_sample;
};

// Sizes range from those that a warm oracle hardly notices to those that it must not trust its sample with.
WarmCall call_warm(const Graph& graph, Weights weights, std::size_t seed_count, std::size_t call) {
  constexpr std::size_t kSteps = 3;
  const Key key = Key(call).with("path");
  const auto path = static_cast<Path>(call % kPaths);
  const double size = std::exp2(-4 * key.with("size").uniform(0));
  SamplingOracle oracle(graph, seed_count);
  for (std::size_t step = 0; step < kSteps; ++step) {
    const double left = path == Path::kDraws ? 1 : 1 - static_cast<double>(step) / kSteps;
    oracle.select(on_path(graph, weights, path, size * left, key, step), key.with(step));
  }
  const std::size_t samples = oracle.samples_drawn();
  Seeds seeds = oracle.select(weights, key.with(kSteps));
  return {std::move(seeds), oracle.samples_drawn() == samples};
}

std::vector<Seeds> other_answers(const Graph& graph, Weights weights, std::size_t seed_count, double spread) {
  std::vector<Seeds> answers;
  try {
    answers.push_back(
        CertifiedOracle(graph, seed_count, CertifiedOracle::Method::kOpimC, 0.05).select(weights, Key(1)));
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): its sets would not fit in memory
  }
  // celf searches from every node, which takes minutes where large cascades are common.
  if (spread * graph.arc_count() < 1e8)
    answers.push_back(Celf(graph, seed_count, 1024).select(weights, Key(1)));
  return answers;
}

Quality share_of(double best, const std::vector<double>& scores) {
  return {100 * mean_of(scores).value / best, 100 * std::ranges::min(scores) / best};
}

}  // namespace

QualityReport measure_quality(const QualityInstance& instance, const QualityOptions& options) {
  const Network network({.graph = instance.graph, .weights = instance.weights});
  const Graph& graph = network.graph;
  const Weights weights = network.drawn.weights;
  const auto calls = static_cast<double>(options.calls);
  QualityReport report;

  const Seeds reference =
      find_reference_set(graph, weights, instance.seed_count, Key(0).with("reference")).seeds;
  Judge judge(graph, weights, reference, options.judge_error);
  report.spread = judge.reference_spread();

  std::vector<double> cold;
  std::vector<double> warm;
  for (std::size_t call = 0; call < options.calls; ++call) {
    const Seeds seeds =
        SamplingOracle(graph, instance.seed_count, {.warm = false}).select(weights, Key(call));
    cold.push_back(judge.score(seeds));
    const WarmCall answer = call_warm(graph, weights, instance.seed_count, call);
    warm.push_back(judge.score(answer.seeds));
    report.warm_share += answer.kept_sample ? 1 / calls : 0;
  }

  double best = std::max({100.0, std::ranges::max(cold), std::ranges::max(warm)});
  if (options.other_oracles) {
    for (const Seeds& seeds : other_answers(graph, weights, instance.seed_count, report.spread))
      best = std::max(best, judge.score(seeds));
  }
  report.cold = share_of(best, cold);
  report.warm = share_of(best, warm);
  report.above_reference = best - 100;
  return report;
}

}  // namespace oim::bench
