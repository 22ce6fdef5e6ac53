#include "oim/online/trial.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <utility>

#include "oim/core/stopwatch.hpp"

namespace oim {
namespace {

// Doubles from 0 to 1 order as their bits do, and this integer loop runs on vectors. Only -0 needs the other.
bool are_probabilities(Weights weights) {
  std::uint64_t signs = 0;
  for (const double weight : weights) {
    const auto bits = std::bit_cast<std::uint64_t>(weight);
    signs |= bits | (std::bit_cast<std::uint64_t>(1.0) - bits);
  }
  return signs >> 63 == 0 ||
         std::ranges::all_of(weights, [](double weight) { return weight >= 0 && weight <= 1; });
}

/// Checks and times what a learner asks of the oracle.
class WatchedOracle final : public Oracle {
 public:
  explicit WatchedOracle(Oracle& inner) : Oracle(inner.graph(), inner.seed_count()), inner_(inner) {}

  Seeds select(Weights weights, Key key) override {
    const Stopwatch watch;
    if (weights.size() != graph().arc_count() || !are_probabilities(weights)) {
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

Seeds sorted_and_checked(Seeds seeds, const Environment& environment) {
  std::ranges::sort(seeds);
  if (seeds.size() != environment.reference.size() || seeds.back() >= environment.graph.node_count() ||
      std::ranges::adjacent_find(seeds) != seeds.end()) {
    throw std::logic_error(fmt::format("the learner picked [{}], which are not {} distinct nodes",
                                       fmt::join(seeds, ", "), environment.reference.size()));
  }
  return seeds;
}

template <class Step>
auto in_round(std::size_t round, Step learners_step) {
  try {
    return learners_step();
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    std::throw_with_nested(LearnerFailure(fmt::format("round {}: {}", round, error.what())));
  } catch (...) {
    std::throw_with_nested(
        LearnerFailure(fmt::format("round {}: it threw what is no std::exception", round)));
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
  const std::vector<std::size_t> stops = checkpoints(rounds);
  std::vector<Seeds> unmeasured;
  double regret = 0;
  double realized_regret = 0;
  std::size_t reported = 0;
  for (std::size_t round = 1; round <= rounds; ++round) {
    const Stopwatch choosing;
    Seeds chosen = in_round(round, [&] { return learner.choose({round, turns.with(round), watched}); });
    result.learner_seconds += choosing.seconds();
    const Seeds& seeds = unmeasured.emplace_back(
        in_round(round, [&] { return sorted_and_checked(std::move(chosen), environment); }));

    realized_regret +=
        static_cast<double>(simulator.count_influenced(environment.reference, coins.with(round)));
    const Cascade& cascade = simulator.run(seeds, coins.with(round));
    realized_regret -= static_cast<double>(cascade.influenced.size());
    result.observations += cascade.observations.size();

    const Stopwatch observing;
    in_round(round, [&] { learner.observe(cascade); });
    result.learner_seconds += observing.seconds();

    if (round == stops[result.realized_regret.size()]) {
      result.realized_regret.push_back(realized_regret);
      if (on_progress) on_progress(round - std::exchange(reported, round));
    }
    if (unmeasured.size() < RegretMeter::kLongestStretch && round < rounds) continue;
    std::size_t measured = round - unmeasured.size();
    for (const double loss : meter.losses(std::exchange(unmeasured, {}))) {
      regret += loss;
      if (++measured == stops[result.regret.size()]) result.regret.push_back(regret);
    }
  }
  result.oracle_work = oracle.work();
  result.oracle_seconds = watched.seconds();
  result.learner_seconds -= watched.seconds();
  result.seconds = watch.seconds();
  return result;
}

}  // namespace oim
