#include "oracle/sampled/hubs.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

namespace oim {
namespace {

// Measured costs, in entries of sets: of an arc that a few blocks search both ways, and of any new hub.
constexpr double kArcCost = 2;
constexpr double kHubCost = 4000;
constexpr std::size_t kHeavySet = 8;

// A good hub is in many heavy sets, and seldom fails to start a cascade.
NodeId heart_of(const NodeSet& set, std::span<const std::uint32_t> volumes, const Graph& graph,
                Weights weights, Key key) {
  const auto volume = [&](NodeId node) { return volumes[node]; };
  const std::uint32_t top = volume(std::ranges::max(set, {}, volume));
  std::tuple<double, std::uint64_t, NodeId> best;
  for (const NodeId node : set) {
    if (2 * volume(node) < top) continue;
    const auto own = weights.subspan(graph.out().first[node], graph.out().degree(node));
    best =
        std::max(best, {volume(node) * std::accumulate(own.begin(), own.end(), 1.0), key.bits(node), node});
  }
  return std::get<NodeId>(best);
}

}  // namespace

void append_heavy_sets(const SetBatch& batch, const WorldMask& slots, std::vector<NodeSet>& heavy) {
  std::array<std::size_t, kWorldsPerBlock> sizes{};
  for (const std::uint8_t slot : batch.slots) sizes[slot] += slots.test(slot) ? 1 : 0;
  std::array<std::size_t, kWorldsPerBlock> places{};
  for (std::size_t slot = 0; slot < kWorldsPerBlock; ++slot) {
    places[slot] = heavy.size();
    if (sizes[slot] >= kHeavySet) heavy.emplace_back().reserve(sizes[slot]);
  }
  for (std::size_t i = 0; i < batch.nodes.size(); ++i) {
    if (sizes[batch.slots[i]] >= kHeavySet) heavy[places[batch.slots[i]]].push_back(batch.nodes[i]);
  }
}

std::vector<NodeId> find_hubs(const Graph& graph, Weights weights, std::vector<NodeSet> sets, double growth,
                              std::size_t most, Key key) {
  std::ranges::stable_sort(sets, std::greater(), &NodeSet::size);
  std::vector<std::uint32_t> volumes(graph.node_count());
  for (const NodeSet& set : sets) {
    for (const NodeId node : set) volumes[node] += set.size();
  }
  std::vector<NodeId> hubs;
  std::vector<bool> counted(graph.node_count());
  while (hubs.size() < most && !sets.empty()) {
    const NodeId hub = heart_of(sets.front(), volumes, graph, weights, key);
    const double saving = growth * volumes[hub];
    double cost = kHubCost;
    if (saving < cost) break;
    std::erase_if(sets, [&](const NodeSet& set) {
      if (!std::ranges::contains(set, hub)) return false;
      for (const NodeId node : set) {
        volumes[node] -= set.size();
        cost += counted[node] ? 0 : kArcCost * graph.out().degree(node);
        counted[node] = true;
      }
      return true;
    });
    if (saving < cost) break;
    hubs.push_back(hub);
  }
  return hubs;
}

}  // namespace oim
