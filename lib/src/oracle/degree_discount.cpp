#include "oim/oracle/degree_discount.hpp"

#include "oim/oracle/greedy.hpp"

namespace oim {
namespace {

class DiscountedDegree final : public Objective {
 public:
  DiscountedDegree(const Graph& graph, Weights weights)
      : graph_(graph),
        weights_(weights),
        strengths_(out_strengths(graph, weights)),
        missed_(graph.node_count(), 1) {}

  double gain(NodeId node) override { return missed_[node] * (1 + strengths_[node]); }
  void take(NodeId node) override {
    for (const ArcId arc : graph_.out().arcs(node)) missed_[graph_.head(arc)] *= 1 - weights_[arc];
    for (const ArcId arc : graph_.in().arcs(node)) strengths_[graph_.tail(arc)] -= weights_[arc];
  }

 private:
  const Graph& graph_;
  Weights weights_;
  std::vector<double> strengths_;
  std::vector<double> missed_;
};

}  // namespace

std::vector<double> out_strengths(const Graph& graph, Weights weights) {
  std::vector<double> strengths(graph.node_count());
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    double sum = 0;
    for (const double weight : weights.subspan(graph.out().first[node], graph.out().degree(node)))
      sum += weight;
    strengths[node] = sum;
  }
  return strengths;
}

Seeds DegreeDiscount::select(Weights weights, Key key) {
  DiscountedDegree degrees(graph(), weights);
  std::vector<Pick> candidates;
  for (NodeId node = 0; node < graph().node_count(); ++node) candidates.push_back({node, degrees.gain(node)});
  work_ += graph().arc_count();
  return nodes_of(LazyGreedy(degrees, std::move(candidates), key).take(seed_count()));
}

}  // namespace oim
