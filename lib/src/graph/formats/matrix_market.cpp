#include <fmt/format.h>

#include "graph/formats/parsers.hpp"
#include "oim/core/rows.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

std::uint64_t count_at(const Rows& rows, std::size_t column) {
  const auto value = column < rows.fields().size() ? parse_count(rows.fields()[column]) : std::nullopt;
  if (!value) rows.refuse(fmt::format("field {} of this row must be a whole number", column + 1));
  return *value;
}

// Both return the number of entries.
std::uint64_t read_coordinates(Rows& rows, std::uint64_t nodes, GraphBuilder& builder) {
  const auto node = [&](std::size_t column) {
    const std::uint64_t index = count_at(rows, column);
    if (index < 1 || index > nodes) rows.refuse(fmt::format("the index {} is outside 1 to {}", index, nodes));
    return builder.names.add(std::to_string(index));
  };
  while (rows.next()) {
    if (rows.fields().size() > 3) rows.refuse("an entry has two indices and at most one value");
    builder.add_row({node(0), node(1)}, rows.fields().size() > 2 ? rows.fields()[2] : "", rows.line());
  }
  return builder.rows().size();
}

// Column by column, and from the diagonal down if the matrix is symmetric.
std::uint64_t read_array(Rows& rows, std::uint64_t nodes, bool symmetric, GraphBuilder& builder) {
  const auto node = [&](std::uint64_t index) { return builder.names.add(std::to_string(index)); };
  std::uint64_t entries = 0;
  for (std::uint64_t tail = 1, head = 1; rows.next(); ++entries) {
    const auto value = Rows::number(rows.fields()[0]);
    if (!value || rows.fields().size() > 1) rows.refuse("an entry of an array is one number");
    if (*value != 0) builder.add_row({node(tail), node(head)}, rows.fields()[0], rows.line());
    if (++tail <= nodes) continue;
    ++head;
    tail = symmetric ? head : 1;
  }
  return entries;
}

}  // namespace

void parse_matrix_market(std::string_view text, GraphBuilder& builder) {
  builder.refuse_probability_column("a Matrix Market file");
  Rows rows(text, builder.file());
  if (!rows.next() || rows.comments().empty()) builder.refuse(0, "the matrix has no size line");
  const std::string banner = lower_case(rows.comments().front().text);
  const bool is_array = banner.contains("array");
  const bool symmetric = banner.contains("symmetric");
  if (!(is_array || banner.contains("coordinate")) || banner.contains("complex") || banner.contains("skew"))
    builder.refuse(1, "only matrices of real numbers, general or symmetric, are graphs");
  builder.declare(symmetric ? Orientation::kUndirected : Orientation::kDirected);

  const std::uint64_t nodes = count_at(rows, 0);
  const std::size_t size_line = rows.line();
  if (count_at(rows, 1) != nodes) rows.refuse("the matrix is not square, so it is no adjacency matrix");
  if (nodes > kMaxNodes) rows.refuse(fmt::format("{} nodes are above the limit of {}", nodes, kMaxNodes));
  const std::uint64_t declared = !is_array   ? count_at(rows, 2)
                                 : symmetric ? nodes * (nodes + 1) / 2
                                             : nodes * nodes;
  const std::uint64_t found =
      is_array ? read_array(rows, nodes, symmetric, builder) : read_coordinates(rows, nodes, builder);
  if (found != declared) {
    builder.refuse(size_line,
                   fmt::format("{} entries are declared, but the file has {}. Download or copy it again.",
                               declared, found));
  }
  builder.add_numbered_nodes(1, nodes, size_line);
}

}  // namespace oim
