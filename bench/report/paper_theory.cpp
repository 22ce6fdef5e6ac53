#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "oim/core/parallel.hpp"
#include "oim/graph/generators.hpp"
#include "oim/theory/complexity.hpp"
#include "report/bounds.hpp"
#include "report/paper.hpp"
#include "report/study_figures.hpp"
#include "study/files.hpp"

namespace oim::bench {
namespace {

struct Topology {
  const char* name;
  double order;  ///< the exponent of L in C_G, from the paper's Table 1
};

// The table's order for trees is the worst case, which a line attains.
constexpr std::array<Topology, 7> kTopologies{
    {{"bar", 0}, {"star", 1}, {"ray", 1.25}, {"tree", 1.5}, {"line", 1.5}, {"grid", 1.5}, {"complete", 2}}};
constexpr std::array<double, 7> kSizes{16, 36, 64, 100, 144, 256, 400};
constexpr std::size_t kFittedSizes = 5;
constexpr double kWeight = 0.8;

struct Measured {
  Complexity c_g;
  Complexity c_star;
  double arcs = 0;
  double e_star = 0;
};

Measured measure(const Topology& topology, double size, Key key) {
  const Graph graph = generate_graph(fmt::format("{}:{}", topology.name, size), key);
  return {c_g(graph, 1, key), c_star(graph, std::vector(graph.arc_count(), kWeight), 1, key),
          static_cast<double>(graph.arc_count()), static_cast<double>(e_star(graph, 1))};
}

template <class Value>
double exponent(std::span<const Measured> by_size, Value value) {
  std::vector<double> values;
  for (const Measured& measured : by_size.last(kFittedSizes)) values.push_back(value(measured));
  return std::round(100 * log_log_slope(std::span(kSizes).last(kFittedSizes), values).value) / 100 + 0.0;
}

}  // namespace

PaperSection table_1_section(Key key) {
  std::vector<Measured> all(kTopologies.size() * kSizes.size());
  parallel_for(all.size(), [&](std::size_t index) {
    all[index] = measure(kTopologies[index / kSizes.size()], kSizes[index % kSizes.size()], key);
  });

  Table values{{"topology", "nodes", "c_g_low", "c_g_high", "c_star_low", "c_star_high", "exact"}};
  Table exponents{{"topology", "c_g_order", "c_g_exponent", "c_star_exponent", "linear_bound_exponent",
                   "tabular_bound_exponent"}};
  std::vector<Panel> panels{{"C_G, which takes every arc as live", "nodes, L", "C_G", true, true},
                            {fmt::format("C* with every weight {}", kWeight), "nodes, L", "C*", true, true}};
  std::vector<std::string> matching;
  std::vector<std::string> others;
  for (std::size_t index = 0; index < kTopologies.size(); ++index) {
    const Topology& topology = kTopologies[index];
    const auto by_size = std::span(all).subspan(index * kSizes.size(), kSizes.size());
    for (Panel& panel : panels) panel.series.push_back({topology.name, Series::Kind::kJoined, index});
    for (std::size_t size = 0; size < kSizes.size(); ++size) {
      const auto& [worst, observed, arcs, e_star] = by_size[size];
      values.rows.push_back({topology.name, kSizes[size], worst.low, worst.high, observed.low, observed.high,
                             observed.exact ? "yes" : "no"});
      panels[0].series.back().points.push_back({kSizes[size], worst.high, worst.low, worst.high});
      panels[1].series.back().points.push_back({kSizes[size], observed.high, observed.low, observed.high});
    }
    const double growth = exponent(by_size, [](const Measured& at) { return at.c_g.high; });
    exponents.rows.push_back(
        {topology.name, topology.order, growth,
         exponent(by_size, [](const Measured& at) { return at.c_star.high; }),
         exponent(by_size, [](const Measured& at) { return at.c_g.high * std::sqrt(at.e_star); }),
         exponent(by_size, [](const Measured& at) { return at.c_g.high * at.arcs; })});
    (std::abs(growth - topology.order) <= 0.1 ? matching : others)
        .push_back(fmt::format("{} ({} against {})", topology.name, growth, topology.order));
  }
  std::vector<std::string> findings{fmt::format(
      "Reproduces: the exponent of C_G is within 0.1 of the table's for {}.", fmt::join(matching, ", "))};
  if (!others.empty())
    findings.push_back(fmt::format(
        "It differs for {}. The table's orders are upper bounds, and for trees the worst case is a line.",
        fmt::join(others, ", ")));
  return {.title = "Table 1: how the bound grows with the graph",
          .setting = fmt::format("K = 1. Exponents are fitted to the {} largest sizes, and to the high end "
                                 "where a value is an interval. The tree is one random draw at each size.",
                                 kFittedSizes),
          .findings = findings,
          .figures = {{"table-1", "A band is an interval, where the exact value is out of reach.", panels}},
          .tables = {{"table-1.csv", "Exponents of L", exponents}, {"table-1-values.csv", "Values", values}}};
}

PaperSection bound_section(const Results& results) {
  const auto& contests = results.manifest.instances;
  const auto longest = std::ranges::max_element(contests, {}, &Contest::rounds);
  Sweeps sweeps = study_sweeps(results);
  PaperSection section{
      .title = "Regret against the theorem",
      .setting =
          "Exactly linear weights, an exact oracle and the theorem's c, so all of Theorem 2's conditions "
          "hold.",
      .figures = {contest_figures(results, longest - contests.begin()).front()},
      .tables = {{"bound-exponents.csv", "Fitted exponents, beside those of the bound over the same points",
                  sweeps.exponents}}};
  section.figures[0].name = "bound";
  section.figures[0].panels[0].title = fmt::format("{}, weights {}", longest->graph, longest->weights);
  for (Figure& figure : sweeps.figures) {
    figure.name = "bound-" + slug(figure.panels[0].title);
    section.figures.push_back(figure);
  }
  for (const Player& player : longest->players) {
    section.findings.push_back(fmt::format(
        "{} on {} has a regret of {} after {} rounds. Its bound is {}, and the trivial bound {}. {}",
        player.label, longest->graph, with_margin(mean_of(results.final_regrets(player))),
        rounded(static_cast<double>(longest->rounds)), rounded(bound_at(player, longest->rounds)),
        rounded(static_cast<double>(longest->rounds * (longest->nodes - longest->k))),
        explain_bound(*longest, player)));
  }
  return section;
}

}  // namespace oim::bench
