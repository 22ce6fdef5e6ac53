#pragma once

#include <vector>

#include "report/figure.hpp"
#include "report/table.hpp"
#include "study/manifest.hpp"

namespace oim::bench {

Series regret_curve(const Results& results, const Contest& contest, const Player& player, std::size_t style);

/// The instance's name, marked if its graph is a stand-in.
std::string contest_title(const Contest& contest);

/// Regret and regret per round, and the bounds where they apply, for the best 24 learners of one instance.
std::vector<Figure> contest_figures(const Results& results, std::size_t instance);

/// Final regret against each swept number, and the exponents fitted to it.
struct Sweeps {
  std::vector<Figure> figures;
  Table exponents;
  std::size_t undrawn = 0;
};
Sweeps study_sweeps(const Results& results);

}  // namespace oim::bench
