#include "cli/study_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/output.hpp"
#include "oim/core/text.hpp"
#include "report/study_report.hpp"
#include "report/study_tables.hpp"
#include "study/digest.hpp"
#include "study/files.hpp"

namespace oim::bench {

void StudyOptions::declare(Command& command) {
  program = shell_word(command.program());
  command.text("--out", out, "The result folder; results/local/NAME by default")
      .texts("--set", assignments, "KEY=VALUE, such as runs=3 or instances.0.k=5; may be repeated")
      .text("--rng-seed", rng_seed, "Short for --set rng_seed=N");
}

std::vector<std::string> StudyOptions::overrides() const {
  std::vector<std::string> all = assignments;
  if (rng_seed.empty()) return all;
  if (std::ranges::any_of(all,
                          [](const std::string& set) { return lower_case(set).starts_with("rng_seed="); }))
    throw InputError("--rng-seed is short for --set rng_seed=N. Give one of them.");
  all.push_back("rng_seed=" + rng_seed);
  return all;
}

Experiment StudyOptions::read(const std::string& source, const Catalogue& catalogue) const {
  Experiment experiment = read_experiment(source, overrides(), catalogue);
  experiment.program = program;
  return experiment;
}

std::filesystem::path StudyOptions::folder(const std::string& name) const {
  if (!out.empty()) return out;
  // Names that differ only in what a slug drops must not share a folder.
  const std::string plain = slug(name);
  return std::filesystem::path("results/local") /
         (plain == name ? plain : slug(plain.substr(0, 40) + " " + Digest().add(name).hex().substr(0, 6)));
}

void report_study(const Results& results, const Store& store, bool as_json) {
  store.publish(results.manifest, [&] { write_study_report(results, store.folder()); });
  print_table(as_json ? summary_table(results) : regret_overview(results), as_json);
  fmt::print(as_json ? stderr : stdout, "\nThe report is {}\n", (store.folder() / "report.html").string());
}

}  // namespace oim::bench
