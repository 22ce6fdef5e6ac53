#pragma once

#include <cstdint>

#include "oim/core/buffer.hpp"
#include "oim/graph/graph.hpp"
#include "oim/random/coins.hpp"

namespace oim {

/// A node's in-arcs, and how to skip over them.
struct InArcs {
  std::uint32_t begin;
  std::uint32_t end;
  float skip_scale;  ///< 1 / -log2(1 - ceiling): turns an exponential variate into a geometric skip
  float ceiling;     ///< at least the weight of each of the arcs
};

/// The searches of one batch of reverse-reachable sets, and their scratch space.
struct ReverseSearch {
  /// A member of a set that has in-arcs left to try.
  struct Cursor {
    std::uint32_t next;
    std::uint32_t end;
    float skip_scale;
    std::uint32_t member;
  };

  const Adjacency* in = nullptr;
  const InArcs* in_arcs = nullptr;
  const double* weights = nullptr;    ///< null if every arc has its head's ceiling
  WorldMask* closed = nullptr;        ///< by node: the sets that hold it or may not take it
  std::uint32_t* arrivals = nullptr;  ///< by node: how often it was a root or the tail of a live arc

  /// The sets' members. The caller enters the roots.
  Buffer<NodeId> nodes;
  Buffer<std::uint8_t> slots;
  std::size_t size = 0;
  std::uint64_t work = 0;

  Buffer<Cursor> cursors;
  Buffer<std::uint32_t> fresh;
  Buffer<float> variates;
  std::size_t variates_made = 0;
  std::size_t variates_used = 0;
};

/// Grows the sets from their roots. False if that took more than `max_work`.
bool run_reverse_search(ReverseSearch& search, Key key, std::size_t max_work);

/// Sets skip_scale from ceiling.
void set_skip_scales(std::span<InArcs> in_arcs);

}  // namespace oim
