#include "oracle/kept_solution.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace oim {
namespace {

// Fitted, so that regret curves on facebook-ego0 agree with those of a cold oracle.
constexpr double kMostGiantLoss = 0.0075;  // of the spread
constexpr double kMostAge = 32;            // rounds; one sample's noise must not become a habit
constexpr double kMostDrift = 0.005;       // of the total weight
constexpr double kMostSwapGain = 0.0001;   // of the spread
constexpr double kMostSeedDecay =
    0.0005;  // of the spread; a seed that weakens may have a twin that we cannot see

// Independent partial sums let the compiler use vectors without changing the result.
double distance(Weights weights, std::span<const float> before) {
  constexpr std::size_t kLanes = 8;
  std::array<float, kLanes> sums{};
  std::size_t arc = 0;
  double total = 0;
  for (; arc + kLanes <= weights.size(); arc += kLanes) {
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      sums[lane] += std::abs(static_cast<float>(weights[arc + lane]) - before[arc + lane]);
  }
  for (; arc < weights.size(); ++arc) total += std::abs(static_cast<float>(weights[arc]) - before[arc]);
  for (const float sum : sums) total += sum;
  return total;
}

}  // namespace

KeptSolution::KeptSolution(const Graph& graph, Weights weights, Solution solution, double tolerance, Key key)
    : graph_(graph),
      weights_(weights.begin(), weights.end()),
      solution_(std::move(solution)),
      tolerance_(tolerance),
      key_(key),
      spread_(total_gain(solution_.picks)) {
  for (const double weight : weights) total_weight_ += weight;
}

double KeptSolution::repaired_gain(const Pick& pick, Weights weights) const {
  double out_before = 1;
  double out_now = 1;
  for (ArcId arc = graph_.out().first[pick.node]; arc < graph_.out().first[pick.node + 1]; ++arc) {
    out_before += weights_[arc];
    out_now += weights[arc];
  }
  double in_change = 0;
  for (const ArcId arc : graph_.in().arcs(pick.node)) in_change += weights[arc] - weights_[arc];
  const double coverage = spread_ / graph_.node_count();
  // Beyond a few nodes an arc, a gain is a giant cascade, which still_reaches_giant() watches.
  const double sensitive = std::min(pick.gain, 4 * out_before);
  return pick.gain + sensitive * (out_now / out_before * std::exp(-coverage * in_change) - 1);
}

bool KeptSolution::still_serves(Weights weights) {
  if (solution_.met_tie || ++age_ >= kMostAge * std::min(1.0, tolerance_)) return false;
  const double moved = distance(weights, weights_);
  if (moved == 0) return true;
  if (moved > kMostDrift * tolerance_ * total_weight_) return false;

  std::vector<double> inside;
  double decay = 0;
  for (const Pick& pick : solution_.picks) {
    inside.push_back(repaired_gain(pick, weights));
    decay += std::max(0.0, pick.gain - inside.back());
  }
  if (decay > kMostSeedDecay * tolerance_ * spread_ + spread_ * moved / total_weight_) return false;
  std::ranges::sort(inside);

  std::vector<double> outside;
  for (const Pick& other : solution_.others) {
    if (const double gain = repaired_gain(other, weights); gain > inside.front()) outside.push_back(gain);
  }
  std::ranges::sort(outside, std::greater());
  double swap_gain = 0;
  for (std::size_t i = 0; i < std::min(inside.size(), outside.size()); ++i)
    swap_gain += std::max(0.0, outside[i] - inside[i]);
  return swap_gain <= kMostSwapGain * tolerance_ * spread_ && still_reaches_giant(weights);
}

// A giant cascade may hang on a few arcs anywhere along the way to it, which no first-order repair can see.
// So the seeds are tried in the same worlds under the old weights and the new.
bool KeptSolution::still_reaches_giant(Weights weights) {
  if (solution_.picks.front().gain < spread_ / 4) return true;
  const auto reach = [&](Weights under) {
    worlds_->draw(under, key_);
    return static_cast<double>(worlds_->search_from(seeds()));
  };
  if (!worlds_) {
    worlds_.emplace(graph_);
    reach_before_ = reach(std::vector<double>(weights_.begin(), weights_.end()));
  }
  return reach(weights) >= reach_before_ * (1 - kMostGiantLoss * tolerance_);
}

}  // namespace oim
