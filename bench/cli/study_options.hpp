#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "study/store.hpp"

namespace oim::bench {

/// What the commands that run experiments have in common.
struct StudyOptions {
  std::string out;
  std::vector<std::string> assignments;
  std::string rng_seed;
  std::string program;

  void declare(Command& command);
  std::vector<std::string> overrides() const;

  /// With the overrides applied.
  Experiment read(const std::string& source, const Catalogue& catalogue) const;

  /// --out, or else results/local/NAME.
  std::filesystem::path folder(const std::string& name) const;
};

/// Writes the study's report, and prints its regrets and where the page is.
void report_study(const Results& results, const Store& store, bool as_json);

}  // namespace oim::bench
