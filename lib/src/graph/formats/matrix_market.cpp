#include <fmt/format.h>

#include "graph/formats/builder.hpp"
#include "oim/core/error.hpp"
#include "oim/core/rows.hpp"
#include "oim/core/text.hpp"

namespace oim {

void parse_matrix_market(std::string_view text, GraphBuilder& builder) {
  Rows rows(text, builder.file());
  if (!rows.next() || rows.opening_comments().empty()) builder.refuse(0, "the matrix has no size line");
  const std::string banner = lower_case(rows.opening_comments().front());
  const auto says = [&](std::string_view word) { return banner.contains(word); };
  if (!says("coordinate") || says("complex") || says("skew")) {
    builder.refuse(1, "only coordinate matrices of real numbers, general or symmetric, are graphs");
  }
  builder.declare(says("symmetric") ? Orientation::kUndirected : Orientation::kDirected);

  const auto count = [&](std::size_t column) {
    const auto value = column < rows.fields().size() ? parse_count(rows.fields()[column]) : std::nullopt;
    if (!value) rows.refuse(fmt::format("field {} of this row must be a whole number", column + 1));
    return *value;
  };
  const std::uint64_t nodes = count(0);
  const std::uint64_t entries = count(2);
  const std::size_t size_line = rows.line();
  if (count(1) != nodes) rows.refuse("the matrix is not square, so it is no adjacency matrix");
  if (nodes > kMaxNodes) rows.refuse(fmt::format("{} nodes are above the limit of {}", nodes, kMaxNodes));

  const auto node = [&](std::size_t column) {
    const std::uint64_t index = count(column);
    if (index < 1 || index > nodes) rows.refuse(fmt::format("the index {} is outside 1 to {}", index, nodes));
    return builder.node(std::to_string(index));
  };
  while (rows.next()) {
    if (rows.fields().size() > 3) rows.refuse("an entry has two indices and at most one value");
    const NodeId tail = node(0);
    builder.add_row(tail, node(1), rows.fields().size() > 2 ? rows.fields()[2] : "", rows.line());
  }
  if (builder.row_count() != entries) {
    builder.refuse(size_line,
                   fmt::format("{} entries are declared, but the file has {}. Download or copy it again.",
                               entries, builder.row_count()));
  }
  builder.add_numbered_nodes(1, nodes, size_line);
}

}  // namespace oim
