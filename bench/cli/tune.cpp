#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "cli/output.hpp"
#include "cli/study_options.hpp"
#include "study/files.hpp"
#include "study/tuned_file.hpp"

namespace oim::bench {
namespace {

namespace fs = std::filesystem;

struct Options {
  std::string experiment;
  StudyOptions study;
  bool json = false;
};

std::string describe(const Arguments& values) {
  std::vector<std::string> parts;
  for (const auto& [name, value] : values) parts.push_back(fmt::format("{}={}", name, value));
  return fmt::to_string(fmt::join(parts, " "));
}

// The user may have edited an earlier tuned.yaml, so another text never replaces it.
void keep_earlier(const fs::path& path, const std::string& text) {
  if (!fs::exists(path) || read_bytes(path) == text) return;
  fs::path kept;
  for (int number = 1; kept.empty() || fs::exists(kept); ++number)
    kept = path.parent_path() / fmt::format("tuned-earlier-{}.yaml", number);
  fs::rename(path, kept);
  fmt::print(stderr, "The earlier {} is now {}\n", path.string(), kept.string());
}

Status run(const Options& options, const Catalogue& catalogue) {
  const Experiment experiment = options.study.read(options.experiment, catalogue);
  const fs::path folder = options.study.folder(experiment.name);
  const std::vector<Search> searches = tune(experiment, Store(folder / "tuning"));
  Table winners{{"instance", "learner", "winner", "regret", "at_edge"}};
  Table all{{"instance", "learner", "candidate", "regret"}};
  for (const Search& search : searches) {
    const Candidate* winner = search.winner();
    winners.rows.push_back({search.instance->name, search.learner->label,
                            winner != nullptr ? describe(winner->values) : "none: all failed",
                            winner != nullptr ? winner->regret : NAN,
                            fmt::to_string(fmt::join(search.at_edge(), " "))});
    for (const Candidate& candidate : search.candidates)
      all.rows.push_back(
          {search.instance->name, search.learner->label, describe(candidate.values), candidate.regret});
  }
  write_file(folder / "tuning" / "candidates.csv", all.csv());
  const std::string text = tuned_experiment_text(experiment, searches, folder);
  keep_earlier(folder / "tuned.yaml", text);
  write_file(folder / "tuned.yaml", text);
  print_table(winners, options.json);
  fmt::print(
      options.json ? stderr : stdout,
      "\nA winner at the edge of its range may be beaten beyond it.\nThe experiment with the winners is {}\n",
      (folder / "tuned.yaml").string());
  return std::ranges::all_of(searches, &Search::winner) ? Status::kDone : Status::kFailure;
}

}  // namespace

Action tune_command(Command& command) {
  const auto options = std::make_shared<Options>();
  command.text("EXPERIMENT", options->experiment, "A YAML file, or the name of a shipped experiment")
      .required();
  options->study.declare(command);
  command.json(options->json);
  return [options, &catalogue = command.catalogue()] { return run(*options, catalogue); };
}

}  // namespace oim::bench
