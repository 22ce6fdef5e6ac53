#include "oim/audit/audit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/math/distributions/binomial.hpp>
#include <cmath>

#include "oim/core/parallel.hpp"
#include "oim/features/weight_models.hpp"
#include "oim/graph/generators.hpp"
#include "oim/learner/imlinucb.hpp"
#include "oim/online/trial.hpp"
#include "oim/oracle/exact.hpp"
#include "oim/theory/bound.hpp"
#include "oim/theory/complexity.hpp"
#include "oim/theory/relevance.hpp"

namespace oim {
namespace {

constexpr double kDelta = 0.05;  // Lemma 2 is tried at a delta that a hundred runs can test

void record(AuditStep& step, double left, double right) {
  constexpr double kRounding = 1e-12;
  if (left <= kRounding && right <= kRounding) return;
  const double ratio = left / std::max(right, kRounding);
  step.violations += left > right + kRounding ? 1 : 0;
  step.mean_ratio += (ratio - step.mean_ratio) / static_cast<double>(++step.cases);
  step.largest_ratio = std::max(step.largest_ratio, ratio);
}

// f(S, U, v) - f(S, w, v) <= the sum over arcs relevant to v of P(S, e) (U(e) - w(e)).
void check_smoothness(AuditStep& step, double claim_scale, Stream stream) {
  const NodeId nodes = 3 + stream.below(5);
  std::vector<Arc> arcs(2 + stream.below(13));
  for (Arc& arc : arcs) arc = {stream.below(nodes), stream.below(nodes)};
  const Graph graph(nodes, arcs);
  std::vector<double> weights;
  std::vector<double> upper;
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    weights.push_back(stream.uniform());
    upper.push_back(stream.below(3) == 0 ? weights.back() : std::lerp(weights.back(), 1.0, stream.uniform()));
  }
  const Seeds seeds = stream.distinct(1 + stream.below(2), nodes);
  auto spread = ExactSpread::for_graph(graph).value();
  auto upper_spread = spread;
  const auto influence = spread.influence(weights, seeds);
  const auto upper_influence = upper_spread.influence(upper, seeds);
  const auto relevant = relevant_nodes(graph, seeds);
  for (NodeId node = 0; node < nodes; ++node) {
    double claim = 0;
    for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
      if (relevant[arc][node]) claim += influence[graph.tail(arc)] * (upper[arc] - weights[arc]);
    }
    record(step, upper_influence[node] - influence[node], claim_scale * claim);
  }
}

struct RunTotals {
  double weighted_widths = 0;    ///< of the arcs seen, times N(S, e)
  double squared_relevance = 0;  ///< of the arcs seen
  double worst_error = 0;        ///< of any arc in any round, in widths
  double regret = 0;
};

/// IMLinUCB, watched by someone who knows the weights. Widths are read before the round's update.
class WatchedLearner final : public Learner {
 public:
  WatchedLearner(const Problem& problem, Weights weights, double radius)
      : graph_(problem.graph), weights_(weights), learner_(problem, {.c = radius}) {}

  Seeds choose(const Turn& turn) override { return learner_.choose(turn); }

  void observe(const Cascade& cascade) override {
    std::vector<double> widths;
    for (ArcId arc = 0; arc < graph_.arc_count(); ++arc) {
      widths.push_back(learner_.model().width(arc));
      totals.worst_error =
          std::max(totals.worst_error, std::abs(learner_.model().mean(arc) - weights_[arc]) / widths[arc]);
    }
    const auto counts = relevance_counts(graph_, std::span(cascade.influenced).first(cascade.seed_count));
    for (const Observation& seen : cascade.observations) {
      totals.weighted_widths += counts[seen.arc] * widths[seen.arc];
      totals.squared_relevance += counts[seen.arc] * counts[seen.arc];
    }
    learner_.observe(cascade);
  }

  RunTotals totals;

 private:
  const Graph& graph_;
  Weights weights_;
  ImLinUcb learner_;
};

struct AuditInstance {
  std::string_view graph;
  std::string_view weights;
  std::size_t seed_count;
};

Features identity_features(const Graph& graph) {
  Features features(graph.arc_count(), graph.arc_count());
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) features.at(arc, arc) = 1;
  return features;
}

std::array<AuditStep, 3> check_runs(const AuditInstance& instance, const AuditOptions& options, Key key) {
  const Graph graph = generate_graph(instance.graph, key.with("graph"));
  const DrawnWeights drawn = draw_weights(graph, instance.weights, key.with("weights"));
  const Features features = drawn.linear ? drawn.linear->features : identity_features(graph);
  const Theorem theorem = drawn.linear ? Theorem::for_linear(graph, instance.seed_count, features.dimension(),
                                                             drawn.linear->norm_bound())
                                       : Theorem::for_tabular(graph, instance.seed_count);
  const auto rounds = static_cast<double>(options.rounds);
  const double radius = options.radius_scale * theorem.radius(rounds);
  const Environment environment{graph, drawn.weights,
                                ExactOracle(graph, instance.seed_count).select(drawn.weights, key)};

  std::vector<RunTotals> runs(options.runs);
  parallel_for(runs.size(), [&](std::size_t run) {
    WatchedLearner learner({graph, &features, instance.seed_count, options.rounds}, drawn.weights, radius);
    ExactOracle oracle(graph, instance.seed_count);
    const double regret =
        run_trial(environment, learner, oracle, options.rounds, key.with(run)).regret.back();
    runs[run] = learner.totals;
    runs[run].regret = regret;
  });

  const std::string name = fmt::format("{}, {}, K = {}", instance.graph,
                                       drawn.linear ? instance.weights : "tabular", instance.seed_count);
  std::array<AuditStep, 3> steps{{{"Lemma 1", name}, {"Lemma 2", name}, {"Theorem 2", name}}};
  const auto run_count = static_cast<double>(runs.size());
  double mean_regret = 0;
  for (const RunTotals& run : runs) {
    record(steps[0], run.weighted_widths,
           options.claim_scale * std::sqrt(run.squared_relevance * theorem.squared_widths(rounds)));
    record(steps[1], run.worst_error, options.radius_scale * theorem.radius(rounds, kDelta));
    mean_regret += run.regret / run_count;
  }
  steps[1].allowed = static_cast<std::size_t>(quantile(boost::math::binomial(run_count, kDelta), 0.999));
  record(steps[2], mean_regret,
         options.claim_scale *
             theorem.regret_bound(rounds, radius, c_star_high(graph, drawn.weights, instance.seed_count)));
  return steps;
}

}  // namespace

std::vector<AuditStep> audit_proof(const AuditOptions& options, Key key) {
  std::vector<AuditStep> steps{{"Theorem 3", fmt::format("{} random tiny graphs", options.graphs)}};
  for (std::size_t index = 0; index < options.graphs; ++index)
    check_smoothness(steps[0], options.claim_scale, Stream(key.with("tiny").with(index)));
  for (const AuditInstance& instance : {AuditInstance{"star:6", "uniform:0.2,0.9", 1},
                                        {"tree:16", "linear:4,0.3", 1},
                                        {"line:7", "linear:2,0.4", 2},
                                        {"complete:4", "linear:3,0.2", 1}}) {
    for (AuditStep& step : check_runs(instance, options, key.with(instance.graph)))
      steps.push_back(std::move(step));
  }
  return steps;
}

}  // namespace oim
