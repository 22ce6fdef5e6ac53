// Breadth-first search in 256 worlds at once (after Then et al., VLDB 2014, who share one search among many
// sources). A node passes on the worlds that newly reached it, masked by each arc's coins. While few nodes
// are active they wait in a queue; while many are, sweeping all nodes in order is cheaper, since an arc then
// costs one AND and one OR.
#include "diffusion/world_search.hpp"

#include <utility>

#include "core/cache.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "diffusion/world_search.cpp"
#include <hwy/cache_control.h>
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

HWY_INLINE void offer(WorldMask& offered, const WorldMask& worlds, const std::uint8_t* coins) {
  for (std::size_t word = 0; word < kWords; word += hn::Lanes(kTag)) {
    const auto live = hn::LoadU(kTag, reinterpret_cast<const std::uint64_t*>(coins) + word);
    hn::Store(hn::OrAnd(load(offered, word), load(worlds, word), live), kTag, &offered.words[word]);
  }
}

HWY_INLINE std::uint32_t count_new(const WorldMask& now, const WorldMask& before) {
  std::size_t count = 0;
  for (std::size_t word = 0; word < kWords; ++word)
    count += hwy::PopCount(now.words[word] & ~before.words[word]);
  return static_cast<std::uint32_t>(count);
}

// Passes on the worlds that newly reached `node`, and calls on_offer() for each neighbour.
template <class Offered>
HWY_INLINE void expand(Search& search, NodeId node, Offered on_offer) {
  WorldMask* const offered = search.offered;
  WorldMask& expanded = search.expanded[node];
  search.found_nodes[search.found_count] = node;
  search.found_count += differ(expanded, search.settled[node]) ? 0 : 1;
  WorldMask worlds;
  for (std::size_t word = 0; word < kWords; word += hn::Lanes(kTag)) {
    const auto reached = load(offered[node], word);
    hn::Store(hn::AndNot(load(expanded, word), reached), kTag, &worlds.words[word]);
    hn::Store(reached, kTag, &expanded.words[word]);
  }
  const auto neighbours = search.adjacency.neighbours(node);
  const CoinCode* code = search.coins_at(node);
  const std::uint8_t* const patterns = search.patterns;
  for (const NodeId neighbour : neighbours) {
    offer(offered[neighbour], worlds, patterns + *code++);
    on_offer(neighbour);
  }
  search.arcs_examined += neighbours.size() + 1;
}

// Expands the nodes in order. Where the masks outgrow the cache, each node would wait for memory three times
// in a row, so its entries, its arcs and its neighbours' masks are asked for some nodes ahead.
template <class Fetch, class Expand>
HWY_INLINE void for_each_waiting(const Search& search, std::span<const NodeId> nodes, Fetch fetch,
                                 Expand visit) {
  constexpr std::size_t kAhead = 8;
  const Adjacency& adjacency = search.adjacency;
  if (!outgrows_cache(adjacency.first.size() - 1)) {
    for (const NodeId node : nodes) visit(node);
    return;
  }
  for (std::size_t step = 0; step < nodes.size() + 3 * kAhead; ++step) {
    // An index below 0 wraps around, and fails the test too.
    if (const std::size_t i = step; i < nodes.size()) {
      hwy::Prefetch(&adjacency.first[nodes[i]]);
      hwy::Prefetch(search.offered + nodes[i]);
      hwy::Prefetch(search.expanded + nodes[i]);
      hwy::Prefetch(search.settled + nodes[i]);
    }
    if (const std::size_t i = step - kAhead; i < nodes.size()) {
      hwy::Prefetch(adjacency.neighbour.data() + adjacency.first[nodes[i]]);
      hwy::Prefetch(search.coins.codes.data() + adjacency.first[nodes[i]]);
    }
    if (const std::size_t i = step - 2 * kAhead; i < nodes.size()) {
      for (const NodeId neighbour : adjacency.neighbours(nodes[i])) fetch(neighbour);
    }
    if (const std::size_t i = step - 3 * kAhead; i < nodes.size()) visit(nodes[i]);
  }
}

void drain_queue(Search& search) {
  std::uint8_t* const queued = search.queued;
  NodeId* const next_queue = search.next_queue;
  const WorldMask* const offered = search.offered;
  const WorldMask* const expanded = search.expanded;
  std::size_t next_size = 0;
  const auto fetch = [&](NodeId neighbour) HWY_ATTR {
    hwy::Prefetch(offered + neighbour);
    hwy::Prefetch(expanded + neighbour);
  };
  for_each_waiting(search, {search.queue, search.queue_size}, fetch, [&](NodeId node) HWY_ATTR {
    queued[node] = 0;
    expand(search, node, [&](NodeId neighbour) HWY_ATTR {
      const std::uint8_t waiting = differ(offered[neighbour], expanded[neighbour]) ? 1 : 0;
      next_queue[next_size] = neighbour;
      next_size += waiting - queued[neighbour];  // a queued node is always waiting
      queued[neighbour] = waiting;
    });
  });
  std::swap(search.queue, search.next_queue);
  search.queue_size = next_size;
}

// Lists the waiting nodes from `first` to `end`, without a branch that would be hard to predict.
HWY_INLINE std::size_t list_waiting(const Search& search, NodeId first, NodeId end, NodeId* list) {
  const WorldMask* const offered = search.offered;
  const WorldMask* const expanded = search.expanded;
  std::size_t size = 0;
  for (NodeId node = first; node < end; ++node) {
    list[size] = node;
    size += differ(offered[node], expanded[node]) ? 1 : 0;
  }
  return size;
}

void sweep_while_busy(Search& search, NodeId node_count, std::size_t busy) {
  const NodeId stretch = outgrows_cache(node_count) ? 4096 : 128;  // long enough to look ahead in
  const auto fetch = [&](NodeId neighbour) HWY_ATTR { hwy::Prefetch(search.offered + neighbour); };
  search.flip_all();
  for (const NodeId node : std::span(search.queue, search.queue_size)) search.queued[node] = 0;
  for (std::size_t active = busy + 1; active > busy;) {
    active = 0;
    for (NodeId first = 0; first < node_count; first += stretch) {
      const std::size_t count =
          list_waiting(search, first, std::min(node_count, first + stretch), search.queue);
      for_each_waiting(search, {search.queue, count}, fetch,
                       [&](NodeId node) HWY_ATTR { expand(search, node, [](NodeId) {}); });
      active += count;
    }
  }
  search.queue_size = list_waiting(search, 0, node_count, search.queue);
  for (const NodeId node : std::span(search.queue, search.queue_size)) search.queued[node] = 1;
}

std::uint64_t search_to_end(Search& search) {
  const auto node_count = static_cast<NodeId>(search.adjacency.first.size() - 1);
  const std::size_t busy = node_count / 24 + 4;
  while (search.queue_size > 0) {
    if (search.queue_size > 2 * busy) sweep_while_busy(search, node_count, busy);
    drain_queue(search);
  }
  std::uint64_t pairs = 0;
  for (const NodeId node : std::span(search.found_nodes, search.found_count))
    pairs += count_new(search.expanded[node], search.settled[node]);
  return pairs;
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oim {

HWY_EXPORT(search_to_end);

std::uint64_t run_search(Search& search) {
  return HWY_DYNAMIC_DISPATCH(search_to_end)(search);
}

}  // namespace oim
#endif
