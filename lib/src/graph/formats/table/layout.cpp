#include "graph/formats/table/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "graph/formats/table/doubts.hpp"
#include "oim/core/error.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

using Names = std::vector<std::string_view>;
constexpr std::size_t kAbsent = Layout::kAbsent;

std::size_t find_column(Fields names, std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    for (std::size_t column = 0; column < names.size(); ++column) {
      std::string name = lower_case(names[column]);
      std::erase_if(name, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
      for (const char* suffix : {"", "id", "node", "nodeid"}) {
        if (name == std::string(word) + suffix) return column;
      }
    }
  }
  return kAbsent;
}

std::pair<std::size_t, std::size_t> ends_by_words(Fields names) {
  return {find_column(names, {"source", "from", "src", "tail", "node1", "id1"}),
          find_column(names, {"target", "to", "dst", "head", "destination", "node2", "id2"})};
}

// What pandas and R call columns that have no names: 0, 1, 2 or V1, V2, V3.
bool are_positions(Fields names) {
  return std::ranges::all_of(std::views::enumerate(names), [](const auto& item) {
    const auto& [column, name] = item;
    return name == std::to_string(column) || name == fmt::format("V{}", column + 1) ||
           name == fmt::format("X{}", column + 1);
  });
}

// Under the header of a Markdown table.
bool is_rule(std::string_view field) {
  return field.contains("--") && field.find_first_not_of("-:") == std::string_view::npos;
}

bool is_numbered(const Row& row) {
  return row.fields.size() >= 2 && is_whole_number(row.fields[0]) && is_whole_number(row.fields[1]);
}

class LayoutFinder {
 public:
  LayoutFinder(const Table& table, GraphBuilder& builder)
      : table_(table), top_(table.top), builder_(builder), first_row_(builder.options().first_row) {}

  Layout find() {
    const bool may_have_header = first_row_ == FirstRow::kDetect || first_row_ == FirstRow::kHeader;
    const std::optional<Layout> named = may_have_header ? by_header() : std::nullopt;
    Layout layout = named ? *named : by_position();
    const std::string& column = builder_.options().probability_column;
    if (const auto position = parse_count(column)) {
      layout.value = *position - 1;
      if (layout.value == layout.tail || layout.value == layout.head)
        builder_.refuse(0, fmt::format("column {} holds nodes, so it cannot hold the probabilities", column));
    }
    return layout;
  }

 private:
  // Names as people type them, such as "from, to" above rows with blanks. R and pandas' to_string give the
  // column of row numbers no name at all.
  Names names_in(std::size_t index) const {
    Names names = top_[index].fields;
    for (std::string_view& name : names) name = trim(name.substr(0, name.find_last_not_of(",;") + 1));
    if (names.size() == 1) names = split(top_[index].fields[0], ',');
    const auto below = top_.subspan(index + 1);
    if (names.size() > 1 && names.size() + 1 == table_.width && !below.empty() && counts_rows(below) &&
        (names_the_ends(names) || names[0] == "V1"))
      names.insert(names.begin(), "");
    return names;
  }

  // Without known words for the ends, a row is a header by what no arc could have: an unnamed first column,
  // a word for probabilities above numbers, or the number 2 as the name of a column of fractions.
  bool is_header(Fields names, std::span<const Row> below) const {
    if (names_the_ends(names)) {
      const auto [tail, head] = ends_by_words(names);
      return std::max(tail, head) < table_.width && (names.size() != 3 || !is_number(names[2]));
    }
    if (names.size() < std::max<std::size_t>(2, table_.width)) return false;
    if (first_row_ == FirstRow::kHeader) return true;
    if (names.size() != table_.width || names.size() < 3) return false;
    const auto has_fraction = [](const Row& row) {
      return row.fields.size() > 2 && is_number(row.fields[2]) && !is_whole_number(row.fields[2]);
    };
    if (Rows::is_unnamed(names[0])) return !below.empty() && parse_count(below[0].fields[0]);
    return (are_positions(names) && std::ranges::any_of(below, has_fraction)) ||
           (names.size() == 3 && find_column(names, {"probability", "prob", "p", "weight"}) == 2);
  }

  Layout named_by(Fields names, std::size_t line) const {
    Layout layout{.value = builder_.probability_column(names, line).value_or(kAbsent),
                  .type = find_column(names, {"type"}),
                  .width = names.size(),
                  .named = true};
    if (names_the_ends(names)) {
      layout.ends_are_named = true;
      std::tie(layout.tail, layout.head) = ends_by_words(names);
      return layout;
    }
    while (layout.tail + 2 < names.size() &&
           (Rows::is_unnamed(names[layout.tail]) || layout.tail == layout.value))
      ++layout.tail;
    layout.head = layout.tail + (layout.tail + 1 == layout.value ? 2 : 1);
    if (builder_.options().probability_column.empty() && are_positions(names.subspan(layout.tail)))
      layout.value = layout.head + 1;
    const std::size_t others = names.size() - layout.tail - (layout.value < names.size() ? 1 : 0);
    if (others > 2 && first_row_ != FirstRow::kHeader)
      builder_.refuse(line, fmt::format("{} columns could hold the nodes. Call two of them source and "
                                        "target, or give --first-row header if they are the first two.",
                                        others));
    return layout;
  }

  std::optional<Layout> by_header() const {
    for (std::size_t index = 0; index < top_.size(); ++index) {
      const Names names = names_in(index);
      const auto below = top_.subspan(index + 1);
      // A title such as "Links from A to B" has the words of a header too.
      const bool is_title = !below.empty() && below[0].fields.size() >= table_.width &&
                            names_the_ends(below[0].fields) && below[0].fields != top_[index].fields;
      if (!is_title && is_header(names, below)) {
        Layout layout = named_by(names, top_[index].line);
        layout.titles = top_.first(index);
        layout.header = &top_[index];
        const bool has_rule = !below.empty() && std::ranges::all_of(below[0].fields, is_rule);
        layout.body = below.subspan(has_rule ? 1 : 0);
        return layout;
      }
      if (top_[index].fields.size() == table_.width && parse_count(names[0])) break;
    }
    return by_header_in_comment();
  }

  // As numpy.savetxt writes a header.
  std::optional<Layout> by_header_in_comment() const {
    auto opening = table_.rest.comments() | std::views::filter([&](const Rows::Comment& comment) {
                     return comment.line < top_[0].line;
                   });
    if (opening.empty()) return std::nullopt;
    Rows comment(opening.back().text.substr(1), builder_.file(), table_.rest.separator());
    const Names names = comment.split_line(trim(opening.back().text.substr(1)));
    if (names.size() != table_.width || !names_the_ends(names)) return std::nullopt;
    Layout layout = named_by(names, opening.back().line);
    layout.body = top_;
    return layout;
  }

  // Above a table of numbers, rows of words are titles. Above one of names, only single words are.
  std::size_t count_titles() const {
    if (first_row_ == FirstRow::kArc) return 0;
    const auto first = std::ranges::find_if(top_, is_numbered);
    if (top_.end() - first <= first - top_.begin() || !std::all_of(first, top_.end(), is_numbered)) {
      std::size_t titles = 0;
      while (titles + 1 < top_.size() && top_[titles].fields.size() == 1 && table_.width > 1) ++titles;
      return titles;
    }
    for (const Row& row : std::span(top_.begin(), first)) {
      if (row.fields.size() == first->fields.size()) refuse_possible_header(row, builder_);
    }
    return first - top_.begin();
  }

  Layout by_position() const {
    const std::size_t titles = count_titles();
    Layout layout{.width = table_.width, .titles = top_.first(titles), .body = top_.subspan(titles)};
    const Fields first = layout.body[0].fields;
    const bool two_counts = first.size() == 2 && parse_count(first[0]) && parse_count(first[1]);
    if (first_row_ == FirstRow::kCounts && !two_counts)
      builder_.refuse(layout.body[0].line, "this row is not of the form `nodes rows`");
    if (two_counts && first_row_ != FirstRow::kArc) {
      layout.counts = layout.body.data();
      layout.body = layout.body.subspan(1);
    }
    if (first.size() > 2 && !first[1].ends_with("ed") && orientation_of(first[1]) != Orientation::kUnstated) {
      layout.type = 1;
      layout.head = 2;
      layout.value = 3;
    }
    if (!builder_.options().probability_column.empty()) layout.value = kAbsent;
    return layout;
  }

  const Table& table_;
  std::span<const Row> top_;
  GraphBuilder& builder_;
  FirstRow first_row_;
};

}  // namespace

Layout find_layout(const Table& table, GraphBuilder& builder) {
  return LayoutFinder(table, builder).find();
}

bool names_the_ends(Fields header) {
  const auto [tail, head] = ends_by_words(header);
  return tail != kAbsent && head != kAbsent;
}

Orientation orientation_of(std::string_view word) {
  using Words = std::initializer_list<std::string_view>;
  const std::string plain = lower_case(word);
  if (std::ranges::contains(Words{"directed", "->", "-->", "→"}, plain)) return Orientation::kDirected;
  return std::ranges::contains(Words{"undirected", "-", "--", "<->"}, plain) ? Orientation::kUndirected
                                                                             : Orientation::kUnstated;
}

}  // namespace oim
