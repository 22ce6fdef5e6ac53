#pragma once

#include <string>

#include "study/gate.hpp"

namespace oim::bench {

std::string comparison_text(const Comparison& comparison);
std::string comparison_markdown(const Comparison& comparison);
std::string comparison_junit(const Comparison& comparison);

}  // namespace oim::bench
