#include <map>

#include "inputs.hpp"
#include "oim/learner/imlinucb.hpp"
#include "oim/oracle/automatic.hpp"
#include "oim/oracle/exact.hpp"
#include "oimbench/catalogue.hpp"

namespace oim::micro {
namespace {

// The bounds of consecutive rounds of IMLinUCB, from round 300 of a real run.
const std::vector<std::vector<double>>& learner_weights(const Input& input) {
  constexpr std::size_t kFirstRound = 300;
  constexpr std::size_t kKeptRounds = 32;
  static std::map<const Input*, std::vector<std::vector<double>>> recorded;
  auto& rounds = recorded[&input];
  ImLinUcb learner(input.problem());
  const auto oracle = make_auto_oracle(input.graph, input.seeds.size(), {.effort = 0.1});
  CascadeSimulator simulator(input.graph, input.drawn.weights);
  std::vector<double> weights(input.graph.arc_count());
  for (std::size_t round = 1; rounds.size() < kKeptRounds; ++round) {
    learner.estimate({round, Key(round), *oracle}, weights);
    learner.observe(simulator.run(oracle->select(weights, Key(round)), Key(round).with("coins")));
    if (round >= kFirstRound) rounds.push_back(weights);
  }
  return rounds;
}

std::unique_ptr<Oracle> make(const bench::OracleEntry& entry, const Input& input) {
  return entry.make(input.graph, input.seeds.size(), bench::default_arguments(entry.parameters));
}

void cold(benchmark::State& state, const bench::OracleEntry& entry, const Input& input) {
  std::uint64_t call = 0;
  while (state.KeepRunning()) make(entry, input)->select(input.drawn.weights, Key(++call));
  count_rate(state, "calls", 1);
}

void in_a_run(benchmark::State& state, const bench::OracleEntry& entry, const Input& input) {
  const auto& rounds = learner_weights(input);
  const auto oracle = make(entry, input);
  for (std::size_t call = 0; state.KeepRunning(); ++call)
    oracle->select(rounds[call % rounds.size()], Key(call));
  count_rate(state, "calls", 1);
}

}  // namespace

void add_oracle_benchmarks() {
  for (const bench::OracleEntry& entry : bench::standard_catalogue().oracles) {
    for (const auto& [mode, body] : {std::pair("/cold", &cold), {"/imlinucb", &in_a_run}}) {
      add("oracle/" + entry.name + mode, [entry, body = body](benchmark::State& state, const Input& input) {
        if (entry.name != "exact") return body(state, entry, input);
        static std::map<NodeId, Input> trees;  // the exact oracle needs a forest
        const NodeId nodes = input.graph.node_count();
        body(state, entry,
             trees.try_emplace(nodes, "tree:" + std::to_string(nodes), "linear:10,0.1", 1).first->second);
      });
    }
  }
}

}  // namespace oim::micro
