#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graph/formats/node_names.hpp"
#include "oim/graph/reader.hpp"

namespace oim {

struct Attribute {
  std::string_view name;
  std::string_view value;
};

/// Collects what a parser finds, and applies the rules that all formats share: names, direction, self-loops,
/// repeats and probabilities. Until finish(), a node's number is that of its spelling in `names`.
class GraphBuilder {
 public:
  GraphBuilder(std::string_view file, const ReadOptions& options)
      : names(file), file_(file), options_(options) {}

  const ReadOptions& options() const { return options_; }
  std::string_view file() const { return file_; }

  /// Refuses far more declared nodes than the rows so far can account for.
  void check_declared_nodes(std::uint64_t count, std::size_t line) const;

  /// Makes sure that the nodes named `first`, `first` + 1, ... exist.
  void add_numbered_nodes(std::uint64_t first, std::uint64_t count, std::size_t line);

  /// The direction that the format states for the rows from here on. A file may have arcs and links.
  void declare(Orientation orientation) { declared_ = orientation; }

  /// `value` is the text of the probability column, and empty if the row has none.
  void add_row(Arc ends, std::string_view value, std::size_t line);

  /// The probability is the attribute whose name has the best claim in the whole file.
  void add_row(Arc ends, std::span<const Attribute> attributes, std::size_t line);

  /// For long lists: ends that stand in for these names in the next row. flush() looks them up, a batch at a
  /// time, and must be called before `names` or rows() are read. The names must live until then.
  Arc defer(std::string_view tail, std::string_view head);
  void flush();

  std::span<const Arc> rows() const { return rows_; }

  /// Which of the columns, if any, holds the probabilities.
  std::optional<std::size_t> probability_column(std::span<const std::string_view> columns, std::size_t line);

  /// For formats whose values have no names to choose from.
  void refuse_probability_column(std::string_view format) const;

  [[noreturn]] void refuse(std::size_t line, std::string_view cause) const;

  GraphFile finish(std::string format);

  NodeNames names;

 private:
  int probability_rank(std::string_view column) const;
  bool claims_probabilities(std::string_view column, std::size_t line);
  Orientation settle_direction();
  std::string why_no_weights() const;
  std::vector<double> place_weights(const Graph& graph, bool undirected) const;

  std::string_view file_;
  const ReadOptions& options_;
  Orientation declared_ = Orientation::kUnstated;
  Buffer<Arc> rows_;
  std::vector<bool> is_link_;  ///< by row, up to the last link
  Buffer<double> values_;      ///< by row, up to the last that has one; NaN where it is missing
  Buffer<std::uint32_t> lines_;
  std::vector<std::string_view> deferred_;  ///< the ends of the last rows
  std::string best_column_;
  int best_rank_ = 0;
  std::optional<std::pair<std::size_t, std::string>> first_unreadable_;
};

}  // namespace oim
