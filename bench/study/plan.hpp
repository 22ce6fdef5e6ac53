#pragma once

#include <span>

#include "study/instance.hpp"
#include "study/store.hpp"

namespace oim::bench {

/// Describes the study in full: each instance's reference set, and each learner's identity and bound. What is
/// costly comes from the store, unless `fresh`, and is saved there.
Manifest plan_study(const Experiment& experiment, std::span<const Instance> instances, const Store& store,
                    bool fresh);

}  // namespace oim::bench
