#pragma once

#include <string>
#include <vector>

#include "report/table.hpp"
#include "study/manifest.hpp"

namespace oim::bench {

/// One learner's result on one instance. Differences are paired by run, and NaN where there is no partner.
struct Standing {
  const Player* player = nullptr;
  Estimate regret;
  Estimate above_floor;  ///< above the clairvoyant control
  Estimate above_best;   ///< above the best learner that is no control
};

/// Lowest regret first.
std::vector<Standing> rank_players(const Results& results, const Contest& contest);

Table summary_table(const Results& results);
std::string regret_csv(const Results& results);
Table timing_table(const Results& results);

/// For a reader: the ranks, and how a round's time is split.
Table leaderboard(const Results& results, const Contest& contest);

/// For a reader: the regret of every learner on every instance.
Table regret_overview(const Results& results);

/// For each learner that is no control, over the instances with a clairvoyant: its regret above the floor, as
/// a ratio to that of the best other learner. Has no rows if there are none such.
Table standings_table(const Results& results);

}  // namespace oim::bench
