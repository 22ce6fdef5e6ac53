#pragma once

#include "study/store.hpp"

namespace oim::bench {

struct RunOptions {
  std::size_t shard = 0;
  std::size_t shard_count = 1;
  bool fresh = false;      ///< recompute and replace stored trials
  bool in_shards = false;  ///< a report will follow as a command of its own
};

/// A trial that its learner or its oracle ended.
struct Failure {
  std::string identity;
  std::string message;
  bool blames_input = false;
};

struct Attempt {
  Manifest manifest;
  std::vector<Failure> failures;
};

/// Checks the whole experiment, and plays the trials of the shard that the store lacks. One that fails does
/// not stop the others.
Attempt attempt_study(const Experiment& experiment, const Store& store, const RunOptions& options = {});

/// The same, but then it throws if any failed.
Manifest run_study(const Experiment& experiment, const Store& store, const RunOptions& options = {});

}  // namespace oim::bench
