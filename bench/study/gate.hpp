#pragma once

#include <cmath>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "study/manifest.hpp"
#include "study/statistics.hpp"

namespace oim::bench {

/// What the gate knows of one learner on one instance, or of one micro-benchmark.
struct GateRow {
  std::string instance;
  std::string learner;
  std::string streams;  ///< rows with the same, non-empty streams are paired run by run
  std::map<std::string, std::string> settings;
  std::map<std::string, std::vector<double>> measures;  ///< regret and work, or time; one value a run
  double least_regret_change = 0;                       ///< what the sampling of regret cannot resolve
};

struct GateSide {
  std::vector<GateRow> rows;
  std::vector<Order> orders;
  std::string machine;  ///< only for wall times
};

struct GateOptions {
  double risk = 0.01;           ///< of any false alarm
  double regret_effect = 0.05;  ///< the smallest relative rise that matters
  double work_effect = 0.1;     ///< the same for counted work and for time
  std::vector<Order> orders;
};

struct Check {
  std::string instance;
  std::string subject;
  std::string measure;
  double base = 0;
  Estimate change;
  double p_value = 1;  ///< adjusted for all comparisons
  bool failed = false;
  std::string verdict;
  double least_seen = NAN;  ///< the smallest rise that would have failed, with the noise as it is
};

struct Comparison {
  std::vector<Check> checks;
  std::vector<std::string> notes;  ///< settings that differ, and new rows

  bool passed() const;
};

/// Throws InputError for wall times from different machines, or against something else.
Comparison compare(const GateSide& base, const GateSide& fresh, const GateOptions& options);

GateSide gate_side(const Results& results);

/// Reads a result folder, a folder with a baseline.json, or a JSON file of Google Benchmark.
GateSide read_gate_side(const std::filesystem::path& path);

void write_baseline(const std::filesystem::path& folder, const GateSide& side);

}  // namespace oim::bench
