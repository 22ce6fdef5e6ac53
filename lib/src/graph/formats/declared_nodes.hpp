#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "graph/formats/builder.hpp"

namespace oim {

/// A node of a format that lists its nodes, and whose edges refer to them by their ids.
struct DeclaredNode {
  std::string id;
  std::string label;
  std::size_t line = 0;
};

/// Adds the nodes to a builder. Their labels are their names if they tell all apart; otherwise the ids are.
class DeclaredNodes {
 public:
  DeclaredNodes(std::vector<DeclaredNode> nodes, GraphBuilder& builder);

  Arc ends(std::string_view source, std::string_view target, std::size_t line) const;

 private:
  std::vector<DeclaredNode> nodes_;
  std::unordered_map<std::string_view, NodeId> by_id_;
  const GraphBuilder& builder_;
};

}  // namespace oim
