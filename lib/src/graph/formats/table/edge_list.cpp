// Tables with one arc a row: SNAP and KONECT lists, networkx's lists, CSV and TSV.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "graph/formats/table/doubts.hpp"
#include "graph/formats/table/python_dictionary.hpp"
#include "oim/core/error.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

class EdgeListReader {
 public:
  EdgeListReader(Table& table, GraphBuilder& builder)
      : table_(table), builder_(builder), layout_(find_layout(table, builder)) {}

  void read() {
    const std::uint64_t promised_rows = read_konect_lines();
    if (promised_rows > 0 && layout_.counts != nullptr && builder_.options().first_row != FirstRow::kCounts)
      layout_.body = {std::exchange(layout_.counts, nullptr), layout_.body.size() + 1};
    add_all(layout_.body);
    table_.read_rest([this](Fields fields, std::size_t line) { add(fields, line); });
    builder_.flush();
    if (layout_.counts != nullptr && !settle_counts(layout_, builder_)) add_all({layout_.counts, 1});
    add_marked_rows();
    if (promised_rows > builder_.rows().size()) {
      builder_.refuse(table_.rest.line(),
                      fmt::format("the file promises {} rows but ends after {}. Download or copy it again.",
                                  promised_rows, builder_.rows().size()));
    }
    refuse_doubtful_top(table_, layout_, builder_);
    if (builder_.options().first_row != FirstRow::kArc) refuse_doubtful_columns(table_, layout_, builder_);
  }

 private:
  // "% sym unweighted", and then perhaps "% ROWS NODES NODES". Returns the rows, or 0.
  std::uint64_t read_konect_lines() {
    const auto comments = table_.rest.comments();
    const auto first_word = [&](std::size_t index) {
      const bool opens = index < comments.size() && comments[index].text.starts_with('%') &&
                         comments[index].line < table_.top[0].line;
      return opens ? lower_case(split(trim(comments[index].text.substr(1)), ' ').front()) : "";
    };
    const std::string kind = first_word(0);
    if (kind == "bip")
      builder_.refuse(
          1, "the two sides of a bipartite KONECT graph share their numbers. Give them distinct names.");
    if (kind != "sym" && kind != "asym") return 0;
    builder_.declare(kind == "sym" ? Orientation::kUndirected : Orientation::kDirected);
    return parse_count(first_word(1)).value_or(0);
  }

  void add_marked_rows() {
    bool has_words = builder_.names.size() == 0;
    bool marks_start_names = false;
    for (NodeId node = 0; node < builder_.names.size(); ++node) {
      has_words = has_words || !is_whole_number(builder_.names[node]);
      marks_start_names = marks_start_names || builder_.names[node].find_first_of("#%") == 0;
    }
    if (!has_words) return;
    std::vector<Row> marked;
    for (const auto& [text, line] : table_.rest.comments()) {
      if (text.size() < 2 || std::string_view(" \t#%").contains(text[1])) continue;
      Row row{table_.rest.split_line(text), line};
      if (has_the_tables_shape(row.fields) && is_marked_row(row, layout_, marks_start_names, builder_))
        marked.push_back(std::move(row));
    }
    add_all(marked);
  }

  void add_all(std::span<const Row> rows) {
    for (const Row& row : rows) add(row.fields, row.line);
    builder_.flush();
  }

  bool has_the_tables_shape(Fields fields) const {
    const auto has_number = [&](Fields row) {
      return layout_.value < row.size() && is_number(row[layout_.value]);
    };
    return fields.size() == table_.width && fields.size() > std::max(layout_.tail, layout_.head) &&
           (layout_.body.empty() ? layout_.header != nullptr
                                 : has_number(fields) == has_number(layout_.body[0].fields));
  }

  // Files that were joined end to end repeat their header, perhaps after a byte-order mark.
  bool repeats_header(Fields fields) const {
    if (layout_.header == nullptr || fields.size() != layout_.header->fields.size()) return false;
    const Fields header = layout_.header->fields;
    return std::ranges::equal(fields.subspan(1), header.subspan(1)) &&
           fields[0].substr(fields[0].starts_with("\uFEFF") ? 3 : 0) == header[0];
  }

  void check_shape(Fields fields, std::size_t line) const {
    if (!layout_.named && builder_.rows().empty() && fields[0].empty())
      builder_.refuse(
          line,
          "the first cell is empty. If this is a matrix, its rows and its columns need the same labels.");
    if (fields.size() <= std::max(layout_.tail, layout_.head) || fields[layout_.tail].empty() ||
        fields[layout_.head].empty()) {
      builder_.refuse(line, fmt::format("a row needs two nodes, but this one has only {}",
                                        in_quotes(fmt::to_string(fmt::join(fields, " ")))));
    }
    if (layout_.named ? fields.size() > layout_.width : fields.size() != layout_.width) {
      builder_.refuse(line,
                      fmt::format("this row has {} fields, but the table has {}. Quote any name or number "
                                  "that holds the separator. An adjacency list cannot be read; write one "
                                  "arc a row.",
                                  fields.size(), layout_.width));
    }
    if (!layout_.named && fields.size() > layout_.head + 2 && fields.back().starts_with('{'))
      builder_.refuse(
          line, "names have blanks but no quotes, so where one ends is in doubt. Write GraphML or CSV.");
  }

  void read_type(std::string_view word, std::size_t line) {
    const Orientation orientation = orientation_of(word);
    if (orientation == Orientation::kUnstated && !layout_.named)
      builder_.refuse(line, fmt::format("other rows have -> or -- between their nodes, but this has {}",
                                        in_quotes(word)));
    if (orientation != Orientation::kUnstated) builder_.declare(orientation);
  }

  void add(Fields fields, std::size_t line) {
    if (repeats_header(fields)) return;
    check_shape(fields, line);
    const auto field = [fields](std::size_t column) { return column < fields.size() ? fields[column] : ""; };
    if (layout_.type != Layout::kAbsent) read_type(field(layout_.type), line);
    const Arc ends = builder_.defer(fields[layout_.tail], fields[layout_.head]);
    if (const std::string_view third = field(2);
        third.starts_with('{') && (!layout_.named || layout_.value == Layout::kAbsent)) {
      if (!third.ends_with('}')) builder_.refuse(line, "the dictionary of attributes does not close");
      read_python_dictionary(third, attributes_);
      builder_.add_row(ends, attributes_, line);
    } else {
      builder_.add_row(ends, field(layout_.value), line);
    }
  }

  Table& table_;
  GraphBuilder& builder_;
  Layout layout_;
  std::vector<Attribute> attributes_;
};

}  // namespace

void read_edge_list(Table& table, GraphBuilder& builder) {
  EdgeListReader(table, builder).read();
}

}  // namespace oim
