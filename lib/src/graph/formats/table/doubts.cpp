#include "graph/formats/table/doubts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "oim/core/error.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

constexpr std::string_view kNameTheColumns =
    "Add a header that calls two columns source and target, or give --first-row arc if they are the first "
    "two.";

bool is_node(std::string_view name, const GraphBuilder& builder) {
  return builder.names.find(name).has_value();
}

bool has_path_of_two_arcs(const GraphBuilder& builder) {
  std::vector<bool> is_tail(builder.names.size());
  for (const Arc row : builder.rows()) is_tail[row.tail] = true;
  return std::ranges::any_of(builder.rows(), [&](Arc row) { return is_tail[row.head]; });
}

// A header that was read as an arc gives two nodes that no other row has, while other rows do share nodes.
bool stands_apart(const Row& row, const GraphBuilder& builder) {
  const auto tail = builder.names.find(row.fields[0]);
  const auto head = builder.names.find(row.fields[1]);
  const auto touches = [&](Arc arc) {
    return arc.tail == tail || arc.head == tail || arc.tail == head || arc.head == head;
  };
  return tail != head && builder.names.size() < 2 * builder.rows().size() &&
         std::ranges::count_if(builder.rows(), touches) == 1;
}

bool heads_numbers(std::span<const Row> rows, std::size_t column) {
  const auto has_number = [&](const Row& row) {
    return column < row.fields.size() && is_number(row.fields[column]);
  };
  return rows.size() > 2 && !has_number(rows[0]) && std::ranges::all_of(rows.subspan(1), has_number);
}

// Larger ones are told by their shape.
bool could_be_labelled_matrix_of_two(std::span<const Row> rows) {
  const auto is_zero = [&](std::size_t row) {
    return !is_number(rows[row].fields[0]) && Rows::number(rows[row].fields[row + 1]) == 0;
  };
  return rows.size() == 2 && is_zero(0) && is_zero(1);
}

}  // namespace

void refuse_possible_header(const Row& row, const GraphBuilder& builder) {
  builder.refuse(row.line,
                 fmt::format("{} and {} could be column names or nodes. Call the columns source and "
                             "target, or give --first-row header or --first-row arc.{}",
                             in_quotes(row.fields[0]), in_quotes(row.fields[1]),
                             row.fields.size() > 3
                                 ? " If this is a matrix, its rows and its columns need the same labels."
                                 : ""));
}

void refuse_doubtful_columns(const Table& table, const Layout& layout, const GraphBuilder& builder) {
  if (layout.ends_are_named || layout.body.empty()) return;
  const auto all_rows = [&](auto holds) {
    return std::ranges::all_of(layout.body, [&](const Row& row) { return holds(Fields(row.fields)); });
  };
  const auto refuse = [&](std::string_view doubt) {
    builder.refuse(layout.body[0].line, fmt::format("{}. {}", doubt, kNameTheColumns));
  };
  const auto has_whole_head = [&](Fields row) { return is_whole_number(row[layout.head]); };
  const bool numbered =
      all_rows([&](Fields row) { return is_whole_number(row[layout.tail]) && has_whole_head(row); });
  if (all_rows([&](Fields row) { return is_number(row[layout.head]); }) && !all_rows(has_whole_head))
    refuse(
        "the second column has fractions, so it may hold values and no nodes. As a matrix, the table is not "
        "square");
  if (layout.width > 2 && layout.body.size() > 3 && builder.names.size() <= 2)
    refuse("the first two columns have only two values, and as a matrix the table is not square");
  if (layout.named || layout.head != 1) return;
  const auto has_syntax = [](Fields row) {
    return row[0].ends_with(':') ||
           (row[0].find_first_of("([{") == 0 && row[0].find_first_of(")]}") == std::string_view::npos) ||
           row[1].find_first_not_of("<>=-:|") == std::string_view::npos;
  };
  if (all_rows(has_syntax))
    refuse("every row has brackets, a colon or an arrow that would become part of a name");
  if (layout.width < 3 || layout.value != 2) return;
  if (layout.width == 3 && could_be_labelled_matrix_of_two(layout.body))
    refuse("these rows could be two arcs, or a 2 by 2 adjacency matrix with labels");
  if (layout.width > kWidestList && all_rows([](Fields row) { return is_number(row.back()); }))
    refuse(
        fmt::format("{} columns are many for an edge list, and they make no adjacency matrix", layout.width));
  const auto has_word = [](Fields row) { return !row[2].starts_with('{') && !is_number(row[2]); };
  if (!numbered && all_rows(has_word) &&
      (!has_path_of_two_arcs(builder) || !all_rows([&](Fields row) { return !is_node(row[2], builder); })))
    refuse(
        "the third column may hold nodes too, as in Cytoscape's SIF, or if names have blanks but no quotes");
  // As pandas writes a table without its header.
  if (table.rest.separator() != Rows::kBlanks && layout.body.size() > 2 && layout.body[0].fields[0] == "0" &&
      counts_rows(layout.body) &&
      std::ranges::any_of(layout.body,
                          [&](const Row& row) { return row.fields[2] != layout.body[0].fields[2]; }) &&
      all_rows(
          [](Fields row) { return is_whole_number(row[1]) ? is_whole_number(row[2]) : !is_number(row[2]); }))
    refuse("the first column counts the rows, so it may be an index and no node");
}

void refuse_doubtful_top(const Table& table, const Layout& layout, const GraphBuilder& builder) {
  const auto has_nodes = [&](const Row& row, auto how_many) {
    return row.fields.size() > std::max(layout.tail, layout.head) &&
           how_many(std::array{row.fields[layout.tail], row.fields[layout.head]},
                    [&](std::string_view name) { return is_node(name, builder); });
  };
  for (const Row& title : layout.titles) {
    if (title.fields.size() == table.width && has_nodes(title, std::ranges::any_of))
      builder.refuse(title.line,
                     "this row could be an arc, but a header follows it. Move the header to the top.");
  }
  if (builder.options().first_row != FirstRow::kDetect) return;
  if (layout.header != nullptr && layout.width == 2 && has_nodes(*layout.header, std::ranges::all_of))
    refuse_possible_header(*layout.header, builder);
  if (layout.named || layout.head != 1) return;
  const Row& first = table.top[layout.titles.size()];
  const Fields names = first.fields;
  const bool by_pandas = table.rest.separator() == ',' && names[0] == "0" && names[1] == "1" &&
                         (names.size() == 2 || names[2] == "2");
  const auto is_value = [](std::string_view field) { return is_number(field) || field.starts_with('{'); };
  if ((by_pandas || std::ranges::none_of(names, is_value)) && stands_apart(first, builder))
    refuse_possible_header(first, builder);
  if (heads_numbers(layout.body, 0) || heads_numbers(layout.body, 1))
    refuse_possible_header(layout.body[0], builder);
}

bool is_marked_row(const Row& row, const Layout& layout, bool marks_start_names,
                   const GraphBuilder& builder) {
  const std::string_view marked = row.fields[0];
  const bool is_opening = row.line < (layout.header != nullptr ? *layout.header : layout.body[0]).line;
  const bool fits_nodes = is_node(row.fields[layout.head], builder) ||
                          (layout.value < row.fields.size() && is_number(row.fields[layout.value]));
  if (is_node(marked, builder)) return true;
  if (is_node(marked.substr(1), builder) || (is_opening && (layout.named || !fits_nodes))) return false;
  if (marks_start_names || layout.named || builder.options().first_row == FirstRow::kArc) return true;
  builder.refuse(row.line,
                 fmt::format("this line could be a comment, or {} row, with the node {}. Put a blank after "
                             "the mark of a comment, or double quotes around a name.",
                             is_opening ? "the first" : "a", in_quotes(marked)));
}

}  // namespace oim
