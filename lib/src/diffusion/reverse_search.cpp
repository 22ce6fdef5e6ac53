// All sets of a batch grow in step, so that the work falls into long loops without unpredictable branches.
// Each member has a cursor that skips geometrically over its in-arcs, as in SUBSIM (Guo et al., SIGMOD 2020).
#include "diffusion/reverse_search.hpp"

#include <algorithm>
#include <utility>

#include "core/cache.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "diffusion/reverse_search.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "random/variates-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace oim::HWY_NAMESPACE {

template <class Item>
HWY_INLINE void make_room(Buffer<Item>& buffer, std::size_t size) {
  if (HWY_UNLIKELY(buffer.size() < size + kMostLanes)) buffer.resize(2 * size + 4096);
}

// The next `count` variates. They are made well ahead, since a batch ends in many short steps, each of which
// would otherwise wait for its logarithms.
HWY_INLINE const float* take_variates(ReverseSearch& search, std::size_t count, std::uint64_t key) {
  constexpr std::size_t kAhead = 128;
  if (search.variates_used + count > search.variates_made) {
    search.variates_used = 0;
    search.variates_made = (count + kAhead) / kMostLanes * kMostLanes;
    make_room(search.variates, search.variates_made);
    float* const variates = search.variates.data();
    const Words lanes = hn::Iota(kWords, 0);  // slow, so it stays out of the loop
    const std::size_t end = search.variates_made;
    // Two loops, as the processor overlaps short chains better than long ones.
    for (std::size_t i = 0; i < end; i += hn::Lanes(kFloats)) {
      hn::Store(uniform(hn::Add(lanes, hn::Set(kWords, static_cast<std::uint32_t>(i))), key), kFloats,
                variates + i);
    }
    for (std::size_t i = 0; i < end; i += hn::Lanes(kFloats))
      hn::Store(hn::Neg(log2(hn::Load(kFloats, variates + i))), kFloats, variates + i);
  }
  return search.variates.data() + std::exchange(search.variates_used, search.variates_used + count);
}

// Moves the `old_count` cursors, and a new one for each member from `first_new` on, to their next arc to try.
// Returns how many are still within their node.
HWY_INLINE std::size_t advance_cursors(ReverseSearch& search, std::size_t old_count, std::size_t first_new,
                                       std::uint64_t key) {
  const std::size_t size = search.size;
  const std::size_t count = old_count + size - first_new;
  make_room(search.cursors, count);
  const float* variate = take_variates(search, count, key);
  Cursor* const cursors = search.cursors.data();
  std::size_t kept = 0;
  const auto advance = [&](const Cursor& from) {
    const auto arc =
        from.next + static_cast<std::uint64_t>(static_cast<std::int64_t>(*variate++ * from.skip_scale));
    const bool within = arc < from.end;
    Cursor& moved = cursors[kept] = from;
    moved.next = static_cast<std::uint32_t>(arc) + 1;
    kept += within ? 1 : 0;
    return &moved;
  };
  for (const Cursor& old : std::span(cursors, old_count)) advance(old);
  const NodeId* const nodes = search.nodes.data();
  const std::uint8_t* const slots = search.slots.data();
  const Cursor* const starts = search.in_arcs->starts.data();
  for (std::size_t member = first_new; member < size; ++member)
    advance(starts[nodes[member]])->slot = slots[member];
  search.work += count;
  return kept;
}

// Appends the tail of each cursor's arc, if the arc is live.
template <InArcTable::Form Form>
HWY_INLINE void try_arcs(ReverseSearch& search, std::size_t count, Key key) {
  make_room(search.nodes, search.size + count);
  make_room(search.slots, search.size + count);
  NodeId* const nodes = search.nodes.data();
  std::uint8_t* const slots = search.slots.data();
  Cursor* const cursors = search.cursors.data();
  const InArcTable& table = *search.in_arcs;
  const NodeId* const tails = table.in->neighbour.data();
  const ArcId* const arcs = table.in->arc.data();
  const InArcTable::RankedArc* const ranked = table.ranked.data();
  const double* const weights = table.weights;
  const double flat_ceiling = table.flat_ceiling;
  std::size_t size = search.size;
  if (Form == InArcTable::Form::kFlat && outgrows_cache(table.starts.size())) {
    // A weight lies two loads away, and the address of the next store hangs on it.
    for (const Cursor& cursor : std::span(cursors, count)) {
      hwy::Prefetch(tails + cursor.next - 1);
      hwy::Prefetch(weights + arcs[cursor.next - 1]);
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    Cursor& cursor = cursors[i];
    const std::uint32_t arc = cursor.next - 1;
    slots[size] = static_cast<std::uint8_t>(cursor.slot);
    if constexpr (Form == InArcTable::Form::kEqual) {
      nodes[size++] = tails[arc];
    } else if constexpr (Form == InArcTable::Form::kFlat) {
      nodes[size] = tails[arc];
      size += key.uniform(i) * flat_ceiling < weights[arcs[arc]] ? 1 : 0;
    } else {
      const auto [tail, weight] = ranked[arc];
      nodes[size] = tail;
      size += key.uniform(i) * InArcTable::ceiling_of(cursor.rank) < weight ? 1 : 0;
      cursor.rank =
          static_cast<std::uint16_t>(InArcTable::rank_of(ranked[std::min(arc + 1, cursor.end - 1)].weight));
      cursor.skip_scale = table.skip_scales[cursor.rank];
    }
  }
  search.size = size;
}

// Drops the members from `first_new` on that their set has already, or may not take.
HWY_INLINE void admit(ReverseSearch& search, std::size_t first_new) {
  NodeId* const nodes = search.nodes.data();
  std::uint8_t* const slots = search.slots.data();
  WorldMask* const closed = search.closed;
  std::uint64_t* const tallies = search.tallies;
  const Cursor* const starts = search.in_arcs->starts.data();
  const std::size_t end = search.size;
  // Two passes, so that no store's address waits for a load that misses the cache.
  make_room(search.fresh, end - first_new);
  std::uint32_t* const fresh = search.fresh.data();
  for (std::size_t i = first_new; i < end; ++i) {
    const std::uint8_t slot = slots[i];
    const NodeId node = nodes[i];
    hwy::Prefetch(starts + node);  // for advance_cursors()
    std::uint64_t& word = closed[node].words[slot / 64];
    const std::uint64_t is_new = (~word >> (slot % 64)) & 1;
    word |= 1ULL << (slot % 64);
    tallies[node] += 1 + (is_new << 32);
    fresh[i - first_new] = static_cast<std::uint32_t>(is_new);
  }
  std::size_t size = first_new;
  for (std::size_t i = first_new; i < end; ++i) {
    nodes[size] = nodes[i];
    slots[size] = slots[i];
    size += fresh[i - first_new];
  }
  search.size = size;
}

// Returns how many cursors are left.
HWY_INLINE std::size_t stop_sets(ReverseSearch& search, std::size_t count, const WorldMask& stopped) {
  Cursor* const cursors = search.cursors.data();
  std::size_t kept = 0;
  for (const Cursor cursor : std::span(cursors, count)) {
    cursors[kept] = cursor;
    kept += stopped.test(cursor.slot) ? 0 : 1;
  }
  return kept;
}

bool grow_sets(ReverseSearch& search, Key key, std::size_t max_work) {
  std::size_t cursor_count = 0;
  std::size_t first_new = 0;
  WorldMask stopped{};
  search.work = 0;
  search.variates_made = 0;
  for (std::uint64_t step = 0;; ++step) {
    admit(search, first_new);
    if (step == 0) search.root_count = search.size;
    if (search.work + search.size - first_new > max_work) return false;
    cursor_count = advance_cursors(search, cursor_count, first_new, key.bits(step));
    if (search.sentinel && search.closed[*search.sentinel] != stopped) {
      stopped = search.closed[*search.sentinel];
      cursor_count = stop_sets(search, cursor_count, stopped);
    }
    if (cursor_count == 0) return true;
    first_new = search.size;
    using enum InArcTable::Form;
    if (search.in_arcs->form == kEqual) try_arcs<kEqual>(search, cursor_count, key);
    if (search.in_arcs->form == kFlat) try_arcs<kFlat>(search, cursor_count, key.with(step));
    if (search.in_arcs->form == kRanked) try_arcs<kRanked>(search, cursor_count, key.with(step));
  }
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oim {

HWY_EXPORT(grow_sets);

bool run_reverse_search(ReverseSearch& search, Key key, std::size_t max_work) {
  return HWY_DYNAMIC_DISPATCH(grow_sets)(search, key, max_work);
}

}  // namespace oim
#endif
