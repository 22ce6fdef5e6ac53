#pragma once

#include <memory>

#include "oim/diffusion/world_block.hpp"

namespace oim {

/// A block for each thread of a parallel loop, made on first use.
class ScratchBlocks {
 public:
  explicit ScratchBlocks(const Graph& graph);
  ~ScratchBlocks();

  /// The calling thread's block, as that thread left it.
  WorldBlock& own();

  /// The same with new worlds.
  WorldBlock& draw(Weights weights, Key key);

  std::uint64_t work() const;

 private:
  struct ByThread;
  std::unique_ptr<ByThread> blocks_;
};

}  // namespace oim
