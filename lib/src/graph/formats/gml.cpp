// GML is nested lists of keys and values: graph [ directed 1 node [ id 0 label "a" ] edge [ source 0 ... ] ].
#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <utility>

#include "graph/formats/declared_nodes.hpp"
#include "graph/formats/parsers.hpp"
#include "oim/core/error.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

// networkx writes letters beyond ASCII as XML character references.
std::string unescape(std::string_view label) {
  if (!label.contains('&')) return std::string(label);
  pugi::xml_document document;
  if (!document.load_string(fmt::format("<a b=\"{}\"/>", label).c_str())) return std::string(label);
  return document.first_child().first_attribute().value();
}

class GmlParser {
 public:
  GmlParser(std::string_view text, GraphBuilder& builder) : rest_(text), builder_(builder) {}

  void parse() {
    bool has_graph = false;
    read_list(0, [&](std::string_view key, const Token& value) {
      note_creator(key, value);
      if (lower_case(key) != "graph" || !value.is('[')) return false;
      if (std::exchange(has_graph, true))
        builder_.refuse(line_, "a second graph starts here. Keep one a file.");
      read_list(1,
                [this](std::string_view inner, const Token& token) { return read_graph_item(inner, token); });
      return true;
    });
    build();
  }

 private:
  struct Token {
    std::string_view text;
    bool quoted = false;

    bool is(char bracket) const { return !quoted && text.size() == 1 && text[0] == bracket; }
    bool is_end() const { return !quoted && text.empty(); }
  };
  struct Edge {
    std::string_view source;
    std::string_view target;
    std::optional<bool> directed;
    std::vector<Attribute> attributes;
    std::size_t line = 0;
  };

  Token take(std::size_t length, bool quoted = false) {
    const std::string_view text = rest_.substr(0, length);
    rest_.remove_prefix(text.size());
    line_ += std::ranges::count(text, '\n');
    return {quoted ? text.substr(1, text.size() - 2) : text, quoted};
  }

  Token next() {
    for (take(rest_.find_first_not_of(" \t\n")); rest_.starts_with('#');
         take(rest_.find_first_not_of(" \t\n"))) {
      take(rest_.find('\n'));
    }
    if (!rest_.starts_with('"')) return take(std::max<std::size_t>(1, rest_.find_first_of(" \t\n[]\"")));
    const std::size_t close = rest_.find('"', 1);
    if (close == std::string_view::npos) builder_.refuse(line_, "a quote opens here and never closes");
    return take(close + 1, true);
  }

  // Gephi writes each pair on a line of its own, and leaves ids without quotes even if they have blanks.
  Token next_value() {
    if (!by_gephi_) return next();
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\n[]\""));
    const bool ends_line = rest_.substr(line.size()).starts_with('\n');
    return ends_line && !trim(line).empty() ? Token{trim(take(line.size()).text)} : next();
  }

  void note_creator(std::string_view key, const Token& value) {
    by_gephi_ = by_gephi_ || (key == "Creator" && value.text == "Gephi");
  }

  // Calls read(key, value) for each pair up to the closing bracket. A list that it does not read is skipped.
  template <class Read>
  void read_list(int depth, Read read) {
    for (Token key = next(); !(depth == 0 ? key.is_end() : key.is(']')); key = next()) {
      const Token value = next_value();
      if (value.is_end())
        builder_.refuse(line_, "the file ends in the middle of a list. Download or copy it again.");
      if (key.quoted || key.is('[') || key.is(']') || value.is(']')) {
        builder_.refuse(line_, fmt::format("a key and a value must stand here, not {} and {}",
                                           in_quotes(key.text), in_quotes(value.text)));
      }
      if (!read(key.text, value) && value.is('[')) skip_list();
    }
  }

  void skip_list() {
    for (std::size_t depth = 1; depth > 0;) {
      const Token token = next();
      if (token.is_end())
        builder_.refuse(line_, "the file ends in the middle of a list. Download or copy it again.");
      depth += token.is('[') ? 1 : 0;
      depth -= token.is(']') ? 1 : 0;
    }
  }

  bool read_graph_item(std::string_view key, const Token& token) {
    note_creator(key, token);
    const std::string kind = lower_case(key);
    if (kind == "directed") directed_ = token.text != "0";
    if ((kind != "node" && kind != "edge") || !token.is('[')) return false;
    kind == "node" ? read_node() : read_edge();
    return true;
  }

  // igraph has a node's name where others have its label.
  void read_node() {
    DeclaredNode& node = nodes_.emplace_back(DeclaredNode{.line = line_});
    read_list(2, [&](std::string_view key, const Token& value) {
      if (value.is('[')) return false;
      const std::string word = lower_case(key);
      if (word == "id") node.id = value.text;
      if (word == "label" || (word == "name" && node.label.empty())) node.label = unescape(value.text);
      return true;
    });
  }

  void read_edge() {
    Edge& edge = edges_.emplace_back(Edge{.line = line_});
    read_list(2, [&](std::string_view key, const Token& value) {
      if (value.is('[')) return false;
      const std::string word = lower_case(key);
      if (word == "source") {
        edge.source = value.text;
      } else if (word == "target") {
        edge.target = value.text;
      } else if (word == "directed") {
        edge.directed = value.text != "0";
      } else {
        edge.attributes.push_back({key, value.text});
      }
      return true;
    });
  }

  void build() {
    const DeclaredNodes nodes(std::move(nodes_), builder_);
    for (const Edge& edge : edges_) {
      builder_.declare(edge.directed.value_or(directed_) ? Orientation::kDirected : Orientation::kUndirected);
      builder_.add_row(nodes.ends(edge.source, edge.target, edge.line), edge.attributes, edge.line);
    }
  }

  std::string_view rest_;
  GraphBuilder& builder_;
  std::size_t line_ = 1;
  bool by_gephi_ = false;
  bool directed_ = false;
  std::vector<DeclaredNode> nodes_;
  std::vector<Edge> edges_;
};

}  // namespace

void parse_gml(std::string_view text, GraphBuilder& builder) {
  GmlParser(text, builder).parse();
}

}  // namespace oim
