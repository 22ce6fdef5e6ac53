#include "oim/online/trial.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "oim/core/stopwatch.hpp"

namespace oim {
namespace {

/// Checks and times what a learner asks of the oracle.
class WatchedOracle final : public Oracle {
 public:
  explicit WatchedOracle(Oracle& inner) : Oracle(inner.graph(), inner.seed_count()), inner_(inner) {}

  Seeds select(Weights weights, Key key) override {
    const Stopwatch watch;
    double outside = 0;  // a double, so that the loop runs on vectors
    for (const double weight : weights) outside = weight >= 0 && weight <= 1 ? outside : 1;
    if (weights.size() != graph().arc_count() || outside > 0) {
      throw std::logic_error("the learner must hand the oracle one number in [0, 1] for each arc");
    }
    Seeds seeds = inner_.select(weights, key);
    seconds_ += watch.seconds();
    return seeds;
  }

  std::optional<Guarantee> guarantee() const override { return inner_.guarantee(); }
  std::uint64_t work() const override { return inner_.work(); }
  double seconds() const { return seconds_; }

 private:
  Oracle& inner_;
  double seconds_ = 0;
};

void check_sorted_seeds(const Seeds& seeds, const Environment& environment, std::size_t round) {
  if (seeds.size() != environment.reference.size() || seeds.back() >= environment.graph.node_count() ||
      std::ranges::adjacent_find(seeds) != seeds.end()) {
    throw std::logic_error(fmt::format("in round {} the learner picked [{}], which are not {} distinct nodes",
                                       round, fmt::join(seeds, ", "), environment.reference.size()));
  }
}

}  // namespace

std::vector<std::size_t> checkpoints(std::size_t rounds) {
  constexpr std::size_t kMostSteps = 250;
  std::vector<std::size_t> points;
  std::size_t step = 1;
  for (; step * kMostSteps < rounds; step = points.size() % 3 == 2 ? step / 2 * 5 : step * 2)
    points.push_back(step);  // 1, 2, 5, 10
  for (std::size_t round = step; round < rounds; round += step) points.push_back(round);
  points.push_back(rounds);
  return points;
}

TrialResult run_trial(const Environment& environment, Learner& learner, Oracle& oracle, std::size_t rounds,
                      Key key, const std::function<void(std::size_t)>& on_progress) {
  const Stopwatch watch;
  const Key coins = key.with("coins");
  const Key turns = key.with("learner");
  WatchedOracle watched(oracle);
  CascadeSimulator simulator(environment.graph, environment.weights);
  RegretMeter meter(environment, rounds, key.with("regret"));
  TrialResult result;
  double regret = 0;
  double realized_regret = 0;
  std::size_t played = 0;
  for (const std::size_t checkpoint : checkpoints(rounds)) {
    for (std::size_t round = played + 1; round <= checkpoint; ++round) {
      const Stopwatch choosing;
      Seeds seeds = learner.choose({round, turns.with(round), watched});
      result.learner_seconds += choosing.seconds();
      std::ranges::sort(seeds);
      check_sorted_seeds(seeds, environment, round);

      regret += meter.loss(seeds, round);
      realized_regret +=
          static_cast<double>(simulator.run(environment.reference, coins.with(round)).influenced.size());
      const Cascade& cascade = simulator.run(seeds, coins.with(round));
      realized_regret -= static_cast<double>(cascade.influenced.size());
      result.observations += cascade.observations.size();

      const Stopwatch observing;
      learner.observe(cascade);
      result.learner_seconds += observing.seconds();
    }
    result.regret.push_back(regret);
    result.realized_regret.push_back(realized_regret);
    if (on_progress) on_progress(checkpoint - played);
    played = checkpoint;
  }
  result.oracle_work = oracle.work();
  result.oracle_seconds = watched.seconds();
  result.learner_seconds -= watched.seconds();
  result.seconds = watch.seconds();
  return result;
}

}  // namespace oim
