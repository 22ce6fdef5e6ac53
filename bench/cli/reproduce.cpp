#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/study_options.hpp"
#include "report/paper.hpp"
#include "report/study_report.hpp"
#include "study/files.hpp"
#include "study/progress.hpp"
#include "study/runner.hpp"

namespace oim::bench {
namespace {

struct Options {
  std::string part;
  StudyOptions study;
  bool fresh = false;
};

Status run(const Options& options, const Catalogue& catalogue) {
  const std::vector<std::string> parts{"figure-2a", "figure-2b", "table-1"};
  if (!options.part.empty() && !std::ranges::contains(parts, options.part)) {
    throw InputError(
        fmt::format("unknown part {}. {}", in_quotes(options.part), suggest(options.part, parts)));
  }
  const std::filesystem::path folder = options.study.folder("paper");
  if (std::filesystem::exists(folder / "report.html") &&
      !read_bytes(folder / "report.html").contains(kPaperReportTitle)) {
    throw InputError(
        folder.string(), 0,
        "this folder has another report.html, which would be overwritten. Choose another --out.");
  }
  const auto wanted = [&](std::string_view part) { return options.part.empty() || options.part == part; };
  const auto experiment = [&](const std::string& name) {
    Experiment shipped = shipped_experiment(name, options.study.overrides(), catalogue);
    shipped.program = options.study.program;
    return shipped;
  };
  const auto study = [&](const std::string& name) {
    const Store store(folder / name);
    Results results = store.results(run_study(experiment(name), store, {.fresh = options.fresh}));
    store.publish(results.manifest, [&] { write_study_tables(results, store.folder()); });
    return results;
  };
  std::vector<PaperSection> sections;
  if (wanted("figure-2a")) sections.push_back(figure_2a_section(study("figure-2a")));
  if (wanted("figure-2b")) sections.push_back(figure_2b_section(study("figure-2b")));
  if (wanted("table-1")) {
    const Key key(experiment("bound").rng_seed);
    sections.push_back(with_progress("Measuring Table 1", [&] { return table_1_section(key); }));
    sections.push_back(bound_section(study("bound")));
  }
  std::string command =
      options.study.program + " reproduce" + (options.part.empty() ? "" : " " + options.part);
  for (const std::string& assignment : options.study.overrides())
    command += " --set " + shell_word(assignment);
  write_paper_report(sections, command, folder);
  for (const PaperSection& section : sections)
    fmt::print("{}\n  {}\n\n", section.title, fmt::join(section.findings, "\n  "));
  fmt::print("The report is {}\n", (folder / "report.html").string());
  return Status::kDone;
}

}  // namespace

Action reproduce_command(Command& command) {
  const auto options = std::make_shared<Options>();
  command.text("PART", options->part, "figure-2a, figure-2b or table-1; all three by default");
  options->study.declare(command);
  command.flag("--fresh", options->fresh, "Recompute the trials that are stored already");
  return [options, &catalogue = command.catalogue()] { return run(*options, catalogue); };
}

}  // namespace oim::bench
