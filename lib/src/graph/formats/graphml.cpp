#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "graph/formats/builder.hpp"
#include "oim/core/error.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

/// The lines of elements that are visited in document order, in linear time overall.
class LineCounter {
 public:
  explicit LineCounter(std::string_view text) : text_(text) {}

  std::size_t line_of(const pugi::xml_node& element) {
    const auto offset = std::min(static_cast<std::size_t>(element.offset_debug()), text_.size());
    if (offset < offset_) *this = LineCounter(text_);
    line_ += line_at(text_.substr(offset_), offset - offset_) - 1;
    offset_ = offset;
    return line_;
  }

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
  std::size_t line_ = 1;
};

pugi::xml_node probability_key(const pugi::xml_node& root, const GraphBuilder& builder) {
  pugi::xml_node best;
  int best_rank = 0;
  for (const pugi::xml_node key : root.children("key")) {
    const int rank =
        builder.probability_rank(key.attribute("attr.name").as_string(key.attribute("id").value()));
    if (rank <= best_rank || std::string_view(key.attribute("for").value()) == "node") continue;
    best = key;
    best_rank = rank;
  }
  return best;
}

}  // namespace

void parse_graphml(std::string_view text, GraphBuilder& builder) {
  pugi::xml_document document;
  if (const auto parsed =
          document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
      !parsed) {
    builder.refuse(line_at(text, parsed.offset),
                   fmt::format("the XML is broken or cut off: {}", parsed.description()));
  }
  LineCounter lines(text);
  const pugi::xml_node root = document.child("graphml");
  const pugi::xml_node graph = root.child("graph");
  if (!graph) builder.refuse(0, "this XML has no <graphml><graph>. Export the graph as GraphML.");
  for (const pugi::xml_node extra : {graph.next_sibling("graph"), graph.child("hyperedge")}) {
    if (!extra.empty())
      builder.refuse(lines.line_of(extra), "only one graph a file, without hyperedges, can be read");
  }
  for (const pugi::xml_node node : graph.children("node")) {
    const std::string_view id = node.attribute("id").value();
    const std::size_t known = builder.node_count();
    if (id.empty() || builder.node(id) != known)
      builder.refuse(lines.line_of(node), "this node needs an id of its own");
    if (!node.child("graph").empty())
      builder.refuse(lines.line_of(node), "graphs inside nodes cannot be read. Flatten the graph.");
  }

  const std::size_t declared_nodes = builder.node_count();
  const pugi::xml_node key = probability_key(root, builder);
  const bool directed_by_default = lower_case(graph.attribute("edgedefault").value()) != "undirected";
  const bool directed = graph.child("edge").attribute("directed").as_bool(directed_by_default);
  builder.declare(directed ? Orientation::kDirected : Orientation::kUndirected);
  for (const pugi::xml_node edge : graph.children("edge")) {
    const std::size_t line = lines.line_of(edge);
    if (edge.attribute("directed").as_bool(directed_by_default) != directed) {
      builder.refuse(line, "the file mixes directed and undirected edges. Write each link as two arcs.");
    }
    const NodeId tail = builder.node(edge.attribute("source").value());
    const NodeId head = builder.node(edge.attribute("target").value());
    if (const NodeId last = std::max(tail, head); last >= declared_nodes) {
      builder.refuse(
          line, fmt::format("this edge ends at {}, which is no node's id", in_quotes(builder.name(last))));
    }
    const pugi::xml_node data =
        key.empty() ? key : edge.find_child_by_attribute("data", "key", key.attribute("id").value());
    builder.add_row(tail, head, trim((data.empty() ? key.child("default") : data).child_value()), line);
  }
}

}  // namespace oim
