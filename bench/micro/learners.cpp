#include <fmt/format.h>

#include <Eigen/Core>
#include <algorithm>

#include "inputs.hpp"
#include "oimbench/catalogue.hpp"

namespace oim::micro {
namespace {

constexpr std::size_t kRounds = 256;

/// Costs nothing, so that only the learner is timed.
class IdleOracle final : public Oracle {
 public:
  using Oracle::Oracle;

  Seeds select(Weights weights, Key /*key*/) override {
    benchmark::DoNotOptimize(weights.data());
    return {};
  }
  std::uint64_t work() const override { return 0; }
};

/// The yardstick for IMLinUCB: an Eigen product for each arc, and a rank-one update for each observation.
class PerArcLinUcb final : public WeightLearner {
 public:
  explicit PerArcLinUcb(const Problem& problem)
      : WeightLearner(problem.graph),
        features_(Eigen::MatrixXd::NullaryExpr(static_cast<Eigen::Index>(problem.features->dimension()),
                                               problem.graph.arc_count(),
                                               [&](Eigen::Index i, Eigen::Index arc) {
                                                 return problem.features->at(static_cast<ArcId>(arc), i);
                                               })),
        inverse_(Eigen::MatrixXd::Identity(features_.rows(), features_.rows())),
        response_(Eigen::VectorXd::Zero(features_.rows())) {}

  void estimate(const Turn& /*turn*/, std::span<double> weights) override {
    const Eigen::VectorXd theta = inverse_ * response_;
    for (ArcId arc = 0; arc < weights.size(); ++arc) {
      step_.noalias() = inverse_ * features_.col(arc);
      weights[arc] =
          std::clamp(theta.dot(features_.col(arc)) + std::sqrt(step_.dot(features_.col(arc))), 0.0, 1.0);
    }
  }

  void observe(const Cascade& cascade) override {
    for (const auto& [arc, live] : cascade.observations) {
      step_.noalias() = inverse_ * features_.col(arc);
      inverse_.noalias() -= step_ / (1 + step_.dot(features_.col(arc))) * step_.transpose();
      if (live) response_ += features_.col(arc);
    }
  }

 private:
  Eigen::MatrixXd features_;
  Eigen::MatrixXd inverse_;
  Eigen::VectorXd response_;
  Eigen::VectorXd step_;
};

using Maker = std::function<std::unique_ptr<Learner>(const Problem&)>;

// A new learner every kRounds rounds keeps the mix of early and late rounds the same, however long this runs.
Body rounds_of(const Maker& make, bool chooses, bool observes) {
  return [=](benchmark::State& state, const Input& input) {
    const std::vector<Cascade> cascades = input.cascades(kRounds);
    IdleOracle oracle(input.graph, input.seeds.size());
    while (state.KeepRunningBatch(kRounds)) {
      state.PauseTiming();
      const auto learner = make(input.problem());
      learner->choose({1, Key(0), oracle});
      for (std::size_t round = 0; round < kRounds && !observes; ++round) learner->observe(cascades[round]);
      state.ResumeTiming();
      for (std::size_t round = 0; round < kRounds; ++round) {
        if (chooses) learner->choose({round + 2, Key(round), oracle});
        if (observes) learner->observe(cascades[round]);
      }
    }
    count_rate(state, chooses ? "arcs" : "observations",
               chooses ? input.graph.arc_count() : cascades[0].observations.size());
  };
}

void add_learner(const std::string& name, const Maker& make, const std::vector<std::size_t>& dimensions) {
  for (const std::size_t dimension : dimensions) {
    const std::string prefix =
        "learner/" + name + (dimensions.size() > 1 ? fmt::format("/d:{}", dimension) : "");
    add(prefix + "/bounds", rounds_of(make, true, false), dimension);
    add(prefix + "/update", rounds_of(make, false, true), dimension);
  }
}

}  // namespace

void add_learner_benchmarks() {
  for (const bench::LearnerEntry& entry : bench::standard_catalogue().learners) {
    if (entry.control) continue;  // its rounds are so short that the untimed setup would take minutes
    const bool uses_features = entry.features != bench::FeatureUse::kNone;
    add_learner(
        entry.name,
        [entry](const Problem& problem) {
          return entry.make(problem, bench::default_arguments(entry.parameters));
        },
        uses_features ? std::vector<std::size_t>{4, 10, 32} : std::vector<std::size_t>{10});
  }
  add_learner("per-arc-eigen", [](const Problem& problem) { return std::make_unique<PerArcLinUcb>(problem); },
              {4, 10, 32});
}

}  // namespace oim::micro
