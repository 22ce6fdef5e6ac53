#pragma once

#include <span>
#include <string>

#include "oimbench/catalogue.hpp"
#include "study/yaml_tree.hpp"

namespace oim::bench {

/// Applies each `a.b.c=value` to an experiment. A step into a list is a position from 0, or an item's name,
/// label or use.
void apply_overrides(Yaml& root, std::span<const std::string> assignments, const Catalogue& catalogue);

}  // namespace oim::bench
