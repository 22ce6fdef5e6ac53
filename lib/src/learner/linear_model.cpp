// M is kept, not its inverse, and factored once a round: M = L L', so a width is |L^-1 x|. A cascade shows
// all arcs of a node at once, so the sum of their x x' is computed once for each node and then only added.
#include "oim/learner/linear_model.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <cmath>

#include "learner/linear_bounds.hpp"
#include "oim/core/error.hpp"

namespace oim {
namespace {

const Features& required_features(const Problem& problem) {
  if (problem.features == nullptr)
    throw InputError("this learner needs features. Add, say, features: node2vec:10.");
  return *problem.features;
}

std::vector<float> to_floats(const Eigen::VectorXd& values) {
  return {values.begin(), values.end()};
}

}  // namespace

struct LinearModel::State {
  static constexpr Eigen::Index kBatch = 128;

  State(const Problem& problem, double ridge)
      : graph(problem.graph),
        features(required_features(problem)),
        dimension(static_cast<Eigen::Index>(features.dimension())),
        gram(ridge * Eigen::MatrixXd::Identity(dimension, dimension)),
        response(Eigen::VectorXd::Zero(dimension)),
        batch(dimension, kBatch),
        node_grams(graph.node_count()) {
    factorise();
  }

  auto x(ArcId arc) const {
    const float* first =
        &features.tiles()[arc / Features::kTile * Features::kTile * dimension + arc % Features::kTile];
    return Eigen::Map<const Eigen::VectorXf, 0, Eigen::InnerStride<Features::kTile>>(first, dimension)
        .cast<double>();
  }

  void push(ArcId arc, double scale, Eigen::MatrixXd& sum) {
    batch.col(batched++) = scale * x(arc);
    if (batched == kBatch) flush(sum);
  }

  void flush(Eigen::MatrixXd& sum) {
    if (batched > 0)
      sum.selfadjointView<Eigen::Lower>().rankUpdate(batch.leftCols(std::exchange(batched, 0)));
  }

  const Eigen::MatrixXd& gram_of(NodeId node) {
    Eigen::MatrixXd& sum = node_grams[node];
    if (sum.size() == 0) {
      sum.setZero(dimension, dimension);
      for (const ArcId arc : graph.out().arcs(node)) push(arc, 1, sum);
      flush(sum);
    }
    return sum;
  }

  void factorise() {
    factor.compute(gram);
    theta = factor.solve(response);
    const Eigen::MatrixXd inverse = factor.matrixL().solve(Eigen::MatrixXd::Identity(dimension, dimension));
    root.clear();
    for (Eigen::Index row = 0; row < dimension; ++row) {
      for (Eigen::Index column = 0; column <= row; ++column)
        root.push_back(static_cast<float>(inverse(row, column)));
    }
  }

  const Graph& graph;
  const Features& features;
  Eigen::Index dimension;
  Eigen::MatrixXd gram;  ///< M; only the lower triangle is kept
  Eigen::VectorXd response;
  Eigen::MatrixXd batch;
  Eigen::Index batched = 0;
  std::vector<Eigen::MatrixXd> node_grams;
  Eigen::LLT<Eigen::MatrixXd> factor;
  Eigen::VectorXd theta;
  std::vector<float> root;
};

LinearModel::LinearModel(const Problem& problem, double ridge)
    : state_(std::make_unique<State>(problem, ridge)) {}

LinearModel::~LinearModel() = default;

void LinearModel::add(std::span<const Observation> observations, double precision) {
  State& state = *state_;
  std::vector<ArcId> loose;
  for (std::size_t index = 0; index < observations.size();) {
    const ArcId arc = observations[index].arc;
    const NodeId tail = state.graph.tail(arc);
    const std::size_t degree = state.graph.out().degree(tail);
    // A node's sum is worth keeping if it takes no more room than twice its arcs' features.
    const bool whole_node = degree >= state.features.dimension() && arc == state.graph.out().first[tail] &&
                            index + degree <= observations.size() &&
                            observations[index + degree - 1].arc == arc + degree - 1;
    if (whole_node) {
      state.gram += precision * state.gram_of(tail);
    } else {
      loose.push_back(arc);
    }
    index += whole_node ? degree : 1;
  }
  for (const ArcId arc : loose) state.push(arc, std::sqrt(precision), state.gram);
  state.flush(state.gram);
  for (const Observation& seen : observations) {
    if (seen.live) state.response += precision * state.x(seen.arc);
  }
  state.factorise();
}

void LinearModel::add(std::span<const Observation> observations, std::span<const double> precisions) {
  State& state = *state_;
  for (std::size_t index = 0; index < observations.size(); ++index) {
    state.push(observations[index].arc, std::sqrt(precisions[index]), state.gram);
    if (observations[index].live) state.response += precisions[index] * state.x(observations[index].arc);
  }
  state.flush(state.gram);
  state.factorise();
}

void LinearModel::bounds(double radius, std::span<double> weights) const {
  compute_linear_bounds(state_->features, to_floats(state_->theta), state_->root, static_cast<float>(radius),
                        weights);
}

void LinearModel::sample(Key key, std::span<double> weights) const {
  Stream stream(key);
  Eigen::VectorXd noise(state_->dimension);
  for (double& value : noise) value = stream.normal();
  compute_linear_bounds(state_->features, to_floats(state_->theta + state_->factor.matrixU().solve(noise)),
                        {}, 0, weights);
}

double LinearModel::mean(ArcId arc) const {
  return state_->theta.dot(state_->x(arc));
}

double LinearModel::width(ArcId arc) const {
  return state_->factor.matrixL().solve(Eigen::VectorXd(state_->x(arc))).norm();
}

}  // namespace oim
