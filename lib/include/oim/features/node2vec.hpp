#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "oim/graph/graph.hpp"
#include "oim/random/stream.hpp"

namespace oim {

struct Node2vecOptions {
  std::size_t dimension = 10;
  double return_p = 1;  ///< above 1, a walk seldom steps straight back
  double in_out_q = 1;  ///< above 1, a walk stays near where it came from
  std::size_t walks_per_node = 10;
  std::size_t walk_length = 80;
  std::size_t window = 10;
  std::size_t negative_samples = 5;
};

/// node2vec (Grover and Leskovec, KDD 2016), with directions ignored. Returns one row a node.
/// Training is sequential, so that a key gives one answer. `on_progress` hears each further share that is
/// done.
std::vector<float> node2vec(const Graph& graph, const Node2vecOptions& options, Key key,
                            const std::function<void(double)>& on_progress = {});

}  // namespace oim
