#include "oracle/sampled/sampled_spread.hpp"

#include <algorithm>
#include <cmath>

namespace oim {
namespace {

constexpr std::size_t kIndexedNodesPerSeed = 12;
constexpr std::size_t kEntriesPerMembership = 16;  // in time

}  // namespace

SampledSpread::SampledSpread(const SpreadSample& sample, std::size_t seed_count)
    : sample_(sample),
      seed_count_(seed_count),
      coverage_(sample.sets()),
      giants_(sample.giants()),
      overlaps_(seed_count) {}

void SampledSpread::restart() {
  unit_ = sample_.nodes_per_set();
  // Offers go down to half of the cut, which is about what it was last time.
  coverage_.restart(kIndexedNodesPerSeed * seed_count_,
                    cut_ > 0 ? static_cast<std::uint32_t>(std::min(1e9, cut_ / 2 / unit_)) : kNone);
  giants_.restart();
  factors_.assign(sample_.graph().node_count(), {});
  is_seed_.assign(factors_.size(), false);
  // Luck costs a pass over a node's arcs, so it is left out where no luck could make a contender.
  const double indexed = coverage_.least_indexed_count();
  frequent_count_ = static_cast<std::uint32_t>(std::max(1.0, indexed - std::sqrt(indexed)));
  for (NodeId node = 0; node < factors_.size(); ++node) {
    if (sample_.sets().counts()[node] >= frequent_count_)
      factors_[node].sets = static_cast<float>(luck(node).factor);
  }
}

SampledSpread::Luck SampledSpread::luck(NodeId node) const {
  const Adjacency& out = sample_.graph().out();
  const std::uint32_t* const counts = sample_.sets().counts().data();
  const double* const weights = sample_.weights().data();
  if (counts[node] == 0 || sample_.sentinel()) return {};  // a set that is stopped leaves arcs untried
  double expected = 1 / unit_;
  double certain = 0;
  for (ArcId arc = out.first[node]; arc < out.first[node + 1]; ++arc) {
    const double arrivals = weights[arc] * counts[out.neighbour[arc]];
    expected += arrivals;
    certain += weights[arc] * arrivals;
  }
  const double arrivals = sample_.sets().arrivals()[node];
  // Where most arrivals find the node in the set already, one more or less changes little.
  const double pivotal = std::min(1.0, counts[node] / (arrivals * sample_.giants().outside(node)));
  return {1 + pivotal * (expected / arrivals - 1),
          pivotal * pivotal * counts[node] / arrivals * (1 - certain / expected)};
}

std::vector<Pick> SampledSpread::candidates(double floor, std::size_t seeds) const {
  const std::span<const std::uint32_t> counts = sample_.sets().counts();
  // Without luck, a node needs this many sets.
  const double least_sets =
      std::min<double>(frequent_count_, std::ceil((floor - giants_.all_beyond(seeds)) / unit_));
  const auto least = static_cast<std::uint32_t>(std::max(0.0, least_sets));
  std::vector<Pick> found;
  for (NodeId node = 0; node < counts.size(); ++node) {
    if (counts[node] < least) continue;
    const double bound = value(node, {unit_ * counts[node], giants_.beyond(node, seeds)});
    if (bound >= floor && !is_seed_[node]) found.push_back({node, bound});
  }
  return found;
}

// Most nodes are never in question, so candidates are listed only down to a floor, which sinks as needed.
void SampledSpread::take_greedily(Key key) {
  restart();
  if (const auto sentinel = sample_.sentinel()) {
    cut_ = gain(*sentinel);
    take(*sentinel);
  }
  const double usual_floor = unit_ * coverage_.least_indexed_count();
  double floor = std::max(
      usual_floor, giants_.all_beyond(1) / (2 * static_cast<double>(sample_.giants().hub_count() + 1)));
  while (seeds().size() < seed_count_) {
    const double unmet = giants_.all_beyond(1);
    LazyGreedy greedy(*this, candidates(floor, 1), key);
    // Meeting a giant outdates the bounds of all its members, and a pass renews them faster than the heap.
    while (seeds().size() < seed_count_ && 4 * giants_.all_beyond(1) >= unmet) {
      if (const auto pick = greedy.next(floor)) {
        take(pick->node);
        cut_ = pick->gain;
      } else {
        floor = floor < unit_ ? 0 : floor / 3;
        break;
      }
    }
    floor = std::min(floor, usual_floor);
  }
}

void SampledSpread::take(NodeId node) {
  giants_.add(seeds().size(), node);
  coverage_.take(node);
  is_seed_[node] = true;
}

void SampledSpread::replace(std::size_t place, NodeId node) {
  is_seed_[seeds()[place]] = false;
  giants_.remove(place, seeds()[place]);
  giants_.add(place, node);
  coverage_.replace(place, node);
  is_seed_[node] = true;
}

void SampledSpread::correct(NodeId node, double factor) {
  factors_[node].sets *= static_cast<float>(factor);
  factors_[node].giants *= static_cast<float>(factor);
}

double SampledSpread::total() const {
  double nodes = unit_ * static_cast<double>(coverage_.met_count());
  for (std::size_t giant = 0; giant < sample_.giants().giants().size(); ++giant)
    nodes += giants_.value(giant, giants_.met(giant, 1));
  return nodes;
}

// The twin is the seed with the highest preference(place, shared).
template <class Prefer>
Offer SampledSpread::offer_by(NodeId node, Prefer preference) {
  const auto overlap = [&](std::size_t place) -> Share& {
    if (overlaps_[place].sets + overlaps_[place].giants == 0) overlapped_.push_back(place);
    return overlaps_[place];
  };
  work_ +=
      sample_.sets().counts()[node] + kEntriesPerMembership * (sample_.giants().memberships(node).size() + 1);
  const Coverage::Survey survey = coverage_.survey(node);
  for (const std::uint32_t place : survey.owners) overlap(place).sets += 1;
  giants_.for_each_overlap(node, [&](std::size_t place, double nodes) { overlap(place).giants += nodes; });

  Offer offer{.node = node, .fresh = {unit_ * survey.unmet, giants_.beyond(node, 1)}};
  for (const std::uint32_t place : overlapped_) {
    Share shared = std::exchange(overlaps_[place], {});
    shared.sets *= unit_;
    if (offer.twin == kNone || preference(place, shared) > preference(offer.twin, offer.shared)) {
      offer.twin = place;
      offer.shared = shared;
    }
  }
  overlapped_.clear();
  return offer;
}

Offer SampledSpread::offer(NodeId node, std::span<const double> stakes) {
  return offer_by(node, [&](std::size_t place, Share shared) { return value(node, shared) - stakes[place]; });
}

Offer SampledSpread::offer_for(NodeId node, std::size_t place) {
  return offer_by(node, [&](std::size_t other, Share) { return other == place; });
}

Variance SampledSpread::variance(const Offer& offer, std::size_t place) const {
  const double shared = place == offer.twin ? offer.shared.sets : 0;
  const NodeId seed = seeds()[place];
  Variance variance{.sets = unit_ * unit_, .worlds = giants_.swap_variance(place, seed, offer.node)};
  for (const auto& [node, apart] :
       {std::pair(offer.node, offer.fresh.sets), std::pair(seed, owned(place).sets - shared)}) {
    if (apart <= 0) continue;
    const double at_stake = (apart + shared) / (unit_ * sample_.sets().counts()[node]);
    variance.sets += unit_ * apart * (1 - luck(node).explained * at_stake);
    // Whether the node lies in a giant is known only from the worlds, and so it is for what it reaches.
    if (const double outside = sample_.giants().outside(node); outside < 1)
      variance.worlds += 2 * apart * apart * (1 / outside - 1) / sample_.giants().world_count();
  }
  return variance;
}

}  // namespace oim
