#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "curves.hpp"
#include "oim/oracle/automatic.hpp"
#include "quality/judge.hpp"
#include "study/runner.hpp"

namespace oim::bench {
namespace {

/// Plays as the warm oracle. On request it also scores that answer, and a cold one, under the round's own
/// weights.
class JudgedOracle final : public Oracle {
 public:
  using Oracle::Oracle;

  Seeds select(Weights weights, Key key) override {
    Seeds seeds = warm.select(weights, key);
    if (!judging) return seeds;
    const auto afresh = [&](double effort) {
      return SamplingOracle(graph(), seed_count(), {effort, false})
          .select(weights, key.with(std::lround(effort)));
    };
    Judge judge(graph(), weights, afresh(8), 0.1);
    warm_scores.push_back(judge.score(seeds));
    cold_scores.push_back(judge.score(afresh(1)));
    return seeds;
  }
  std::uint64_t work() const override { return warm.work(); }

  SamplingOracle warm{graph(), seed_count()};
  bool judging = false;
  std::vector<double> warm_scores;
  std::vector<double> cold_scores;
};

// One learner on one instance, first warm and then cold.
Experiment warm_and_cold(Experiment experiment, InstanceSpec instance, const LearnerSpec& learner) {
  instance.learners = {learner, learner};
  instance.learners[1].label += " cold";
  instance.learners[1].oracle.arguments["warm"] = 0;
  experiment.instances = {instance};
  experiment.regret_error = 0.0002;  // the best learners lose only a few times the default
  return experiment;
}

}  // namespace

Curves quality_of(std::span<const QualityInstance> instances) {
  Curves curves{{{"graph", "weights", "k", "spread", "cold_mean", "cold_worst", "warm_mean", "warm_worst",
                  "warm_share", "above_reference"}}};
  for (const QualityInstance& instance : instances) {
    const QualityReport report = measure_quality(instance, {});
    curves.table.rows.push_back({instance.graph, instance.weights, instance.seed_count, report.spread,
                                 report.cold.mean, report.cold.worst, report.warm.mean, report.warm.worst,
                                 report.warm_share, report.above_reference});
    fmt::print(stderr, "{}", csv_line(curves.table.rows.back()));
  }
  return curves;
}

// The rounds that are judged lie closer together early on, when the weights move most.
Curves warm_quality() {
  constexpr int kJudged = 32;
  Curves curves{
      {{"instance", "learner", "rounds", "samples", "warm_mean", "warm_worst", "cold_mean", "cold_worst"}}};
  const Catalogue catalogue = standard_catalogue();
  for (const InstanceSpec& spec : shipped_experiment("rounds", {}, catalogue).instances) {
    const Network network(spec.network);
    for (const LearnerSpec& player : spec.learners) {
      const auto learner =
          player.entry->make({network.graph, nullptr, spec.seed_count, spec.rounds}, player.arguments);
      JudgedOracle oracle(network.graph, spec.seed_count);
      CascadeSimulator simulator(network.graph, network.drawn.weights);
      for (std::size_t round = 1; round <= spec.rounds; ++round) {
        const double due = std::pow(static_cast<double>(oracle.warm_scores.size() + 1) / kJudged, 2);
        oracle.judging = static_cast<double>(round) >= due * static_cast<double>(spec.rounds);
        learner->observe(
            simulator.run(learner->choose({round, Key(round), oracle}), Key(round).with("coins")));
      }
      curves.table.rows.push_back({spec.name, player.label, spec.rounds, oracle.warm.samples_drawn(),
                                   mean_of(oracle.warm_scores).value, std::ranges::min(oracle.warm_scores),
                                   mean_of(oracle.cold_scores).value, std::ranges::min(oracle.cold_scores)});
      fmt::print(stderr, "{}", csv_line(curves.table.rows.back()));
    }
  }
  return curves;
}

// Runs are added until the interval is narrow enough. Only its width decides that, not where it lies.
Curves warm_regret(const std::filesystem::path& folder) {
  constexpr double kWidestMargin = 5;
  Curves curves{{{"instance", "learner", "runs", "warm", "cold", "difference_percent", "margin_percent"}}};
  const Catalogue catalogue = standard_catalogue();
  const Experiment rounds = shipped_experiment("rounds", {}, catalogue);
  const Store store(folder);
  for (const InstanceSpec& instance : rounds.instances) {
    for (const LearnerSpec& learner : instance.learners) {
      Experiment pair = warm_and_cold(rounds, instance, learner);
      for (pair.runs = 8;; pair.runs += pair.runs / 4) {
        const Results results = store.results(run_study(pair, store));
        const std::vector<double> warm = results.final_regrets(results.manifest.instances[0].players[0]);
        const std::vector<double> cold = results.final_regrets(results.manifest.instances[0].players[1]);
        const Estimate difference = paired_difference(warm, cold);
        const double percent = 100 / mean_of(cold).value;
        if (difference.margin() * std::abs(percent) > kWidestMargin) continue;
        curves.table.rows.push_back({instance.name, learner.label, pair.runs, mean_of(warm).value,
                                     mean_of(cold).value, difference.value * percent,
                                     difference.margin() * percent});
        break;
      }
      fmt::print(stderr, "{}", csv_line(curves.table.rows.back()));
    }
  }
  return curves;
}

}  // namespace oim::bench
