#pragma once

#include <span>
#include <string_view>

#include "oim/core/spec.hpp"
#include "oim/graph/graph.hpp"
#include "oim/random/stream.hpp"

namespace oim {

std::span<const SpecForm> generator_forms();

/// Builds a graph such as "star:8", with every link as two arcs. Only random families use `key`.
Graph generate_graph(std::string_view spec, Key key = Key(0));

}  // namespace oim
