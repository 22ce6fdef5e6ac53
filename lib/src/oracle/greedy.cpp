#include "oim/oracle/greedy.hpp"

#include <algorithm>
#include <stdexcept>

namespace oim {

LazyGreedy::LazyGreedy(Objective& objective, std::vector<Pick> candidates, Key key)
    : objective_(objective), key_(key.with("ties")), reserve_(std::move(candidates)) {
  for (const Pick& candidate : reserve_) reserve_bound_ = std::max(reserve_bound_, candidate.gain);
  promote(reserve_bound_ / 8);
}

void LazyGreedy::promote(double floor) {
  reserve_bound_ = -1;
  std::erase_if(reserve_, [&](const Pick& candidate) {
    if (candidate.gain < floor) {
      reserve_bound_ = std::max(reserve_bound_, candidate.gain);
      return false;
    }
    heap_.push_back({candidate.gain, static_cast<std::uint32_t>(key_.bits(candidate.node)), candidate.node});
    return true;
  });
  std::make_heap(heap_.begin(), heap_.end());
}

std::optional<Pick> LazyGreedy::next(double floor) {
  while (true) {
    if (reserve_bound_ >= floor && (heap_.empty() || heap_.front().gain <= reserve_bound_)) promote(reserve_bound_ / 3);
    if (heap_.empty() || heap_.front().gain < floor) return std::nullopt;
    std::pop_heap(heap_.begin(), heap_.end());
    Entry& leader = heap_.back();
    leader.gain = objective_.gain(leader.node);
    if (leader.gain >= floor && leader.gain > reserve_bound_ && !(leader < heap_.front())) {
      const Pick pick{leader.node, leader.gain};
      heap_.pop_back();
      return pick;
    }
    std::push_heap(heap_.begin(), heap_.end());
  }
}

std::vector<Pick> LazyGreedy::take(std::size_t count) {
  std::vector<Pick> picks;
  while (picks.size() < count) {
    const auto pick = next(0);
    if (!pick) throw std::invalid_argument("there are fewer candidates than seeds");
    met_tie_ = met_tie_ || (!heap_.empty() && heap_.front().gain == pick->gain);
    objective_.take(pick->node);
    picks.push_back(*pick);
  }
  return picks;
}

std::vector<Pick> LazyGreedy::bounds() const {
  std::vector<Pick> all = reserve_;
  for (const Entry& entry : heap_) all.push_back({entry.node, entry.gain});
  return all;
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
