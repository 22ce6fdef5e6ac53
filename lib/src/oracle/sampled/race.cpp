#include "oracle/sampled/race.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "oim/core/parallel.hpp"
#include "oim/core/running_mean.hpp"

namespace oim {
namespace {

constexpr std::size_t kFirstBlocks = 16;
constexpr std::size_t kMostRunners = 64;

struct Runner {
  Swap swap;
  double variance = 0;       ///< of the swap's advantage in the sample
  std::vector<float> gains;  ///< by block
};

// How far one runner is ahead of another, from the race and from what was known before.
Doubt compare(const Runner& ahead, const Runner& behind) {
  RunningMean difference;
  for (std::size_t block = 0; block < ahead.gains.size(); ++block)
    difference.add(ahead.gains[block] - behind.gains[block]);
  const double raced = difference.variance() / static_cast<double>(difference.count());
  const double known = std::max(ahead.variance, behind.variance);
  if (raced == 0) return {difference.mean()};
  const double trust = known / (known + raced);
  return {trust * difference.mean() + (1 - trust) * (ahead.swap.advantage - behind.swap.advantage),
          {.worlds = trust * raced}};
}

// Puts the leader first, drops those who cannot catch up, and returns the leader's risk.
Risk take_stock(std::vector<Runner>& runners) {
  for (Runner& runner : runners) {
    if (compare(runner, runners.front()).lead > 0) std::swap(runner, runners.front());
  }
  Risk risk;
  const auto beaten = std::remove_if(runners.begin() + 1, runners.end(), [&](const Runner& runner) {
    const Doubts doubts{compare(runners.front(), runner)};
    const Risk own = assess({&doubts, 1});
    risk = {std::max(risk.mean, own.mean), std::max(risk.worst, own.worst)};
    return own.worst == 0;
  });
  runners.erase(beaten, runners.end());
  return risk;
}

// Returns the winner.
Swap race(std::vector<Runner> runners, std::span<const NodeId> others, Weights weights, Risk accepted,
          double most_work, ScratchBlocks& scratch, Key key) {
  most_work += static_cast<double>(scratch.work());
  for (std::size_t done = 0, blocks = kFirstBlocks;
       runners.size() > 1 && static_cast<double>(scratch.work()) < most_work;
       done = std::exchange(blocks, blocks + blocks / 2)) {
    for (Runner& runner : runners) runner.gains.resize(blocks);
    parallel_for(blocks - done, [&](std::size_t index) {
      WorldBlock& worlds = scratch.draw(weights, key.with(done + index));
      worlds.search_from(others);
      worlds.settle();
      for (Runner& runner : runners) {
        runner.gains[done + index] =
            static_cast<float>(worlds.search_from({&runner.swap.offer.node, 1})) / kWorldsPerBlock;
        worlds.forget();
      }
    });
    if (take_stock(runners).within(accepted)) break;
  }
  return runners.front().swap;
}

// The seed itself, and the rivals that the sample cannot rule out.
std::vector<Runner> line_up(SampledSpread& spread, const SwapSearch& search, std::size_t place) {
  std::vector<Swap> swaps;
  for (const Offer& offer : search.offers()) {
    if (!spread.is_seed(offer.node)) swaps.push_back(search.swap(spread.offer_for(offer.node, place), place));
  }
  std::ranges::stable_sort(swaps, std::greater(), &Swap::advantage);
  std::vector<Runner> runners{{.swap = {.offer = {.node = spread.seeds()[place]}}}};
  for (const Swap& swap : std::span(swaps).first(std::min(swaps.size(), kMostRunners))) {
    const Variance parts = spread.variance(swap.offer, place);
    const double variance = parts.sets + parts.worlds;
    if (swap.advantage + 3 * std::sqrt(variance) > 0) runners.push_back({swap, variance});
  }
  return runners;
}

}  // namespace

std::uint64_t race_doubtful_seeds(SampledSpread& spread, SwapSearch& search,
                                  std::span<const Challenges> challenges, Risk accepted, double most_work,
                                  Key key) {
  const std::vector<Doubts> doubts = sampling_doubts(spread, challenges);
  // A race costs a search from all seeds, so it is only for those whose risk counts on its own.
  const Risk for_one{accepted.mean / std::min(4.0, static_cast<double>(doubts.size())), accepted.worst};
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < doubts.size(); ++place) {
    if (!assess({&doubts[place], 1}).within(for_one)) places.push_back(place);
  }
  ScratchBlocks scratch(spread.sample().graph());
  for (std::size_t left = places.size(); const std::size_t place : places) {
    Seeds others(spread.seeds().begin(), spread.seeds().end());
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(place));
    const Swap won = race(line_up(spread, search, place), others, spread.sample().weights(), for_one,
                          (most_work - static_cast<double>(scratch.work())) / static_cast<double>(left--),
                          scratch, key.with("race").with(place));
    if (spread.is_seed(won.offer.node)) continue;
    // The sample is made to agree, or a warm call would take the swap back.
    const double stake = search.stakes()[place];
    const double worth = stake + won.advantage;
    if (worth > 0 && worth < stake) spread.correct(won.offer.node, 1.002 * stake / worth);
    search.make(won);
  }
  return scratch.work();
}

}  // namespace oim
