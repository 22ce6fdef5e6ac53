// Breadth-first search in 256 worlds at once (after Then et al., VLDB 2014, who share one search among many
// sources). A node passes on the worlds that newly reached it, masked by each arc's coins. While few nodes
// are active they wait in a queue; while many are, sweeping all nodes in order is cheaper, since an arc then
// costs one AND and one OR.
#include "diffusion/world_search.hpp"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "diffusion/world_search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace oim::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kWords = kWorldsPerBlock / 64;
constexpr hn::CappedTag<std::uint64_t, kWords> kTag;

HWY_INLINE auto load(const WorldMask& mask, std::size_t word) {
  return hn::Load(kTag, &mask.words[word]);
}

HWY_INLINE bool differ(const WorldMask& first, const WorldMask& second) {
  bool same = true;
  for (std::size_t word = 0; word < kWords; word += hn::Lanes(kTag)) {
    same &= hn::AllTrue(kTag, hn::Eq(load(first, word), load(second, word)));
  }
  return !same;
}

HWY_INLINE void offer(WorldMask& offered, const WorldMask& worlds, const WorldMask& coins) {
  for (std::size_t word = 0; word < kWords; word += hn::Lanes(kTag)) {
    hn::Store(hn::OrAnd(load(offered, word), load(worlds, word), load(coins, word)), kTag,
              &offered.words[word]);
  }
}

HWY_INLINE std::uint32_t count_new(const WorldMask& now, const WorldMask& before) {
  std::size_t count = 0;
  for (std::size_t word = 0; word < kWords; ++word)
    count += hwy::PopCount(now.words[word] & ~before.words[word]);
  return static_cast<std::uint32_t>(count);
}

// Passes on the worlds that newly reached `node`, and calls offered() for each neighbour.
template <class Offered>
HWY_INLINE void expand(Search& search, NodeId node, Offered offered) {
  Search::NodeState& state = search.nodes[node];
  search.found_nodes[search.found_count] = node;
  search.found_count += differ(state.expanded, search.settled[node]) ? 0 : 1;
  WorldMask worlds;
  for (std::size_t word = 0; word < kWords; word += hn::Lanes(kTag)) {
    const auto reached = load(state.offered, word);
    hn::Store(hn::AndNot(load(state.expanded, word), reached), kTag, &worlds.words[word]);
    hn::Store(reached, kTag, &state.expanded.words[word]);
  }
  const auto neighbours = search.adjacency.neighbours(node);
  const WorldMask* coins = search.coins_at(node);
  Search::NodeState* const nodes = search.nodes;
  for (const NodeId neighbour : neighbours) {
    offer(nodes[neighbour].offered, worlds, *coins++);
    offered(neighbour, nodes[neighbour]);
  }
  search.arcs_examined += neighbours.size() + 1;
}

void drain_queue(Search& search) {
  std::uint8_t* const queued = search.queued;
  NodeId* const next_queue = search.next_queue;
  std::size_t next_size = 0;
  for (const NodeId node : std::span(search.queue, search.queue_size)) {
    queued[node] = 0;
    expand(search, node, [&](NodeId neighbour, const Search::NodeState& state) HWY_ATTR {
      const std::uint8_t waiting = differ(state.offered, state.expanded) ? 1 : 0;
      next_queue[next_size] = neighbour;
      next_size += waiting - queued[neighbour];  // a queued node is always waiting
      queued[neighbour] = waiting;
    });
  }
  std::swap(search.queue, search.next_queue);
  search.queue_size = next_size;
}

void sweep_while_busy(Search& search, NodeId node_count, std::size_t busy) {
  for (const NodeId node : std::span(search.queue, search.queue_size)) search.queued[node] = 0;
  for (std::size_t active = busy + 1; active > busy;) {
    active = 0;
    for (NodeId node = 0; node < node_count; ++node) {
      if (!differ(search.nodes[node].offered, search.nodes[node].expanded)) continue;
      expand(search, node, [](NodeId, const Search::NodeState&) {});
      ++active;
    }
  }
  search.queue_size = 0;
  for (NodeId node = 0; node < node_count; ++node) {
    search.queued[node] = differ(search.nodes[node].offered, search.nodes[node].expanded) ? 1 : 0;
    search.queue[search.queue_size] = node;
    search.queue_size += search.queued[node];
  }
}

std::uint64_t search_to_end(Search& search) {
  const auto node_count = static_cast<NodeId>(search.adjacency.first.size() - 1);
  const std::size_t busy = node_count / 32 + 4;
  while (search.queue_size > 0) {
    if (search.queue_size > 2 * busy) sweep_while_busy(search, node_count, busy);
    drain_queue(search);
  }
  std::uint64_t pairs = 0;
  for (const NodeId node : std::span(search.found_nodes, search.found_count)) {
    pairs += count_new(search.nodes[node].expanded, search.settled[node]);
  }
  return pairs;
}

void count_worlds(std::span<const NodeId> found, const Search::NodeState* nodes, const WorldMask* settled,
                  std::uint32_t* counts) {
  for (const NodeId node : found) counts[node] += count_new(nodes[node].expanded, settled[node]);
}

std::uint64_t sum_digits(std::span<const WorldMask> digits, const WorldMask& worlds) {
  const WorldMask others = WorldMask::all().without(worlds);
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < digits.size(); ++i) sum += std::uint64_t{count_new(digits[i], others)} << i;
  return sum;
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oim {

HWY_EXPORT(search_to_end);
HWY_EXPORT(count_worlds);
HWY_EXPORT(sum_digits);

std::uint64_t run_search(Search& search) {
  return HWY_DYNAMIC_DISPATCH(search_to_end)(search);
}

void count_found_worlds(std::span<const NodeId> found, const Search::NodeState* nodes,
                        const WorldMask* settled, std::uint32_t* counts) {
  HWY_DYNAMIC_DISPATCH(count_worlds)(found, nodes, settled, counts);
}

std::uint64_t weighted_popcount(std::span<const WorldMask> digits, const WorldMask& worlds) {
  return HWY_DYNAMIC_DISPATCH(sum_digits)(digits, worlds);
}

}  // namespace oim
#endif
