#include <fmt/format.h>

#include <algorithm>

#include "graph/formats/table/doubts.hpp"
#include "oim/core/text.hpp"

namespace oim {

bool settle_counts(const Layout& layout, GraphBuilder& builder) {
  constexpr std::uint64_t kNoNumber = Layout::kAbsent;
  const Row& row = *layout.counts;
  const std::uint64_t nodes = parse_count(row.fields[0]).value_or(0);
  const std::uint64_t rows = parse_count(row.fields[1]).value_or(0);
  const std::uint64_t found_nodes = builder.names.size();
  const std::uint64_t found = builder.rows().size();
  std::uint64_t lowest = kNoNumber;
  std::uint64_t highest = 0;
  for (NodeId node = 0; node < found_nodes; ++node) {
    const std::uint64_t number = parse_count(builder.names[node]).value_or(kNoNumber);
    lowest = std::min(lowest, number);
    highest = std::max(highest, number);
  }
  const std::uint64_t first = lowest == 0 ? 0 : 1;
  const bool numbers_fit = found > 0 && highest != kNoNumber && highest - first < nodes;
  const bool nodes_fit = found > 0 && (numbers_fit || nodes == found_nodes);
  const bool fits = nodes_fit && rows == found;
  const bool is_like_an_arc =
      layout.width == 2 && nodes <= highest + 1 && rows <= highest && nodes != found_nodes;
  if (builder.options().first_row == FirstRow::kCounts || (fits && !is_like_an_arc)) {
    if (numbers_fit) builder.add_numbered_nodes(first, nodes, row.line);
    return true;
  }
  // An arc joins two nodes, so a number of rows that is no node gives a header away, even in a cut-off file.
  const std::uint64_t gap = std::max(rows, found) - std::min(rows, found);
  const bool nearly_fits = nodes_fit && (gap <= found / 20 || (rows > 2 * highest && rows > found));
  if (!nearly_fits && layout.width == 2 && nodes / 100 <= std::max<std::uint64_t>(kMaxNodes, highest))
    return false;
  builder.refuse(
      row.line,
      fmt::format("this row may declare {} nodes and {} rows, or be an arc; the rest of the file has {} "
                  "nodes and {} rows. If the file is whole, give --first-row counts or --first-row arc.",
                  nodes, rows, found_nodes, found));
}

}  // namespace oim
