#include "oracle/sampled/giant_sets.hpp"

#include <algorithm>
#include <numeric>

#include "oim/core/parallel.hpp"

namespace oim {
namespace {

/// Finds the nth mask that holds a world, from running counts at every kStep masks.
class WorldRanks {
 public:
  explicit WorldRanks(std::span<const WorldMask> masks) : masks_(masks), before_(1) {
    before_.reserve(masks.size() / kStep + 2);
    for (std::size_t first = 0; first < masks.size(); first += kStep) {
      add_per_world(masks.subspan(first, std::min(kStep, masks.size() - first)),
                    before_.emplace_back(PerWorld(before_.back())));
    }
  }

  const PerWorld& totals() const { return before_.back(); }

  std::size_t find(std::size_t world, std::uint32_t rank) const {
    const auto step =
        std::ranges::upper_bound(before_, rank, {}, [&](const PerWorld& counts) { return counts[world]; }) -
        1;
    std::size_t index = (step - before_.begin()) * kStep;
    for (std::uint32_t seen = (*step)[world]; seen <= rank; ++index)
      seen += masks_[index].test(world) ? 1 : 0;
    return index - 1;
  }

 private:
  static constexpr std::size_t kStep = 32;
  std::span<const WorldMask> masks_;
  std::vector<PerWorld> before_;
};

}  // namespace

void GiantSets::restart(Weights weights, Key key) {
  weights_ = weights;
  key_ = key;
  hubs_.clear();
  giants_.clear();
  reached_.clear();
  entry_count_ = 0;
}

void GiantSets::sample_giant(WorldBlock& worlds, Giant& giant) {
  NodesInWorlds& reached = reached_[giant.block];
  giant.mean_size = static_cast<double>(worlds.search_from({&giant.hub, 1})) / kWorldsPerBlock;
  giant.first_reached = reached.nodes.size();
  worlds.append_found(reached);
  giant.end_reached = reached.nodes.size();
  worlds.forget();

  const WorldRanks ranks(std::span(reached.worlds).subspan(giant.first_reached));
  giant.sizes = ranks.totals();
  Stream roots(key_.with("roots").with(giant.block).with(giant.hub));
  for (std::size_t world = 0; world < kWorldsPerBlock; ++world) {
    if (giant.sizes[world] == 0) continue;
    WorldMask only{};
    only.set(world);
    worlds.start_at(reached.nodes[giant.first_reached + ranks.find(world, roots.below(giant.sizes[world]))],
                    only);
  }
  worlds.search(Direction::kBackward);
  giant.members = {};
  worlds.append_found(giant.members);
  worlds.forget();
  for (std::size_t i = giant.first_reached; i < giant.end_reached; ++i)
    worlds.close(reached.nodes[i], reached.worlds[i]);
}

void GiantSets::sample_block(std::size_t block) {
  WorldBlock& worlds = scratch_.draw(weights_, key_.with(block));
  reached_[block] = {};
  for (std::size_t index = 0; index < hubs_.size(); ++index) {
    Giant& giant = giants_[block * hubs_.size() + index];
    giant.hub = hubs_[index];
    giant.block = block;
    sample_giant(worlds, giant);
  }
}

void GiantSets::add_hubs(std::span<const NodeId> nodes) {
  const std::size_t before = hubs_.size();
  if (block_count() != 1) {  // or else the scratch still holds the first block
    giants_.resize(before);
    reached_.resize(1);
    sample_block(0);
  }
  WorldBlock& worlds = scratch_.own();
  for (const NodeId node : nodes) {
    if (hubs_.size() > before && count_worlds(worlds.settled(node)) > kWorldsPerBlock / 2) continue;
    hubs_.push_back(node);
    sample_giant(worlds, giants_.emplace_back(Giant{.hub = node}));
  }
  index();
}

void GiantSets::grow_to(std::size_t block_count) {
  const std::size_t done = reached_.size();
  if (empty() || block_count <= done) return;
  reached_.resize(block_count);
  giants_.resize(block_count * hubs_.size());
  parallel_for(block_count - done, (block_count - done) * graph_.arc_count(),
               [&](std::size_t index) { sample_block(done + index); });
  index();
}

void GiantSets::index() {
  first_membership_.assign(graph_.node_count() + 2, 0);
  for (const Giant& giant : giants_) {
    for (const NodeId node : giant.members.nodes) ++first_membership_[node + 2];
  }
  std::partial_sum(first_membership_.begin(), first_membership_.end(), first_membership_.begin());
  memberships_.resize(first_membership_.back());
  for (std::size_t giant = 0; giant < giants_.size(); ++giant) {
    const NodesInWorlds& members = giants_[giant].members;
    for (std::size_t i = 0; i < members.nodes.size(); ++i)
      memberships_[first_membership_[members.nodes[i] + 1]++] = {&members.worlds[i], giant};
  }
  entry_count_ = memberships_.size();
  inside_.assign(graph_.node_count(), 0);
  for (const NodesInWorlds& block : reached_) {
    for (std::size_t i = 0; i < block.nodes.size(); ++i)
      inside_[block.nodes[i]] += count_worlds(block.worlds[i]);
    entry_count_ += block.nodes.size();
  }
}

}  // namespace oim
