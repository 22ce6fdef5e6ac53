// The measured curves of docs/performance.md:  oimcurves frontier|scaling|warm FOLDER
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "oim/core/parallel.hpp"
#include "oim/core/stopwatch.hpp"
#include "oim/diffusion/spread.hpp"
#include "oim/learner/imlinucb.hpp"
#include "oim/oracle/automatic.hpp"
#include "oimbench/catalogue.hpp"
#include "report/figure.hpp"
#include "report/table.hpp"
#include "study/feature_source.hpp"
#include "study/files.hpp"

namespace oim::bench {
namespace {

struct Curves {
  Table table;
  std::vector<Figure> figures;
};

/// Spreads on worlds that no oracle saw, as a percentage of that of the best seeds known.
class Judge {
 public:
  Judge(const Graph& graph, Weights weights, std::size_t seed_count)
      : graph_(graph),
        weights_(weights),
        best_(spread(find_reference_set(graph, weights, seed_count, 16, Key(0).with("best")).seeds)) {}

  double quality(const Seeds& seeds) const { return 100 * spread(seeds) / best_; }

 private:
  double spread(const Seeds& seeds) const {
    return sample_spread(graph_, weights_, seeds, graph_.arc_count() < 30'000 ? 200 : 48,
                         Key(0).with("judge"))
        .spread;
  }

  const Graph& graph_;
  Weights weights_;
  double best_;
};

// Effort rises until a call takes a third of a second, or little is left to gain.
Series trace_oracle(const OracleEntry& entry, const Network& network, std::size_t seed_count,
                    const Judge& judge, std::vector<double>& efforts) {
  constexpr int kCalls = 4;
  Series series{entry.name, Series::Kind::kJoined};
  Arguments arguments = default_arguments(entry.parameters);
  for (int power = entry.name == "celf" ? -1 : -2; power <= 2; ++power) {
    if (arguments.contains("effort")) arguments["effort"] = std::pow(4, power);
    if (arguments.contains("warm")) arguments["warm"] = 0;
    double milliseconds = 0;
    double quality = 0;
    for (int call = 0; call < kCalls; ++call) {
      const Stopwatch watch;
      const Seeds seeds =
          entry.make(network.graph, seed_count, arguments)->select(network.drawn.weights, Key(call));
      milliseconds += 1000 * watch.seconds() / kCalls;
      quality += judge.quality(seeds) / kCalls;
    }
    series.add(milliseconds, std::max(0.02, 100 - quality));
    efforts.push_back(arguments.contains("effort") ? arguments["effort"] : NAN);
    if (milliseconds > 300 || quality > 99.95 || !arguments.contains("effort")) break;
  }
  return series;
}

Curves frontier() {
  Curves curves{{{"graph", "weights", "k", "oracle", "effort", "milliseconds", "shortfall_percent"}}};
  for (const auto& [graph, weights, seed_count] :
       {std::tuple("facebook-ego0", "uniform:0,0.1", std::size_t{10}),
        {"facebook", "wc", 50},
        {"nethept", "constant:0.1", 50},
        {"wiki-vote", "uniform:0,0.1", 50}}) {
    const Network network({.graph = graph, .weights = weights});
    const Judge judge(network.graph, network.drawn.weights, seed_count);
    Panel panel{fmt::format("{}, {}, K = {}", graph, weights, seed_count), "milliseconds a cold call",
                "shortfall in spread, %", true, true};
    for (const OracleEntry& entry : standard_catalogue().oracles) {
      if (entry.name == "exact") continue;
      std::vector<double> efforts;
      Series& series = panel.series.emplace_back(trace_oracle(entry, network, seed_count, judge, efforts));
      series.style = panel.series.size() - 1;
      for (std::size_t index = 0; index < efforts.size(); ++index)
        curves.table.rows.push_back({graph, weights, seed_count, entry.name, efforts[index],
                                     series.points[index].x, series.points[index].y});
    }
    curves.figures.push_back({fmt::format("frontier-{}", graph), "", {panel}});
  }
  return curves;
}

Curves scaling() {
  constexpr std::size_t kRounds = 30;
  Curves curves{{{"arcs", "oracle_ms", "learner_ms", "round_ms"}}};
  Panel panel{"IMLinUCB's first 30 rounds; d = 10, K = 50", "arcs", "milliseconds a round", true, true};
  for (const char* label : {"oracle", "bounds and update", "whole round"})
    panel.series.push_back({label, Series::Kind::kJoined, panel.series.size()});
  for (std::size_t arcs = 1000; arcs <= 10'000'000; arcs *= 10) {
    const Network network(
        {.graph = fmt::format("clustered:{},{}", arcs / 10, arcs / 2), .weights = "linear:10,0.01"});
    const LinearTruth& truth = network.drawn.linear.value();
    ImLinUcb learner({network.graph, &truth.features, 50, kRounds, truth.theta_norm()});
    const auto oracle = make_auto_oracle(network.graph, 50);
    CascadeSimulator simulator(network.graph, network.drawn.weights);
    std::vector<double> weights(arcs);
    std::array<double, 3> times{};
    for (std::size_t round = 1; round <= kRounds; ++round) {
      const Stopwatch watch;
      learner.estimate({round, Key(round), *oracle}, weights);
      const double estimated = watch.seconds();
      const Seeds seeds = oracle->select(weights, Key(round));
      const double selected = watch.seconds();
      const Cascade& cascade = simulator.run(seeds, Key(round).with("coins"));
      const double simulated = watch.seconds();
      learner.observe(cascade);
      times = {times[0] + selected - estimated, times[1] + estimated + watch.seconds() - simulated,
               times[2] + watch.seconds()};
    }
    auto& row = curves.table.rows.emplace_back(1, arcs);
    for (std::size_t part = 0; part < times.size(); ++part) {
      row.emplace_back(1000 * times[part] / kRounds);
      panel.series[part].add(static_cast<double>(arcs), 1000 * times[part] / kRounds);
    }
  }
  curves.figures.push_back({"scaling", "", {panel}});
  return curves;
}

/// Plays as the warm oracle. On request it also judges that answer, and a cold one, under the round's own
/// weights.
class JudgedOracle final : public Oracle {
 public:
  using Oracle::Oracle;

  Seeds select(Weights weights, Key key) override {
    Seeds seeds = warm_->select(weights, key);
    if (!judging) return seeds;
    const Judge judge(graph(), weights, seed_count());
    warm_qualities.push_back(judge.quality(seeds));
    cold_qualities.push_back(judge.quality(
        make_auto_oracle(graph(), seed_count(), {.warm = false})->select(weights, key.with("cold"))));
    return seeds;
  }
  std::uint64_t work() const override { return warm_->work(); }

  bool judging = false;
  std::vector<double> warm_qualities;
  std::vector<double> cold_qualities;

 private:
  std::unique_ptr<Oracle> warm_ = make_auto_oracle(graph(), seed_count());
};

Curves warm() {
  constexpr std::size_t kJudgedPerStretch = 15;
  Curves curves{
      {{"learner", "first_round", "last_round", "warm_mean", "warm_worst", "cold_mean", "cold_worst"}}};
  const NetworkSpec spec{.graph = "facebook-ego0", .weights = "uniform:0,0.1"};
  const auto network = std::make_shared<Network>(spec);
  FeatureSource features("node2vec:10", network, spec);
  features.compute();
  const Catalogue catalogue = standard_catalogue();
  for (const char* name : {"imlinucb", "cucb", "epsilon-greedy"}) {
    const LearnerEntry& entry = catalogue.learner(name);
    const auto learner =
        entry.make({network->graph, &features.features(), 10, 5000}, default_arguments(entry.parameters));
    JudgedOracle oracle(network->graph, 10);
    CascadeSimulator simulator(network->graph, network->drawn.weights);
    std::size_t first = 1;
    for (const std::size_t last : {15, 100, 1000, 5000}) {
      for (std::size_t round = first; round <= last; ++round) {
        oracle.judging = round % ((last - first + 1) / kJudgedPerStretch) == 0;
        learner->observe(
            simulator.run(learner->choose({round, Key(round), oracle}), Key(round).with("coins")));
      }
      const auto warm = std::exchange(oracle.warm_qualities, {});
      const auto cold = std::exchange(oracle.cold_qualities, {});
      curves.table.rows.push_back({name, std::exchange(first, last + 1), last, mean_of(warm).value,
                                   std::ranges::min(warm), mean_of(cold).value, std::ranges::min(cold)});
    }
  }
  return curves;
}

}  // namespace
}  // namespace oim::bench

int main(int argc, char** argv) try {
  using namespace oim::bench;
  const std::map<std::string, Curves (*)()> kinds{
      {"frontier", frontier}, {"scaling", scaling}, {"warm", warm}};
  if (argc != 3 || !kinds.contains(argv[1]))
    throw std::invalid_argument("usage: oimcurves frontier|scaling|warm FOLDER");
  const std::string kind = argv[1];
  const std::filesystem::path folder = argv[2];
  oim::with_threads(kind == "frontier" ? 1 : 0, [&] {
    const Curves curves = kinds.at(kind)();
    write_file(folder / (kind + ".csv"), curves.table.csv());
    draw_figures(curves.figures, folder, false);
    fmt::print("{}", curves.table.text());
  });
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
