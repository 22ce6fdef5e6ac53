// Tables with one arc a row: SNAP and KONECT lists, networkx's lists, CSV and TSV. What is particular here is
// the top of the file, which may hold titles, a header or a `nodes rows` line before the first arc.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "graph/formats/builder.hpp"
#include "oim/core/error.hpp"
#include "oim/core/rows.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

using Fields = std::vector<std::string_view>;
constexpr std::size_t kTopRows = 50;  // enough to tell titles and a header from the table
constexpr std::size_t kAbsent = std::string_view::npos;

struct Layout {
  std::size_t tail = 0;
  std::size_t head = 1;
  std::size_t value = 2;
  std::size_t type = kAbsent;  ///< Gephi's column of "Directed" or "Undirected"
  std::size_t width = 0;
  bool named = false;
};

struct Row {
  Fields fields;
  std::size_t line;
};

std::size_t find_column(const Fields& names, std::initializer_list<std::string_view> words) {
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

// A title such as "Links from A to B" is no header: it is wider than the table.
std::optional<Layout> as_header(const Fields& names, bool forced, const GraphBuilder& builder,
                                std::size_t line) {
  Layout layout{find_column(names, {"source", "from", "src", "tail", "node1"}),
                find_column(names, {"target", "to", "dst", "head", "destination", "node2"}),
                kAbsent,
                find_column(names, {"type"}),
                names.size(),
                true};
  if (layout.tail == kAbsent || layout.head == kAbsent) {
    if (!forced) return std::nullopt;
    layout.tail = 0;
    layout.head = 1;
  }
  int best_rank = 0;
  for (std::size_t column = 0; column < names.size(); ++column) {
    const int rank = builder.probability_rank(names[column]);
    if (rank > 0 && rank == best_rank && builder.options().probabilities != Probabilities::kIgnored) {
      builder.refuse(
          line,
          fmt::format("both {} and {} could hold the probabilities. Pick one with --probability-column.",
                      in_quotes(names[layout.value]), in_quotes(names[column])));
    }
    if (rank > best_rank) layout.value = column;
    best_rank = std::max(best_rank, rank);
  }
  return layout;
}

// The value of the best probability key in a Python dictionary such as {'weight': 0.5, 'x': [1, 2]}.
std::string_view dictionary_value(std::string_view text, const GraphBuilder& builder, std::size_t line) {
  if (!text.ends_with('}')) builder.refuse(line, "the dictionary of attributes does not close");
  std::string_view best;
  int best_rank = 0;
  int depth = 0;
  char quote = 0;
  std::size_t begin = 1;
  for (std::size_t at = 1; at < text.size(); ++at) {
    const char letter = text[at];
    if (quote != 0) {
      if (letter == '\\') ++at;
      if (letter == quote) quote = 0;
    } else if (letter == '\'' || letter == '"') {
      quote = letter;
    } else if (depth == 0 && (letter == ',' || letter == '}')) {
      const std::string_view item = text.substr(begin, at - begin);
      begin = at + 1;
      const std::string_view key = trim(item.substr(0, item.find(':')));
      const int rank = key.size() > 2 ? builder.probability_rank(key.substr(1, key.size() - 2)) : 0;
      if (rank > best_rank) best = trim(item.substr(item.find(':') + 1));
      best_rank = std::max(best_rank, rank);
    } else {
      depth += static_cast<int>(letter == '(' || letter == '[' || letter == '{') -
               static_cast<int>(letter == ')' || letter == ']' || letter == '}');
    }
  }
  if (best.starts_with("np.float") && best.ends_with(')')) {  // how NumPy 2 prints a number
    best.remove_suffix(1);
    best.remove_prefix(best.find('(') + 1);
  }
  return best;
}

class EdgeListParser {
 public:
  EdgeListParser(std::string_view text, GraphBuilder& builder)
      : rows_(text, builder.file()), builder_(builder) {}

  void parse() {
    while (top_.size() < kTopRows && next_row())
      top_.push_back({{rows_.fields().begin(), rows_.fields().end()}, rows_.line()});
    if (top_.empty()) return;
    read_konect_line();
    std::size_t first = find_header();
    if (!layout_.named) first = skip_to_first_arc();
    if (const auto position = parse_count(builder_.options().probability_column))
      layout_.value = *position - 1;
    if (!layout_.named && first < top_.size() && may_be_counts(top_[first])) counts_ = top_[first++];
    for (const Row& row : std::span(top_).subspan(first)) add(row.fields, row.line);
    while (next_row()) add(rows_.fields(), rows_.line());
    if (counts_) settle_counts(*counts_);
    if (promised_rows_ > builder_.row_count()) {
      builder_.refuse(rows_.line(),
                      fmt::format("the file promises {} rows but ends after {}. Download or copy it again.",
                                  promised_rows_, builder_.row_count()));
    }
  }

 private:
  bool next_row() {
    if (!rows_.next()) return false;
    // Among named nodes, "#metoo ann" is a row.
    if (top_.size() < kTopRows)
      rows_.keep_marked_rows(parse_count(rows_.fields().front()) ? 0 : rows_.fields().size());
    return true;
  }

  void read_konect_line() {
    const auto comments = rows_.opening_comments();
    if (comments.empty() || !comments[0].starts_with('%')) return;
    const std::string kind = lower_case(split(trim(comments[0].substr(1)), ' ').front());
    if (kind == "bip")
      builder_.refuse(
          1, "the two sides of a bipartite KONECT graph share their numbers. Give them distinct names.");
    if (kind != "sym" && kind != "asym") return;
    builder_.declare(kind == "sym" ? Orientation::kUndirected : Orientation::kDirected);
    if (comments.size() > 1)
      promised_rows_ = parse_count(split(trim(comments[1].substr(1)), ' ').front()).value_or(0);
  }

  std::size_t usual_width() const {
    std::map<std::size_t, std::size_t> votes;
    for (const Row& row : top_) ++votes[row.fields.size()];
    std::size_t width = top_.back().fields.size();
    for (const auto& [size, count] : votes) {
      if (count > votes[width]) width = size;
    }
    return width;
  }

  // Returns the first row after the header, if there is one.
  std::size_t find_header() {
    const FirstRow first_row = builder_.options().first_row;
    if (first_row == FirstRow::kArc || first_row == FirstRow::kCounts) return 0;
    const std::size_t width = usual_width();
    for (std::size_t index = 0; index < top_.size(); ++index) {
      Fields names = top_[index].fields;
      for (std::string_view& name : names) name = trim(name.substr(0, name.find_last_not_of(",;") + 1));
      if (names.size() == 1) names = split(top_[index].fields[0], ',');
      const auto layout = as_header(names, first_row == FirstRow::kHeader && names.size() >= width, builder_,
                                    top_[index].line);
      if (layout && std::max(layout->tail, layout->head) < width &&
          (index + 1 == top_.size() || !is_title_of(index + 1, width))) {
        layout_ = *layout;
        return index + 1;
      }
      if (top_[index].fields.size() == width && parse_count(names[0])) break;
    }
    if (const auto comments = rows_.opening_comments();
        !comments.empty()) {  // as numpy.savetxt writes a header
      const Fields names = rows_.split_line(trim(comments.back().substr(1)));
      if (names.size() == width) layout_ = as_header(names, false, builder_, 0).value_or(layout_);
    }
    return 0;
  }

  // Whether the row before `index` is a title that happens to have header words in it.
  bool is_title_of(std::size_t index, std::size_t width) const {
    return top_[index].fields.size() >= width &&
           as_header(top_[index].fields, false, builder_, top_[index].line);
  }

  // Without a header, a row of words above a table of numbers is a title or a header of unknown words.
  std::size_t skip_to_first_arc() {
    layout_.width = usual_width();
    if (!builder_.options().probability_column.empty()) layout_.value = kAbsent;
    if (builder_.options().first_row == FirstRow::kArc) return 0;
    const auto numbered = [](const Row& row) {
      return row.fields.size() >= 2 && parse_count(row.fields[0]) && parse_count(row.fields[1]);
    };
    const auto first = std::ranges::find_if(top_, numbered);
    if (first == top_.end() || top_.end() - first <= first - top_.begin() ||
        !std::all_of(first, top_.end(), numbered)) {
      std::size_t titles = 0;
      while (titles + 1 < top_.size() && top_[titles].fields.size() == 1 && layout_.width > 1) ++titles;
      return titles;
    }
    for (const Row& row : std::span(top_.begin(), first)) {
      if (row.fields.size() != first->fields.size()) continue;
      builder_.refuse(row.line,
                      fmt::format("{} and {} could be column names or nodes. Call the columns source and "
                                  "target, or give --first-row header or --first-row arc.",
                                  in_quotes(row.fields[0]), in_quotes(row.fields[1])));
    }
    return first - top_.begin();
  }

  bool may_be_counts(const Row& row) const {
    const bool two_counts =
        row.fields.size() == 2 && parse_count(row.fields[0]) && parse_count(row.fields[1]);
    if (builder_.options().first_row != FirstRow::kCounts) {
      return two_counts && builder_.options().first_row == FirstRow::kDetect && promised_rows_ == 0;
    }
    if (!two_counts) builder_.refuse(row.line, "this row is not of the form `nodes rows`");
    return true;
  }

  void settle_counts(const Row& row) {
    const std::uint64_t nodes = parse_count(row.fields[0]).value_or(0);
    const std::uint64_t rows = parse_count(row.fields[1]).value_or(0);
    std::uint64_t lowest = kAbsent;
    std::uint64_t highest = 0;
    for (NodeId node = 0; node < builder_.node_count(); ++node) {
      const std::uint64_t number = parse_count(builder_.name(node)).value_or(kAbsent);
      lowest = std::min(lowest, number);
      highest = std::max(highest, number);
    }
    const std::uint64_t found = builder_.row_count();
    const std::uint64_t first = lowest == 0 ? 0 : 1;
    const bool numbers_fit = found > 0 && highest != kAbsent && highest - first < nodes;
    const bool nodes_fit = numbers_fit || nodes == builder_.node_count();
    const bool certain = builder_.options().first_row == FirstRow::kCounts;
    // An arc joins two nodes, so a number of rows that is no node gives a header away, even in a cut-off
    // file.
    const bool nearly =
        nodes_fit && found > 0 &&
        ((rows > found ? rows - found : found - rows) <= found / 20 || (rows > 2 * highest && rows > found));
    if (certain || (nodes_fit && rows == found && found > 0)) {
      if (!certain && layout_.width == 2 && nodes <= highest + 1 && rows <= highest &&
          nodes != builder_.node_count())
        ambiguous(row, nodes, rows);
      if (numbers_fit) builder_.add_numbered_nodes(first, nodes, row.line);
    } else if (nearly || layout_.width != 2 || nodes > std::max<std::uint64_t>(kMaxNodes, highest) * 100) {
      ambiguous(row, nodes, rows);
    } else {
      add(row.fields, row.line);
    }
  }

  [[noreturn]] void ambiguous(const Row& row, std::uint64_t nodes, std::uint64_t rows) const {
    builder_.refuse(
        row.line,
        fmt::format("this row may declare {} nodes and {} rows, or be an arc; the rest of the file has {} "
                    "nodes and {} rows. If the file is whole, give --first-row counts or --first-row arc.",
                    nodes, rows, builder_.node_count(), builder_.row_count()));
  }

  void add(std::span<const std::string_view> fields, std::size_t line) {
    const auto field = [fields](std::size_t column) { return column < fields.size() ? fields[column] : ""; };
    const bool has_dictionary = field(2).starts_with('{');
    if (field(layout_.tail).empty() || field(layout_.head).empty()) {
      builder_.refuse(line, fmt::format("a row needs two nodes, but this one has only {}",
                                        in_quotes(fmt::to_string(fmt::join(fields, " ")))));
    }
    if (layout_.named ? fields.size() > layout_.width : fields.size() != layout_.width) {
      builder_.refuse(line, fmt::format("this row has {} fields, but the table has {}. Quote any name or "
                                        "number that holds the separator.",
                                        fields.size(), layout_.width));
    }
    if (layout_.type != kAbsent) read_type(lower_case(field(layout_.type)), line);
    const NodeId tail = builder_.node(fields[layout_.tail]);
    builder_.add_row(tail, builder_.node(fields[layout_.head]),
                     has_dictionary ? dictionary_value(fields[2], builder_, line) : field(layout_.value),
                     line);
  }

  void read_type(const std::string& type, std::size_t line) {
    if (type != "directed" && type != "undirected") return;
    if (!type_.empty() && type != type_)
      builder_.refuse(line, "the file mixes directed and undirected rows. Write each link as two arcs.");
    type_ = type;
    builder_.declare(type == "directed" ? Orientation::kDirected : Orientation::kUndirected);
  }

  Rows rows_;
  GraphBuilder& builder_;
  std::vector<Row> top_;
  Layout layout_;
  std::optional<Row> counts_;
  std::uint64_t promised_rows_ = 0;
  std::string type_;
};

}  // namespace

void parse_edge_list(std::string_view text, GraphBuilder& builder) {
  EdgeListParser(text, builder).parse();
}

}  // namespace oim
