#include "report/study_report.hpp"

#include <fmt/format.h>

#include "report/bounds.hpp"
#include "report/page.hpp"
#include "report/study_figures.hpp"
#include "report/study_tables.hpp"
#include "study/files.hpp"

namespace oim::bench {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostDrawnInstances = 16;

std::string describe(const std::string& name, const Arguments& arguments) {
  std::string text = name;
  for (const auto& [key, value] : arguments) text += fmt::format(", {} = {}", key, value);
  return text;
}

Table settings_table(const Contest& contest) {
  Table table{{"Label", "Learner", "Oracle", "Features"}};
  for (const Player& player : contest.players) {
    table.rows.push_back({player.label, describe(player.learner, player.parameters),
                          describe(player.oracle, player.oracle_parameters),
                          player.feature_divisor == 1 ? player.features
                                                      : fmt::format("{}, divided by {:.4g}", player.features,
                                                                    player.feature_divisor)});
  }
  return table;
}

void write_if_any(const fs::path& path, const Table& table) {
  if (table.rows.empty()) {
    fs::remove(path);
  } else {
    write_file(path, table.csv());
  }
}

void add_contest(Page& page, const Results& results, const Contest& contest, std::span<const Figure> figures,
                 const fs::path& folder) {
  page.heading(contest_title(contest));
  if (!contest.stand_in_notice.empty()) page.notice(contest.stand_in_notice);
  page.paragraph(
      fmt::format("{} has {} nodes and {} arcs, with the weights {}. K = {}, for {} rounds. Regret is "
                  "against {}, whose spread is {}.",
                  contest.graph, rounded(contest.nodes), rounded(contest.arcs), contest.weights, contest.k,
                  rounded(contest.rounds),
                  contest.reference.optimal ? "the optimum" : "the best seeds that a long search found",
                  rounded(contest.reference.spread)));
  page.table(leaderboard(results, contest));
  for (const Figure& figure : figures) page.figure(figure, folder);
  if (const Table bounds = bound_table(contest); !bounds.rows.empty()) page.table(bounds);
  page.table(settings_table(contest));
}

}  // namespace

Table bound_table(const Contest& contest) {
  Table table{{"Learner", "Bound", "Trivial bound", "C* at most", "Theorem 2"}};
  for (const Player& player : contest.players) {
    if (player.bound)
      table.rows.push_back({player.label, bound_at(player, contest.rounds),
                            contest.rounds * (contest.nodes - contest.k), player.bound->c_star_high,
                            explain_bound(contest, player)});
  }
  return table;
}

void write_study_tables(const Results& results, const fs::path& folder) {
  write_file(folder / "summary.csv", summary_table(results).csv());
  write_file(folder / "regret.csv", regret_csv(results));
  write_file(folder / "timing.csv", timing_table(results).csv());
  write_file(folder / "summary.tex", regret_overview(results).latex());
  write_if_any(folder / "standings.csv", standings_table(results));
  write_if_any(folder / "exponents.csv", study_sweeps(results).exponents);
}

void write_study_report(const Results& results, const fs::path& folder) {
  write_study_tables(results, folder);
  const Manifest& manifest = results.manifest;
  const Sweeps sweeps = study_sweeps(results);
  std::vector<Figure> all = sweeps.figures;
  std::vector<std::vector<Figure>> by_instance(manifest.instances.size());
  for (std::size_t index = 0; index < std::min(by_instance.size(), kMostDrawnInstances); ++index) {
    by_instance[index] = contest_figures(results, index);
    all.insert(all.end(), by_instance[index].begin(), by_instance[index].end());
  }
  remove_drawn_figures(folder / "figures");
  draw_figures(all, folder / "figures");

  Page page(manifest.name);
  page.paragraph(
      fmt::format("Runs of each learner: {}. A ± marks a 95% interval over runs. Differences are paired: in "
                  "one run, all learners face the same coins. "
                  "The floor is the regret of the clairvoyant control.",
                  manifest.runs));
  if (by_instance.size() > kMostDrawnInstances)
    page.paragraph(
        fmt::format("Curves are drawn for the first {} instances; regret.csv has all.", kMostDrawnInstances));
  if (const Table standings = standings_table(results);
      !standings.rows.empty() && manifest.instances.size() > 1) {
    page.heading("Standings");
    page.paragraph(
        "Regret above the floor, as a ratio to that of the best other learner of each instance: the "
        "geometric mean and the worst. An excess under 0.1% of the total spread counts as 0.1%.");
    page.table(standings);
  }
  if (!sweeps.figures.empty()) {
    page.heading("Sweeps");
    for (const Figure& figure : sweeps.figures) page.figure(figure, folder / "figures");
    if (sweeps.undrawn > 0) page.paragraph(fmt::format("{} more sweeps are not drawn.", sweeps.undrawn));
    page.table(sweeps.exponents);
  }
  for (std::size_t index = 0; index < by_instance.size(); ++index)
    add_contest(page, results, manifest.instances[index], by_instance[index], folder / "figures");
  page.heading("Repeating this study");
  page.code(manifest.command);
  Table origins{{"Trials", "Played at commit", "Compiler", "CPU"}};
  for (const auto& [origin, count] : results.origins)
    origins.rows.push_back({count, origin.commit, origin.compiler, origin.cpu});
  page.table(origins);
  page.paragraph(
      fmt::format("oimbench {} planned the study at commit {}, built with {}, on {}. The experiment file:",
                  manifest.version, manifest.commit, manifest.compiler, manifest.cpu));
  page.code(manifest.experiment);
  write_file(folder / "report.html", page.html());
}

}  // namespace oim::bench
