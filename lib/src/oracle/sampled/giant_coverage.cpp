#include "oracle/sampled/giant_coverage.hpp"

#include <algorithm>

namespace oim {
namespace {

// A giant that is the same in every world leaves nothing to chance, and its ties must stay ties.
std::uint64_t credit(const GiantSets::Giant& giant, NodeId node) {
  if (giant.hub != node || giant.block != 0 || std::ranges::max(giant.sizes) == giant.mean_size) return 0;
  return static_cast<std::uint64_t>(giant.mean_size);
}

}  // namespace

double GiantCoverage::sum_beyond(NodeId node, std::size_t seeds) const {
  std::uint64_t pairs = 0;
  for (const auto& [worlds, index] : sets_.memberships(node)) {
    const GiantSets::Giant& giant = sets_.giants()[index];
    pairs += sum_over(giant.sizes, worlds->without(met(index, seeds))) + credit(giant, node);
  }
  return static_cast<double>(pairs) * per_pair();
}

double GiantCoverage::all_beyond(std::size_t seeds) const {
  double nodes = 0;
  for (std::size_t giant = 0; giant < marks_.size(); ++giant)
    nodes += value(giant, WorldMask::all().without(met(giant, seeds)));
  return nodes;
}

void GiantCoverage::remark(std::size_t giant) {
  Marks& marks = marks_[giant];
  const PerWorld& sizes = sets_.giants()[giant].sizes;
  marks.met = {};
  for (const Seed& seed : marks.seeds) {
    marks.met[1] |= marks.met[0] & *seed.worlds;
    marks.met[0] |= *seed.worlds;
  }
  for (Seed& seed : marks.seeds) {
    const WorldMask alone = seed.worlds->without(marks.met[1]);
    owned_[seed.place] +=
        sum_over(sizes, alone.without(seed.alone)) - sum_over(sizes, seed.alone.without(alone));
    seed.alone = alone;
  }
  marks.owner_count =
      std::ranges::partition(marks.seeds, [](const Seed& seed) { return seed.alone.any(); }).begin() -
      marks.seeds.begin();
}

void GiantCoverage::add(std::size_t place, NodeId node) {
  owned_.resize(std::max(owned_.size(), place + 1));
  owned_[place] = 0;
  for (const auto& [worlds, giant] : sets_.memberships(node)) {
    owned_[place] += credit(sets_.giants()[giant], node);
    marks_[giant].seeds.push_back({WorldMask{}, worlds, place});
    if (worlds->without(met(giant, 2)).any()) remark(giant);
  }
}

void GiantCoverage::remove(std::size_t place, NodeId node) {
  for (const auto& [worlds, giant] : sets_.memberships(node)) {
    std::erase_if(marks_[giant].seeds, [&](const Seed& seed) { return seed.place == place; });
    remark(giant);
  }
}

double GiantCoverage::swap_variance(std::size_t place, NodeId seed, NodeId node) const {
  if (sets_.memberships(node).empty() && sets_.memberships(seed).empty()) return 0;
  std::vector<float> gained(sets_.block_count() * kWorldsPerBlock);
  double largest = 0;
  const auto add = [&](std::size_t index, const WorldMask& worlds, float sign) {
    if (!worlds.any()) return;
    const GiantSets::Giant& giant = sets_.giants()[index];
    largest = std::max(largest, giant.mean_size);
    for_each_world(worlds, [&](std::size_t world) {
      gained[giant.block * kWorldsPerBlock + world] += sign * static_cast<float>(giant.sizes[world]);
    });
  };
  for (const auto& [worlds, giant] : sets_.memberships(seed)) add(giant, worlds->without(met(giant, 2)), -1);
  for (const auto& [worlds, giant] : sets_.memberships(node)) {
    WorldMask open = worlds->without(met(giant, 1));
    for (const Seed& owner : marks_[giant].owners()) {
      if (owner.place == place) open |= *worlds & owner.alone;
    }
    add(giant, open, 1);
  }
  double sum = 0;
  double squares = largest * largest;  // a world that we may not have met yet
  for (const double nodes : gained) {
    sum += nodes;
    squares += nodes * nodes;
  }
  return (squares - sum * sum * per_pair()) * per_pair() * per_pair();
}

}  // namespace oim
