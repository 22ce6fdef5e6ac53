#include "oim/graph/generators.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_set>
#include <utility>

namespace oim {
namespace {

using Links = std::vector<Arc>;

constexpr std::array<SpecForm, 11> kForms{{
    {"bar", "L", "node i joined to i+1 for odd i"},
    {"star", "L", "node 1 joined to all others"},
    {"ray", "L", "ceil(sqrt(L-1)) paths of near-equal length that leave node 1"},
    {"grid", "L", "a square four-neighbour lattice; L is a square"},
    {"line", "L", "one path"},
    {"tree", "L", "uniformly random among labelled trees"},
    {"complete", "L", "all pairs joined"},
    {"erdos-renyi", "L,LINKS", "LINKS links, uniformly random"},
    {"clustered", "L,LINKS[,TRIANGLES]",
     "preferential attachment that closes a triangle with probability TRIANGLES, 0.5 unless given "
     "(Holme and Kim, 2002)"},
    {"communities", "L,SIZE,DEGREE,BRIDGES",
     "groups of SIZE nodes with DEGREE random links a node, and BRIDGES random links among all"},
    {"citations", "L,CITED",
     "directed, without cycles: each node points at CITED older ones, by preferential attachment"},
}};

// Joins each node from the second on to the earlier node that `parent` names.
template <class Parent>
Links attach_each(NodeId nodes, Parent parent) {
  Links links;
  for (NodeId node = 1; node < nodes; ++node) links.push_back({parent(node), node});
  return links;
}

Links bar(NodeId nodes) {
  Links links;
  for (NodeId node = 1; node < nodes; node += 2) links.push_back({node - 1, node});
  return links;
}

Links ray(NodeId nodes) {
  const auto arms = static_cast<NodeId>(std::ceil(std::sqrt(nodes - 1)));
  return attach_each(nodes, [arms](NodeId node) { return node <= arms ? 0 : node - arms; });
}

Links grid(const Spec& spec, NodeId nodes) {
  const auto side = static_cast<NodeId>(std::lround(std::sqrt(nodes)));
  if (side * side != nodes) spec.refuse(fmt::format("a grid needs a square, such as {}", side * side));
  Links links;
  for (NodeId node = 0; node < nodes; ++node) {
    if (node % side > 0) links.push_back({node - 1, node});
    if (node >= side) links.push_back({node - side, node});
  }
  return links;
}

// The first entrances of a random walk on the complete graph form a uniform tree (Aldous, 1990; Broder,
// 1989).
Links random_tree(NodeId nodes, Stream& stream) {
  Links links;
  std::vector<bool> entered(nodes);
  NodeId node = 0;
  entered[node] = true;
  while (links.size() + 1 < nodes) {
    const NodeId next = stream.below(nodes);
    if (!entered[next]) links.push_back({node, next});
    entered[next] = true;
    node = next;
  }
  return links;
}

std::uint64_t pair_count(NodeId nodes) {
  return std::uint64_t{nodes} * (nodes - 1) / 2;
}

std::uint32_t most_links(NodeId nodes) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(pair_count(nodes), kMaxArcs / 2));
}

Links complete(const Spec& spec, NodeId nodes) {
  if (2 * pair_count(nodes) > kMaxArcs)
    spec.refuse(fmt::format("that is above the limit of {} arcs", kMaxArcs));
  Links links;
  for (NodeId node = 0; node < nodes; ++node) {
    for (NodeId earlier = 0; earlier < node; ++earlier) links.push_back({earlier, node});
  }
  return links;
}

Links erdos_renyi(NodeId nodes, std::size_t link_count, Stream& stream) {
  Links links;
  std::unordered_set<std::uint64_t> taken(link_count);
  while (links.size() < link_count) {
    const Arc link{stream.below(nodes), stream.below(nodes)};
    if (link.tail < link.head && taken.insert(std::uint64_t{link.tail} * nodes + link.head).second) {
      links.push_back(link);
    }
  }
  return links;
}

Links clustered(NodeId nodes, std::size_t link_count, double triangles, Stream& stream) {
  Links links;
  std::vector<std::vector<NodeId>> friends(nodes);
  std::vector<NodeId> last_suitor(nodes, 0);
  for (NodeId node = 1; node < nodes; ++node) {
    // An equal share of the links that are left, so that the total is exact.
    const std::size_t left = nodes - node;
    const std::size_t share = std::min<std::size_t>(node, (link_count - links.size() + left - 1) / left);
    const std::size_t earlier_links = links.size();
    const auto by_degree = [&] {
      if (earlier_links == 0) return NodeId{0};
      const std::uint32_t end = stream.below(2 * earlier_links);
      return end % 2 == 0 ? links[end / 2].tail : links[end / 2].head;
    };
    NodeId anchor = 0;
    while (friends[node].size() < share) {
      const bool close_triangle = !friends[node].empty() && stream.uniform() < triangles;
      NodeId target = close_triangle ? friends[anchor][stream.below(friends[anchor].size())] : node;
      if (target == node || last_suitor[target] == node) target = anchor = by_degree();
      if (last_suitor[target] == node) continue;
      last_suitor[target] = node;
      links.push_back({target, node});
      friends[target].push_back(node);
      friends[node].push_back(target);
    }
  }
  return links;
}

Links communities(const Spec& spec, NodeId nodes, Stream& stream) {
  const NodeId size = spec.count(1, 1, nodes);
  if (nodes % size != 0) spec.refuse("L must be a multiple of SIZE");
  const std::size_t inner_count =
      std::size_t{size} * spec.count(2, 0, std::min(size - 1, kMaxArcs / 2 / nodes)) / 2;
  Links links = erdos_renyi(nodes, spec.count(3, 0, most_links(nodes) / 2), stream);
  for (NodeId first = 0; first < nodes; first += size) {
    for (const Arc link : erdos_renyi(size, inner_count, stream))
      links.push_back({first + link.tail, first + link.head});
  }
  return links;
}

// A node draws as many citations as it makes and receives.
std::vector<Arc> citations(NodeId nodes, NodeId cited, Stream& stream) {
  std::vector<Arc> arcs;
  std::vector<NodeId> last_citer(nodes, 0);
  for (NodeId node = cited; node < nodes; ++node) {
    const std::size_t earlier = arcs.size();
    while (arcs.size() < earlier + cited) {
      const std::uint32_t end = stream.below(std::max<std::size_t>(cited, 2 * earlier));
      const NodeId target = earlier == 0 ? end : end % 2 == 0 ? arcs[end / 2].tail : arcs[end / 2].head;
      if (std::exchange(last_citer[target], node) != node) arcs.push_back({node, target});
    }
  }
  return arcs;
}

Links make_links(const Spec& spec, NodeId nodes, Stream& stream) {
  const std::string& name = spec.name();
  if (name == "bar") return bar(nodes);
  if (name == "star") return attach_each(nodes, [](NodeId) { return NodeId{0}; });
  if (name == "ray") return ray(nodes);
  if (name == "grid") return grid(spec, nodes);
  if (name == "line") return attach_each(nodes, [](NodeId node) { return node - 1; });
  if (name == "tree") return random_tree(nodes, stream);
  if (name == "complete") return complete(spec, nodes);
  if (name == "communities") return communities(spec, nodes, stream);
  const std::uint32_t link_count = spec.count(1, 0, most_links(nodes));
  if (name == "erdos-renyi") return erdos_renyi(nodes, link_count, stream);
  return clustered(nodes, link_count, spec.size() > 2 ? spec.probability(2) : 0.5, stream);
}

}  // namespace

std::span<const SpecForm> generator_forms() {
  return kForms;
}

Graph generate_graph(std::string_view spec_text, Key key) {
  const Spec spec(spec_text, kForms, "generator");
  const NodeId nodes = spec.count(0, 1, kMaxNodes);
  Stream stream(key.with("graph").with(spec.canonical()));
  if (spec.name() == "citations")
    return {nodes, citations(nodes, spec.count(1, 1, std::min(nodes, kMaxArcs / nodes)), stream)};
  return {nodes, both_ways(make_links(spec, nodes, stream))};
}

}  // namespace oim
