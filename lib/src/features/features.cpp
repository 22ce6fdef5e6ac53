#include "oim/features/features.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "oim/core/error.hpp"

namespace oim {

Features::Features(ArcId arc_count, std::size_t dimension) : arc_count_(arc_count), dimension_(dimension) {
  const std::size_t size = (arc_count + kTile - 1) / kTile * kTile * dimension;
  if (size > (std::size_t{16} << 30) / sizeof(float)) {
    throw InputError(fmt::format("{} features for each of {} arcs are above the limit of 16 GiB. Use fewer.",
                                 dimension, arc_count));
  }
  values_.assign(size, 0);
}

Features Features::constant(ArcId arc_count) {
  Features features(arc_count, 1);
  for (ArcId arc = 0; arc < arc_count; ++arc) features.at(arc, 0) = 1;
  return features;
}

Features Features::from_nodes(const Graph& graph, std::span<const float> node_vectors) {
  const std::size_t dimension = node_vectors.size() / graph.node_count();
  Features features(graph.arc_count(), dimension);
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    for (std::size_t i = 0; i < dimension; ++i) {
      features.at(arc, i) =
          node_vectors[graph.tail(arc) * dimension + i] * node_vectors[graph.head(arc) * dimension + i];
    }
  }
  return features;
}

double Features::norm(ArcId arc) const {
  double squares = 0;
  for (std::size_t i = 0; i < dimension_; ++i) squares += static_cast<double>(at(arc, i)) * at(arc, i);
  return std::sqrt(squares);
}

double Features::largest_norm() const {
  double largest = 0;
  for (ArcId arc = 0; arc < arc_count_; ++arc) largest = std::max(largest, norm(arc));
  return largest;
}

void Features::divide(ArcId arc, double divisor) {
  for (std::size_t i = 0; i < dimension_; ++i) at(arc, i) = static_cast<float>(at(arc, i) / divisor);
}

void Features::normalise() {
  for (ArcId arc = 0; arc < arc_count_; ++arc) {
    if (const double length = norm(arc); length > 0) divide(arc, length);
  }
}

}  // namespace oim
