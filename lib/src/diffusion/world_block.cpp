#include "oim/diffusion/world_block.hpp"

#include <algorithm>

#include "diffusion/world_search.hpp"

namespace oim {

void WorldCounts::add(WorldMask worlds) {
  for (WorldMask& digit : digits_) {
    for (std::size_t i = 0; i < worlds.words.size(); ++i) {
      const std::uint64_t carry = digit.words[i] & worlds.words[i];
      digit.words[i] ^= worlds.words[i];
      worlds.words[i] = carry;
    }
  }
  if (worlds.any()) digits_.push_back(worlds);
}

std::uint32_t WorldCounts::in(std::size_t world) const {
  std::uint32_t count = 0;
  for (std::size_t i = 0; i < digits_.size(); ++i) count |= (digits_[i].test(world) ? 1U : 0U) << i;
  return count;
}

std::uint64_t WorldCounts::sum_over(const WorldMask& worlds) const {
  return weighted_popcount(digits_, worlds);
}

Search::Search(WorldBlock& block, Direction direction)
    : block(block),
      adjacency(block.graph_->along(direction)),
      coins(block.coins_[static_cast<std::size_t>(direction)]),
      nodes(block.nodes_.data()),
      settled(block.settled_.data()),
      queued(block.queued_.data()),
      queue(block.queue_.data()),
      next_queue(block.next_queue_.data()),
      found_nodes(block.found_nodes_.data()),
      queue_size(block.queue_size_),
      found_count(block.found_count_) {
  if (coins.first_mask.empty()) {
    coins.first_mask.assign(block.graph_->node_count(), kNone);
    coins.masks.resize(block.graph_->arc_count());
  }
}

void Search::flip(NodeId node) {
  const auto arcs = adjacency.arcs(node);
  flip_coins(block.weights_, arcs, block.key_, coins.masks.data() + coins.used);
  coins.first_mask[node] = coins.used;
  coins.used += static_cast<std::uint32_t>(arcs.size());
  arcs_examined += arcs.size();
}

// The lists have one spare place, as the kernel writes a node before it decides whether to keep it.
WorldBlock::WorldBlock(const Graph& graph)
    : graph_(&graph),
      nodes_(graph.node_count(), NodeState{}),
      settled_(graph.node_count(), WorldMask{}),
      queue_(graph.node_count() + 1),
      next_queue_(graph.node_count() + 1),
      queued_(graph.node_count()),
      found_nodes_(graph.node_count() + 1) {}

std::size_t WorldBlock::footprint(const Graph& graph) {
  return sizeof(WorldMask) * (2 * std::size_t{graph.arc_count()} + 4 * std::size_t{graph.node_count()});
}

void WorldBlock::draw(Weights weights, Key key) {
  weights_ = weights;
  key_ = key;
  for (Coins& coins : coins_) {
    std::ranges::fill(coins.first_mask, kNone);
    coins.used = 0;
  }
  unsettle();
}

void WorldBlock::close(NodeId node, const WorldMask& worlds) {
  settled_[node] |= worlds;
  nodes_[node] = {settled_[node], settled_[node]};
  any_settled_ = true;
}

void WorldBlock::unsettle() {
  forget();
  if (!any_settled_) return;
  std::ranges::fill(nodes_, NodeState{});
  std::ranges::fill(settled_, WorldMask{});
  any_settled_ = false;
}

void WorldBlock::start_at(NodeId node, const WorldMask& worlds) {
  NodeState& state = nodes_[node];
  state.offered |= worlds;
  if (queued_[node] != 0 || state.offered == state.expanded) return;
  queued_[node] = 1;
  queue_[queue_size_++] = node;
}

std::uint64_t WorldBlock::search(Direction direction) {
  Search search(*this, direction);
  const std::uint64_t pairs = run_search(search);
  queue_size_ = 0;
  found_count_ = search.found_count;
  work_ += search.arcs_examined;
  return pairs;
}

std::uint64_t WorldBlock::search_from(std::span<const NodeId> seeds) {
  for (const NodeId seed : seeds) start_at(seed);
  return search(Direction::kForward);
}

WorldCounts WorldBlock::found_per_world() const {
  WorldCounts counts;
  for (const NodeId node : found_nodes()) counts.add(found(node));
  return counts;
}

void WorldBlock::count_found(std::span<std::uint32_t> counts) const {
  count_found_worlds(found_nodes(), nodes_.data(), settled_.data(), counts.data());
}

void WorldBlock::settle() {
  for (const NodeId node : found_nodes()) settled_[node] = nodes_[node].expanded;
  found_count_ = 0;
  any_settled_ = true;
}

void WorldBlock::forget() {
  for (const NodeId node : found_nodes()) nodes_[node] = {settled_[node], settled_[node]};
  found_count_ = 0;
}

}  // namespace oim
