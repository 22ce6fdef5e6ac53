#include "oracle/sampled/sizing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

namespace oim {
namespace {

// The promise is a mean of 99% of the best spread and no call under 97%. These shares of the spread leave
// room for what greedy and swaps miss. The risk overstates the true loss about twofold on the quality suite.
constexpr double kMeanLoss = 0.005;
constexpr double kHastyLoss = 0.008;
constexpr double kWorstLoss = 0.02;

// A sample that costs fewer steps than this, about ten milliseconds, is held to a mean that is lower in
// proportion. Small graphs are played for many rounds, where a small loss adds up to much of the regret.
constexpr double kCheapCost = 1.5e6;
constexpr double kTightest = 1.0 / 8;

// Another stage costs a good part of what is spent, so a plan aims below the accepted risk, and a near miss
// stands.
constexpr double kAim = 0.9;
constexpr double kNearMiss = 1.6;

// The leads in a small sample are mostly noise, so they predict only this far.
constexpr double kMostGrowth = 16.1;

// A rough bound on the best spread.
double spread_bound(const SpreadSample& sample, std::size_t seed_count) {
  std::vector<std::uint32_t> top(seed_count, 1);  // a heap, with the least on top
  for (const std::uint32_t count : sample.sets().counts()) {
    if (count <= top.front()) continue;
    std::ranges::pop_heap(top, std::greater());
    top.back() = count;
    std::ranges::push_heap(top, std::greater());
  }
  double bound = sample.nodes_per_set() * std::accumulate(top.begin(), top.end(), 0.0);
  for (const GiantSets::Giant& giant : sample.giants().giants())
    bound += giant.block == 0 ? giant.mean_size : 0;
  return std::min<double>(bound, sample.graph().node_count());
}

}  // namespace

Sizing::Sizing(const SpreadSample& sample, double effort, double haste)
    : sample_(sample), effort_(std::clamp(effort, 1e-6, 1.0)), haste_(haste) {}

// On the quality suite, each seed puts at least this many sets at risk.
Growth Sizing::first_growth(std::size_t seed_count) const {
  constexpr double kSetsAtRisk = 0.8;
  const double at_risk = kSetsAtRisk * static_cast<double>(seed_count) * sample_.nodes_per_set();
  const double growth =
      std::min(sample_.room().sets, at_risk * effort_ / (kMeanLoss * spread_bound(sample_, seed_count)));
  return {.sets = growth < kNearMiss ? 1 : growth};
}

double Sizing::cost(Growth growth) const {
  return growth.sets * sample_.set_cost() + growth.worlds * sample_.world_cost();
}

Risk Sizing::accepted(double spread, Growth growth) const {
  const double tightness = std::clamp(cost(growth) / effort_ / kCheapCost, kTightest, 1.0);
  const double share = haste_ < 1 ? std::min(haste_, tightness) : haste_ * tightness;
  return {spread * std::min(kHastyLoss, share * kMeanLoss) / effort_, spread * kWorstLoss / effort_};
}

bool Sizing::is_enough(std::span<const Doubts> doubts, double spread) const {
  const Risk limit = accepted(spread);
  return assess(doubts).within({kNearMiss * limit.mean, limit.worst});
}

// Step by step, grows the part of the sample that lowers the risk most for its cost.
Growth Sizing::plan(std::span<const Doubts> doubts, double spread) const {
  constexpr double kLeastProgress = 0.02;
  Growth growth;
  if (is_enough(doubts, spread)) return growth;
  const auto excess = [&](Growth after) {
    const Risk risk = assess(doubts, after);
    const Risk limit = accepted(spread, after);
    return std::max(risk.mean / limit.mean, risk.worst / limit.worst);
  };
  const Growth room = sample_.room();
  const double blocks = std::max(1.0, static_cast<double>(sample_.giants().block_count()));
  for (double now = excess(growth); now > kAim; now = excess(growth)) {
    const auto merit = [&](Growth next) {
      const double progress = next.sets > room.sets || next.worlds > room.worlds ? 0 : 1 - excess(next) / now;
      return progress < kLeastProgress ? 0 : progress / (cost(next) - cost(growth));
    };
    const std::array<Growth, 2> steps{
        {{growth.sets * std::numbers::sqrt2, growth.worlds},
         {growth.sets, std::ceil(growth.worlds * blocks * std::numbers::sqrt2) / blocks}}};
    const std::array merits{merit(steps[0]), merit(steps[1])};
    const Growth next = steps[merits[0] >= merits[1] ? 0 : 1];
    if (std::ranges::max(merits) == 0 || std::max(next.sets, next.worlds) > kMostGrowth) break;
    growth = next;
  }
  return growth;
}

}  // namespace oim
