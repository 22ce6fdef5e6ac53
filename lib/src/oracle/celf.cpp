#include "oim/oracle/celf.hpp"

#include <fmt/format.h>

#include <cmath>

#include "oim/core/error.hpp"

namespace oim {

Celf::Celf(const Graph& graph, std::size_t seed_count, double worlds)
    : Oracle(graph, seed_count), worlds_(graph) {
  const std::size_t most = WorldSample::most_blocks(graph) * kWorldsPerBlock;
  if (worlds > static_cast<double>(most)) {
    throw InputError(fmt::format(
        "celf can hold at most {} worlds of this graph, not {:.0f}. Lower its effort.", most, worlds));
  }
  block_count_ = static_cast<std::size_t>(std::max(1.0, std::ceil(worlds / kWorldsPerBlock)));
}

Seeds Celf::select(Weights weights, Key key) {
  worlds_.draw(weights, block_count_, key);
  // One block at a time keeps the first pass, which is most of the work, in the cache.
  std::vector<std::vector<std::uint64_t>> reached(block_count_);
  worlds_.for_each_block([&](WorldBlock& block, std::size_t index) {
    for (NodeId node = 0; node < graph().node_count(); ++node) {
      reached[index].push_back(block.search_from({&node, 1}));
      block.forget();
    }
  });
  std::vector<Pick> candidates;
  for (NodeId node = 0; node < graph().node_count(); ++node) {
    std::uint64_t pairs = 0;
    for (const auto& of_block : reached) pairs += of_block[node];
    candidates.push_back({node, static_cast<double>(pairs) / static_cast<double>(worlds_.world_count())});
  }
  return nodes_of(LazyGreedy(worlds_, std::move(candidates), key).take(seed_count()));
}

}  // namespace oim
