// Players that do not learn, to show what learning is worth.
#include <algorithm>
#include <functional>
#include <numeric>

#include "oim/baselines/baselines.hpp"

namespace oim {
namespace {

class Control final : public Learner {
 public:
  explicit Control(std::function<Seeds(const Turn&)> rule) : rule_(std::move(rule)) {}

  Seeds choose(const Turn& turn) override { return rule_(turn); }
  void observe(const Cascade& /*cascade*/) override {}

 private:
  std::function<Seeds(const Turn&)> rule_;
};

}  // namespace

std::unique_ptr<Learner> make_random(const Problem& problem) {
  return std::make_unique<Control>([problem](const Turn& turn) {
    return Stream(turn.key.with("random")).distinct(problem.seed_count, problem.graph.node_count());
  });
}

std::unique_ptr<Learner> make_max_degree(const Problem& problem) {
  const auto degree = [&graph = problem.graph](NodeId node) { return graph.out().degree(node); };
  Seeds nodes(problem.graph.node_count());
  std::ranges::iota(nodes, 0);
  std::ranges::stable_sort(nodes, std::greater(), degree);
  const auto tied =
      std::ranges::equal_range(nodes, degree(nodes[problem.seed_count - 1]), std::greater(), degree);
  return std::make_unique<Control>([sure = Seeds(nodes.begin(), tied.begin()),
                                    tied = Seeds(tied.begin(), tied.end()), problem](const Turn& turn) {
    Seeds seeds = sure;
    for (const std::uint32_t index :
         Stream(turn.key.with("ties")).distinct(problem.seed_count - sure.size(), tied.size()))
      seeds.push_back(tied[index]);
    return seeds;
  });
}

std::unique_ptr<Learner> make_clairvoyant(Weights weights) {
  return std::make_unique<Control>(
      [weights](const Turn& turn) { return turn.oracle.select(weights, turn.key.with("oracle")); });
}

}  // namespace oim
