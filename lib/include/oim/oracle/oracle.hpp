#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "oim/graph/graph.hpp"
#include "oim/random/stream.hpp"

namespace oim {

/// With probability `alpha`, the spread of the answer is at least `gamma` times the best.
struct Guarantee {
  double alpha = 1;
  double gamma = 1;
};

/// Picks seeds for known weights. One object serves one graph and seed count, and may keep what it has learnt
/// from one call to the next. Ties are broken at random, by `key`.
class Oracle {
 public:
  /// Throws InputError unless the graph has at least `seed_count` nodes.
  Oracle(const Graph& graph, std::size_t seed_count);
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  virtual ~Oracle() = default;

  virtual Seeds select(Weights weights, Key key) = 0;

  /// Empty if nothing is proved.
  virtual std::optional<Guarantee> guarantee() const { return std::nullopt; }

  /// Elementary steps so far: a measure of work that no clock disturbs.
  virtual std::uint64_t work() const = 0;

  const Graph& graph() const { return graph_; }
  std::size_t seed_count() const { return seed_count_; }

 private:
  const Graph& graph_;
  std::size_t seed_count_;
};

/// Throws InputError unless 1 <= seed_count <= the number of nodes.
void check_seed_count(const Graph& graph, std::size_t seed_count);

}  // namespace oim
