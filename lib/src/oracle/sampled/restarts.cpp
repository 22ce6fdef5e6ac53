#include "oracle/sampled/restarts.hpp"

#include <algorithm>

#include "oracle/sampled/swaps.hpp"

namespace oim {

void restart_without_early_picks(SampledSpread& spread, double most_work, Key key) {
  constexpr std::size_t kMostRestarts = 24;
  if (spread.seeds().size() == 1) return;
  most_work += static_cast<double>(spread.work());
  for (std::size_t place = 0; place < std::min(spread.seeds().size(), kMostRestarts) &&
                              static_cast<double>(spread.work()) < most_work;
       ++place) {
    SwapSearch search(spread, key);
    const NodeId banned = spread.seeds()[place];
    const std::vector<Challenges> challenges = search.survey();
    std::optional<Swap> best;
    for (const Challenges& of_seed : challenges) {
      if (!of_seed.outsider) continue;
      const Swap swap = search.swap(spread.offer_for(of_seed.outsider->offer.node, place), place);
      if (!best || swap.advantage > best->advantage) best = swap;
    }
    if (!best) return;
    search.make(*best);
    search.climb(search.survey(banned));
    search.climb(search.survey());
    if (search.gained() <= 0) search.undo();
  }
}

}  // namespace oim
