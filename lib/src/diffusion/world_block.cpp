#include "oim/diffusion/world_block.hpp"

#include <algorithm>
#include <utility>

#include "diffusion/world_search.hpp"
#include "oim/core/parallel.hpp"

namespace oim {

Search::Search(WorldBlock& block, Direction direction)
    : block(block),
      adjacency(block.graph_->along(direction)),
      coins(block.coins_[std::to_underlying(direction)]),
      patterns(coin_patterns()),
      offered(block.offered_.data()),
      expanded(block.expanded_.data()),
      settled(block.settled_.data()),
      queued(block.queued_.data()),
      queue(block.queue_.data()),
      next_queue(block.next_queue_.data()),
      found_nodes(block.found_nodes_.data()),
      queue_size(block.queue_size_),
      found_count(block.found_count_) {
  coins.flipped.resize(block.graph_->node_count());
  coins.codes.resize(block.graph_->arc_count());
}

void Search::flip(NodeId node) {
  flip_coins(block.weights_, adjacency.arcs(node), block.key_, coins.codes.data() + adjacency.first[node]);
  coins.flipped[node] = 1;
  arcs_examined += adjacency.degree(node);
}

void Search::flip_all() {
  constexpr std::size_t kPiece = 2048;          // stays in the cache between the kernel's two passes
  constexpr std::size_t kShare = 512 * kPiece;  // a millisecond or so of one thread's work
  if (std::exchange(coins.all_flipped, true)) return;
  const std::span<const ArcId> arcs = adjacency.arc;
  parallel_ranges(arcs.size(), kShare, [&](std::size_t begin, std::size_t end) {
    for (std::size_t first = begin; first < end; first += kPiece) {
      flip_coins(block.weights_, arcs.subspan(first, std::min(kPiece, end - first)), block.key_,
                 coins.codes.data() + first);
    }
  });
  std::ranges::fill(coins.flipped, 1);
  arcs_examined += arcs.size() / 2;
}

// The lists have one spare place, as the kernel writes a node before it decides whether to keep it.
WorldBlock::WorldBlock(const Graph& graph)
    : graph_(&graph),
      offered_(graph.node_count(), WorldMask{}),
      expanded_(graph.node_count(), WorldMask{}),
      settled_(graph.node_count(), WorldMask{}),
      queue_(graph.node_count() + 1),
      next_queue_(graph.node_count() + 1),
      queued_(graph.node_count()),
      found_nodes_(graph.node_count() + 1) {}

std::size_t WorldBlock::footprint(const Graph& graph) {
  return 2 * sizeof(CoinCode) * graph.arc_count() + 4 * sizeof(WorldMask) * graph.node_count();
}

void WorldBlock::draw(Weights weights, Key key) {
  weights_ = weights;
  key_ = key;
  for (Coins& coins : coins_) {
    std::ranges::fill(coins.flipped, 0);
    coins.all_flipped = false;
  }
  unsettle();
}

void WorldBlock::close(NodeId node, const WorldMask& worlds) {
  offered_[node] = expanded_[node] = settled_[node] |= worlds;
  any_settled_ = true;
}

void WorldBlock::unsettle() {
  forget();
  if (!any_settled_) return;
  for (auto* masks : {&offered_, &expanded_, &settled_}) std::ranges::fill(*masks, WorldMask{});
  any_settled_ = false;
}

void WorldBlock::start_at(NodeId node, const WorldMask& worlds) {
  offered_[node] |= worlds;
  if (queued_[node] != 0 || offered_[node] == expanded_[node]) return;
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

void WorldBlock::append_found(NodesInWorlds& list) const {
  const std::size_t first = list.nodes.size();
  list.nodes.append_range(found_nodes());
  list.worlds.resize(list.nodes.size());
  for (std::size_t i = first; i < list.nodes.size(); ++i) list.worlds[i] = found(list.nodes[i]);
}

PerWorld WorldBlock::found_per_world() const {
  PerWorld counts{};
  std::array<WorldMask, 240> masks;
  for (std::size_t first = 0; first < found_count_; first += masks.size()) {
    const std::size_t size = std::min(masks.size(), found_count_ - first);
    for (std::size_t i = 0; i < size; ++i) masks[i] = found(found_nodes_[first + i]);
    add_per_world(std::span(masks).first(size), counts);
  }
  return counts;
}

void WorldBlock::settle() {
  for (const NodeId node : found_nodes()) settled_[node] = expanded_[node];
  found_count_ = 0;
  any_settled_ = true;
}

void WorldBlock::forget() {
  for (const NodeId node : found_nodes()) offered_[node] = expanded_[node] = settled_[node];
  found_count_ = 0;
}

}  // namespace oim
