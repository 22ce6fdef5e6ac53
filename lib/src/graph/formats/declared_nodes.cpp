#include "graph/formats/declared_nodes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "oim/core/error.hpp"
#include "oim/graph/names.hpp"

namespace oim {

DeclaredNodes::DeclaredNodes(std::vector<DeclaredNode> nodes, GraphBuilder& builder)
    : nodes_(std::move(nodes)), builder_(builder) {
  std::unordered_set<std::string> labels{""};
  const bool by_label = std::ranges::all_of(nodes_, [&](const DeclaredNode& node) {
    return labels.insert(as_whole_number(node.label).value_or(normal_name(node.label))).second;
  });
  for (const DeclaredNode& node : nodes_) {
    if (node.id.empty() ||
        !by_id_.emplace(node.id, builder.names.add(by_label ? node.label : node.id)).second)
      builder.refuse(node.line,
                     fmt::format("a node needs an id of its own, but one has {}", in_quotes(node.id)));
  }
}

Arc DeclaredNodes::ends(std::string_view source, std::string_view target, std::size_t line) const {
  const auto node = [&](std::string_view id) {
    const auto found = by_id_.find(id);
    if (found == by_id_.end())
      builder_.refuse(line, fmt::format("an edge ends at {}, which is no node's id", in_quotes(id)));
    return found->second;
  };
  return {node(source), node(target)};
}

}  // namespace oim
