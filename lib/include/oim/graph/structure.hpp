#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "oim/graph/graph.hpp"

namespace oim {

inline constexpr std::uint32_t kNone = std::numeric_limits<std::uint32_t>::max();

/// A partition of the nodes into parts numbered from 0.
struct Components {
  std::vector<std::uint32_t> part_of;
  std::uint32_t count = 0;
};

Components weak_components(const Graph& graph);

/// Every arc between two parts leads from the lower number to the higher.
Components strong_components(const Graph& graph);

/// Whether every arc has its reverse.
bool is_symmetric(const Graph& graph);

/// The same nodes with every arc in both directions.
Graph symmetrised(const Graph& graph);

/// A graph that has no cycle once directions are ignored, with each tree hung from a root.
struct Forest {
  /// A node and the link to its parent. Either arc may be kNone.
  struct Link {
    NodeId child;
    NodeId parent;
    ArcId down;
    ArcId up;
  };

  NodeId node_count = 0;
  std::vector<Link> links;  ///< a node's own link comes before those of its children
};

std::optional<Forest> as_forest(const Graph& graph);

}  // namespace oim
