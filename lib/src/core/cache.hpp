#pragma once

#include <cstddef>

namespace oim {

/// Whether the oracle's tables by node, of about 100 bytes a node, are too large for the cache. Asking for
/// their entries ahead then pays, while on smaller graphs it only costs.
constexpr bool outgrows_cache(std::size_t node_count) {
  return node_count >= 1 << 18;
}

}  // namespace oim
