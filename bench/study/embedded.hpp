// What the build puts into the program, so that an installed copy needs no checkout.
#pragma once

#include <map>
#include <string_view>

namespace oim::bench {

/// The shipped experiments, the data set manifest and the published points, by file name.
const std::map<std::string_view, std::string_view>& embedded_files();

std::string_view program_version();
std::string_view source_commit();
std::string_view compiler_name();

}  // namespace oim::bench
