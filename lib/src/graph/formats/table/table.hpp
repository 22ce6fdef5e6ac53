#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "graph/formats/builder.hpp"
#include "oim/core/rows.hpp"

namespace oim {

using Fields = std::span<const std::string_view>;

/// An edge list without a header has no more columns, so a larger square is no coincidence.
inline constexpr std::size_t kWidestList = 5;

struct Row {
  std::vector<std::string_view> fields;
  std::size_t line = 0;
};

/// Text in rows, whose top is kept to tell what kind of table it is.
struct Table {
  Table(std::string_view text, std::string_view file);

  /// Visits the rows after the top, in order, while another thread splits the next ones.
  void read_rest(const std::function<void(Fields, std::size_t line)>& visit);

  Rows rest;
  std::vector<Row> top;   ///< some more rows than the table is wide, so all of a square one
  bool is_whole = false;  ///< whether all rows have been read
  std::size_t width = 0;  ///< of most rows
};

bool is_number(std::string_view field);
bool is_whole_number(std::string_view field);

/// Whether the first column is 0, 1, 2, ... or 1, 2, 3, ...
bool counts_rows(std::span<const Row> rows);

/// False, with nothing added, if the table is no adjacency matrix.
bool read_adjacency_matrix(const Table& table, GraphBuilder& builder);

void read_edge_list(Table& table, GraphBuilder& builder);

}  // namespace oim
