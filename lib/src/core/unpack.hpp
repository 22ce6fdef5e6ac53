#pragma once

#include <cstddef>
#include <filesystem>

#include "oim/core/text.hpp"

namespace oim {

/// The file's bytes, out of any compression or archive. Throws InputError if it is missing or damaged, if an
/// archive has no one file of data, or if any layer unpacks to more than `max_bytes`.
FileContent read_unpacked(const std::filesystem::path& path, std::size_t max_bytes);

}  // namespace oim
