#include "oim/diffusion/scratch_blocks.hpp"

#include <tbb/enumerable_thread_specific.h>

namespace oim {

struct ScratchBlocks::ByThread : tbb::enumerable_thread_specific<WorldBlock> {
  using enumerable_thread_specific::enumerable_thread_specific;
};

ScratchBlocks::ScratchBlocks(const Graph& graph)
    : blocks_(std::make_unique<ByThread>([&graph] { return WorldBlock(graph); })) {}

ScratchBlocks::~ScratchBlocks() = default;

WorldBlock& ScratchBlocks::own() {
  return blocks_->local();
}

WorldBlock& ScratchBlocks::draw(Weights weights, Key key) {
  WorldBlock& block = own();
  block.draw(weights, key);
  return block;
}

std::uint64_t ScratchBlocks::work() const {
  std::uint64_t total = 0;
  for (const WorldBlock& block : *blocks_) total += block.work();
  return total;
}

}  // namespace oim
