// What differs from one operating system to the next.
#pragma once

#include <string>

namespace oim::bench {

std::string cpu_name();

/// Of the running program's file. Throws InputError if that cannot be read.
const std::string& program_digest();

}  // namespace oim::bench
