#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "oim/core/buffer.hpp"
#include "oim/graph/graph.hpp"

namespace oim {

/// A vector of `dimension` numbers for each arc; the paper's x_e and d.
class Features {
 public:
  /// Arcs are stored in tiles, coordinate by coordinate, so that a kernel reads many arcs at once.
  static constexpr std::size_t kTile = 16;
  static constexpr std::uint32_t kMaxDimension = 4096;

  /// All zero. Throws InputError if they would not fit in 16 GiB.
  Features(ArcId arc_count, std::size_t dimension);

  static Features constant(ArcId arc_count);

  /// Each arc gets the element-wise product of its ends' vectors. `node_vectors` has one row a node.
  static Features from_nodes(const Graph& graph, std::span<const float> node_vectors);

  ArcId arc_count() const { return arc_count_; }
  std::size_t dimension() const { return dimension_; }
  float& at(ArcId arc, std::size_t coordinate) { return values_[position(arc, coordinate)]; }
  float at(ArcId arc, std::size_t coordinate) const { return values_[position(arc, coordinate)]; }
  std::span<const float> tiles() const { return values_; }

  double norm(ArcId arc) const;
  double largest_norm() const;
  void divide(ArcId arc, double divisor);

  /// Scales every non-zero vector to unit length.
  void normalise();

 private:
  std::size_t position(ArcId arc, std::size_t coordinate) const {
    return (arc / kTile * dimension_ + coordinate) * kTile + arc % kTile;
  }

  ArcId arc_count_;
  std::size_t dimension_;
  Buffer<float> values_;
};

}  // namespace oim
