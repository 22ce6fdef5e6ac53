#pragma once

#include <vector>

#include "oracle/sampled/giant_sets.hpp"

namespace oim {

/// Coverage of the giants' sets, in expected nodes. Places and owning are as in Coverage.
///
/// A hub is credited with one more world of its own giant. Otherwise seeds that happen to meet the giant in
/// every sampled world would seem as safe as the hub, and one miss costs the whole giant.
class GiantCoverage {
 public:
  explicit GiantCoverage(const GiantSets& sets) : sets_(sets) {}

  /// Back to no seeds, on the sets as they are now.
  void restart() { marks_.assign(sets_.giants().size(), {}); }

  /// What a node brings in the worlds where fewer than `seeds` seeds, 1 or 2, meet the giant's set. With 1
  /// that is its gain, and with 2 a bound on its gain once any one seed is gone.
  double beyond(NodeId node, std::size_t seeds) const {
    return sets_.memberships(node).empty() ? 0 : sum_beyond(node, seeds);
  }

  /// The same for a node that was in every set.
  double all_beyond(std::size_t seeds) const;

  void add(std::size_t place, NodeId node);
  void remove(std::size_t place, NodeId node);

  double owned(std::size_t place) const { return static_cast<double>(owned_[place]) * per_pair(); }

  /// Calls visit(place, nodes) for what the node shares with owners; maybe several times for one place.
  template <class Visit>
  void for_each_overlap(NodeId node, Visit visit) const {
    for (const auto& [worlds, giant] : sets_.memberships(node)) {
      for (const Seed& owner : marks_[giant].owners()) {
        if (const WorldMask shared = *worlds & owner.alone; shared.any())
          visit(owner.place, value(giant, shared));
      }
    }
  }

  /// Calls visit(place, worlds) for each seed that alone meets a giant's set in some worlds.
  template <class Visit>
  void for_each_owner(std::size_t giant, Visit visit) const {
    for (const Seed& owner : marks_[giant].owners()) visit(owner.place, owner.alone);
  }

  /// The worlds in which at least `seeds` seeds, 1 or 2, meet a giant's set.
  const WorldMask& met(std::size_t giant, std::size_t seeds) const { return marks_[giant].met[seeds - 1]; }

  /// The giant's nodes in those worlds, as a mean over all worlds.
  double value(std::size_t giant, const WorldMask& worlds) const {
    return static_cast<double>(sum_over(sets_.giants()[giant].sizes, worlds)) * per_pair();
  }

  /// The sampling variance of what putting `node` in the place of `seed` gains.
  double swap_variance(std::size_t place, NodeId seed, NodeId node) const;

 private:
  struct Seed {
    WorldMask alone;
    const WorldMask* worlds;
    std::size_t place;
  };
  struct Marks {
    std::array<WorldMask, 2> met{};
    std::vector<Seed> seeds;  ///< those that own something come first
    std::size_t owner_count = 0;

    std::span<const Seed> owners() const { return std::span(seeds).first(owner_count); }
  };

  double per_pair() const { return sets_.empty() ? 0 : 1 / sets_.world_count(); }
  double sum_beyond(NodeId node, std::size_t seeds) const;
  void remark(std::size_t giant);

  const GiantSets& sets_;
  std::vector<Marks> marks_;
  std::vector<std::uint64_t> owned_;  ///< by place, in pairs of a node and a world
};

}  // namespace oim
