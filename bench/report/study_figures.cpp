#include "report/study_figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "report/bounds.hpp"
#include "report/study_tables.hpp"
#include "study/files.hpp"

namespace oim::bench {
namespace {

using Kind = Series::Kind;

constexpr std::size_t kMostSeries = 8;  // that one panel can show clearly
constexpr std::size_t kMostFiguresOfAKind = 3;
constexpr std::size_t kMostSweepFigures = 12;

std::string file_name(std::string_view kind, std::size_t number, std::string_view text) {
  return slug(fmt::format("{} {} {}", kind, number, text));
}

/// By label, in the order of the file, so that a learner looks the same throughout a study.
using Styles = std::map<std::string, std::size_t>;

Styles styles_of(const Manifest& manifest) {
  Styles styles;
  const auto players = manifest.instances | std::views::transform(&Contest::players) | std::views::join;
  for (const Player& player : players) styles.emplace(player.label, styles.size());
  for (const Player& player : players) {
    for (const SweepPoint& point : player.sweeps) styles.emplace(point.line, styles.size());
  }
  return styles;
}

std::string bands_note(const Results& results) {
  return results.manifest.runs == 1 ? "One run."
                                    : fmt::format("Means of {} runs, with 95% bands.", results.manifest.runs);
}

// Checkpoints are pooled into windows, or the noise of single rounds would hide the trend.
Series per_round_curve(const Results& results, const Contest& contest, const Player& player,
                       std::size_t style) {
  constexpr std::size_t kWindows = 40;
  Series series{player.label, Kind::kCurve, style};
  std::vector<double> before(results.manifest.runs);
  std::size_t start = 0;
  for (std::size_t index = 0; index < contest.checkpoints.size(); ++index) {
    const std::size_t end = contest.checkpoints[index];
    if ((end - start) * kWindows < contest.rounds) continue;
    const std::vector<double> now = results.regrets(player, index);
    Estimate rate = paired_difference(now, std::exchange(before, now));
    rate.value /= static_cast<double>(end - start);
    rate.error /= static_cast<double>(end - start);
    series.add(static_cast<double>(start + 1 + end) / 2, rate);
    start = end;
  }
  return series;
}

Panel bound_panel(const Results& results, const Contest& contest, std::span<const Player* const> players,
                  const Styles& styles) {
  Panel panel{"Regret against the bound", "round", "cumulative regret", true, true};
  for (const Player* const shown : players) {
    const Player& player = *shown;
    if (!player.bound) continue;
    const std::size_t style = styles.at(player.label);
    auto& points = panel.series.emplace_back(regret_curve(results, contest, player, style)).points;
    double last = 0;  // points evenly spaced on the logarithmic axis give evenly spaced markers
    std::erase_if(points, [&](const Series::Point& point) {
      if (point.x < 1.9 * last && point.x < static_cast<double>(contest.rounds)) return true;
      last = point.x;
      return false;
    });
    const std::string label =
        fmt::format("its {} bound ({})", player.bound->theorem.tabular ? "tabular" : "linear",
                    bound_status(player, contest.rounds));
    Series& bound = panel.series.emplace_back(Series{label, Kind::kGuide, style});
    for (const std::size_t round : contest.checkpoints)
      bound.add(static_cast<double>(round), bound_at(player, round));
  }
  Series& trivial =
      panel.series.emplace_back(Series{"trivial bound, n (L - K)", Kind::kGuide, kNeutralStyle});
  for (const std::size_t round : {std::size_t{1}, contest.rounds})
    trivial.add(static_cast<double>(round), static_cast<double>(round * (contest.nodes - contest.k)));
  return panel;
}

struct SweptLine {
  std::vector<double> values;
  std::vector<double> regrets;
  std::vector<double> bounds;
  Series series;
  bool guaranteed = true;
};

using SweptLines = std::map<std::string, SweptLine>;

std::map<std::pair<std::string, std::string>, SweptLines> collect_sweeps(const Results& results) {
  std::map<std::pair<std::string, std::string>, SweptLines> sweeps;
  for (const Contest& contest : results.manifest.instances) {
    for (const Player& player : contest.players) {
      for (const SweepPoint& point : player.sweeps) {
        SweptLine& line = sweeps[{point.figure, point.key}][point.line];
        const Estimate regret = mean_of(results.final_regrets(player));
        line.values.push_back(point.value);
        line.regrets.push_back(regret.value);
        line.bounds.push_back(bound_at(player, contest.rounds));
        line.series.add(point.value, regret);
        line.guaranteed = line.guaranteed && player.bound && player.bound->failed_conditions.empty();
      }
    }
  }
  for (auto& [name, lines] : sweeps)
    std::erase_if(lines, [](const auto& entry) {
      return std::ranges::min(entry.second.values) == std::ranges::max(entry.second.values);
    });
  std::erase_if(sweeps, [](const auto& entry) { return entry.second.empty(); });
  return sweeps;
}

Panel sweep_panel(const std::string& title, const std::string& key, const SweptLines& lines,
                  const Styles& styles) {
  Panel panel{title, key, "final regret", true, true};
  for (const auto& [label, swept] : lines | std::views::take(kMostSeries)) {
    const std::size_t style = styles.at(label);
    panel.log_x = panel.log_x && std::ranges::min(swept.values) > 0;
    panel.log_y = panel.log_y && std::ranges::min(swept.series.points, {}, &Series::Point::low).low > 0;
    panel.series.push_back({label, Kind::kJoined, style, swept.series.points});
    if (!swept.guaranteed) continue;
    Series& bound = panel.series.emplace_back(Series{"its bound", Kind::kGuide, style});
    for (std::size_t index = 0; index < swept.values.size(); ++index)
      bound.add(swept.values[index], swept.bounds[index]);
  }
  for (Series& series : panel.series) std::ranges::sort(series.points, {}, &Series::Point::x);
  return panel;
}

}  // namespace

Series regret_curve(const Results& results, const Contest& contest, const Player& player, std::size_t style) {
  Series series{player.label, Kind::kCurve, style};
  for (std::size_t index = 0; index < contest.checkpoints.size(); ++index)
    series.add(static_cast<double>(contest.checkpoints[index]), mean_of(results.regrets(player, index)));
  return series;
}

std::string contest_title(const Contest& contest) {
  return contest.stand_in_notice.empty() ? contest.name
                                         : fmt::format("Generated stand-in for {}", contest.name);
}

std::vector<Figure> contest_figures(const Results& results, std::size_t instance) {
  const Contest& contest = results.manifest.instances[instance];
  const std::vector<Standing> ranked = rank_players(results, contest);
  const Styles styles = styles_of(results.manifest);
  std::vector<Figure> figures;
  for (std::size_t part = 0; part < kMostFiguresOfAKind && part * kMostSeries < ranked.size(); ++part) {
    std::vector<const Player*> players;
    for (std::size_t rank = part * kMostSeries; rank < std::min(ranked.size(), (part + 1) * kMostSeries);
         ++rank)
      players.push_back(ranked[rank].player);
    std::ranges::sort(players);  // the file's order
    Panel total{contest_title(contest), "round", "cumulative regret"};
    Panel per_round{contest_title(contest), "round", "regret per round"};
    for (const Player* player : players) {
      total.series.push_back(regret_curve(results, contest, *player, styles.at(player->label)));
      per_round.series.push_back(per_round_curve(results, contest, *player, styles.at(player->label)));
    }
    const std::string ranks =
        ranked.size() > kMostSeries
            ? fmt::format("ranks {} to {}", part * kMostSeries + 1, part * kMostSeries + players.size())
            : "";
    const std::string caption =
        bands_note(results) + (ranks.empty() ? "" : fmt::format(" The learners of {}.", ranks));
    const std::string suffix = part == 0 ? "" : fmt::format("-part-{}", part + 1);
    figures.push_back({file_name("regret", instance + 1, contest.name) + suffix, caption, {total}});
    if (std::ranges::any_of(players, [](const Player* player) { return player->bound.has_value(); }))
      figures.back().panels.push_back(bound_panel(results, contest, players, styles));
    if (part == 0)
      figures.push_back({file_name("per-round", instance + 1, contest.name), caption, {per_round}});
  }
  return figures;
}

Sweeps study_sweeps(const Results& results) {
  Sweeps sweeps{.exponents = {{"instance", "swept", "learner", "exponent", "exponent_low", "exponent_high",
                               "bound_exponent"}}};
  const Styles styles = styles_of(results.manifest);
  for (const auto& [name, lines] : collect_sweeps(results)) {
    const auto& [title, key] = name;
    for (const auto& [label, line] : lines) {
      const Estimate slope = log_log_slope(line.values, line.regrets);
      sweeps.exponents.rows.push_back(
          {title, key, label, slope.value, slope.low(), slope.high(),
           line.guaranteed ? log_log_slope(line.values, line.bounds).value : NAN});
    }
    if (sweeps.figures.size() == kMostSweepFigures) {
      ++sweeps.undrawn;
      continue;
    }
    const std::string left_out = lines.size() > kMostSeries
                                     ? fmt::format(" The first {} of {} learners.", kMostSeries, lines.size())
                                     : "";
    sweeps.figures.push_back({file_name("sweep", sweeps.figures.size() + 1, fmt::format("{} {}", title, key)),
                              bands_note(results) + left_out,
                              {sweep_panel(title, key, lines, styles)}});
  }
  return sweeps;
}

}  // namespace oim::bench
