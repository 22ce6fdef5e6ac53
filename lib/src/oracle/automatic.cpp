#include "oim/oracle/automatic.hpp"

#include <algorithm>
#include <optional>

#include "oim/oracle/exact.hpp"
#include "oracle/adaptive_solver.hpp"
#include "oracle/kept_solution.hpp"

namespace oim {
namespace {

class SamplingOracle final : public Oracle {
 public:
  SamplingOracle(const Graph& graph, std::size_t seed_count, const AutoOptions& options)
      : Oracle(graph, seed_count), options_(options), solver_(graph, seed_count, options) {}

  Seeds select(Weights weights, Key key) override {
    if (kept_) {
      repair_work_ += graph().arc_count();
      if (kept_->still_serves(weights)) return kept_->seeds();
    }
    Solution solution = solver_.solve(weights, key);
    if (!options_.warm) return nodes_of(solution.picks);
    return kept_.emplace(graph(), weights, std::move(solution), 1 / options_.effort, key.with("kept"))
        .seeds();
  }

  std::uint64_t work() const override { return solver_.work() + repair_work_; }

 private:
  AutoOptions options_;
  AdaptiveSolver solver_;
  std::optional<KeptSolution> kept_;
  std::uint64_t repair_work_ = 0;
};

}  // namespace

std::unique_ptr<Oracle> make_auto_oracle(const Graph& graph, std::size_t seed_count,
                                         const AutoOptions& options) {
  check_seed_count(graph, seed_count);
  if (ExactOracle::cost(graph, seed_count) <= std::max(1e5, 32.0 * graph.node_count())) {
    return std::make_unique<ExactOracle>(graph, seed_count);
  }
  return std::make_unique<SamplingOracle>(graph, seed_count, options);
}

ReferenceSet find_reference_set(const Graph& graph, Weights weights, std::size_t seed_count, double effort,
                                Key key) {
  check_seed_count(graph, seed_count);
  if (ExactOracle::feasible(graph, seed_count))
    return {ExactOracle(graph, seed_count).select(weights, key), true};
  AdaptiveSolver solver(graph, seed_count, {.effort = effort, .warm = false});
  return {solver.search_locally(nodes_of(solver.solve(weights, key).picks), key), false};
}

}  // namespace oim
