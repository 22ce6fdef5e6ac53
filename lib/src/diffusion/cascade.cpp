#include "oim/diffusion/cascade.hpp"

namespace oim {

CascadeSimulator::CascadeSimulator(const Graph& graph, Weights weights)
    : graph_(graph), weights_(weights), influenced_(graph.node_count()) {}

void CascadeSimulator::influence(NodeId node) {
  if (influenced_[node] != 0) return;
  influenced_[node] = 1;
  cascade_.influenced.push_back(node);
}

const Cascade& CascadeSimulator::run(std::span<const NodeId> seeds, Key coins) {
  for (const NodeId node : cascade_.influenced) influenced_[node] = 0;
  cascade_.influenced.clear();
  cascade_.observations.clear();
  for (const NodeId seed : seeds) influence(seed);
  cascade_.seed_count = cascade_.influenced.size();
  for (std::size_t next = 0; next < cascade_.influenced.size();) {
    for (const ArcId arc : graph_.out().arcs(cascade_.influenced[next++])) {
      Observation& seen = cascade_.observations.emplace_back();
      seen.arc = arc;
      seen.live = coins.uniform(arc) < weights_[arc];
      if (seen.live) influence(graph_.head(arc));
    }
  }
  return cascade_;
}

}  // namespace oim
