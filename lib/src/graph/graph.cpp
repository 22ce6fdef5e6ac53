#include "oim/graph/graph.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>

#include "oim/core/parallel.hpp"

namespace oim {
namespace {

// A stable counting sort: calls place(item, position) and returns where each node's items start.
template <class NodeOf, class Place>
std::vector<std::uint32_t> group_by_node(NodeId node_count, std::size_t item_count, NodeOf node_of,
                                         Place place) {
  std::vector<std::uint32_t> first(std::size_t{node_count} + 2, 0);
  for (std::size_t item = 0; item < item_count; ++item) ++first[node_of(item) + 2];
  std::partial_sum(first.begin(), first.end(), first.begin());
  // Each waits for memory, so the places of a batch are found before any is written to.
  std::array<std::uint32_t, 256> positions{};
  for (std::size_t start = 0; start < item_count; start += positions.size()) {
    const std::size_t count = std::min(positions.size(), item_count - start);
    for (std::size_t i = 0; i < count; ++i) positions[i] = first[node_of(start + i) + 1]++;
    for (std::size_t i = 0; i < count; ++i) place(start + i, positions[i]);
  }
  first.pop_back();
  return first;
}

}  // namespace

Graph::Graph(NodeId node_count, std::span<const Arc> arcs, std::vector<std::string> names)
    : names_(std::move(names)) {
  if (!names_.empty() && names_.size() != node_count)
    throw std::invalid_argument("one name a node is needed");
  if (std::ranges::any_of(arcs, [&](Arc arc) { return std::max(arc.tail, arc.head) >= node_count; })) {
    throw std::invalid_argument("an arc ends outside the graph");
  }
  std::vector<NodeId> heads(arcs.size());
  const auto first = group_by_node(
      node_count, arcs.size(), [&](std::size_t item) { return arcs[item].tail; },
      [&](std::size_t item, std::uint32_t position) { heads[position] = arcs[item].head; });
  parallel_ranges(node_count, 1 << 14, [&](std::size_t begin, std::size_t end) {
    for (std::size_t node = begin; node < end; ++node) {
      std::sort(heads.begin() + first[node], heads.begin() + first[node + 1]);
    }
  });

  out_.first.assign(std::size_t{node_count} + 1, 0);
  tails_.reserve(heads.size());
  for (NodeId node = 0; node < node_count; ++node) {
    NodeId previous = node;
    for (std::uint32_t position = first[node]; position < first[node + 1]; ++position) {
      if (heads[position] == node || heads[position] == previous) continue;
      previous = heads[tails_.size()] = heads[position];
      tails_.push_back(node);
    }
    out_.first[node + 1] = arc_count();
  }
  heads.resize(arc_count());
  out_.neighbour = std::move(heads);
  out_.arc.resize(arc_count());
  std::ranges::iota(out_.arc, 0);

  in_.neighbour.resize(arc_count());
  in_.arc.resize(arc_count());
  in_.first = group_by_node(
      node_count, arc_count(), [&](std::size_t arc) { return out_.neighbour[arc]; },
      [&](std::size_t arc, std::uint32_t position) {
        in_.neighbour[position] = tails_[arc];
        in_.arc[position] = static_cast<ArcId>(arc);
      });
}

std::optional<ArcId> Graph::find_arc(NodeId tail, NodeId head) const {
  // A binary search without a branch that would be hard to predict.
  ArcId arc = out_.first[tail];
  const std::uint32_t degree = out_.degree(tail);
  for (std::uint32_t left = degree; left > 1; left -= left / 2)
    arc += static_cast<ArcId>(out_.neighbour[arc + left / 2] <= head) * (left / 2);
  return degree > 0 && out_.neighbour[arc] == head ? std::optional(arc) : std::nullopt;
}

std::vector<std::string> Graph::names(std::span<const NodeId> nodes) const {
  std::vector<std::string> named;
  for (const NodeId node : nodes) named.push_back(name(node));
  return named;
}

std::vector<Arc> both_ways(std::vector<Arc> links) {
  const std::size_t count = links.size();
  links.reserve(2 * count);
  for (std::size_t i = 0; i < count; ++i) links.push_back({links[i].head, links[i].tail});
  return links;
}

}  // namespace oim
