// A square table of numbers, in which row u and column v hold the arc from u to v. Its rows, its columns,
// both or neither may have labels.
#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "graph/formats/table/layout.hpp"
#include "oim/core/error.hpp"

namespace oim {
namespace {

constexpr std::size_t kMostTitles = 10;

struct Matrix {
  std::span<const Row> rows;
  Fields column_labels;  ///< empty if there are none
  bool has_row_labels = false;
  std::size_t first_cell = 0;  ///< 1 after a label or a row number

  std::size_t size() const { return rows.size(); }
  Fields cells(std::size_t row) const { return Fields(rows[row].fields).subspan(first_cell); }

  // Spreadsheets leave the cells of absent arcs empty.
  std::optional<double> at(std::size_t row, std::size_t column) const {
    return column >= cells(row).size() || cells(row)[column].empty() ? 0 : Rows::number(cells(row)[column]);
  }

  bool every_cell(auto holds) const {
    const auto indices = std::views::iota(std::size_t{0}, size());
    return std::ranges::all_of(std::views::cartesian_product(indices, indices),
                               [&](auto cell) { return std::apply(holds, cell); });
  }

  bool is_numeric() const {
    return every_cell([&](auto row, auto column) { return at(row, column).has_value(); });
  }

  bool has_empty_diagonal() const {
    return every_cell([&](auto row, auto column) { return row != column || at(row, row) == 0; });
  }

  bool is_full() const {
    const std::size_t width = size() + first_cell;
    return std::ranges::all_of(rows, [&](const Row& row) { return row.fields.size() == width; });
  }

  std::set<std::string_view> row_labels() const {
    return {std::from_range, rows | std::views::transform([](const Row& row) { return row.fields[0]; })};
  }
};

// As an edge list, a small square of numbers needs whole numbers for its nodes, and not only 0 and 1.
bool is_plainly_a_matrix(const Matrix& matrix, const GraphBuilder& builder) {
  if (!matrix.is_full()) return false;
  // A stray word is then refused as a cell.
  if (matrix.size() > kWidestList) {
    const auto is_mostly_numbers = [](const Row& row) {
      return 3 * std::ranges::count_if(row.fields, is_number) > 2 * std::ssize(row.fields);
    };
    return std::ranges::all_of(matrix.rows, is_mostly_numbers);
  }
  if (!matrix.is_numeric()) return false;
  const auto all_ends = [&](auto holds) {
    return matrix.every_cell(
        [&](auto row, auto column) { return column > 1 || holds(*matrix.at(row, column)); });
  };
  const auto is_whole_end = [&](auto row, auto column) {
    return column > 1 || is_whole_number(matrix.cells(row)[column]);
  };
  if (!matrix.every_cell(is_whole_end)) return true;
  if (matrix.size() < 3) return false;  // both readings agree, or there are two arcs
  if (all_ends([](double node) { return node == 0 || node == 1; })) return true;
  if (!matrix.has_empty_diagonal()) return false;
  builder.refuse(
      matrix.rows[0].line,
      fmt::format("these rows could be {0} arcs or a {0} by {0} adjacency matrix. Call the columns of a "
                  "list source and target, or label the rows and columns of a matrix by name.",
                  matrix.size()));
}

// The header of a labelled matrix has a corner cell, but not as R's write.table leaves it.
std::optional<Matrix> with_both_labels(const Row& header, std::span<const Row> rows,
                                       const GraphBuilder& builder) {
  const bool has_corner = header.fields.size() == rows.size() + 1;
  if (has_corner ? is_number(header.fields[0]) : header.fields.size() != rows.size() || rows.size() < 3)
    return std::nullopt;
  const Matrix matrix{rows, Fields(header.fields).last(rows.size()), true, 1};
  const std::set<std::string_view> labels = matrix.row_labels();
  if (labels.size() != rows.size() || labels != std::set(std::from_range, matrix.column_labels) ||
      (!has_corner && !matrix.is_full()) ||
      (!header.fields[0].empty() && (rows.size() < 2 || !matrix.is_numeric())))
    return std::nullopt;
  // pandas numbers the rows and the columns of any table that has no names.
  return !counts_rows(rows) || is_plainly_a_matrix(matrix, builder) ? std::optional(matrix) : std::nullopt;
}

// Labels on one side cannot confirm those on the other, so the cells have to look the part.
bool looks_like_a_matrix(const Matrix& matrix, const GraphBuilder& builder) {
  const auto is_probability = [&](auto row, auto column) {
    return matrix.at(row, column) >= 0 && matrix.at(row, column) <= 1;
  };
  return matrix.size() > 1 && matrix.is_full() &&
         (matrix.has_empty_diagonal() || matrix.every_cell(is_probability)) &&
         is_plainly_a_matrix(matrix, builder);
}

std::optional<Matrix> below_a_header(const Row& header, std::span<const Row> rows,
                                     const GraphBuilder& builder) {
  if (const auto matrix = with_both_labels(header, rows, builder)) return matrix;
  const bool has_index = header.fields[0].empty() && counts_rows(rows);
  const Matrix matrix{.rows = rows,
                      .column_labels = Fields(header.fields).subspan(has_index ? 1 : 0),
                      .first_cell = has_index ? 1U : 0U};
  const bool fits = matrix.column_labels.size() == rows.size() &&
                    std::set(std::from_range, matrix.column_labels).size() == rows.size() &&
                    !matrix.column_labels[0].empty();
  return fits && !names_the_ends(header.fields) && looks_like_a_matrix(matrix, builder)
             ? std::optional(matrix)
             : std::nullopt;
}

std::optional<Matrix> find_matrix(std::span<const Row> rows, const GraphBuilder& builder) {
  if (const auto matrix = below_a_header(rows[0], rows.subspan(1), builder)) return matrix;
  if (rows[0].fields[0].empty() || builder.options().first_row == FirstRow::kHeader) return std::nullopt;
  if (const Matrix bare{rows}; is_plainly_a_matrix(bare, builder)) return bare;
  const Matrix labelled{.rows = rows, .has_row_labels = true, .first_cell = 1};
  const bool fits = rows.size() > 2 && labelled.row_labels().size() == rows.size() &&
                    (!is_number(rows[0].fields[0]) || (labelled.is_full() && labelled.has_empty_diagonal()));
  return fits && looks_like_a_matrix(labelled, builder) ? std::optional(labelled) : std::nullopt;
}

void read(const Matrix& matrix, GraphBuilder& builder) {
  builder.refuse_probability_column("an adjacency matrix");
  builder.declare(Orientation::kDirected);
  std::vector<NodeId> heads;
  for (std::size_t column = 0; column < matrix.size(); ++column) {
    heads.push_back(builder.names.add(!matrix.column_labels.empty() ? matrix.column_labels[column]
                                      : matrix.has_row_labels       ? matrix.rows[column].fields[0]
                                                                    : std::to_string(column)));
  }
  for (std::size_t index = 0; index < matrix.size(); ++index) {
    const Row& row = matrix.rows[index];
    const Fields cells = matrix.cells(index);
    if (cells.size() > matrix.size()) builder.refuse(row.line, "this row is longer than the matrix is wide");
    const NodeId tail = matrix.has_row_labels ? builder.names.add(row.fields[0]) : heads[index];
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const auto value = matrix.at(index, column);
      if (!value)
        builder.refuse(row.line, fmt::format("the cell {} is not a number", in_quotes(cells[column])));
      if (*value != 0) builder.add_row({tail, heads[column]}, cells[column], row.line);
    }
  }
}

}  // namespace

bool read_adjacency_matrix(const Table& table, GraphBuilder& builder) {
  for (std::size_t titles = 0; table.is_whole && titles <= kMostTitles && titles + 1 < table.top.size();
       ++titles) {
    if (const auto matrix = find_matrix(std::span(table.top).subspan(titles), builder)) {
      read(*matrix, builder);
      return true;
    }
    const Fields title = table.top[titles].fields;
    if ((title.size() > 1 && title.size() == table.width) || std::ranges::all_of(title, is_number)) break;
  }
  return false;
}

}  // namespace oim
