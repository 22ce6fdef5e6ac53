#include "oim/oracle/oracle.hpp"

#include <fmt/format.h>

#include "oim/core/error.hpp"

namespace oim {

void check_seed_count(const Graph& graph, std::size_t seed_count) {
  if (seed_count < 1 || seed_count > graph.node_count()) {
    throw InputError(fmt::format("k is {0}, but the graph has {1} nodes. Choose k from 1 to {1}.", seed_count,
                                 graph.node_count()));
  }
}

Oracle::Oracle(const Graph& graph, std::size_t seed_count) : graph_(graph), seed_count_(seed_count) {
  check_seed_count(graph, seed_count);
}

}  // namespace oim
