#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "oim/graph/graph.hpp"

namespace oim {

enum class Orientation : std::uint8_t { kUnstated, kDirected, kUndirected };

/// What the first row of an edge list is.
enum class FirstRow : std::uint8_t {
  kDetect,
  kArc,
  kCounts,  ///< `nodes rows`, believed even if the file has another number of rows
  kHeader,  ///< column names; the first two columns are the ends unless their names say otherwise
};

enum class Probabilities : std::uint8_t {
  kIfPlausible,  ///< use the column unless it has whole numbers only, which may be counts or time stamps
  kRequired,
  kIgnored,
};

struct ReadOptions {
  Orientation orientation = Orientation::kUnstated;
  FirstRow first_row = FirstRow::kDetect;
  Probabilities probabilities = Probabilities::kIfPlausible;
  std::string probability_column;  ///< a name, or a position counted from 1; empty picks the usual one
};

struct GraphFile {
  Graph graph;
  std::optional<std::vector<double>> weights;
  std::string format;
  std::size_t self_loops = 0;  ///< rows dropped
  std::size_t repeats = 0;     ///< rows merged into an earlier one
  bool undirected = false;
  /// Nothing tells whether rows are arcs or links: no declared direction, no probabilities, no arc with its
  /// reverse. They were read as arcs.
  bool direction_in_doubt = false;
  std::string why_no_weights;
  std::string notice;  ///< what may surprise the user; empty if nothing
};

/// Reads a graph in any format of docs/graphs.md, plain or packed, or throws InputError with the line and
/// the cause. Nodes are numbered in the order of their names, so the order of rows does not matter.
GraphFile read_graph(const std::filesystem::path& path, const ReadOptions& options = {});

/// The same for text in memory. `name` stands in messages.
GraphFile parse_graph(std::string_view text, std::string_view name, const ReadOptions& options = {});

}  // namespace oim
