// All sets of a batch grow in step, so that the work falls into long loops without unpredictable branches.
// Each member has a cursor that skips geometrically over its in-arcs at the rate of the likeliest one, as in
// SUBSIM (Guo et al., SIGMOD 2020); an arc that it lands on is live with its share of that rate.
#include "diffusion/reverse_search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "diffusion/reverse_search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace oim::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kMostLanes = 16;
constexpr hn::CappedTag<float, kMostLanes> kFloats;
constexpr hn::RebindToSigned<decltype(kFloats)> kInts;
constexpr hn::RebindToUnsigned<decltype(kFloats)> kWords;
using Floats = hn::Vec<decltype(kFloats)>;
using Words = hn::Vec<decltype(kWords)>;

// log2((1 + z) / (1 - z)) by its series; good to single precision for |z| < 0.18. Highway's own logarithm
// fuses operations on some targets only, and results must not depend on the target.
HWY_INLINE Floats log2_ratio(Floats z) {
  const Floats square = z * z;
  Floats sum = hn::Set(kFloats, 0.4121985831F) * square + hn::Set(kFloats, 0.5770780164F);
  sum = sum * square + hn::Set(kFloats, 0.9617966939F);
  return z * (sum * square + hn::Set(kFloats, 2.8853900818F));
}

HWY_INLINE Floats log2(Floats value) {
  const auto bits = hn::BitCast(kInts, value);
  const auto exponent = hn::ShiftRight<23>(bits - hn::Set(kInts, 0x3F3504F3));  // the bits of sqrt(1/2)
  const Floats mantissa = hn::BitCast(kFloats, bits - hn::ShiftLeft<23>(exponent));
  const Floats one = hn::Set(kFloats, 1);
  return hn::ConvertTo(kFloats, exponent) + log2_ratio((mantissa - one) / (mantissa + one));
}

// -log2 of a uniform number that a keyed hash makes from each counter. The multipliers are those of
// Wellons's triple32.
HWY_INLINE Floats exponential(Words counter, std::uint64_t key) {
  Words bits = counter + hn::Set(kWords, static_cast<std::uint32_t>(key));
  bits = (bits ^ hn::ShiftRight<17>(bits)) * hn::Set(kWords, 0xED5AD4BB);
  bits = bits ^ hn::Set(kWords, static_cast<std::uint32_t>(key >> 32));
  bits = (bits ^ hn::ShiftRight<11>(bits)) * hn::Set(kWords, 0xAC4C1B51);
  bits = (bits ^ hn::ShiftRight<15>(bits)) * hn::Set(kWords, 0x31848BAB);
  const Floats whole = hn::ConvertTo(kFloats, hn::BitCast(kInts, hn::ShiftRight<1>(bits)));
  return hn::Neg(log2((whole + hn::Set(kFloats, 0.5F)) * hn::Set(kFloats, 0x1p-31F)));
}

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
    for (std::size_t i = 0, end = search.variates_made; i < end; i += hn::Lanes(kFloats)) {
      hn::Store(exponential(lanes + hn::Set(kWords, static_cast<std::uint32_t>(i)), key), kFloats,
                variates + i);
    }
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
  ReverseSearch::Cursor* const cursors = search.cursors.data();
  std::size_t kept = 0;
  const auto advance = [&](std::uint32_t next, std::uint32_t end, float scale, std::uint32_t member) {
    const auto arc = next + static_cast<std::uint64_t>(static_cast<std::int64_t>(*variate++ * scale));
    cursors[kept] = {static_cast<std::uint32_t>(arc) + 1, end, scale, member};
    kept += arc < end ? 1 : 0;
  };
  for (const ReverseSearch::Cursor& old : std::span(cursors, old_count)) {
    advance(old.next, old.end, old.skip_scale, old.member);
  }
  const NodeId* const nodes = search.nodes.data();
  const InArcs* const in_arcs = search.in_arcs;
  for (std::size_t member = first_new; member < size; ++member) {
    const InArcs& arcs = in_arcs[nodes[member]];
    advance(arcs.begin, arcs.end, arcs.skip_scale, static_cast<std::uint32_t>(member));
  }
  search.work += count;
  return kept;
}

// Appends the tail of each cursor's arc, if the arc is live.
template <bool Thinned>
HWY_INLINE void try_arcs(ReverseSearch& search, std::size_t count, Key key) {
  make_room(search.nodes, search.size + count);
  make_room(search.slots, search.size + count);
  NodeId* const nodes = search.nodes.data();
  std::uint8_t* const slots = search.slots.data();
  const ReverseSearch::Cursor* const cursors = search.cursors.data();
  const NodeId* const tails = search.in->neighbour.data();
  const ArcId* const arcs = search.in->arc.data();
  const InArcs* const in_arcs = search.in_arcs;
  const double* const weights = search.weights;
  std::size_t size = search.size;
  for (std::size_t i = 0; i < count; ++i) {
    const ReverseSearch::Cursor cursor = cursors[i];
    nodes[size] = tails[cursor.next - 1];
    slots[size] = slots[cursor.member];
    if constexpr (Thinned) {
      size += key.uniform(i) * in_arcs[nodes[cursor.member]].ceiling < weights[arcs[cursor.next - 1]] ? 1 : 0;
    } else {
      ++size;
    }
  }
  search.size = size;
}

// Drops the members from `first_new` on that their set has already, or may not take.
HWY_INLINE void admit(ReverseSearch& search, std::size_t first_new) {
  NodeId* const nodes = search.nodes.data();
  std::uint8_t* const slots = search.slots.data();
  WorldMask* const closed = search.closed;
  std::uint32_t* const arrivals = search.arrivals;
  const std::size_t end = search.size;
  // Two passes, so that no store's address waits for a load that misses the cache.
  make_room(search.fresh, end - first_new);
  std::uint32_t* const fresh = search.fresh.data();
  for (std::size_t i = first_new; i < end; ++i) {
    const std::uint8_t slot = slots[i];
    ++arrivals[nodes[i]];
    std::uint64_t& word = closed[nodes[i]].words[slot / 64];
    fresh[i - first_new] = (~word >> (slot % 64)) & 1;
    word |= 1ULL << (slot % 64);
  }
  std::size_t size = first_new;
  for (std::size_t i = first_new; i < end; ++i) {
    nodes[size] = nodes[i];
    slots[size] = slots[i];
    size += fresh[i - first_new];
  }
  search.size = size;
}

bool grow_sets(ReverseSearch& search, Key key, std::size_t max_work) {
  std::size_t cursor_count = 0;
  std::size_t first_new = 0;
  search.work = 0;
  search.variates_made = 0;
  for (std::uint64_t step = 0;; ++step) {
    admit(search, first_new);
    if (search.work + search.size - first_new > max_work) return false;
    cursor_count = advance_cursors(search, cursor_count, first_new, key.bits(step));
    if (cursor_count == 0) return true;
    first_new = search.size;
    if (search.weights == nullptr) {
      try_arcs<false>(search, cursor_count, key);
    } else {
      try_arcs<true>(search, cursor_count, key.with(step));
    }
  }
}

void scale_skips(std::span<InArcs> in_arcs) {
  alignas(64) std::array<float, kMostLanes> values{};
  for (std::size_t first = 0; first < in_arcs.size(); first += kMostLanes) {
    const auto group = in_arcs.subspan(first, std::min(kMostLanes, in_arcs.size() - first));
    for (std::size_t i = 0; i < group.size(); ++i) values[i] = group[i].ceiling;
    for (std::size_t i = 0; i < kMostLanes; i += hn::Lanes(kFloats)) {
      const Floats one = hn::Set(kFloats, 1);
      const Floats ceiling = hn::Max(hn::Load(kFloats, &values[i]), hn::Set(kFloats, 1e-16F));
      // For a small ceiling, 1 - ceiling would round away its digits.
      const Floats rate =
          hn::IfThenElse(hn::Lt(ceiling, hn::Set(kFloats, 0.25F)),
                         log2_ratio(ceiling / (one + one - ceiling)), hn::Neg(log2(one - ceiling)));
      hn::Store(hn::IfThenZeroElse(hn::Ge(ceiling, one), one / rate), kFloats, &values[i]);
    }
    for (std::size_t i = 0; i < group.size(); ++i) group[i].skip_scale = values[i];
  }
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oim {

HWY_EXPORT(grow_sets);
HWY_EXPORT(scale_skips);

bool run_reverse_search(ReverseSearch& search, Key key, std::size_t max_work) {
  return HWY_DYNAMIC_DISPATCH(grow_sets)(search, key, max_work);
}

void set_skip_scales(std::span<InArcs> in_arcs) {
  HWY_DYNAMIC_DISPATCH(scale_skips)(in_arcs);
}

}  // namespace oim
#endif
