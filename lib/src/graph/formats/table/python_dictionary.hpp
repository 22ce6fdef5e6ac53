#pragma once

#include <string_view>
#include <vector>

#include "graph/formats/builder.hpp"

namespace oim {

/// The items of a dictionary as networkx writes it after an arc: {'weight': 0.5, 'x': [1, 2]}.
void read_python_dictionary(std::string_view text, std::vector<Attribute>& items);

}  // namespace oim
