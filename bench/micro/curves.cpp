// The measured curves and tables of docs/oracle.md and docs/performance.md:  oimcurves KIND FOLDER
#include "curves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "oim/core/parallel.hpp"
#include "oim/core/stopwatch.hpp"
#include "oim/learner/imlinucb.hpp"
#include "oim/oracle/automatic.hpp"
#include "oim/oracle/reference.hpp"
#include "oimbench/catalogue.hpp"
#include "quality/judge.hpp"
#include "study/files.hpp"
#include "study/network.hpp"

namespace oim::bench {
namespace {

Judge judge_for(const Graph& graph, Weights weights, std::size_t seed_count) {
  return {graph, weights, find_reference_set(graph, weights, seed_count, Key(0).with("best")).seeds, 0.05};
}

// Effort rises until a call takes a third of a second, or little is left to gain.
Series trace_oracle(const OracleEntry& entry, const Network& network, std::size_t seed_count, Judge& judge,
                    std::vector<double>& efforts) {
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
      quality += judge.score(seeds) / kCalls;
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
    Judge judge = judge_for(network.graph, network.drawn.weights, seed_count);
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
    ImLinUcb learner({network.graph, &truth.features, 50, kRounds, truth.norm_bound()});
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

}  // namespace
}  // namespace oim::bench

int main(int argc, char** argv) try {
  using namespace oim::bench;
  const std::string kind = argc == 3 ? argv[1] : "";
  const std::filesystem::path folder = argc == 3 ? argv[2] : "";
  const std::map<std::string, std::function<Curves()>> kinds{
      {"frontier", frontier},
      {"scaling", scaling},
      {"quality", [] { return quality_of(quality_suite()); }},
      {"held-out", [] { return quality_of(held_out_suite()); }},
      {"warm", warm_quality},
      {"warm-regret", [&] { return warm_regret(folder / "warm-regret"); }}};
  if (!kinds.contains(kind))
    throw std::invalid_argument(
        "usage: oimcurves frontier|scaling|quality|held-out|warm|warm-regret FOLDER\n");
  oim::with_threads(kind == "frontier" ? 1 : 0, [&] {
    const Curves curves = kinds.at(kind)();
    write_file(folder / (kind + ".csv"), curves.table.csv());
    draw_figures(curves.figures, folder);
    fmt::print("{}", curves.table.text());
  });
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 2;
}
