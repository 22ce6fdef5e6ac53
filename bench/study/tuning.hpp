#pragma once

#include <string>
#include <vector>

#include "study/store.hpp"

namespace oim::bench {

struct Candidate {
  Arguments values;   ///< of the searched parameters
  double regret = 0;  ///< NaN if a trial failed
};

/// The learner with these values given, and its label longer by `suffix`.
LearnerSpec with_values(LearnerSpec learner, const Arguments& values, const std::string& suffix);

/// The search for one learner on one instance.
struct Search {
  const InstanceSpec* instance = nullptr;
  const LearnerSpec* learner = nullptr;
  std::vector<const Parameter*> parameters;  ///< those with a tuning range that the file leaves open
  std::vector<Candidate> candidates;

  /// Null if all candidates failed.
  const Candidate* winner() const;

  /// The parameters whose winning value is in the outer twentieth of its range.
  std::vector<std::string> at_edge() const;
};

/// Gives every learner that has something to tune the same number of candidates and runs, on streams that no
/// reported run uses. Two thirds of the candidates span the ranges, and the rest surround the best of those.
/// No two are the same, so a narrow range of whole numbers may have fewer.
std::vector<Search> tune(const Experiment& experiment, const Store& store);

}  // namespace oim::bench
