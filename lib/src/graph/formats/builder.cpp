#include "graph/formats/builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "oim/core/error.hpp"
#include "oim/core/rows.hpp"
#include "oim/core/text.hpp"
#include "oim/graph/structure.hpp"

namespace oim {
namespace {

constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();
constexpr std::uint64_t kNotANumber = std::numeric_limits<std::uint64_t>::max();

// "7" is the number 7, but "007" is a name of its own.
std::uint64_t as_number(std::string_view name) {
  return name.size() > 1 && name.front() == '0' ? kNotANumber : parse_count(name).value_or(kNotANumber);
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

NodeId GraphBuilder::node(std::string_view name) {
  constexpr std::uint64_t kSmallNumber = 1 << 25;
  const auto fresh = static_cast<NodeId>(names_.size());
  if (const std::uint64_t number = as_number(name); number < kSmallNumber) {
    if (number >= by_number_.size()) by_number_.resize(number + 1, kNone);
    if (by_number_[number] != kNone) return by_number_[number];
    names_.emplace_back(name);
    return by_number_[number] = fresh;
  }
  if (const auto known = by_name_.find(name); known != by_name_.end()) return known->second;
  if (fresh >= kMaxNodes) refuse(0, fmt::format("the graph is above the limit of {} nodes", kMaxNodes));
  by_name_.emplace(names_.emplace_back(name), fresh);
  return fresh;
}

void GraphBuilder::add_numbered_nodes(std::uint64_t first, std::uint64_t count, std::size_t line) {
  constexpr std::uint64_t kMostWithoutArcs = 1'000'000;
  if (count > std::min<std::uint64_t>(kMaxNodes, kMostWithoutArcs + 4 * rows_.size())) {
    refuse(line, fmt::format("{} nodes are declared for {} rows. The limits are {} nodes, and a million plus "
                             "four for each row.",
                             count, rows_.size(), kMaxNodes));
  }
  for (std::uint64_t number = first; number < first + count; ++number) node(std::to_string(number));
}

void GraphBuilder::add_row(NodeId tail, NodeId head, std::string_view value, std::size_t line) {
  if (rows_.size() >= kMaxArcs / 2)
    refuse(line, fmt::format("the file is above the limit of {} rows", kMaxArcs / 2));
  rows_.push_back({tail, head});
  lines_.push_back(static_cast<std::uint32_t>(line));
  if (value.empty()) return;
  const auto number = Rows::number(value);
  if (!number && !first_unreadable_) first_unreadable_.emplace(line, value);
  values_.resize(rows_.size(), kMissing);
  values_.back() = number.value_or(kMissing);
}

int GraphBuilder::probability_rank(std::string_view column) const {
  const std::string name = lower_case(column);
  if (!options_.probability_column.empty()) return name == lower_case(options_.probability_column) ? 3 : 0;
  if (name == "probability" || name == "prob" || name == "p") return 3;
  if (name == "weight") return 2;
  return name == "value" ? 1 : 0;
}

// Numbers come first, by size, then other names by their bytes.
std::vector<std::string> GraphBuilder::renumber_by_name() {
  std::vector<std::pair<std::uint64_t, NodeId>> order;
  for (NodeId node = 0; node < names_.size(); ++node) order.emplace_back(as_number(names_[node]), node);
  std::ranges::sort(order, [this](const auto& left, const auto& right) {
    return left.first != right.first ? left.first < right.first : names_[left.second] < names_[right.second];
  });
  std::vector<NodeId> new_id(order.size());
  std::vector<std::string> sorted;
  sorted.reserve(order.size());
  for (const auto& [number, node] : order) {
    new_id[node] = static_cast<NodeId>(sorted.size());
    sorted.push_back(std::move(names_[node]));
  }
  for (Arc& row : rows_) row = {new_id[row.tail], new_id[row.head]};
  return sorted;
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
  std::vector<double> weights(graph.arc_count(), kMissing);
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    const auto [tail, head] = rows_[row];
    const double value = row < values_.size() ? values_[row] : kMissing;
    if (std::isnan(value)) refuse(lines_[row], "this row has no probability, though others have");
    if (value < 0 || value > 1) {
      refuse(lines_[row],
             fmt::format("the probability {} is outside [0, 1]. If the column holds something else, "
                         "choose a weight model, such as wc.",
                         value));
    }
    for (const auto arc :
         {graph.find_arc(tail, head), undirected ? graph.find_arc(head, tail) : std::nullopt}) {
      if (!arc) continue;
      if (!std::isnan(weights[*arc]) && weights[*arc] != value) {
        refuse(lines_[row],
               fmt::format("{} to {} has the probability {} here and {} in an earlier row. Keep one.",
                           in_quotes(graph.name(tail)), in_quotes(graph.name(head)), value, weights[*arc]));
      }
      weights[*arc] = value;
    }
  }
  return weights;
}

GraphFile GraphBuilder::finish(std::string format) {
  if (names_.empty()) refuse(0, "the file has no nodes and no arcs");
  if (declared_ == Orientation::kUndirected && options_.orientation == Orientation::kDirected) {
    refuse(0,
           "the file declares its links undirected, so it cannot be read as directed. Leave the option out.");
  }
  const Orientation orientation =
      options_.orientation == Orientation::kUnstated ? declared_ : options_.orientation;
  const bool undirected = orientation == Orientation::kUndirected;
  const auto count = static_cast<NodeId>(names_.size());
  std::vector<std::string> names = renumber_by_name();
  GraphFile file{
      undirected ? Graph(count, both_ways(rows_), std::move(names)) : Graph(count, rows_, std::move(names)),
      std::nullopt, std::move(format)};
  file.undirected = undirected;
  file.self_loops = std::ranges::count_if(rows_, [](Arc row) { return row.tail == row.head; });
  file.repeats = rows_.size() - file.self_loops - file.graph.arc_count() / (undirected ? 2 : 1);
  file.why_no_weights = why_no_weights();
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
