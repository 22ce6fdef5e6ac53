#include "oim/oracle/automatic.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "oim/oracle/exact.hpp"
#include "oracle/sampled/cold_solver.hpp"
#include "oracle/sampled/warm_solver.hpp"

namespace oim {
namespace {

// One sample's noise must not become a habit, so none serves more than half of the calls so far.
std::size_t most_age(std::size_t calls) {
  return std::clamp<std::size_t>(calls / 2, 16, 256);
}

// A sample that will soon be dropped is not worth much, as the weights then move by far more than its noise.
// One that will last is cheap for each call, and its noise comes on top of the drift, so it is drawn with
// more care.
double haste_after(std::size_t age) {
  constexpr double kUsefulAge = 8;
  constexpr double kLeastHaste = 0.5;
  return age == 0 ? 1 : std::max(kLeastHaste, kUsefulAge / static_cast<double>(age));
}

}  // namespace

struct SamplingOracle::Solvers {
  Solvers(const Graph& graph, std::size_t seed_count, double effort)
      : cold(graph, seed_count, effort, effort) {}

  ColdSolver cold;
  std::vector<double> weights;      ///< of the kept sample
  SampledSpread* spread = nullptr;  ///< null while none is kept
  std::optional<WarmSolver> warm;   ///< made by the first call that needs it
  std::uint64_t earlier_warm_work = 0;
  double check_cost = 0;  ///< of the last warm solver
};

SamplingOracle::SamplingOracle(const Graph& graph, std::size_t seed_count, const AutoOptions& options)
    : Oracle(graph, seed_count),
      options_(options),
      solvers_(std::make_unique<Solvers>(graph, seed_count, options.effort)) {}

SamplingOracle::~SamplingOracle() = default;

bool SamplingOracle::sample_is_worth_a_try() const {
  if (age_ >= most_age(calls_)) return false;
  // A sentinel spares a sample the search of the giant, which the check of a warm answer needs.
  const SpreadSample& sample = solvers_->spread->sample();
  if (age_ == 1 && sample.sentinel() && sample.set_cost() < solvers_->check_cost) return false;
  // A try costs a fifth of a new sample, so after failures in a row only every fourth gets one.
  return unused_samples_ < 8 || unused_samples_ % 4 == 0;
}

std::optional<Seeds> SamplingOracle::select_warm(Weights weights, Key key) {
  std::optional<WarmSolver>& warm = solvers_->warm;
  if (solvers_->spread == nullptr) return std::nullopt;
  ++age_;
  if (sample_is_worth_a_try()) {
    if (!warm) warm.emplace(*solvers_->spread, options_.effort, key.with("warm"));
    if (auto seeds = warm->solve(weights, key)) return seeds;
  }
  unused_samples_ = age_ == 1 ? unused_samples_ + 1 : 0;
  if (warm) {
    solvers_->earlier_warm_work += warm->work();
    solvers_->check_cost = warm->check_cost();
  }
  warm.reset();
  solvers_->spread = nullptr;
  return std::nullopt;
}

Seeds SamplingOracle::select(Weights weights, Key key) {
  ++calls_;
  if (auto seeds = select_warm(weights, key)) return std::move(*seeds);
  const double haste = haste_after(std::exchange(age_, 0));
  ++samples_drawn_;
  if (options_.warm) {
    solvers_->weights.assign_range(weights);
    weights = solvers_->weights;
  }
  SampledSpread& spread = solvers_->cold.solve(weights, key, haste);
  if (options_.warm) solvers_->spread = &spread;
  return {spread.seeds().begin(), spread.seeds().end()};
}

std::uint64_t SamplingOracle::work() const {
  return solvers_->cold.work() + solvers_->earlier_warm_work + (solvers_->warm ? solvers_->warm->work() : 0);
}

std::unique_ptr<Oracle> make_auto_oracle(const Graph& graph, std::size_t seed_count,
                                         const AutoOptions& options) {
  check_seed_count(graph, seed_count);
  if (ExactOracle::cost(graph, seed_count) <= std::max(1e5, 32.0 * graph.node_count())) {
    return std::make_unique<ExactOracle>(graph, seed_count);
  }
  return std::make_unique<SamplingOracle>(graph, seed_count, options);
}

}  // namespace oim
