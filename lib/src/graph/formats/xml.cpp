// GraphML and GEXF. Both declare their attributes, their nodes and then their edges.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "graph/formats/declared_nodes.hpp"
#include "graph/formats/parsers.hpp"
#include "oim/core/error.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

using Element = pugi::xml_node;

std::string_view attribute_of(const Element& element, const char* name) {
  return element.attribute(name).value();
}

class XmlParser {
 public:
  XmlParser(std::string_view text, GraphBuilder& builder) : text_(text), builder_(builder) {}

  void parse_graphml(const Element& root) {
    const Element graph = only_graph(root);
    Element name_key;
    for (const Element key : root.children("key")) {
      const std::string_view name = key.attribute("attr.name").as_string(key.attribute("id").value());
      const std::string_view subject = key.attribute("for").as_string("all");
      if (subject == "node" && name == "name") name_key = key;
      if (subject == "edge" || subject == "all") declare_attribute(key, name);
    }
    // igraph numbers the ids, and keeps the names apart.
    std::vector<DeclaredNode> declared = read_nodes(graph, [&](const Element& node, std::size_t index) {
      if (name_key.empty() || attribute_of(node, "id") != fmt::format("n{}", index)) return "";
      return node.find_child_by_attribute("data", "key", name_key.attribute("id").value()).child_value();
    });
    const DeclaredNodes nodes(std::move(declared), builder_);
    const bool directed = lower_case(attribute_of(graph, "edgedefault")) != "undirected";
    for (const Element edge : graph.children("edge")) {
      attributes_ = defaults_;
      for (const Element data : edge.children("data"))
        add_attribute(attribute_of(data, "key"), data.child_value());
      add_edge(edge, edge.attribute("directed").as_bool(directed), nodes);
    }
  }

  void parse_gexf(const Element& root) {
    const Element graph = only_graph(root);
    for (const Element group : graph.children("attributes")) {
      if (attribute_of(group, "class") != "edge") continue;
      for (const Element key : group.children("attribute"))
        declare_attribute(key, attribute_of(key, "title"));
    }
    const auto label_of = [](const Element& node, std::size_t) { return node.attribute("label").value(); };
    const DeclaredNodes nodes(read_nodes(graph.child("nodes"), label_of), builder_);
    const char* const usual_type = graph.attribute("defaultedgetype").as_string("undirected");
    for (const Element edge : graph.child("edges").children("edge")) {
      attributes_ = defaults_;
      if (const auto weight = edge.attribute("weight")) attributes_.push_back({"weight", weight.value()});
      for (const Element data : edge.child("attvalues").children("attvalue")) {
        if (!data.attribute("start").empty() && builder_.options().probabilities != Probabilities::kIgnored)
          builder_.refuse(line_of(data), "this value changes over time. Choose a weight model, such as wc.");
        add_attribute(data.attribute("for").as_string(data.attribute("id").value()),
                      attribute_of(data, "value"));
      }
      add_edge(edge, lower_case(edge.attribute("type").as_string(usual_type)) == "directed", nodes);
    }
  }

 private:
  // Elements come in document order, so this takes linear time overall.
  std::size_t line_of(const Element& element) {
    const auto offset = std::min(static_cast<std::size_t>(element.offset_debug()), text_.size());
    line_ = offset < offset_ ? line_at(text_, offset)
                             : line_ + line_at(text_.substr(offset_), offset - offset_) - 1;
    offset_ = offset;
    return line_;
  }

  Element only_graph(const Element& root) {
    const Element graph = root.child("graph");
    if (!graph) builder_.refuse(line_of(root), "there is no <graph> in here");
    for (const Element extra : {graph.next_sibling("graph"), graph.child("hyperedge"), root.next_sibling()}) {
      if (!extra.empty())
        builder_.refuse(line_of(extra), "only one graph a file, without hyperedges, can be read");
    }
    return graph;
  }

  template <class LabelOf>
  std::vector<DeclaredNode> read_nodes(const Element& parent, LabelOf label_of) {
    std::vector<DeclaredNode> nodes;
    for (const Element node : parent.children("node")) {
      nodes.push_back({node.attribute("id").value(), label_of(node, nodes.size()), line_of(node)});
      if (!node.child("graph").empty() || !node.child("nodes").empty())
        builder_.refuse(line_, "graphs inside nodes cannot be read. Flatten the graph.");
    }
    return nodes;
  }

  void declare_attribute(const Element& key, std::string_view name) {
    attribute_names_[attribute_of(key, "id")] = name;
    if (const Element fallback = key.child("default")) defaults_.push_back({name, fallback.child_value()});
  }

  void add_attribute(std::string_view key, std::string_view value) {
    const auto name = attribute_names_.find(key);
    attributes_.push_back({name == attribute_names_.end() ? key : name->second, value});
  }

  void add_edge(const Element& edge, bool directed, const DeclaredNodes& nodes) {
    const std::size_t line = line_of(edge);
    builder_.declare(directed ? Orientation::kDirected : Orientation::kUndirected);
    builder_.add_row(nodes.ends(attribute_of(edge, "source"), attribute_of(edge, "target"), line),
                     attributes_, line);
  }

  std::string_view text_;
  GraphBuilder& builder_;
  std::size_t offset_ = 0;
  std::size_t line_ = 1;
  std::map<std::string_view, std::string_view> attribute_names_;  ///< by key
  std::vector<Attribute> defaults_;
  std::vector<Attribute> attributes_;  ///< of the current edge
};

}  // namespace

std::string_view parse_xml(std::string_view text, GraphBuilder& builder) {
  pugi::xml_document document;
  const auto parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    builder.refuse(line_at(text, parsed.offset),
                   fmt::format("the XML is broken or cut off: {}", parsed.description()));
  }
  const Element root = document.document_element();
  const std::string_view kind = root.name();
  if (kind == "graphml") {
    XmlParser(text, builder).parse_graphml(root);
    return "GraphML";
  }
  if (kind == "gexf") {
    XmlParser(text, builder).parse_gexf(root);
    return "GEXF";
  }
  builder.refuse(
      0, fmt::format("this is XML with the root {}, and neither GraphML nor GEXF. Export the graph as one "
                     "of those, or convert a table with pandas.read_xml(FILE).to_csv('graph.csv').",
                     in_quotes(kind)));
}

}  // namespace oim
