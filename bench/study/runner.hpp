#pragma once

#include "study/store.hpp"

namespace oim::bench {

struct RunOptions {
  std::size_t shard = 0;
  std::size_t shard_count = 1;
  bool fresh = false;  ///< recompute and replace stored trials
};

/// Checks the whole experiment, writes its manifest, and plays the trials of the shard that the store lacks.
Manifest run_study(const Experiment& experiment, const Store& store, const RunOptions& options = {});

}  // namespace oim::bench
