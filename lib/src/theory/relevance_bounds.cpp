// Arc (a, b) is relevant to v if there are disjoint paths from a seed to a and from b to v. Fixing the first
// path and searching from b around it gives a floor. Searching from b around a alone gives a ceiling.
// Either way one search serves 256 arcs, each in a world of its own.
#include "theory/relevance_bounds.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "oim/core/parallel.hpp"
#include "oim/diffusion/scratch_blocks.hpp"
#include "oim/graph/structure.hpp"

namespace oim {
namespace {

std::size_t affordable_arcs(const Graph& graph) {
  constexpr double kMostSteps = 4e8;
  return kWorldsPerBlock *
         (1 + static_cast<std::size_t>(kMostSteps / (graph.arc_count() + graph.node_count())));
}

/// Raises counts[arc] to the number of nodes that the arc's head reaches around `always_closed` and around
/// the path that path_to_tail(arc) returns. An empty path skips the arc.
void count_reach(const Graph& graph, std::span<const ArcId> arcs, std::span<const NodeId> always_closed,
                 const std::function<Seeds(ArcId)>& path_to_tail, std::span<std::uint32_t> counts) {
  const std::vector<double> certain(graph.arc_count(), 1);
  ScratchBlocks blocks(graph);
  parallel_ranges(arcs.size(), kWorldsPerBlock, [&](std::size_t begin, std::size_t end) {
    WorldBlock& block = blocks.draw(certain, Key(0));
    for (const NodeId node : always_closed) block.close(node);
    std::vector<std::pair<NodeId, WorldMask>> starts;
    for (std::size_t index = begin; index < end; ++index) {
      WorldMask world{};
      world.set(index - begin);
      const Seeds path = path_to_tail(arcs[index]);
      for (const NodeId node : path) block.close(node, world);
      if (!path.empty()) starts.emplace_back(graph.head(arcs[index]), world);
    }
    for (const auto& [node, world] : starts) block.start_at(node, world);
    block.search(Direction::kForward);
    const PerWorld found = block.found_per_world();
    for (std::size_t index = begin; index < end; ++index)
      counts[arcs[index]] = std::max(counts[arcs[index]], found[index - begin]);
  });
}

/// Short paths from the seeds: a search that takes its next node at random from the front of its queue.
class PathTree {
 public:
  PathTree(const Graph& graph, std::span<const NodeId> seeds, double disorder, Key key)
      : graph_(graph), parent_(graph.node_count(), kNone) {
    Stream stream(key);
    Seeds queue(seeds.begin(), seeds.end());
    for (const NodeId seed : seeds) parent_[seed] = seed;
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const auto choices = static_cast<std::size_t>(disorder * static_cast<double>(queue.size() - next - 1));
      std::swap(queue[next], queue[next + stream.below(choices + 1)]);
      for (const NodeId head : graph.out().neighbours(queue[next])) {
        if (parent_[head] != kNone) continue;
        parent_[head] = queue[next];
        queue.push_back(head);
      }
    }
  }

  /// A simple path from a seed to the arc's tail that avoids its head, last node first; empty if none is
  /// found.
  Seeds path_to_tail(ArcId arc) const {
    const NodeId tail = graph_.tail(arc);
    if (parent_[tail] == tail) return {tail};
    Seeds best;
    for (const NodeId before : graph_.in().neighbours(tail)) {
      Seeds path{tail};
      for (NodeId node = before; parent_[node] != kNone && node != tail && node != graph_.head(arc);
           node = parent_[node]) {
        path.push_back(node);
        if (parent_[node] != node) continue;
        if (before == parent_[tail]) return path;
        if (best.empty() || path.size() < best.size()) best = path;
        break;
      }
    }
    return best;
  }

 private:
  const Graph& graph_;
  std::vector<NodeId> parent_;
};

}  // namespace

std::vector<std::uint32_t> relevance_ceilings(const Graph& graph, std::size_t seed_count) {
  std::vector<std::uint32_t> ceilings(graph.arc_count());
  if (graph.arc_count() <= affordable_arcs(graph)) {
    count_reach(graph, graph.out().arc, {}, [&](ArcId arc) { return Seeds{graph.tail(arc)}; }, ceilings);
  } else {
    const Components parts = weak_components(graph);
    std::vector<std::uint32_t> sizes(parts.count);
    for (const std::uint32_t part : parts.part_of) ++sizes[part];
    for (ArcId arc = 0; arc < graph.arc_count(); ++arc)
      ceilings[arc] = sizes[parts.part_of[graph.tail(arc)]] - 1;
  }
  for (std::uint32_t& ceiling : ceilings)
    ceiling = std::min(ceiling, graph.node_count() - static_cast<std::uint32_t>(seed_count));
  return ceilings;
}

std::vector<std::uint32_t> relevance_floors(const Graph& graph, std::span<const NodeId> seeds,
                                            std::span<const double> priority, Key key) {
  constexpr int kTrees = 4;
  std::vector<ArcId> arcs = graph.out().arc;
  if (arcs.size() > affordable_arcs(graph)) {
    std::ranges::stable_sort(arcs, std::greater(), [&](ArcId arc) { return priority[graph.tail(arc)]; });
    arcs.resize(affordable_arcs(graph));
  }
  std::vector<std::uint32_t> floors(graph.arc_count());
  for (int attempt = 0; attempt < kTrees && !arcs.empty(); ++attempt) {
    const PathTree tree(graph, seeds, attempt == 0 ? 0 : 1, key.with(attempt));
    count_reach(graph, arcs, seeds, [&](ArcId arc) { return tree.path_to_tail(arc); }, floors);
    const double good_enough = 0.98 * std::ranges::max(floors);
    std::erase_if(arcs, [&](ArcId arc) { return floors[arc] > good_enough; });
  }
  return floors;
}

}  // namespace oim
