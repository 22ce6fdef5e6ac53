// IMFB (Wu, Li, Wang, Chen and Wang, KDD 2019). A weight is the product of its tail's influence vector and
// its head's susceptibility vector, and each vector is a ridge regression on the other. The upper bound adds
// both regressions' widths and 2 q^(2t). Departures: one constant radius alpha for both widths, and all of a
// round's updates use the vectors from the round's start. The first vectors are random, non-negative and of
// unit length.
#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "oim/baselines/baselines.hpp"

namespace oim {
namespace {

/// One vector for each node, with the regression behind it. A fixed Size lets Eigen unroll the default case.
template <int Size>
class Factors {
 public:
  using Vector = Eigen::Matrix<double, Size, 1>;
  using Matrix = Eigen::Matrix<double, Size, Size>;

  Factors(NodeId node_count, const ImfbOptions& options) {
    const auto size = static_cast<Eigen::Index>(options.dimension);
    nodes_.assign(node_count,
                  {Vector::Zero(size), Vector::Zero(size), Matrix::Identity(size, size) / options.ridge});
  }

  void draw(Key key) {
    Stream stream(key);
    for (Node& node : nodes_) {
      for (double& value : node.vector) value = 1 - stream.uniform();
      node.vector.normalize();
    }
  }

  const Vector& vector(NodeId node) const { return nodes_[node].vector; }
  double width(NodeId node, const Vector& other) const {
    return std::sqrt(std::max(0.0, other.dot(nodes_[node].inverse.lazyProduct(other))));
  }

  void add(NodeId node, const Vector& other, bool live) {
    Node& state = nodes_[node];
    const Vector step = state.inverse * other;
    state.inverse.noalias() -= step / (1 + other.dot(step)) * step.transpose();  // Sherman-Morrison
    if (live) state.response += other;
  }

  void solve(NodeId node) { nodes_[node].vector.noalias() = nodes_[node].inverse * nodes_[node].response; }

 private:
  struct Node {
    Vector vector;
    Vector response;
    Matrix inverse;
  };
  std::vector<Node> nodes_;
};

template <int Size>
class Imfb final : public WeightLearner {
 public:
  Imfb(const Problem& problem, const ImfbOptions& options)
      : WeightLearner(problem.graph),
        graph_(problem.graph),
        options_(options),
        influence_(graph_.node_count(), options),
        susceptibility_(graph_.node_count(), options) {}

  void estimate(const Turn& turn, std::span<double> weights) override {
    if (turn.round == 1) {
      influence_.draw(turn.key.with("influence"));
      susceptibility_.draw(turn.key.with("susceptibility"));
    }
    const double unsettled = 2 * std::pow(options_.q, 2 * turn.round);
    for (ArcId arc = 0; arc < weights.size(); ++arc) {
      const auto& giving = influence_.vector(graph_.tail(arc));
      const auto& taking = susceptibility_.vector(graph_.head(arc));
      const double widths =
          influence_.width(graph_.tail(arc), taking) + susceptibility_.width(graph_.head(arc), giving);
      weights[arc] = std::clamp(giving.dot(taking) + options_.alpha * widths + unsettled, 0.0, 1.0);
    }
  }

  void observe(const Cascade& cascade) override {
    for (const auto& [arc, live] : cascade.observations) {
      influence_.add(graph_.tail(arc), susceptibility_.vector(graph_.head(arc)), live);
      susceptibility_.add(graph_.head(arc), influence_.vector(graph_.tail(arc)), live);
    }
    for (const Observation& seen : cascade.observations) {
      influence_.solve(graph_.tail(seen.arc));
      susceptibility_.solve(graph_.head(seen.arc));
    }
  }

 private:
  const Graph& graph_;
  ImfbOptions options_;
  Factors<Size> influence_;
  Factors<Size> susceptibility_;
};

}  // namespace

std::unique_ptr<Learner> make_imfb(const Problem& problem, const ImfbOptions& options) {
  if (options.dimension == 4) return std::make_unique<Imfb<4>>(problem, options);
  return std::make_unique<Imfb<Eigen::Dynamic>>(problem, options);
}

}  // namespace oim
