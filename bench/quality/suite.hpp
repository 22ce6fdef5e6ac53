#pragma once

#include <span>
#include <string>
#include <vector>

namespace oim::bench {

struct QualityInstance {
  std::string graph;
  std::string weights;
  std::size_t seed_count;
  bool quick = false;  ///< small and generated, so that the tests can run it
};

/// The instances that the oracle `auto` was designed on.
std::span<const QualityInstance> quality_suite();

/// Those that were chosen after its design was finished.
std::span<const QualityInstance> held_out_suite();

/// Of some calls of an oracle, in percent of the best spread known.
struct Quality {
  double mean = 0;
  double worst = 0;
};

struct QualityReport {
  double spread = 0;  ///< of the reference set
  Quality cold;
  Quality warm;
  double warm_share = 0;       ///< of the warm calls, those that drew no new sample
  double above_reference = 0;  ///< the most by which any answer beat the reference set, in percent
};

struct QualityOptions {
  std::size_t calls = 16;  ///< of each kind
  double judge_error = 0.08;
  bool other_oracles = true;  ///< also try to beat the reference set with celf and opim-c
};

/// Scores cold calls of `auto`, and warm calls that reach the instance's weights along learners' paths.
QualityReport measure_quality(const QualityInstance& instance, const QualityOptions& options);

}  // namespace oim::bench
