#pragma once

#include <optional>
#include <span>
#include <vector>

#include "oim/graph/graph.hpp"
#include "oim/graph/structure.hpp"

namespace oim {

/// The expected spread, the paper's f(S, w), without sampling: in linear time on forests, and by enumeration
/// on graphs of at most kMaxEnumeratedArcs arcs.
class ExactSpread {
 public:
  static constexpr ArcId kMaxEnumeratedArcs = 20;

  /// Empty if the graph is neither a forest nor tiny.
  static std::optional<ExactSpread> for_graph(const Graph& graph);

  bool on_forest() const { return forest_.has_value(); }

  /// A bound on the elementary steps of one evaluation.
  double cost() const;

  /// The probability that each node is influenced. Valid until the next call.
  std::span<const double> influence(Weights weights, std::span<const NodeId> seeds);
  double spread(Weights weights, std::span<const NodeId> seeds);

  /// The spread of each node as the only seed; on a forest, all of them in linear time.
  std::span<const double> single_spreads(Weights weights);

 private:
  ExactSpread(const Graph& graph, std::optional<Forest> forest);

  void pass_messages(const Forest& forest, Weights weights, std::span<const NodeId> seeds);
  void enumerate(Weights weights, std::vector<NodeId>& reached, std::size_t next, std::size_t arc_index,
                 double chance);

  const Graph* graph_;
  std::optional<Forest> forest_;
  std::vector<double> influence_;
  std::vector<double> singles_;
  std::vector<double> from_child_;  ///< by link: what the child's side sends to the parent
  std::vector<double> siblings_;
  std::vector<bool> is_reached_;
};

}  // namespace oim
