#include "graph/formats/builder.hpp"

#include <fmt/format.h>
#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <ranges>
#include <utility>

#include "oim/core/error.hpp"
#include "oim/core/parallel.hpp"
#include "oim/core/rows.hpp"
#include "oim/core/text.hpp"
#include "oim/graph/structure.hpp"

namespace oim {
namespace {

constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

constexpr std::size_t kBatch = 128;  // of lookups, whose waits for memory overlap

// Each row's arc, or its reverse; kNone for a self-loop.
Buffer<ArcId> arcs_of(std::span<const Arc> rows, const Graph& graph, Direction direction) {
  const Adjacency& out = graph.out();
  const auto arc_of = [&](std::size_t row) {
    return direction == Direction::kForward ? rows[row] : Arc{rows[row].head, rows[row].tail};
  };
  Buffer<ArcId> arcs(rows.size());
  parallel_ranges(rows.size(), kBatch << 10, [&](std::size_t begin, std::size_t end) {
    for (std::size_t first = begin; first < end; first += kBatch) {
      const auto batch = std::views::iota(first, std::min(end, first + kBatch));
      for (const std::size_t row : batch) hwy::Prefetch(out.neighbour.data() + out.first[arc_of(row).tail]);
      for (const std::size_t row : batch)
        arcs[row] = graph.find_arc(arc_of(row).tail, arc_of(row).head).value_or(kNone);
    }
  });
  return arcs;
}

bool any_arc_has_its_reverse(const Graph& graph) {
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    const auto tails = graph.in().neighbours(node);
    const auto is_tail = [tails](NodeId head) { return std::ranges::binary_search(tails, head); };
    if (std::ranges::any_of(graph.out().neighbours(node), is_tail)) return true;
  }
  return false;
}

}  // namespace

void GraphBuilder::refuse(std::size_t line, std::string_view cause) const {
  throw InputError(file_, line, cause);
}

void GraphBuilder::check_declared_nodes(std::uint64_t count, std::size_t line) const {
  constexpr std::uint64_t kMostWithoutArcs = 1'000'000;
  if (count <= std::min<std::uint64_t>(kMaxNodes, kMostWithoutArcs + 4 * rows_.size())) return;
  refuse(line, fmt::format("{} nodes are declared for {} rows. The limits are {} nodes, and a million plus "
                           "four for each row.",
                           count, rows_.size(), kMaxNodes));
}

void GraphBuilder::add_numbered_nodes(std::uint64_t first, std::uint64_t count, std::size_t line) {
  check_declared_nodes(count, line);
  for (std::uint64_t number = first; number < first + count; ++number) names.add(std::to_string(number));
}

Arc GraphBuilder::defer(std::string_view tail, std::string_view head) {
  if (deferred_.size() == kBatch) flush();
  deferred_.push_back(tail);
  deferred_.push_back(head);
  return {};
}

void GraphBuilder::flush() {
  std::array<NodeId, kBatch> numbers{};
  names.add(deferred_, std::span(numbers).first(deferred_.size()));
  const auto rows = std::span(rows_).last(deferred_.size() / 2);
  for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = {numbers[2 * row], numbers[2 * row + 1]};
  deferred_.clear();
}

void GraphBuilder::add_row(Arc ends, std::string_view value, std::size_t line) {
  if (rows_.size() >= kMaxArcs / 2)
    refuse(line, fmt::format("the file is above the limit of {} rows", kMaxArcs / 2));
  if (declared_ == Orientation::kUndirected) {
    is_link_.resize(rows_.size());
    is_link_.push_back(true);
  }
  rows_.push_back(ends);
  lines_.push_back(static_cast<std::uint32_t>(line));
  if (value.empty()) return;
  const auto number = Rows::number(value);
  if (!number && !first_unreadable_) first_unreadable_.emplace(line, value);
  values_.resize(rows_.size() - 1, kMissing);
  values_.push_back(number.value_or(kMissing));
}

void GraphBuilder::add_row(Arc ends, std::span<const Attribute> attributes, std::size_t line) {
  std::string_view value;
  for (const Attribute& attribute : attributes) {
    if (claims_probabilities(attribute.name, line)) value = attribute.value;
  }
  add_row(ends, trim(value), line);
}

std::optional<std::size_t> GraphBuilder::probability_column(std::span<const std::string_view> columns,
                                                            std::size_t line) {
  std::optional<std::size_t> best;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const bool is_second = best && lower_case(columns[column]) == best_column_;
    if (is_second && options_.probabilities != Probabilities::kIgnored) {
      refuse(line,
             fmt::format("two columns are called {}. Pick one by its position, with --probability-column.",
                         in_quotes(columns[column])));
    }
    if (claims_probabilities(columns[column], line)) best = column;
  }
  return best;
}

void GraphBuilder::refuse_probability_column(std::string_view format) const {
  if (!options_.probability_column.empty())
    refuse(0, fmt::format("{} has no columns to pick from. Leave --probability-column out.", format));
}

// Higher is a better claim, and 0 is none.
int GraphBuilder::probability_rank(std::string_view column) const {
  if (!options_.probability_column.empty()) return column == lower_case(options_.probability_column) ? 3 : 0;
  if (column == "probability" || column == "prob" || column == "p") return 3;
  if (column == "weight") return 2;
  return column == "value" ? 1 : 0;
}

// A better claim than all before it voids what they gave.
bool GraphBuilder::claims_probabilities(std::string_view column, std::size_t line) {
  std::string name = lower_case(column);
  const int rank = probability_rank(name);
  if (rank == 0 || rank < best_rank_) return false;
  if (rank > best_rank_) {
    values_.clear();
    first_unreadable_.reset();
    best_rank_ = rank;
    best_column_ = std::move(name);
  } else if (name != best_column_ && options_.probabilities != Probabilities::kIgnored) {
    refuse(line,
           fmt::format("both {} and {} could hold the probabilities. Pick one with --probability-column.",
                       in_quotes(best_column_), in_quotes(column)));
  }
  return true;
}

// Where a file has both arcs and links, each link becomes two rows.
Orientation GraphBuilder::settle_direction() {
  const auto links = static_cast<std::size_t>(std::ranges::count(is_link_, true));
  if (links > 0) declared_ = links == rows_.size() ? Orientation::kUndirected : Orientation::kDirected;
  if (links == 0 && !rows_.empty() && declared_ == Orientation::kUndirected)
    declared_ = Orientation::kDirected;
  if (declared_ == Orientation::kUndirected && options_.orientation == Orientation::kDirected)
    refuse(0,
           "the file declares its links undirected, so it cannot be read as directed. Leave the option out.");
  const Orientation orientation =
      options_.orientation == Orientation::kUnstated ? declared_ : options_.orientation;
  if (orientation == Orientation::kUndirected) return orientation;
  if (links > 0 && !values_.empty()) values_.resize(rows_.size(), kMissing);
  for (std::size_t row = 0; row < is_link_.size(); ++row) {
    if (!is_link_[row] || rows_[row].tail == rows_[row].head) continue;
    rows_.push_back({rows_[row].head, rows_[row].tail});
    lines_.push_back(lines_[row]);
    if (!values_.empty()) values_.push_back(values_[row]);
  }
  return orientation;
}

// Empty if the column holds probabilities.
std::string GraphBuilder::why_no_weights() const {
  if (values_.empty()) {
    return options_.probability_column.empty() ? "it has no probability column"
                                               : "it has no column " + in_quotes(options_.probability_column);
  }
  if (options_.probabilities == Probabilities::kRequired) return "";
  if (std::ranges::all_of(values_, [](double value) { return std::isnan(value); })) {
    return "the column after the nodes has no numbers";
  }
  if (std::ranges::all_of(values_,
                          [](double value) { return std::isnan(value) || value == std::floor(value); })) {
    return "its column has whole numbers only, which may be counts or time stamps (the weights 'file' use it "
           "anyway)";
  }
  return "";
}

std::vector<double> GraphBuilder::place_weights(const Graph& graph, bool undirected) const {
  if (first_unreadable_) {
    refuse(first_unreadable_->first,
           fmt::format("the probability {} is not a number", in_quotes(first_unreadable_->second)));
  }
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    const double value = row < values_.size() ? values_[row] : kMissing;
    if (std::isnan(value)) refuse(lines_[row], "this row has no probability, though others have");
    if (value < 0 || value > 1) {
      refuse(lines_[row],
             fmt::format("the probability {} is outside [0, 1]. If the column holds something else, "
                         "choose a weight model, such as wc.",
                         value));
    }
  }
  std::vector<double> weights(graph.arc_count(), kMissing);
  for (const Direction direction : {Direction::kForward, Direction::kBackward}) {
    if (direction == Direction::kBackward && !undirected) break;
    const Buffer<ArcId> arcs = arcs_of(rows_, graph, direction);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (arcs[row] == kNone) continue;
      const double other = std::exchange(weights[arcs[row]], values_[row]);
      if (std::isnan(other) || other == values_[row]) continue;
      refuse(lines_[row], fmt::format("{} to {} has the probability {} here and {} in another row. Keep one.",
                                      in_quotes(graph.name(rows_[row].tail)),
                                      in_quotes(graph.name(rows_[row].head)), values_[row], other));
    }
  }
  return weights;
}

GraphFile GraphBuilder::finish(std::string format) {
  if (names.size() == 0) refuse(0, "the file has no nodes and no arcs");
  NodeNames::Settled nodes = names.settle();
  for (Arc& row : rows_) row = {nodes.node_of[row.tail], nodes.node_of[row.head]};
  const Orientation orientation = settle_direction();
  const bool undirected = orientation == Orientation::kUndirected;
  const auto count = static_cast<NodeId>(nodes.names.size());
  GraphFile file{.graph = undirected
                              ? Graph(count, both_ways({std::from_range, rows_}), std::move(nodes.names))
                              : Graph(count, rows_, std::move(nodes.names)),
                 .format = std::move(format),
                 .undirected = undirected,
                 .why_no_weights = why_no_weights(),
                 .notice = std::move(nodes.notice)};
  file.self_loops = std::ranges::count_if(rows_, [](Arc row) { return row.tail == row.head; });
  file.repeats = rows_.size() - file.self_loops - file.graph.arc_count() / (undirected ? 2 : 1);
  if (!file.why_no_weights.empty() &&
      (options_.probabilities == Probabilities::kRequired || !options_.probability_column.empty())) {
    refuse(0, "the file's own probabilities were asked for, but " + file.why_no_weights);
  }
  if (file.why_no_weights.empty() && options_.probabilities != Probabilities::kIgnored) {
    file.weights = place_weights(file.graph, undirected);
  }
  const bool has_probabilities =
      file.why_no_weights.empty() &&
      std::ranges::all_of(values_, [](double value) { return value >= 0 && value <= 1; });
  file.direction_in_doubt = orientation == Orientation::kUnstated && !has_probabilities &&
                            file.graph.arc_count() > 0 && !any_arc_has_its_reverse(file.graph);
  return file;
}

}  // namespace oim
