#include "quality/suite.hpp"

namespace oim::bench {

std::span<const QualityInstance> quality_suite() {
  constexpr bool kQuick = true;
  static const std::vector<QualityInstance> all{
      // Real graphs.
      {"facebook-ego0", "uniform:0,0.1", 10},
      {"facebook-ego0", "trivalency", 10},
      {"facebook-ego0", "linear:10", 10},
      {"facebook-ego0", "wc", 3},
      {"facebook-ego0", "constant:0.6", 10},
      {"congress", "file", 1},
      {"congress", "file", 10},
      {"congress", "uniform:0,0.06", 10},
      {"facebook", "constant:0.01", 1},
      {"facebook", "uniform:0,0.02", 1},
      {"facebook", "constant:0.01", 50},
      {"facebook", "uniform:0,0.1", 10},
      {"facebook", "wc", 50},
      {"nethept", "constant:0.1", 1},
      {"nethept", "constant:0.1", 2},
      {"nethept", "constant:0.1", 50},
      {"nethept", "wc", 1},
      {"nethept", "wc", 50},
      {"nethept", "wc", 1000},
      {"wiki-vote", "uniform:0,0.1", 50},
      {"wiki-vote", "wc", 5},
      {"email-eu-core", "wc", 5},
      {"email-eu-core", "uniform:0,0.05", 25},
      {"ca-grqc", "trivalency", 20},
      {"ca-grqc", "constant:0.5", 200},
      {"epinions", "wc", 50},
      {"epinions", "trivalency", 20},
      // Without cycles.
      {"citations:10000,5", "constant:0.5", 1},
      {"citations:10000,5", "constant:0.5", 3},
      {"citations:10000,10", "constant:0.15", 2},
      {"citations:2000,3", "uniform:0,1", 30},
      {"citations:400,4", "constant:0.5", 1, kQuick},
      // Lattices and chains.
      {"grid:10000", "constant:0.3", 10},
      {"grid:2500", "constant:0.5", 5},
      {"grid:2500", "uniform:0,0.8", 100},
      {"grid:144", "uniform:0.3,0.7", 4, kQuick},
      {"line:3000", "constant:0.99", 10},
      {"line:300", "uniform:0.8,1", 6, kQuick},
      {"tree:5000", "uniform:0.4,1", 20},
      // Many communities.
      {"communities:12000,300,10,20", "constant:0.2", 10},
      {"communities:600,50,6,30", "uniform:0,0.5", 6, kQuick},
      {"communities:5000,20,8,100", "uniform:0,0.6", 300},
      // Hubs, and none.
      {"clustered:20000,100000", "influencers:0.02,0.3,0.01", 5},
      {"clustered:5000,25000", "constant:0.001", 100},
      {"clustered:300,1500", "uniform:0,0.1", 1, kQuick},
      {"clustered:300,1500", "wc", 30, kQuick},
      {"ray:2000", "constant:0.9", 8},
      {"erdos-renyi:10000,25000", "constant:0.2", 1},
      {"erdos-renyi:3000,9000", "uniform:0,0.6", 2},
  };
  return all;
}

std::span<const QualityInstance> held_out_suite() {
  static const std::vector<QualityInstance> all{
      {"netphy", "wc", 25},
      {"netphy", "uniform:0,0.05", 5},
      {"wiki-vote", "trivalency", 2},
      {"email-eu-core", "linear:6,0.03", 100},
      {"ca-grqc", "influencers:0.1,0.25,0.02", 7},
      {"citations:30000,8", "wc", 400},
      {"grid:6400", "uniform:0.35,0.55", 16},
      {"communities:9000,150,5,200", "constant:0.25", 40},
      {"tree:20000", "constant:0.85", 3},
      {"erdos-renyi:20000,60000", "trivalency", 700},
  };
  return all;
}

}  // namespace oim::bench
