#include "report/study_tables.hpp"

#include <algorithm>
#include <cmath>

#include "report/bounds.hpp"

namespace oim::bench {
namespace {

const Estimate kNoEstimate{.value = NAN};

struct TimeSplit {
  double total;
  double oracle;
  double learner;
};

TimeSplit mean_times(const Results& results, const Player& player) {
  const auto mean = [&](double TrialResult::* time) { return mean_of(results.measure(player, time)).value; };
  return {mean(&TrialResult::seconds), mean(&TrialResult::oracle_seconds),
          mean(&TrialResult::learner_seconds)};
}

std::vector<Standing> in_file_order(std::vector<Standing> standings) {
  std::ranges::sort(standings, {}, &Standing::player);
  return standings;
}

}  // namespace

std::vector<Standing> rank_players(const Results& results, const Contest& contest) {
  std::vector<Standing> standings;
  for (const Player& player : contest.players)
    standings.push_back({&player, mean_of(results.final_regrets(player)), kNoEstimate, kNoEstimate});
  std::ranges::stable_sort(standings, {}, [](const Standing& standing) { return standing.regret.value; });
  const auto floor = std::ranges::find(contest.players, "clairvoyant", &Player::learner);
  const auto best =
      std::ranges::find_if(standings, [](const Standing& standing) { return !standing.player->control; });
  for (Standing& standing : standings) {
    const std::vector<double> regrets = results.final_regrets(*standing.player);
    if (floor != contest.players.end())
      standing.above_floor = paired_difference(regrets, results.final_regrets(*floor));
    if (best != standings.end())
      standing.above_best = paired_difference(regrets, results.final_regrets(*best->player));
  }
  return standings;
}

Table summary_table(const Results& results) {
  Table table{{"instance", "learner", "runs", "rounds", "regret", "regret_low", "regret_high",
               "realized_regret", "above_floor", "above_floor_low", "above_floor_high", "above_best",
               "above_best_low", "above_best_high", "reference_spread", "oracle_work"}};
  for (const Contest& contest : results.manifest.instances) {
    for (const auto& [player, regret, floor, best] : in_file_order(rank_players(results, contest))) {
      const double realized = mean_of(results.measure(*player, [](const TrialResult& trial) {
                                return trial.realized_regret.back();
                              })).value;
      table.rows.push_back({contest.name, player->label, results.manifest.runs, contest.rounds, regret.value,
                            regret.low(), regret.high(), realized, floor.value, floor.low(), floor.high(),
                            best.value, best.low(), best.high(), contest.reference.spread,
                            mean_of(results.measure(*player, &TrialResult::oracle_work)).value});
    }
  }
  return table;
}

std::string regret_csv(const Results& results) {
  std::string text =
      csv_line({"instance", "learner", "round", "regret", "regret_low", "regret_high", "realized_regret",
                "scaled_regret", "bound", "bound_form", "bound_status", "trivial_bound"});
  for (const Contest& contest : results.manifest.instances) {
    for (const Player& player : contest.players) {
      const char* form = !player.bound ? "" : player.bound->theorem.tabular ? "tabular" : "linear";
      for (std::size_t index = 0; index < contest.checkpoints.size(); ++index) {
        const std::size_t round = contest.checkpoints[index];
        const Estimate regret = mean_of(results.regrets(player, index));
        const double realized = mean_of(results.measure(player, [&](const TrialResult& trial) {
                                  return trial.realized_regret[index];
                                })).value;
        text +=
            csv_line({contest.name, player.label, round, regret.value, regret.low(), regret.high(), realized,
                      scaled_regret(contest, player, round, regret.value), bound_at(player, round), form,
                      bound_status(player, round), round * (contest.nodes - contest.k)});
      }
    }
  }
  return text;
}

Table timing_table(const Results& results) {
  Table table{{"instance", "learner", "seconds", "oracle_seconds", "learner_seconds", "harness_seconds",
               "seconds_per_round"}};
  for (const Contest& contest : results.manifest.instances) {
    for (const Player& player : contest.players) {
      const auto [total, oracle, learner] = mean_times(results, player);
      table.rows.push_back({contest.name, player.label, total, oracle, learner, total - oracle - learner,
                            total / static_cast<double>(contest.rounds)});
    }
  }
  return table;
}

Table leaderboard(const Results& results, const Contest& contest) {
  Table table{{"Learner", "Regret", "Above the floor", "Above the best learner", "ms a round", "Oracle %",
               "Learner %", "Harness %"}};
  for (const auto& [player, regret, floor, best] : rank_players(results, contest)) {
    const auto [total, oracle, learner] = mean_times(results, *player);
    const auto share = [total = total](double seconds) { return std::round(100 * seconds / total); };
    table.rows.push_back({player->label, with_margin(regret), with_margin(floor), with_margin(best),
                          1000 * total / static_cast<double>(contest.rounds), share(oracle), share(learner),
                          share(total - oracle - learner)});
  }
  return table;
}

Table regret_overview(const Results& results) {
  Table table{{"Instance", "Learner", "Rounds", "Regret"}};
  for (const Contest& contest : results.manifest.instances) {
    for (const Standing& standing : rank_players(results, contest))
      table.rows.push_back(
          {contest.name, standing.player->label, contest.rounds, with_margin(standing.regret)});
  }
  return table;
}

Table standings_table(const Results& results) {
  constexpr double kLeastExcess = 0.001;  // of the total spread, since the floor is noisy
  std::map<std::string, std::vector<double>> log_ratios;
  for (const Contest& contest : results.manifest.instances) {
    std::vector<Standing> standings = rank_players(results, contest);
    std::erase_if(standings, [](const Standing& standing) {
      return standing.player->control || std::isnan(standing.above_floor.value);
    });
    const auto excess = [&](const Standing& standing) {
      return std::max(standing.above_floor.value, kLeastExcess * contest.total_spread());
    };
    for (std::size_t rank = 0; rank < standings.size() && standings.size() > 1; ++rank) {
      log_ratios[standings[rank].player->label].push_back(
          std::log(excess(standings[rank]) / excess(standings[rank == 0 ? 1 : 0])));
    }
  }
  Table table{{"learner", "instances", "mean_ratio", "worst_ratio"}};
  for (const auto& [label, logs] : log_ratios)
    table.rows.push_back(
        {label, logs.size(), std::exp(mean_of(logs).value), std::exp(std::ranges::max(logs))});
  std::ranges::stable_sort(table.rows, {}, [](const std::vector<Cell>& row) { return *row[2].number(); });
  return table;
}

}  // namespace oim::bench
