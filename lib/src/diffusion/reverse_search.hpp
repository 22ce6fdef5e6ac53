#pragma once

#include <cstdint>
#include <optional>

#include "diffusion/in_arcs.hpp"
#include "oim/core/buffer.hpp"
#include "oim/graph/graph.hpp"
#include "oim/random/coins.hpp"

namespace oim {

/// The searches of one batch of reverse-reachable sets, and their scratch space.
struct ReverseSearch {
  const InArcTable* in_arcs = nullptr;
  WorldMask* closed = nullptr;       ///< by node: the sets that hold it or may not take it
  std::uint64_t* tallies = nullptr;  ///< by node: its arrivals, plus 2^32 for each that added it to a set
  std::optional<NodeId> sentinel;    ///< a set that meets it grows no further

  /// The sets' members. The caller enters the roots.
  Buffer<NodeId> nodes;
  Buffer<std::uint8_t> slots;
  std::size_t size = 0;
  std::size_t root_count = 0;  ///< of the roots that were not closed
  std::uint64_t work = 0;

  Buffer<Cursor> cursors;
  Buffer<std::uint32_t> fresh;
  Buffer<float> variates;
  std::size_t variates_made = 0;
  std::size_t variates_used = 0;
};

/// Grows the sets from their roots. False if that took more than `max_work`.
bool run_reverse_search(ReverseSearch& search, Key key, std::size_t max_work);

}  // namespace oim
