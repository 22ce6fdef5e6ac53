#include "oim/oracle/greedy.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace oim {
namespace {

// Rounding can leave a gain just below 0, and only floats of one sign order as their bits do.
float narrow(double gain) {
  return std::abs(static_cast<float>(gain));
}

}  // namespace

float LazyGreedy::Entry::gain() const {
  return std::bit_cast<float>(static_cast<std::uint32_t>(rank >> 32));
}

LazyGreedy::Entry LazyGreedy::entry(NodeId node, float gain) const {
  return {std::uint64_t{std::bit_cast<std::uint32_t>(gain)} << 32 | key_.bits(node) >> 32, node};
}

LazyGreedy::LazyGreedy(Objective& objective, std::vector<Pick> candidates, Key key)
    : objective_(objective), key_(key.with("ties")), candidates_(std::move(candidates)) {
  for (const Pick& candidate : candidates_) {
    if (narrow(candidate.gain) > reserve_bound_) [[unlikely]] {
      reserve_bound_ = narrow(candidate.gain);
    }
  }
  promote(reserve_bound_ / 12);
}

void LazyGreedy::promote(float floor) {
  const float ceiling = reserve_bound_;
  float bound = -1;
  for (const Pick& candidate : candidates_) {
    const float gain = narrow(candidate.gain);
    if (gain <= bound || gain > ceiling) continue;
    if (gain < floor) {
      bound = gain;
    } else {
      heap_.push_back(entry(candidate.node, gain));
    }
  }
  reserve_bound_ = bound;
  std::make_heap(heap_.begin(), heap_.end());
}

// Half the work of a pop and a push.
void LazyGreedy::sink_leader(Entry leader) {
  std::size_t place = 0;
  for (std::size_t child = 1; child < heap_.size(); child = 2 * place + 1) {
    child += static_cast<std::size_t>(heap_[child] < heap_[std::min(child + 1, heap_.size() - 1)]);
    if (!(leader < heap_[child])) break;
    heap_[std::exchange(place, child)] = heap_[child];
  }
  heap_[place] = leader;
}

std::optional<Pick> LazyGreedy::next(double floor) {
  const float least = narrow(floor);
  while (true) {
    if (reserve_bound_ >= least && (heap_.empty() || heap_.front().gain() <= reserve_bound_))
      promote(reserve_bound_ / 3);
    if (heap_.empty() || heap_.front().gain() < least) return std::nullopt;
    const Pick pick{heap_.front().node, objective_.gain(heap_.front().node)};
    const float gain = narrow(pick.gain);
    sink_leader(entry(pick.node, gain));
    if (heap_.front().node == pick.node && gain >= least && gain > reserve_bound_) {
      std::pop_heap(heap_.begin(), heap_.end());
      heap_.pop_back();
      return pick;
    }
  }
}

std::vector<Pick> LazyGreedy::take(std::size_t count) {
  std::vector<Pick> picks;
  while (picks.size() < count) {
    const auto pick = next(0);
    if (!pick) throw std::invalid_argument("there are fewer candidates than seeds");
    objective_.take(pick->node);
    picks.push_back(*pick);
  }
  return picks;
}

Seeds nodes_of(std::span<const Pick> picks) {
  Seeds nodes;
  for (const Pick& pick : picks) nodes.push_back(pick.node);
  return nodes;
}

double total_gain(std::span<const Pick> picks) {
  double total = 0;
  for (const Pick& pick : picks) total += pick.gain;
  return total;
}

}  // namespace oim
