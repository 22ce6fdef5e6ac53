// The JSON of networkx and d3: {"directed": true, "nodes": [{"id": ...}], "links": [{"source": ..., ...}]}.
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>

#include "graph/formats/declared_nodes.hpp"
#include "graph/formats/parsers.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

using nlohmann::json;

// A flat list is a name too: networkx calls the nodes of a grid [0, 1].
std::string text_of(const json& value) {
  if (value.is_string()) return value;
  const bool is_flat = std::ranges::none_of(value, &json::is_structured);
  return is_flat && !value.is_null() ? value.dump() : "";
}

std::string text_at(const json& object, const char* key) {
  return object.contains(key) ? text_of(object[key]) : "";
}

[[noreturn]] void refuse_other_json(const json& root, const GraphBuilder& builder) {
  const auto refuse = [&](std::string_view name, std::string_view reader) {
    builder.refuse(0, fmt::format("this is {} JSON, not node-link JSON. Convert it with "
                                  "networkx.write_graphml(networkx.{}(json.load(FILE)), 'graph.graphml').",
                                  name, reader));
  };
  if (root.contains("adjacency")) refuse("networkx's adjacency", "adjacency_graph");
  if (root.contains("elements")) refuse("Cytoscape's", "cytoscape_graph");
  builder.refuse(
      0,
      "this JSON lacks a list of \"nodes\" and one of \"links\" or \"edges\", so it is not node-link "
      "JSON. Convert a table with pandas.read_json(FILE).to_csv('graph.csv').");
}

// Without ids, as in d3's examples, links refer to the nodes' positions or names.
std::vector<DeclaredNode> read_nodes(const json& list, bool by_name) {
  std::vector<DeclaredNode> nodes;
  for (const json& node : list) {
    const std::string name = text_at(node, "name");
    nodes.push_back(node.contains("id") ? DeclaredNode{text_of(node["id"])}
                                        : DeclaredNode{by_name ? name : std::to_string(nodes.size()), name});
  }
  return nodes;
}

}  // namespace

void parse_node_link(std::string_view text, GraphBuilder& builder) {
  json root;
  try {
    root = json::parse(text);
  } catch (const json::exception& error) {
    const auto* const syntax = dynamic_cast<const json::parse_error*>(&error);
    builder.refuse(syntax != nullptr ? line_at(text, syntax->byte - 1) : 0,
                   "the JSON is broken or cut off, or has a NaN. If each line is a record, convert it with "
                   "pandas.read_json(FILE, lines=True).to_csv('graph.csv').");
  }
  const char* const links = root.contains("links") ? "links" : "edges";
  if (!root.is_object() || !root["nodes"].is_array() || !root[links].is_array())
    refuse_other_json(root, builder);
  if (root["directed"].is_boolean())
    builder.declare(root["directed"] == true ? Orientation::kDirected : Orientation::kUndirected);
  const bool by_name = std::ranges::any_of(
      root[links], [](const json& link) { return link.contains("source") && link["source"].is_string(); });
  const DeclaredNodes nodes(read_nodes(root["nodes"], by_name), builder);
  for (const json& link : root[links]) {
    const Arc ends = nodes.ends(text_at(link, "source"), text_at(link, "target"), 0);
    std::deque<std::string> values;
    std::vector<Attribute> attributes;
    for (auto item = link.begin(); item != link.end(); ++item)
      attributes.push_back({item.key(), values.emplace_back(text_of(*item))});
    builder.add_row(ends, attributes, 0);
  }
}

}  // namespace oim
