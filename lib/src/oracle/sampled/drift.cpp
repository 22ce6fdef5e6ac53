#include "oracle/sampled/drift.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/cache.hpp"
#include "oracle/sampled/rivals.hpp"

namespace oim {
namespace {

// Fitted: a rise is large from this share of a node's gain on. A node with a nearly certain arc may be a link
// of a chain, whose head gains the sum of all links' rises. So for it a small part of one node is large.
constexpr float kLargeRise = 0.4F;
constexpr float kNearlyCertain = 0.9F;
constexpr float kLinkRise = 0.15F;

}  // namespace

Drift::Drift(const SampledSpread& spread)
    : graph_(spread.sample().graph()),
      old_weights_(spread.sample().weights()),
      seeds_(spread.seeds().begin(), spread.seeds().end()),
      is_seed_(graph_.node_count()),
      unit_(static_cast<float>(spread.sample().nodes_per_set())),
      old_gains_(2, graph_.node_count()),
      reached_(2, graph_.node_count()),
      covered_(graph_.node_count()),
      rivals_(rival_chances(spread)),
      weights_(graph_.arc_count()),
      heads_(4, graph_.node_count()),
      onward_changes_(Table::Zero(2, graph_.node_count())) {
  count_sets(spread);
  // With few roots to a node, its own sets say little about its chance of being missed.
  Table missed = 1 + reached_ * (unit_ / (1 + unit_));
  local_ = old_gains_ + unit_;
  count_giants(spread);
  local_ /= old_gains_ + unit_;
  missed = (missed - reached_).max(0);
  reached_ = reached_.min(1);
  heads_ << old_gains_, onward_changes_;
  for (const NodeId seed : seeds_) {
    is_seed_[seed] = true;
    reached_(0, seed) = 1;
    heads_.col(seed).setZero();
    covered_[seed] = 0;
  }
  large_rise_ = kLargeRise * (old_gains_.row(0) + 1);
  add_changes(spread.sample().weights());
  largest_rise_ = 0;
  old_onward_ = 1 + onward_changes_;
  onward_changes_.setZero();
  heads_.bottomRows<2>().setZero();
  // Where a gain is far below what the arcs add up to, they mostly lead to the same nodes, and matter less.
  // That holds twice over for a giant, which one live arc gains as well as many.
  const auto apart = ((old_gains_ + unit_) / (old_onward_ + unit_)).min(1);
  slopes_ = local_ * missed.min(apart) + (1 - local_) * apart.square();
}

void Drift::count_sets(const SampledSpread& spread) {
  using Counts = std::array<std::uint32_t, 2>;
  const auto add = [](Counts& sums, const Counts& terms) { sums = {sums[0] + terms[0], sums[1] + terms[1]}; };
  std::vector<Counts> open(graph_.node_count());
  std::vector<Counts> met(graph_.node_count());
  const auto batches = spread.sample().sets().batches();
  for (std::size_t index = 0; index < batches.size(); ++index) {
    const SetBatch& batch = batches[index];
    std::array<Counts, kWorldsPerBlock> kinds{};
    std::ranges::transform(spread.coverage().meetings(index), kinds.begin(), [](std::uint8_t seeds) {
      return Counts{seeds < 1 ? 1U : 0U, seeds < 2 ? 1U : 0U};
    });
    for (std::size_t i = 0; i < batch.nodes.size(); ++i) add(open[batch.nodes[i]], kinds[batch.slots[i]]);
    for (std::size_t i = 0; i < batch.root_count; ++i)
      add(met[batch.nodes[i]], {1 - kinds[batch.slots[i]][0], 1 - kinds[batch.slots[i]][1]});
  }
  for (NodeId node = 0; node < graph_.node_count(); ++node) {
    const auto worth = static_cast<float>(spread.value(node, {.sets = unit_}));
    for (int kind = 0; kind < 2; ++kind) {
      old_gains_(kind, node) = worth * static_cast<float>(open[node][kind]);
      reached_(kind, node) = unit_ * static_cast<float>(met[node][kind]);
    }
    covered_[node] = worth * static_cast<float>(spread.sample().sets().counts()[node] - open[node][0]);
  }
}

void Drift::count_giants(const SampledSpread& spread) {
  const GiantSets& sets = spread.sample().giants();
  const GiantCoverage& coverage = spread.giants();
  if (sets.empty()) return;
  for (NodeId node = 0; node < graph_.node_count(); ++node) {
    old_gains_(0, node) += static_cast<float>(spread.value(node, {.giants = coverage.beyond(node, 1)}));
    old_gains_(1, node) += static_cast<float>(spread.value(node, {.giants = coverage.beyond(node, 2)}));
  }
  const auto per_world = static_cast<float>(1 / sets.world_count());
  for (std::size_t index = 0; index < sets.giants().size(); ++index) {
    const GiantSets::Giant& giant = sets.giants()[index];
    const NodesInWorlds& inside = sets.reached()[giant.block];
    for (std::size_t i = giant.first_reached; i < giant.end_reached; ++i) {
      for (int kind = 0; kind < 2; ++kind) {
        reached_(kind, inside.nodes[i]) +=
            per_world * static_cast<float>(count_worlds(inside.worlds[i] & coverage.met(index, kind + 1)));
      }
    }
  }
}

// Returns the travel. The changes of nearly certain arcs add up, since a cascade may run through any number
// of them. A head's four numbers fill one vector, so an arc reads its gains and adds to its exposure in one
// step.
float Drift::add_changes(Weights weights) {
  constexpr std::size_t kAhead = 48;
  const std::size_t fetch_end = outgrows_cache(graph_.node_count()) ? weights.size() : 0;
  const NodeId* const head_of = graph_.out().neighbour.data();
  float* const known = weights_.data();
  float* const heads = heads_.data();
  float largest = 0;
  float along_chains = 0;
  for (std::size_t arc = 0; arc < weights.size();) {
    if (static_cast<float>(weights[arc]) == known[arc]) {
      ++arc;
      continue;
    }
    const NodeId tail = graph_.tail(arc);
    arc = graph_.out().first[tail];
    const Eigen::Array4f reached(0, 0, reached_(0, tail), reached_(1, tail));
    Eigen::Array4f onward = Eigen::Array4f::Zero();
    float rise = 0;
    float fall = 0;
    float strongest = 0;
    for (const std::size_t end = graph_.out().first[tail + 1]; arc < end; ++arc) {
      if (arc + kAhead < fetch_end) hwy::Prefetch(heads + 4 * std::size_t{head_of[arc + kAhead]});
      const auto weight = static_cast<float>(weights[arc]);
      const float change = weight - std::exchange(known[arc], weight);
      Eigen::Map<Eigen::Array4f, Eigen::Aligned16> head(heads + 4 * std::size_t{head_of[arc]});
      strongest = std::max(strongest, weight);
      rise = std::max(rise, change);
      fall = std::min(fall, change);
      onward += change * head;
      head += change * reached;
    }
    onward_changes_.col(tail) += onward.head<2>();
    largest_rise_ = std::max(largest_rise_, rise);
    const float travel = std::max(rise, -fall) * std::min(1.0F, reached_(0, tail) + unit_);
    largest = std::max(largest, travel);
    large_rise_[tail] = strongest > kNearlyCertain ? kLinkRise : kLargeRise * (old_gains_(0, tail) + 1);
    along_chains += strongest > kNearlyCertain ? travel : 0;
  }
  return std::max(largest, along_chains);
}

void Drift::update(Weights weights) {
  travel_ += add_changes(weights);
  missed_ = heads_.bottomRows<2>() * local_;  // whether a giant is met does not hang on its members' in-arcs
  expose_seeds();
  // Close to exp(-x), in operations that give the same bits on every machine.
  missed_ = (1 + missed_.min(0) * (missed_.min(0) / 2 - 1)) / (1 + missed_.max(0) * (missed_.max(0) / 2 + 1));
  gains_ = missed_ * (old_gains_ + slopes_ * onward_changes_).max(0);
  for (const NodeId seed : seeds_) gains_.col(seed).setZero();
  look_into_seeds();
}

// A seed loses its stake to any other seed that comes to reach it. The stake is only what was left over under
// the old weight, so a change counts in proportion to that.
void Drift::expose_seeds() {
  constexpr float kLeastLeft = 0.02F;
  const Adjacency& in = graph_.in();
  auto rival = rivals_.begin();
  for (const NodeId seed : seeds_) {
    float exposure = 0;
    for (std::uint32_t index = in.first[seed]; index < in.first[seed + 1]; ++index, ++rival) {
      const auto old_weight = static_cast<float>(old_weights_[in.arc[index]]);
      exposure +=
          (weights_[in.arc[index]] - old_weight) * *rival / std::max(kLeastLeft, 1 - old_weight * *rival);
    }
    missed_(1, seed) = exposure;
  }
}

// An arc into a seed adds nothing to the spread, but it decides how well its tail could take that seed's
// place.
void Drift::look_into_seeds() {
  const Adjacency& in = graph_.in();
  into_seeds_.assign(graph_.node_count(), 0);
  gain_through_seeds_ = 0;
  stake_at_risk_ = 0;
  for (const NodeId seed : seeds_) {
    const float stake = old_gains_(1, seed);
    stake_at_risk_ = std::max(stake_at_risk_, (1 - missed_(1, seed)) * stake);
    float most_gained = 0;
    for (std::uint32_t index = in.first[seed]; index < in.first[seed + 1]; ++index) {
      const float weight = weights_[in.arc[index]];
      const float rise = (weight - static_cast<float>(old_weights_[in.arc[index]])) * stake;
      into_seeds_[in.neighbour[index]] += rise;
      if (rise <= most_gained) continue;
      const float advantage = gains_(0, in.neighbour[index]) - (1 - weight) * stake;
      most_gained = std::max(most_gained, std::min(rise, advantage));
    }
    gain_through_seeds_ += most_gained;
  }
}

// The tail of such an arc may be a poor seed itself, and yet lead a good one to the seed's stake.
bool Drift::gains_upstream_of_seeds(double nodes) const {
  const auto least_passed = static_cast<float>(nodes / 4);
  float least_stake = old_gains_(1, seeds_.front());
  for (const NodeId seed : seeds_) least_stake = std::min(least_stake, old_gains_(1, seed));
  std::vector<NodeId> queue;
  for (NodeId node = 0; node < graph_.node_count(); ++node) {
    if (std::abs(into_seeds_[node]) > least_passed && !is_seed_[node]) queue.push_back(node);
  }
  if (queue.empty()) return false;
  std::vector<bool> is_closed = is_seed_;
  for (const NodeId node : queue) is_closed[node] = true;
  std::vector<float> passed(graph_.node_count());
  const Adjacency& in = graph_.in();
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const NodeId head = queue[next];
    const float change = into_seeds_[head] + passed[head];
    for (std::uint32_t index = in.first[head]; index < in.first[head + 1]; ++index) {
      const NodeId tail = in.neighbour[index];
      passed[tail] += weights_[in.arc[index]] * change;
      if (passed[tail] <= least_passed || is_closed[tail]) continue;
      is_closed[tail] = true;
      queue.push_back(tail);
    }
  }
  return std::ranges::any_of(queue, [&](NodeId node) {
    return std::min(passed[node], gains_(1, node) + into_seeds_[node] + passed[node] - least_stake) > nodes;
  });
}

bool Drift::follow_large_changes(double nodes) {
  constexpr std::size_t kDeepestRise = 6;  // beyond it, a short cycle of certain arcs would rise for ever
  passed_ = heads_.topRows<2>();
  const auto least_fall = static_cast<float>(nodes);
  const auto is_large = [&](NodeId node, bool rises) {
    const float fall = passed_(1, node) - gains_(1, node);
    return fall > least_fall || (rises && gains_(0, node) - passed_(0, node) > large_rise_[node]);
  };
  // A node, and the one whose change it passes on. No cascade returns to where it came from.
  using Change = std::pair<NodeId, NodeId>;
  const auto is_steep = [&](Change change) {
    return gains_(0, change.first) - passed_(0, change.first) > nodes;
  };
  std::vector<Change> level;
  for (NodeId node = 0; node < graph_.node_count(); ++node) {
    if (is_large(node, true)) level.emplace_back(node, kNone);
  }
  for (std::size_t depth = 1; !level.empty(); ++depth) {
    if (depth == kDeepestRise &&
        (static_cast<double>(level.size()) > nodes || std::ranges::any_of(level, is_steep)))
      return false;
    if (depth > graph_.node_count()) return false;
    std::vector<Change> next;
    for (const auto& [head, source] : level) {
      const Pair change = gains_.col(head) - passed_.col(head);
      passed_.col(head) = gains_.col(head);
      for (std::uint32_t in = graph_.in().first[head]; in < graph_.in().first[head + 1]; ++in) {
        const NodeId tail = graph_.in().neighbour[in];
        const float weight = weights_[graph_.in().arc[in]];
        if (weight == 0 || is_seed_[tail] || tail == source) continue;
        const bool was_large = is_large(tail, depth < kDeepestRise);
        const Pair step = missed_.col(tail) * slopes_.col(tail) * weight * change;
        gains_.col(tail) = (gains_.col(tail) + step).max(0);
        if (!was_large && is_large(tail, depth < kDeepestRise)) next.emplace_back(tail, head);
      }
    }
    level = std::move(next);
  }
  return true;
}

bool Drift::has_dropped() const {
  constexpr float kLargeFall = 0.1999F;  // a fifth, however it is rounded
  const auto count = std::ssize(weights_);
  const Eigen::Map<const Eigen::ArrayXd> before(old_weights_.data(), count);
  return (before.cast<float>() - Eigen::Map<const Eigen::ArrayXf>(weights_.data(), count) > kLargeFall).any();
}

double Drift::most_uncovered() const {
  return -(heads_.row(2).transpose().min(0) * covered_).sum();
}

double Drift::turmoil() const {
  constexpr float kWeightOfOne = 1.6F;
  const float squares = ((onward_changes_.row(1) * slopes_.row(1)).square() * reached_.row(0)).sum();
  const float largest = std::max(stake_at_risk_, (gains_.row(1) - heads_.row(1)).abs().maxCoeff());
  return std::max(std::sqrt(squares), kWeightOfOne * largest);
}

void Drift::list_contenders(double floor, std::vector<NodeId>& nodes) const {
  nodes.clear();
  for (NodeId node = 0; node < graph_.node_count(); ++node) {
    if (gains_.col(node).maxCoeff() >= floor) nodes.push_back(node);
  }
}

Drift::Pair Drift::gains_two_deep(NodeId node) const {
  Pair onward = Pair::Ones();
  for (ArcId arc = graph_.out().first[node]; arc < graph_.out().first[node + 1]; ++arc)
    onward += weights_[arc] * gains_.col(graph_.head(arc));
  if (!is_seed_[node]) onward[1] += into_seeds_[node];
  return missed_.col(node) *
         (old_gains_.col(node) + slopes_.col(node) * (onward - old_onward_.col(node))).max(0);
}

// A rise in the fresh gain is shared out as if the node had one more set. That set's part is the extra.
Scales Drift::scales(NodeId node) const {
  const Pair gains = gains_two_deep(node);
  const Pair old = old_gains_.col(node);
  const float extra = std::max(0.0F, gains[0] - missed_(0, node) * old[0]) * unit_ / (old[0] + unit_);
  return {{old[0] > 0 ? (gains[0] - extra) / old[0] : 1, old[0], extra},
          {old[1] > 0 ? gains[1] / old[1] : 1, old[1]}};
}

double Drift::stake_change() const {
  double change = 0;
  for (NodeId node = 0; node < graph_.node_count(); ++node)
    change += reached_(0, node) * onward_changes_(1, node);
  return change;
}

double Drift::spread_change() const {
  double change = 0;
  for (NodeId node = 0; node < graph_.node_count(); ++node) change += heads_(0, node) * heads_(2, node);
  return change;
}

}  // namespace oim
