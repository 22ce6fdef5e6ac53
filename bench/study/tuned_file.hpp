#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "study/tuning.hpp"

namespace oim::bench {

/// The experiment with each winner added, labelled "tuned", as a file that will stand in `folder`.
std::string tuned_experiment_text(const Experiment& experiment, const std::vector<Search>& searches,
                                  const std::filesystem::path& folder);

}  // namespace oim::bench
