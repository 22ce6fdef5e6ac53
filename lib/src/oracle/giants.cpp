#include "oracle/giants.hpp"

#include <algorithm>
#include <numeric>

namespace oim {

std::optional<NodeId> Giants::find_hub(std::uint32_t sightings, Key key) {
  constexpr std::size_t kMostPasses = 16;
  constexpr double kDominance = 0.3;
  const std::size_t block_count = worlds_.blocks().size();
  std::vector<std::vector<std::uint32_t>> counts(block_count,
                                                 std::vector<std::uint32_t>(graph_.node_count()));
  std::vector<std::uint64_t> volumes(block_count);
  NodeId hub = 0;
  std::uint64_t seen = 0;
  for (std::size_t pass = 0; pass < kMostPasses && seen < sightings; ++pass) {
    worlds_.for_each_block([&](WorldBlock& block, std::size_t index) {
      block.forget();
      Stream roots(key.with(pass).with(index));
      for (std::size_t world = 0; world < kWorldsPerBlock; ++world) {
        WorldMask only{};
        only.set(world);
        block.start_at(roots.below(graph_.node_count()), only);
      }
      volumes[index] = block.search(Direction::kBackward);
      block.count_found(counts[index]);
    });
    seen = 0;
    for (NodeId node = 0; node < graph_.node_count(); ++node) {
      std::uint64_t count = 0;
      for (const auto& of_block : counts) count += of_block[node];
      if (count > seen || (count == seen && key.bits(node) > key.bits(hub))) hub = node;
      seen = std::max(seen, count);
    }
  }
  std::vector<std::uint64_t> hub_volumes(block_count);
  worlds_.for_each_block([&](WorldBlock& block, std::size_t index) {
    hub_volumes[index] = block.found_per_world().sum_over(block.found(hub));
    block.forget();
  });
  const auto sum = [](const auto& values) { return std::accumulate(values.begin(), values.end(), 0.0); };
  if (sum(hub_volumes) <= kDominance * sum(volumes)) return std::nullopt;
  return hub;
}

void Giants::contract(NodeId hub) {
  hubs_.push_back(hub);
  const std::size_t first = lumps_.size();
  lumps_.resize(first + worlds_.blocks().size());
  worlds_.for_each_block([&](WorldBlock& block, std::size_t index) {
    Lump& lump = lumps_[first + index];
    block.start_at(hub);
    block.search(Direction::kBackward);
    lump.row_of.assign(graph_.node_count(), 0);
    lump.reaching.reserve(block.found_nodes().size() + 1);
    lump.reaching.assign(1, WorldMask{});
    for (const NodeId node : block.found_nodes()) {
      lump.row_of[node] = static_cast<std::uint32_t>(lump.reaching.size());
      lump.reaching.push_back(block.found(node));
    }
    block.forget();
    block.search_from({&hub, 1});
    lump.sizes = block.found_per_world();
    block.settle();
  });
}

void Giants::reset() {
  hubs_.clear();
  lumps_.clear();
}

double Giants::gain(NodeId node) {
  if (lumps_.empty()) return 0;
  std::uint64_t pairs = 0;
  for (const Lump& lump : lumps_) {
    const WorldMask worlds = lump.reaching[lump.row_of[node]].without(lump.gained);
    if (worlds.any()) pairs += lump.sizes.sum_over(worlds);
  }
  return static_cast<double>(pairs) / static_cast<double>(worlds_.world_count());
}

void Giants::take(NodeId node) {
  for (Lump& lump : lumps_) lump.gained |= lump.reaching[lump.row_of[node]];
}

void Giants::clear() {
  for (Lump& lump : lumps_) lump.gained = WorldMask{};
}

}  // namespace oim
