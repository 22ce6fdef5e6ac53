// What differs from one operating system to the next.
#pragma once

#include <filesystem>
#include <string>

namespace oim::bench {

std::string cpu_name();

/// Throws InputError if the file cannot be read.
std::string digest_of_program(const std::filesystem::path& file);

/// The same for the running program.
const std::string& program_digest();

}  // namespace oim::bench
