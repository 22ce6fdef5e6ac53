#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace oim {

using NodeId = std::uint32_t;
using ArcId = std::uint32_t;

/// Distinct nodes that start a cascade; the paper's S, of size K.
using Seeds = std::vector<NodeId>;

/// A probability for each arc, by ArcId; the paper's w.
using Weights = std::span<const double>;

inline constexpr std::uint32_t kMaxNodes = 50'000'000;
inline constexpr std::uint32_t kMaxArcs = 500'000'000;

struct Arc {
  NodeId tail;
  NodeId head;

  bool operator==(const Arc&) const = default;
};

enum class Direction : std::uint8_t { kForward, kBackward };

/// The arcs at each node in one direction. Those of `node` stand at first[node] .. first[node + 1].
struct Adjacency {
  std::vector<std::uint32_t> first;
  std::vector<NodeId> neighbour;
  std::vector<ArcId> arc;

  std::uint32_t degree(NodeId node) const { return first[node + 1] - first[node]; }
  std::span<const NodeId> neighbours(NodeId node) const {
    return {neighbour.data() + first[node], degree(node)};
  }
  std::span<const ArcId> arcs(NodeId node) const { return {arc.data() + first[node], degree(node)}; }
};

/// A directed graph without self-loops or repeats. Arcs are numbered in order of (tail, head).
class Graph {
 public:
  /// Drops self-loops and merges repeats. Without `names`, nodes are called "1", "2", ...
  Graph(NodeId node_count, std::span<const Arc> arcs, std::vector<std::string> names = {});

  NodeId node_count() const { return static_cast<NodeId>(out_.first.size() - 1); }
  ArcId arc_count() const { return static_cast<ArcId>(tails_.size()); }
  NodeId tail(ArcId arc) const { return tails_[arc]; }
  NodeId head(ArcId arc) const { return out_.neighbour[arc]; }

  const Adjacency& out() const { return out_; }
  const Adjacency& in() const { return in_; }
  const Adjacency& along(Direction direction) const { return direction == Direction::kForward ? out_ : in_; }

  std::optional<ArcId> find_arc(NodeId tail, NodeId head) const;

  std::string name(NodeId node) const { return names_.empty() ? std::to_string(node + 1) : names_[node]; }
  std::vector<std::string> names(std::span<const NodeId> nodes) const;

 private:
  Adjacency out_;
  Adjacency in_;
  std::vector<NodeId> tails_;
  std::vector<std::string> names_;
};

/// Adds the reverse of every arc.
std::vector<Arc> both_ways(std::vector<Arc> links);

}  // namespace oim
