#include "graph/formats/table/table.hpp"

#include <algorithm>
#include <map>

#include "graph/formats/parsers.hpp"
#include "oim/core/parallel.hpp"
#include "oim/core/text.hpp"
#include "oim/graph/names.hpp"

namespace oim {
namespace {

struct alignas(64) Batch {  // each thread's has cache lines of its own
  void fill(Rows& source) {
    constexpr std::size_t kRows = 1 << 13;
    fields.clear();
    rows.clear();
    try {
      while (rows.size() < kRows && source.next()) {
        fields.append_range(source.fields());
        rows.emplace_back(source.fields().size(), source.line());
      }
    } catch (...) {
      error = std::current_exception();  // so that a fault in an earlier batch always comes first
    }
  }

  std::vector<std::string_view> fields;
  std::vector<std::pair<std::size_t, std::size_t>> rows;  ///< the number of fields, and the line
  std::exception_ptr error;
};

}  // namespace

Table::Table(std::string_view text, std::string_view file) : rest(text, file) {
  constexpr std::size_t kLeastTop = 50;
  std::map<std::size_t, std::size_t> votes;  // by width
  while (!is_whole && (top.empty() || top.size() < kLeastTop + votes.rbegin()->first)) {
    is_whole = !rest.next();
    if (is_whole) break;
    top.push_back({{rest.fields().begin(), rest.fields().end()}, rest.line()});
    ++votes[rest.fields().size()];
  }
  width = top.empty() ? 0 : top.back().fields.size();
  for (const auto& [size, count] : votes) {
    if (count > votes.at(width)) width = size;
  }
}

void Table::read_rest(const std::function<void(Fields, std::size_t)>& visit) {
  Batch ready;
  for (Batch next; !is_whole; std::swap(ready, next)) {
    parallel_for(2, [&](std::size_t task) {
      if (task == 0) return next.fill(rest);
      Fields fields = ready.fields;
      for (const auto [size, line] : ready.rows) {
        visit(fields.first(size), line);
        fields = fields.subspan(size);
      }
    });
    if (next.error) std::rethrow_exception(next.error);
    is_whole = next.rows.empty();
  }
}

bool is_number(std::string_view field) {
  return Rows::number(field).has_value();
}

bool is_whole_number(std::string_view field) {
  return parse_count(field.substr(field.starts_with('-') ? 1 : 0)) || as_whole_number(field);
}

bool counts_rows(std::span<const Row> rows) {
  std::size_t next = !rows.empty() && rows[0].fields[0] == "0" ? 0 : 1;
  return std::ranges::all_of(rows, [&](const Row& row) { return parse_count(row.fields[0]) == next++; });
}

std::string_view parse_table(std::string_view text, GraphBuilder& builder) {
  Table table(text, builder.file());
  if (table.top.empty() && !table.rest.comments().empty())
    builder.refuse(0, "every line is a comment. Put names that start with # or % in double quotes.");
  const FirstRow first_row = builder.options().first_row;
  if ((first_row == FirstRow::kDetect || first_row == FirstRow::kHeader) &&
      read_adjacency_matrix(table, builder))
    return "adjacency matrix";
  if (!table.top.empty()) read_edge_list(table, builder);
  return "edge list";
}

}  // namespace oim
