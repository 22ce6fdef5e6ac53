#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "oim/graph/reader.hpp"

namespace oim {

/// Collects what a parser finds, and applies the rules that all formats share: names, direction, self-loops,
/// repeats and probabilities.
class GraphBuilder {
 public:
  GraphBuilder(std::string_view file, const ReadOptions& options) : file_(file), options_(options) {}

  const ReadOptions& options() const { return options_; }
  std::string_view file() const { return file_; }

  /// The node of this name; a new name makes a new node.
  NodeId node(std::string_view name);
  std::size_t node_count() const { return names_.size(); }
  const std::string& name(NodeId node) const { return names_[node]; }

  /// Makes sure that the nodes named `first`, `first` + 1, ... exist.
  void add_numbered_nodes(std::uint64_t first, std::uint64_t count, std::size_t line);

  /// `value` is the text of the probability column, and empty if the row has none.
  void add_row(NodeId tail, NodeId head, std::string_view value, std::size_t line);
  std::size_t row_count() const { return rows_.size(); }

  /// The direction that the format states.
  void declare(Orientation orientation) { declared_ = orientation; }

  /// Whether a column or attribute of this name holds the probabilities. Higher is a better claim; 0 is none.
  int probability_rank(std::string_view column) const;

  [[noreturn]] void refuse(std::size_t line, std::string_view cause) const;

  GraphFile finish(std::string format);

 private:
  std::vector<std::string> renumber_by_name();
  std::string why_no_weights() const;
  std::vector<double> place_weights(const Graph& graph, bool undirected) const;

  std::string_view file_;
  const ReadOptions& options_;
  Orientation declared_ = Orientation::kUnstated;
  std::deque<std::string> names_;
  std::unordered_map<std::string_view, NodeId> by_name_;
  std::vector<NodeId> by_number_;  ///< a shortcut for names that are small numbers
  std::vector<Arc> rows_;
  std::vector<double> values_;  ///< by row, once some row has one; NaN where it is missing
  std::vector<std::uint32_t> lines_;
  std::optional<std::pair<std::size_t, std::string>> first_unreadable_;
};

void parse_edge_list(std::string_view text, GraphBuilder& builder);
void parse_matrix_market(std::string_view text, GraphBuilder& builder);
void parse_gml(std::string_view text, GraphBuilder& builder);
void parse_graphml(std::string_view text, GraphBuilder& builder);

}  // namespace oim
