#pragma once

#include <optional>
#include <vector>

#include "oim/oracle/world_sample.hpp"

namespace oim {

/// The giant cascades of a sample of worlds, each contracted to one lump a world.
///
/// A lump is all that a hub reaches beyond earlier lumps. A node that reaches the hub gains the whole lump
/// (the pruning of Ohsaka et al., AAAI 2014), so one backward search prices it for every node. Reaching part
/// of a lump counts for nothing: the value is a lower bound on the spread, and exact where the hubs are
/// reached. Lumps are settled in the worlds, so that reverse-reachable sets sample only what is left.
class Giants final : public Objective {
 public:
  Giants(const Graph& graph, WorldSample& worlds) : graph_(graph), worlds_(worlds) {}

  /// A node whose cascades make up much of the volume of reverse-reachable sets, if there is one. It is the
  /// most frequent node in the sets of random roots, drawn until it was seen `sightings` times.
  std::optional<NodeId> find_hub(std::uint32_t sightings, Key key);

  void contract(NodeId hub);

  /// Forgets all lumps; for when the worlds are drawn again.
  void reset();

  std::span<const NodeId> hubs() const { return hubs_; }

  double gain(NodeId node) override;
  void take(NodeId node) override;

  /// Back to no seeds; the lumps stay.
  void clear();

 private:
  /// One hub in one block.
  struct Lump {
    WorldCounts sizes;
    std::vector<std::uint32_t> row_of;  ///< by node: its row in `reaching`; row 0 is empty
    Buffer<WorldMask> reaching;
    WorldMask gained{};
  };

  const Graph& graph_;
  WorldSample& worlds_;
  std::vector<NodeId> hubs_;
  std::vector<Lump> lumps_;
};

}  // namespace oim
