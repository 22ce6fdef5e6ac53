#include <cmath>

#include "inputs.hpp"
#include "oim/diffusion/spread.hpp"
#include "oim/oracle/coverage.hpp"

namespace oim::micro {
namespace {

constexpr std::size_t kSets = 1 << 16;

void coins(benchmark::State& state, const Input& input) {
  std::vector<CoinCode> codes(input.graph.arc_count());
  std::uint64_t round = 0;
  while (state.KeepRunning())
    flip_coins(input.drawn.weights, input.graph.out().arc, Key(++round), codes.data());
  count_rate(state, "coins", kWorldsPerBlock * codes.size());
}

void cascade(benchmark::State& state, const Input& input) {
  CascadeSimulator simulator(input.graph, input.drawn.weights);
  std::uint64_t round = 0;
  std::size_t seen = 0;
  while (state.KeepRunning()) seen += simulator.run(input.seeds, Key(++round)).observations.size();
  count_rate(state, "arcs", seen / round);
}

// Both estimators report precision, the inverse of the variance, gained per second. So the ratio of their
// rates is the ratio of their times at the same standard error.
void report_precision(benchmark::State& state, double variance) {
  state.counters["precision"] = {1 / variance, benchmark::Counter::kIsIterationInvariantRate};
}

void spread(benchmark::State& state, const Input& input) {
  std::uint64_t round = 0;
  double variances = 0;
  while (state.KeepRunning())
    variances += std::pow(
        sample_spread(input.graph, input.drawn.weights, input.seeds, 32, Key(++round)).standard_error, 2);
  report_precision(state, variances / static_cast<double>(round));
}

// The yardstick: one world at a time, with a coin only for an arc whose head is not yet influenced.
void spread_by_plain_queue(benchmark::State& state, const Input& input) {
  Stream stream(Key(1));
  std::vector<std::uint8_t> influenced(input.graph.node_count());
  double sum = 0;
  double squares = 0;
  Seeds queue;
  while (state.KeepRunning()) {
    queue = input.seeds;
    for (const NodeId seed : queue) influenced[seed] = 1;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const ArcId arc : input.graph.out().arcs(queue[next])) {
        const NodeId head = input.graph.head(arc);
        if (influenced[head] != 0 || stream.uniform() >= input.drawn.weights[arc]) continue;
        influenced[head] = 1;
        queue.push_back(head);
      }
    }
    for (const NodeId node : queue) influenced[node] = 0;
    sum += static_cast<double>(queue.size());
    squares += std::pow(queue.size(), 2);
  }
  const auto count = static_cast<double>(state.iterations());
  report_precision(state, squares / count - std::pow(sum / count, 2));
}

void sample(ReverseSets& sets, Weights weights, Key key) {
  sets.set_weights(weights);
  sets.restart(key, Roots::kBalanced);
  sets.grow_to(kSets);
}

void set_sampling(benchmark::State& state, const Input& input) {
  ReverseSets sets(input.graph);
  std::uint64_t round = 0;
  while (state.KeepRunning()) sample(sets, input.drawn.weights, Key(++round));
  count_rate(state, "sets", kSets);
  count_rate(state, "entries", sets.entry_count());
}

void coverage(benchmark::State& state, const Input& input) {
  ReverseSets sets(input.graph);
  sample(sets, input.drawn.weights, Key(1));
  while (state.KeepRunning()) benchmark::DoNotOptimize(cover_greedily(sets, input.seeds.size(), Key(1)));
  count_rate(state, "entries", sets.entry_count());
}

}  // namespace

void add_diffusion_benchmarks() {
  add("coins", coins);
  add("cascade", cascade);
  add("spread/blocks", spread);
  add("spread/plain-queue", spread_by_plain_queue);
  add("sets", set_sampling);
  add("coverage", coverage);
}

}  // namespace oim::micro
