#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "oim/core/rows.hpp"
#include "report/paper.hpp"
#include "report/study_figures.hpp"
#include "study/embedded.hpp"

namespace oim::bench {
namespace {

using Kind = Series::Kind;

/// The rows of a file of published points, without its header.
std::vector<std::vector<std::string>> published(std::string_view file) {
  std::vector<std::vector<std::string>> rows;
  Rows reader(embedded_files().at(file), file);
  for (reader.next(); reader.next();) rows.emplace_back(reader.fields().begin(), reader.fields().end());
  return rows;
}

const Player& labelled(const Contest& contest, std::string_view label) {
  const auto found = std::ranges::find(contest.players, label, &Player::label);
  if (found == contest.players.end())
    throw InputError(fmt::format("the figure needs a learner labelled {}.", in_quotes(label)));
  return *found;
}

std::string_view verdict(bool reproduces) {
  return reproduces ? "Reproduces" : "Does not reproduce";
}

/// One topology and one omega.
struct Curve {
  std::string name;
  Series paper;
  std::array<Series, 2> ours;  ///< with the theorem's settings, and calibrated
};

Estimate slope_of(const Series& series) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Series::Point& point : series.points) {
    xs.push_back(point.x);
    ys.push_back(point.y);
  }
  return log_log_slope(xs, ys);
}

std::vector<Curve> curves_2a(const Results& results, Table& points) {
  std::vector<Curve> curves;
  for (const auto& row : published("published-2a.csv")) {
    const std::string name = fmt::format("{}, ω = {}", row[0], row[1]);
    if (curves.empty() || curves.back().name != name) {
      const Series ours{name, Kind::kJoined, curves.size()};
      curves.push_back({name, {name + ", published", Kind::kPoints, curves.size()}, {ours, ours}});
    }
    const auto contest = std::ranges::find_if(results.manifest.instances, [&](const Contest& candidate) {
      return candidate.graph == row[0] + ":" + row[2] && candidate.weights == "constant:" + row[1];
    });
    if (contest == results.manifest.instances.end())
      throw InputError("the figure needs an instance for each published point.");
    const double nodes = std::stod(row[2]);
    const double paper = std::stod(row[3]);
    const Estimate theorem = mean_of(results.final_regrets(labelled(*contest, "theorem")));
    const Estimate calibrated = mean_of(results.final_regrets(labelled(*contest, "calibrated")));
    curves.back().paper.add(nodes, paper);
    curves.back().ours[0].add(nodes, theorem);
    curves.back().ours[1].add(nodes, calibrated);
    points.rows.push_back({row[0], std::stod(row[1]), nodes, paper, theorem.value, calibrated.value,
                           100 * (calibrated.value / paper - 1),
                           curves.size() == 1 ? "fitted" : "predicted"});
  }
  return curves;
}

std::string judge_2a(const std::vector<Curve>& curves, std::size_t variant) {
  double point_gap = 0;
  double slope_gap = 0;
  std::vector<double> slopes;
  for (const Curve& curve : curves) {
    const Series& ours = curve.ours[variant];
    for (std::size_t index = 0; index < ours.points.size(); ++index)
      point_gap = std::max(point_gap, std::abs(ours.points[index].y / curve.paper.points[index].y - 1));
    slopes.push_back(slope_of(ours).value);
    slope_gap = std::max(slope_gap, std::abs(slopes.back() - slope_of(curve.paper).value));
  }
  return fmt::format(
      "{} {}: points differ from the published ones by up to {:.1f}%, and the slopes, {:.2f}, by up to "
      "{:.2f}.",
      verdict(point_gap <= 0.12 && slope_gap <= 0.1),
      variant == 0 ? "with the theorem's settings" : "when calibrated", 100 * point_gap,
      fmt::join(slopes, ", "), slope_gap);
}

struct Comparison2b {
  const Results& results;
  const Contest& contest;
  std::array<Series, 2> paper{
      {{"CUCB, published", Kind::kPoints, 0}, {"IMLinUCB, published", Kind::kPoints, 1}}};

  double regret(std::string_view label, std::size_t round) const {
    const auto index = std::ranges::lower_bound(contest.checkpoints, std::min(round, contest.rounds)) -
                       contest.checkpoints.begin();
    return mean_of(results.regrets(labelled(contest, label), index)).value;
  }

  Panel panel(const std::string& title,
              const std::vector<std::pair<std::string_view, std::size_t>>& labels) const {
    Panel panel{(contest.stand_in_notice.empty() ? "" : "Generated stand-in graph. ") + title, "round",
                "cumulative regret"};
    for (const auto& [label, style] : labels)
      panel.series.push_back(regret_curve(results, contest, labelled(contest, label), style));
    if (!paper[0].points.empty()) panel.series.append_range(paper);
    return panel;
  }

  std::string judge(std::string_view label, std::size_t curve, std::size_t round, double tolerance) const {
    const double theirs =
        std::ranges::find(paper[curve].points, static_cast<double>(round), &Series::Point::x)->y;
    const double gap = regret(label, round) / theirs - 1;
    return fmt::format("{}: {} has a regret of {} at round {}, against the published {} ({:+.1f}%).",
                       verdict(std::abs(gap) <= tolerance), label, rounded(regret(label, round)),
                       rounded(static_cast<double>(round)), rounded(theirs), 100 * gap);
  }
};

}  // namespace

PaperSection figure_2a_section(const Results& results) {
  Table points{{"topology", "omega", "nodes", "published", "theorem", "calibrated", "gap_percent", "role"}};
  const std::vector<Curve> curves = curves_2a(results, points);
  Table slopes{{"curve", "published", "theorem", "theorem_low", "theorem_high", "calibrated",
                "calibrated_low", "calibrated_high"}};
  std::vector<Panel> panels{
      {"With the theorem's settings", "nodes, L", "regret after 10,000 rounds", true, true},
      {"Calibrated on the stars with ω = 0.8", "nodes, L", "regret after 10,000 rounds", true, true}};
  for (const Curve& curve : curves) {
    auto& row = slopes.rows.emplace_back(std::vector<Cell>{curve.name, slope_of(curve.paper).value});
    for (std::size_t variant = 0; variant < panels.size(); ++variant) {
      const Estimate slope = slope_of(curve.ours[variant]);
      row.insert(row.end(), {slope.value, slope.low(), slope.high()});
      panels[variant].series.insert(panels[variant].series.end(), {curve.ours[variant], curve.paper});
    }
  }
  const Arguments& fitted = labelled(results.manifest.instances[0], "calibrated").parameters;
  return {
      .title = "Figure 2a: stars and rays",
      .setting = fmt::format("Tabular IMLinUCB with K = 1 and an exact oracle; every arc has the weight ω. "
                             "Calibrated means c = ω sqrt(|E|) + {} + {} L. "
                             "The two constants were fitted on the 7 stars with ω = 0.8, so the other 21 "
                             "points are predictions.",
                             fitted.at("c"), fitted.at("c_per_node")),
      .findings = {judge_2a(curves, 0), judge_2a(curves, 1)},
      .figures = {{"figure-2a",
                   fmt::format(
                       "Lines are means of {} runs, with 95% bands. Open markers are the published points.",
                       results.manifest.runs),
                   panels}},
      .tables = {{"figure-2a-slopes.csv", "Log-log slopes, with 95% intervals", slopes},
                 {"figure-2a.csv", "Regret at each point", points}}};
}

PaperSection figure_2b_section(const Results& results) {
  Comparison2b comparison{results, results.manifest.instances[0]};
  const Contest& contest = comparison.contest;
  const bool real = contest.stand_in_notice.empty();
  Table table{{"round"}};
  if (real) table.columns.insert(table.columns.end(), {"CUCB, published", "IMLinUCB, published"});
  for (const Player& player : contest.players) table.columns.push_back(player.label);
  for (const auto& point : published("published-2b.csv")) {
    const std::size_t round = std::stoul(point[0]);
    if (round > contest.rounds) break;
    auto& row = table.rows.emplace_back(std::vector<Cell>{round});
    for (std::size_t curve = 0; curve < comparison.paper.size() && real; ++curve) {
      comparison.paper[curve].add(static_cast<double>(round), std::stod(point[curve + 1]));
      row.emplace_back(std::stod(point[curve + 1]));
    }
    for (const Player& player : contest.players) row.emplace_back(comparison.regret(player.label, round));
  }

  const auto final_regret = [&](std::string_view label) { return comparison.regret(label, contest.rounds); };
  std::vector<std::string> findings;
  if (real && contest.rounds == 5000) {
    findings = {
        fmt::format("{}: IMLinUCB ends below CUCB. With the theorem's settings their regrets are {} and {}.",
                    verdict(final_regret("IMLinUCB") < final_regret("CUCB")),
                    rounded(final_regret("IMLinUCB")), rounded(final_regret("CUCB"))),
        comparison.judge("CUCB", 0, 1000, 0.1),
        comparison.judge("CUCB", 0, 5000, 0.15),
        comparison.judge("IMLinUCB", 1, 5000, 0.15),
        "Fitted, so no prediction. " + comparison.judge("CUCB, calibrated", 0, 5000, 0.15),
        "Fitted, so no prediction. " + comparison.judge("IMLinUCB, calibrated", 1, 5000, 0.15)};
  }
  findings.push_back(fmt::format(
      "Controls: random seeds end at {}, IMLinUCB with one constant feature at {}, and the clairvoyant floor "
      "at {}. "
      "The weights are drawn independently of the features, so node2vec can tell little but their mean.",
      rounded(final_regret("random")), rounded(final_regret("IMLinUCB, one constant feature")),
      rounded(final_regret("clairvoyant"))));
  return {
      .title =
          real ? "Figure 2b: Facebook" : "Figure 2b on a generated stand-in, not compared with the paper",
      .setting = fmt::format("{} has {} nodes and {} arcs{}. Weights are drawn once from U(0, 0.1), and K = "
                             "{}. Calibrated means radius_scale = {} for CUCB and c = {} for IMLinUCB, "
                             "each fitted to its curve's last published point.",
                             contest.graph, contest.nodes, rounded(static_cast<double>(contest.arcs)),
                             real ? "; the paper gives 327 nodes and the same number of arcs" : "", contest.k,
                             labelled(contest, "CUCB, calibrated").parameters.at("radius_scale"),
                             labelled(contest, "IMLinUCB, calibrated").parameters.at("c")),
      .notice = contest.stand_in_notice,
      .findings = findings,
      .figures = {{"figure-2b",
                   fmt::format("Means of {} runs, with 95% bands.", results.manifest.runs),
                   {comparison.panel("With the theorem's settings", {{"CUCB", 0},
                                                                     {"IMLinUCB", 1},
                                                                     {"random", 2},
                                                                     {"IMLinUCB, one constant feature", 3},
                                                                     {"clairvoyant", 6}}),
                    comparison.panel("Calibrated", {{"CUCB, calibrated", 0},
                                                    {"IMLinUCB, calibrated", 1},
                                                    {"random", 2},
                                                    {"clairvoyant", 6}})}}},
      .tables = {{"figure-2b.csv", "Cumulative regret", table}}};
}

}  // namespace oim::bench
