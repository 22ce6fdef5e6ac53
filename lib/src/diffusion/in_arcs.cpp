// Ranking costs as much as a small sample, so the two cheaper forms are tried first.
#include "diffusion/in_arcs.hpp"

#include <numeric>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "diffusion/in_arcs.cpp"
#include <hwy/foreach_target.h>

#include "random/variates-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace oim::HWY_NAMESPACE {

// Replaces ceilings by skip scales. Their number is a multiple of kMostLanes.
void to_skip_scales(std::span<float> values) {
  for (std::size_t i = 0; i < values.size(); i += hn::Lanes(kFloats)) {
    const Floats one = hn::Set(kFloats, 1);
    const Floats ceiling = hn::Max(hn::LoadU(kFloats, &values[i]), hn::Set(kFloats, 1e-16F));
    // For a small ceiling, 1 - ceiling would round away its digits.
    const Floats rate = hn::IfThenElse(hn::Lt(ceiling, hn::Set(kFloats, 0.25F)),
                                       log2_ratio(hn::Div(ceiling, hn::Sub(hn::Add(one, one), ceiling))),
                                       hn::Neg(log2(hn::Sub(one, ceiling))));
    hn::StoreU(hn::IfThenZeroElse(hn::Ge(ceiling, one), hn::Div(one, rate)), kFloats, &values[i]);
  }
}

// Floats of one sign order as their bits do, and the compiler turns integer loops into vector code.
HWY_INLINE std::int32_t bits_of(double weight) {
  return std::bit_cast<std::int32_t>(static_cast<float>(weight));
}

bool fill_equal(InArcTable& table, const Graph& graph, Weights weights) {
  const Adjacency& in = graph.in();
  const NodeId* const heads = graph.out().neighbour.data();
  const auto differs = [&](ArcId arc) { return weights[arc] != weights[in.arcs(heads[arc]).back()]; };
  if (std::ranges::any_of(std::span(graph.out().arc).first(std::min<std::size_t>(64, weights.size())),
                          differs))
    return false;
  std::vector<float> values((graph.node_count() / kMostLanes + 1) * kMostLanes);
  for (NodeId node = 0; node < graph.node_count(); ++node)
    values[node] = in.degree(node) == 0 ? 0 : static_cast<float>(weights[in.arcs(node).front()]);
  std::int32_t differences = 0;
  for (std::size_t arc = 0; arc < weights.size(); ++arc)
    differences |= bits_of(weights[arc]) ^ std::bit_cast<std::int32_t>(values[heads[arc]]);
  if (differences != 0) return false;
  for (NodeId node = 0; node < graph.node_count(); ++node)
    table.starts[node] = {in.first[node], in.first[node + (values[node] > 0 ? 1 : 0)]};
  to_skip_scales(values);
  for (NodeId node = 0; node < graph.node_count(); ++node) table.starts[node].skip_scale = values[node];
  return true;
}

// One ceiling will do if a third of the tries are live.
bool fill_flat(InArcTable& table, const Graph& graph, Weights weights) {
  constexpr double kUnits = 1 << 30;
  std::int32_t top = 0;
  std::int64_t sum = 0;
  for (const double weight : weights) {
    top = std::max(top, bits_of(weight));
    sum += static_cast<std::int32_t>(weight * kUnits);
  }
  table.flat_ceiling = std::bit_cast<float>(top);
  if (table.flat_ceiling * kUnits * static_cast<double>(weights.size()) > 3 * static_cast<double>(sum))
    return false;
  std::array<float, kMostLanes> scale{table.flat_ceiling};
  to_skip_scales(scale);
  for (NodeId node = 0; node < graph.node_count(); ++node)
    table.starts[node] = {graph.in().first[node], graph.in().first[node + 1], scale[0]};
  return true;
}

// Two counting sorts: by rank, and then by head.
void fill_ranked(InArcTable& table, const Graph& graph, Weights weights) {
  constexpr std::uint32_t kRanks = InArcTable::kRanks;
  for (std::uint32_t rank = 0; rank < kRanks; ++rank) table.skip_scales[rank] = InArcTable::ceiling_of(rank);
  to_skip_scales(table.skip_scales);

  Buffer<std::uint8_t> ranks(weights.size());
  for (std::size_t arc = 0; arc < weights.size(); ++arc)
    ranks[arc] = weights[arc] > 0 ? InArcTable::rank_of(static_cast<float>(weights[arc])) : kRanks;
  std::array<std::uint32_t, kRanks + 1> first{};
  for (const std::uint8_t rank : ranks) ++first[rank];
  std::exclusive_scan(first.begin(), first.end(), first.begin(), 0U);
  const std::size_t positive = first.back();
  Buffer<ArcId> by_rank(weights.size());
  for (ArcId arc = 0; arc < weights.size(); ++arc) by_rank[first[ranks[arc]]++] = arc;

  table.ranked.resize(weights.size());
  std::vector<std::uint32_t> ends = graph.in().first;
  for (const ArcId arc : std::span(by_rank).first(positive))
    table.ranked[ends[graph.head(arc)]++] = {graph.tail(arc), static_cast<float>(weights[arc])};
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    const std::uint32_t begin = graph.in().first[node];
    const std::uint32_t rank = begin == ends[node] ? 0 : InArcTable::rank_of(table.ranked[begin].weight);
    table.starts[node] = {begin, ends[node], table.skip_scales[rank], static_cast<std::uint16_t>(rank)};
  }
}

InArcTable::Form fill_table(InArcTable& table, const Graph& graph, Weights weights) {
  if (fill_equal(table, graph, weights)) return InArcTable::Form::kEqual;
  if (fill_flat(table, graph, weights)) return InArcTable::Form::kFlat;
  fill_ranked(table, graph, weights);
  return InArcTable::Form::kRanked;
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oim {

HWY_EXPORT(fill_table);

void InArcTable::fill(const Graph& graph, Weights arc_weights) {
  in = &graph.in();
  weights = arc_weights.data();
  starts.resize(graph.node_count());
  form = HWY_DYNAMIC_DISPATCH(fill_table)(*this, graph, arc_weights);
}

}  // namespace oim
#endif
