#include "oim/oracle/world_sample.hpp"

#include <algorithm>
#include <atomic>

#include "oim/core/parallel.hpp"

namespace oim {

std::size_t WorldSample::most_blocks(const Graph& graph) {
  return std::max<std::size_t>(1, (std::size_t{2} << 30) / WorldBlock::footprint(graph));
}

void WorldSample::draw(Weights weights, std::size_t block_count, Key key) {
  while (blocks_.size() < block_count) blocks_.emplace_back(graph_);
  block_count_ = block_count;
  for_each_block([&](WorldBlock& block, std::size_t index) { block.draw(weights, key.with(index)); });
}

void WorldSample::for_each_block(const std::function<void(WorldBlock&, std::size_t)>& body) {
  parallel_for(block_count_, block_count_ * graph_.arc_count(),
               [&](std::size_t index) { body(blocks_[index], index); });
}

double WorldSample::gain(NodeId node) {
  std::atomic<std::uint64_t> pairs = 0;
  for_each_block([&](WorldBlock& block, std::size_t) {
    pairs += block.search_from({&node, 1});
    block.forget();
  });
  return static_cast<double>(pairs) / static_cast<double>(world_count());
}

void WorldSample::take(NodeId node) {
  for_each_block([&](WorldBlock& block, std::size_t) {
    block.search_from({&node, 1});
    block.settle();
  });
}

std::uint64_t WorldSample::work() const {
  std::uint64_t total = 0;
  for (const WorldBlock& block : blocks_) total += block.work();
  return total;
}

}  // namespace oim
