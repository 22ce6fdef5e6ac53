#pragma once

#include "oimbench/catalogue.hpp"

namespace oim::bench {

/// The whole oimbench program, with the given learners and oracles. Returns the exit status.
int run_command_line(int argc, const char* const* argv, const Catalogue& catalogue);

}  // namespace oim::bench
