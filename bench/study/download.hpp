#pragma once

#include <string>

namespace oim::bench {

/// Tries again if the server says that it is busy. Throws std::runtime_error with the cause.
std::string download(const std::string& url, long timeout_seconds);

}  // namespace oim::bench
