#include "oim/diffusion/cascade.hpp"

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "diffusion/cascade.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace oim::HWY_NAMESPACE {

// One bit for each of up to 64 arcs from `first` on. The compiler turns the loop into vector code.
std::uint64_t live_arcs(const double* weights, std::uint64_t first, std::uint64_t count, Key coins) {
  std::uint64_t live = 0;
  for (std::uint64_t i = 0; i < count; ++i)
    live |= static_cast<std::uint64_t>(coins.uniform(first + i) < weights[first + i]) << i;
  return live;
}

}  // namespace oim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace oim {

HWY_EXPORT(live_arcs);

CascadeSimulator::CascadeSimulator(const Graph& graph, Weights weights)
    : graph_(graph), weights_(weights), influenced_(graph.node_count()) {}

void CascadeSimulator::influence(NodeId node) {
  if (influenced_[node] != 0) return;
  influenced_[node] = 1;
  cascade_.influenced.push_back(node);
}

std::size_t CascadeSimulator::count_influenced(std::span<const NodeId> seeds, Key coins) {
  for (const NodeId node : cascade_.influenced) influenced_[node] = 0;
  cascade_.influenced.clear();
  flips_.clear();
  for (const NodeId seed : seeds) influence(seed);
  cascade_.seed_count = cascade_.influenced.size();
  for (std::size_t next = 0; next < cascade_.influenced.size();) {  // the list grows meanwhile
    const NodeId tail = cascade_.influenced[next++];
    for (ArcId first = graph_.out().first[tail], end = graph_.out().first[tail + 1]; first < end;
         first += 64) {
      const std::uint32_t count = std::min(64U, end - first);
      const std::uint64_t live = HWY_DYNAMIC_DISPATCH(live_arcs)(weights_.data(), first, count, coins);
      flips_.push_back({first, count, live});
      for (std::uint64_t left = live; left != 0; left &= left - 1)
        influence(graph_.head(first + std::countr_zero(left)));
    }
  }
  return cascade_.influenced.size();
}

const Cascade& CascadeSimulator::run(std::span<const NodeId> seeds, Key coins) {
  count_influenced(seeds, coins);
  std::size_t arcs = 0;
  for (const Flips& flips : flips_) arcs += flips.count;
  cascade_.observations.resize(arcs);
  Observation* seen = cascade_.observations.data();
  for (const auto [first, count, live] : flips_) {
    for (std::uint32_t i = 0; i < count; ++i) *seen++ = {first + i, (live >> i & 1) != 0};
  }
  return cascade_;
}

}  // namespace oim
#endif
