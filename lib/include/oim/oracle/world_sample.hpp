#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "oim/diffusion/world_block.hpp"
#include "oim/oracle/greedy.hpp"

namespace oim {

/// Blocks of sampled worlds, and the mean spread over them as an objective: taking a node settles all that it
/// reaches.
class WorldSample final : public Objective {
 public:
  explicit WorldSample(const Graph& graph) : graph_(graph) {}

  /// How many blocks of this graph fit in the memory that an oracle may use; at least one.
  static std::size_t most_blocks(const Graph& graph);

  /// New worlds, with nothing settled. `weights` must outlive their use.
  void draw(Weights weights, std::size_t block_count, Key key);

  double gain(NodeId node) override;
  void take(NodeId node) override;

  /// Runs body(block, its index) for all blocks, on several threads if that pays.
  void for_each_block(const std::function<void(WorldBlock&, std::size_t)>& body);

  std::span<const WorldBlock> blocks() const { return {blocks_.data(), block_count_}; }
  std::size_t world_count() const { return block_count_ * kWorldsPerBlock; }
  std::uint64_t work() const;

 private:
  const Graph& graph_;
  std::vector<WorldBlock> blocks_;
  std::size_t block_count_ = 0;
};

}  // namespace oim
