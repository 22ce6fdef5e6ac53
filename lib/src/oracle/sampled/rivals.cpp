#include "oracle/sampled/rivals.hpp"

#include <algorithm>

namespace oim {
namespace {

/// The arcs into the seeds, numbered place by place, and found by their tails.
class Inlets {
 public:
  Inlets(const Graph& graph, std::span<const NodeId> seeds) : last_of_tail_(graph.node_count(), kNone) {
    const Adjacency& in = graph.in();
    for (std::uint32_t place = 0; place < seeds.size(); ++place) {
      for (std::uint32_t index = in.first[seeds[place]]; index < in.first[seeds[place] + 1]; ++index) {
        std::uint32_t& last = last_of_tail_[in.neighbour[index]];
        inlets_.push_back({place, last});
        last = static_cast<std::uint32_t>(inlets_.size() - 1);
      }
    }
  }

  std::size_t size() const { return inlets_.size(); }

  /// Calls visit(inlet, place of its head).
  template <class Visit>
  void for_each_from(NodeId tail, Visit visit) const {
    for (std::uint32_t inlet = last_of_tail_[tail]; inlet != kNone; inlet = inlets_[inlet].previous)
      visit(inlet, inlets_[inlet].place);
  }

 private:
  struct Inlet {
    std::uint32_t place;
    std::uint32_t previous;  ///< of the same tail
  };

  std::vector<std::uint32_t> last_of_tail_;
  std::vector<Inlet> inlets_;
};

void add_sets(const SampledSpread& spread, const Inlets& inlets, std::vector<float>& chances) {
  const auto unit = static_cast<float>(spread.sample().nodes_per_set());
  const auto batches = spread.sample().sets().batches();
  for (std::size_t index = 0; index < batches.size(); ++index) {
    const SetBatch& batch = batches[index];
    const auto meetings = spread.coverage().meetings(index);
    for (std::size_t i = 0; i < batch.root_count; ++i) {
      if (meetings[batch.slots[i]] == 0) continue;
      const std::uint32_t owner = spread.coverage().owner(index, batch.slots[i]);
      inlets.for_each_from(batch.nodes[i], [&](std::uint32_t inlet, std::uint32_t place) {
        chances[inlet] += place == owner ? 0 : unit;
      });
    }
  }
}

// What a seed owns of a giant lies in the worlds where no rival meets it, so that giant's arcs cannot take
// it.
void add_giants(const SampledSpread& spread, const Inlets& inlets, std::vector<float>& chances) {
  const GiantSets& sets = spread.sample().giants();
  const GiantCoverage& coverage = spread.giants();
  const std::size_t seed_count = spread.seeds().size();
  std::vector<double> exposed(seed_count);
  std::vector<WorldMask> rivals(seed_count);
  for (std::size_t index = 0; index < sets.giants().size(); ++index) {
    const GiantSets::Giant& giant = sets.giants()[index];
    std::ranges::fill(exposed, 1);
    std::ranges::fill(rivals, coverage.met(index, 1));
    coverage.for_each_owner(index, [&](std::size_t place, const WorldMask& alone) {
      const Share owned = spread.owned(place);
      const double of_giant = coverage.value(index, alone) * static_cast<double>(sets.block_count());
      exposed[place] = std::max(0.0, 1 - of_giant / std::max(1.0, owned.sets + owned.giants));
      rivals[place] = rivals[place].without(alone);
    });
    const NodesInWorlds& inside = sets.reached()[giant.block];
    for (std::size_t i = giant.first_reached; i < giant.end_reached; ++i) {
      inlets.for_each_from(inside.nodes[i], [&](std::uint32_t inlet, std::uint32_t place) {
        const auto worlds = static_cast<double>(count_worlds(inside.worlds[i] & rivals[place]));
        chances[inlet] += static_cast<float>(exposed[place] * worlds / sets.world_count());
      });
    }
  }
}

}  // namespace

std::vector<float> rival_chances(const SampledSpread& spread) {
  const Inlets inlets(spread.sample().graph(), spread.seeds());
  std::vector<float> chances(inlets.size());
  add_sets(spread, inlets, chances);
  add_giants(spread, inlets, chances);
  for (const NodeId seed : spread.seeds())
    inlets.for_each_from(seed, [&](std::uint32_t inlet, std::uint32_t /*place*/) { chances[inlet] = 1; });
  for (float& chance : chances) chance = std::min(chance, 1.0F);
  return chances;
}

}  // namespace oim
