#pragma once

#include <memory>
#include <string>
#include <vector>

#include "study/experiment.hpp"
#include "study/feature_source.hpp"

namespace oim::bench {

/// An instance with its data loaded.
struct Instance {
  const InstanceSpec* spec = nullptr;
  std::string graph_name;
  std::string stand_in_notice;
  std::shared_ptr<const Network> network;
  std::string digest;                                    ///< of the graph and the weights
  std::vector<std::shared_ptr<FeatureSource>> features;  ///< by learner; null if it uses none
  std::vector<std::optional<Guarantee>> guarantees;      ///< of each learner's oracle
};

/// Loads all data, sharing what instances have in common, and checks all that the file alone cannot show.
/// The experiment must outlive the result.
std::vector<Instance> load_instances(const Experiment& experiment);

}  // namespace oim::bench
