// GML is nested lists of keys and values: graph [ directed 1 node [ id 0 label "a" ] edge [ source 0 ... ] ].
#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <unordered_set>
#include <utility>

#include "graph/formats/builder.hpp"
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
    builder_.declare(Orientation::kUndirected);
    bool has_graph = false;
    read_list(0, [&](const std::string& key, const Token& value) {
      if (key != "graph" || !value.is('[')) return false;
      if (std::exchange(has_graph, true))
        builder_.refuse(line_, "a second graph starts here. Keep one a file.");
      read_list(
          1, [this](const std::string& inner, const Token& token) { return read_graph_item(inner, token); });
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
  struct Item {
    std::string_view id;
    std::string_view label;
    std::string_view source;
    std::string_view target;
    std::string_view value;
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

  // Calls read(key, value) for each pair up to the closing bracket. A list that it does not read is skipped.
  template <class Read>
  void read_list(int depth, Read read) {
    for (Token key = next(); !(depth == 0 ? key.is_end() : key.is(']')); key = next()) {
      const Token value = next();
      if (value.is_end())
        builder_.refuse(line_, "the file ends in the middle of a list. Download or copy it again.");
      if (key.quoted || key.is('[') || key.is(']') || value.is(']')) {
        builder_.refuse(line_, fmt::format("a key and a value must stand here, not {} and {}",
                                           in_quotes(key.text), in_quotes(value.text)));
      }
      if (!read(lower_case(key.text), value) && value.is('[')) skip_list();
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

  bool read_graph_item(const std::string& kind, const Token& token) {
    if (kind == "directed")
      builder_.declare(token.text == "0" ? Orientation::kUndirected : Orientation::kDirected);
    if ((kind != "node" && kind != "edge") || !token.is('[')) return false;
    Item& item = (kind == "node" ? nodes_ : edges_).emplace_back();
    item.line = line_;
    int best_rank = 0;
    read_list(2, [&](const std::string& key, const Token& value) {
      if (value.is('[')) return false;
      if (key == "id") item.id = value.text;
      if (key == "label") item.label = value.text;
      if (key == "source") item.source = value.text;
      if (key == "target") item.target = value.text;
      if (builder_.probability_rank(key) > best_rank) item.value = value.text;
      best_rank = std::max(best_rank, builder_.probability_rank(key));
      return true;
    });
    return true;
  }

  // Labels are the names if they tell all nodes apart; otherwise the ids are.
  void build() {
    std::unordered_set<std::string> labels{""};
    const bool by_label = std::ranges::all_of(
        nodes_, [&](const Item& node) { return labels.insert(unescape(node.label)).second; });
    std::unordered_map<std::string_view, NodeId> by_id;
    for (const Item& node : nodes_) {
      if (node.id.empty() || by_id.contains(node.id))
        builder_.refuse(node.line, "this node needs an id of its own");
      by_id[node.id] = builder_.node(by_label ? unescape(node.label) : std::string(node.id));
    }
    for (const Item& edge : edges_) {
      for (const std::string_view id : {edge.source, edge.target}) {
        if (!by_id.contains(id))
          builder_.refuse(edge.line,
                          fmt::format("this edge ends at {}, which is no node's id", in_quotes(id)));
      }
      builder_.add_row(by_id[edge.source], by_id[edge.target], edge.value, edge.line);
    }
  }

  std::string_view rest_;
  GraphBuilder& builder_;
  std::size_t line_ = 1;
  std::vector<Item> nodes_;
  std::vector<Item> edges_;
};

}  // namespace

void parse_gml(std::string_view text, GraphBuilder& builder) {
  GmlParser(text, builder).parse();
}

}  // namespace oim
