// What a result folder records about its study. Reports need nothing else but the trials.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "oim/online/trial.hpp"
#include "oim/theory/bound.hpp"
#include "study/experiment.hpp"

namespace oim::bench {

/// The layout of result folders.
inline constexpr int kFormatVersion = 2;

/// Raise it when a change outside any one learner or oracle alters the results of trials.
inline constexpr int kResultsVersion = 4;

/// A point of a figure of regret against a swept setting.
struct SweepPoint {
  std::string figure;
  std::string key;
  std::string line;
  double value = 0;
};

/// Theorem 2 for one learner on one instance.
struct BoundFacts {
  Theorem theorem;
  double radius = 0;
  double c_star_high = 0;
  std::vector<std::string> failed_conditions;
};

/// One learner on one instance.
struct Player {
  std::string label;
  std::string learner;
  Arguments parameters;
  std::string oracle;
  Arguments oracle_parameters;
  std::string features;
  double feature_divisor = 1;
  bool control = false;
  std::string identity;  ///< a digest of all that determines its trials but the run's number
  std::optional<Guarantee> guarantee;
  std::optional<BoundFacts> bound;
  std::vector<SweepPoint> sweeps;
};

struct Reference {
  Seeds nodes;
  std::vector<std::string> names;
  bool optimal = false;
  double spread = 0;
  bool exact_regret = false;
};

/// One instance and its learners.
struct Contest {
  std::string name;
  std::string graph;
  std::string weights;
  std::string stand_in_notice;  ///< not empty if `graph` replaces a data set that could not be had
  std::string digest;           ///< of the graph and the weights
  std::size_t nodes = 0;
  std::size_t arcs = 0;
  std::size_t k = 0;
  std::size_t rounds = 0;
  std::vector<std::size_t> checkpoints;
  Reference reference;
  std::vector<Player> players;

  double total_spread() const { return reference.spread * static_cast<double>(rounds); }
};

struct Manifest {
  int format_version = kFormatVersion;
  std::string name;
  std::string command;
  std::string experiment;
  std::size_t runs = 0;
  std::uint64_t rng_seed = 0;
  std::uint64_t instance_seed = 0;
  double regret_error = 0;
  std::string version;  ///< this and the next three are of the program that planned the study
  std::string commit;
  std::string compiler;
  std::string cpu;
  std::vector<Order> orders;
  std::vector<Contest> instances;
};

/// What played a trial.
struct Origin {
  std::string commit;
  std::string compiler;
  std::string cpu;

  auto operator<=>(const Origin&) const = default;
};

/// A study with all of its trials.
struct Results {
  Manifest manifest;
  std::map<std::string, std::vector<TrialResult>> trials;  ///< by identity, then by run
  std::map<Origin, std::size_t> origins;                   ///< with their numbers of trials

  /// One number from each run.
  template <class Measure>
  std::vector<double> measure(const Player& player, Measure of_trial) const {
    std::vector<double> values;
    for (const TrialResult& trial : trials.at(player.identity))
      values.push_back(static_cast<double>(std::invoke(of_trial, trial)));
    return values;
  }

  std::vector<double> regrets(const Player& player, std::size_t checkpoint) const {
    return measure(player, [&](const TrialResult& trial) { return trial.regret[checkpoint]; });
  }

  std::vector<double> final_regrets(const Player& player) const {
    return measure(player, [](const TrialResult& trial) { return trial.regret.back(); });
  }
};

}  // namespace oim::bench
