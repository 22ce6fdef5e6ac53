#pragma once

#include <string>
#include <vector>

#include "study/store.hpp"

namespace oim::bench {

struct Candidate {
  Arguments values;  ///< of the searched parameters
  double regret = 0;
};

/// The search for one learner on one instance.
struct Search {
  const InstanceSpec* instance = nullptr;
  const LearnerSpec* learner = nullptr;
  std::vector<const Parameter*> parameters;  ///< those with a tuning range that the file leaves open
  std::vector<Candidate> candidates;

  const Candidate& winner() const;

  /// The parameters whose winning value is in the outer twentieth of its range.
  std::vector<std::string> at_edge() const;
};

/// Gives every learner that has something to tune the same number of candidates and runs, on streams that no
/// reported run uses. Two thirds of the candidates span the ranges, and the rest surround the best of those.
std::vector<Search> tune(const Experiment& experiment, const Store& store);

/// The experiment with each winner added, labelled "tuned", as a file that will stand in `folder`.
std::string tuned_experiment_text(const Experiment& experiment, const std::vector<Search>& searches,
                                  const std::filesystem::path& folder);

}  // namespace oim::bench
