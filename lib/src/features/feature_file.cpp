#include "oim/features/feature_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <string>
#include <utility>

#include "oim/core/error.hpp"
#include "oim/core/rows.hpp"
#include "oim/core/text.hpp"
#include "oim/graph/names.hpp"

namespace oim {
namespace {

struct Row {
  std::vector<std::string_view> fields;
  std::size_t line;
};

// "node" for "Node_ID" too.
std::string column_word(std::string_view column) {
  std::string word = lower_case(column);
  std::erase_if(word, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
  for (const std::string_view suffix : {"id", "name", "node"}) {
    if (word.size() > suffix.size() && word.ends_with(suffix)) word.resize(word.size() - suffix.size());
  }
  return word;
}

bool is_bookkeeping(std::string_view column) {
  const std::string word = column_word(column);
  return Rows::is_unnamed(column) || word == "index" || word == "level0" || word == "id";
}

class FeatureTable {
 public:
  FeatureTable(std::string_view text, std::string_view name, const Graph& graph)
      : reader_(text, name), name_(name), graph_(graph), nodes_(graph) {
    while (reader_.next())
      rows_.push_back({{reader_.fields().begin(), reader_.fields().end()}, reader_.line()});
    for (const auto& [comment, line] : reader_.comments()) {  // "#metoo" may be a node
      if (Row row{reader_.split_line(comment), line}; row.fields.size() > 1 && node(row.fields[0]))
        rows_.push_back(std::move(row));
    }
    std::ranges::sort(rows_, {}, &Row::line);
    arrange_by_header();
    drop_opening_rows();
  }

  FeatureFile read() const {
    const bool of_arcs = holds_arcs();
    const std::size_t key_width = of_arcs ? 2 : 1;
    const std::size_t dimension = rows_.front().fields.size() - key_width;
    if (dimension < 1 || dimension > Features::kMaxDimension) {
      refuse(rows_.front().line,
             fmt::format("a row needs from 1 to {} numbers after its name.", Features::kMaxDimension));
    }
    std::vector<float> vectors;
    for (const Row* row : rows_by_item(of_arcs)) {
      for (const std::string_view field : std::span(row->fields).subspan(key_width))
        vectors.push_back(number(*row, field));
    }
    if (!of_arcs) return {Features::from_nodes(graph_, vectors), false};
    Features features(graph_.arc_count(), dimension);
    for (std::size_t i = 0; i < vectors.size(); ++i)
      features.at(static_cast<ArcId>(i / dimension), i % dimension) = vectors[i];
    return {std::move(features), true};
  }

 private:
  [[noreturn]] void refuse(std::size_t line, std::string_view cause) const {
    throw InputError(name_, line, cause);
  }

  std::optional<NodeId> node(std::string_view name) const { return nodes_.find(name); }

  std::optional<ArcId> arc(const Row& row) const {
    if (row.fields.size() < 3) return std::nullopt;
    const auto tail = node(row.fields[0]);
    const auto head = node(row.fields[1]);
    return tail && head ? graph_.find_arc(*tail, *head) : std::nullopt;
  }

  float number(const Row& row, std::string_view field) const {
    const auto value = Rows::number(field);
    if (!value || std::abs(*value) > 1e9)
      refuse(row.line, fmt::format("{} is not a number between -1e9 and 1e9.", in_quotes(field)));
    return static_cast<float>(*value);
  }

  bool could_hold_nodes(std::size_t column, const Row* header) const {
    std::set<NodeId> named;
    for (const Row& row : std::span(header + 1, rows_.data() + rows_.size())) {
      if (const auto found = column < row.fields.size() ? node(row.fields[column]) : std::nullopt)
        named.insert(*found);
    }
    return named.size() == graph_.node_count();
  }

  // A header may name the columns of the nodes, which then move to the front. Unnamed columns, such as a row
  // index, and those without any number are no features.
  void arrange_by_header() {
    for (const Row& header : std::span(rows_).first(std::min<std::size_t>(rows_.size(), 10))) {
      const auto column_of = [&](std::initializer_list<std::string_view> words) {
        for (const std::string_view word : words) {
          const auto found = std::ranges::find(header.fields, word, [&](std::string_view field) {
            return node(field) ? "" : column_word(field);
          });
          if (found != header.fields.end()) return static_cast<std::size_t>(found - header.fields.begin());
        }
        return header.fields.size();
      };
      const std::size_t width = header.fields.size();
      std::vector order{column_of({"source", "from", "src", "tail"}),
                        column_of({"target", "to", "dst", "head"})};
      if (std::ranges::max(order) == width) order = {column_of({"node", "vertex", "name", "id"})};
      const bool has_index = Rows::is_unnamed(header.fields[0]) && order[0] == width && width > 2;
      if (has_index && could_hold_nodes(1, &header)) {
        refuse(header.line,
               fmt::format("the unnamed first column or {} could hold the nodes. Call one of them node.",
                           in_quotes(header.fields[1])));
      }
      if (order.size() == 1 && order[0] < width && !could_hold_nodes(order[0], &header) &&
          column_of({"id"}) < width)
        order = {column_of({"id"})};
      if (order[0] == width || width != rows_.back().fields.size()) continue;
      return keep_features(header, std::move(order), false);
    }
    arrange_by_other_words();
  }

  // Under a header of other words, the nodes stand first.
  void arrange_by_other_words() {
    const auto first =
        std::ranges::find_if(rows_, [&](const Row& row) { return node(row.fields[0]).has_value(); });
    if (first == rows_.begin() || first == rows_.end()) return;
    const Row& header = *std::prev(first);
    const auto is_word = [](std::string_view field) { return !field.empty() && !Rows::number(field); };
    if (header.fields.size() == rows_.back().fields.size() &&
        std::ranges::any_of(header.fields | std::views::drop(1), is_word))
      keep_features(header, {0}, true);
  }

  // `order` has the columns of the nodes. If the heads of arcs may be among the others, names stay too.
  void keep_features(const Row& header, std::vector<std::size_t> order, bool may_have_heads) {
    const std::size_t width = header.fields.size();
    const auto body = std::span(rows_).subspan(&header - rows_.data() + 1);
    for (std::size_t column = 0; column < width; ++column) {
      const bool is_wanted = std::ranges::any_of(body, [&](const Row& row) {
        return column < row.fields.size() && (Rows::number(row.fields[column]) ||
                                              (may_have_heads && column == 1 && node(row.fields[column])));
      });
      if (is_wanted && !is_bookkeeping(header.fields[column]) && !std::ranges::contains(order, column))
        order.push_back(column);
    }
    for (Row& row : body) {
      if (row.fields.size() != width)
        refuse(row.line,
               fmt::format("this row has {} fields, but the header has {}.", row.fields.size(), width));
      const std::vector<std::string_view> fields = std::exchange(row.fields, {});
      for (const std::size_t column : order) row.fields.push_back(fields[column]);
    }
  }

  // Titles, column names and node2vec's `count dimension` line come before the first row that names a node.
  void drop_opening_rows() {
    const auto first = std::ranges::find_if(rows_, [&](const Row& row) {
      const bool counts = row.fields.size() == 2 && &row != &rows_.back() &&
                          parse_count(row.fields[1]) == (&row + 1)->fields.size() - 1 &&
                          (row.fields[1] != "1" ||
                           parse_count(row.fields[0]) == static_cast<std::size_t>(&rows_.back() - &row));
      return !counts && row.fields.size() >= 2 && node(row.fields[0]) && Rows::number(row.fields.back());
    });
    if (first == rows_.end()) refuse(0, "no row has the name of one of the graph's nodes, and then numbers.");
    rows_.erase(rows_.begin(), first);
  }

  // Rows of arcs start with two names. Whole-numbered features can look like names, but then no node repeats.
  bool holds_arcs() const {
    const auto arcs = static_cast<std::size_t>(
        std::ranges::count_if(rows_, [&](const Row& row) { return arc(row).has_value(); }));
    if (2 * arcs <= rows_.size()) return false;
    std::vector<bool> listed(graph_.node_count());
    for (const Row& row : rows_) {
      const auto first = node(row.fields[0]);
      if (first && listed[*first]) return true;
      if (first) listed[*first] = true;
    }
    return arcs == graph_.arc_count() || std::ranges::contains(listed, false);
  }

  // Rows for other nodes or arcs are harmless: an embedding may cover a larger graph.
  std::vector<const Row*> rows_by_item(bool of_arcs) const {
    std::vector<const Row*> placed(of_arcs ? graph_.arc_count() : graph_.node_count());
    for (const Row& row : rows_) {
      if (row.fields.size() != rows_.front().fields.size()) {
        refuse(row.line, fmt::format("this row has {} fields, but line {} has {}.", row.fields.size(),
                                     rows_.front().line, rows_.front().fields.size()));
      }
      const auto item = of_arcs ? arc(row) : node(row.fields[0]);
      if (!item) continue;
      if (placed[*item] != nullptr && placed[*item]->fields != row.fields) {
        refuse(row.line, fmt::format("line {} gave this {} another vector. Keep one.", placed[*item]->line,
                                     of_arcs ? "arc" : "node"));
      }
      placed[*item] = &row;
    }
    for (std::uint32_t item = 0; item < placed.size(); ++item) {
      if (placed[item] == nullptr && of_arcs) {  // a link listed once serves both of its arcs
        const auto reverse = graph_.find_arc(graph_.head(item), graph_.tail(item));
        if (reverse) placed[item] = placed[*reverse];
      }
      if (placed[item] != nullptr) continue;
      const std::string missing =
          of_arcs ? fmt::format("the arc from {} to {}", in_quotes(graph_.name(graph_.tail(item))),
                                in_quotes(graph_.name(graph_.head(item))))
                  : "the node " + in_quotes(graph_.name(item));
      refuse(rows_.back().line,
             fmt::format("the file ends without a vector for {}. Add a row for it.", missing));
    }
    return placed;
  }

  Rows reader_;
  std::string_view name_;
  const Graph& graph_;
  NodeFinder nodes_;
  std::vector<Row> rows_;
};

}  // namespace

FeatureFile parse_features(std::string_view text, std::string_view name, const Graph& graph) {
  FeatureFile file = FeatureTable(text, name, graph).read();
  file.divisor = std::max(1.0, file.features.largest_norm());
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) file.features.divide(arc, file.divisor);
  return file;
}

}  // namespace oim
