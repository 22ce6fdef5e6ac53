// Generalised least squares for the base weights. The arcs of one tail share its effect, so they are not
// independent evidence: the effect is linearised (Lindstrom and Bates, 1990) and integrated out, which takes
// a rank-one term from the normal equations. Each group of covariates has a prior variance of its own, fitted
// by maximum evidence (MacKay, 1992), so that useless ones shrink to nothing.
#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "model.hpp"

namespace oim::bayes {
namespace {

constexpr Eigen::Index kFirstFeature = 3;  // after the constant and the two inverse degrees

void write_covariates(const Model& model, ArcId arc, Eigen::Ref<Eigen::VectorXd> covariates) {
  covariates[0] = 1;
  covariates[1] = 1.0 / model.graph.in().degree(model.graph.head(arc));
  covariates[2] = 1.0 / model.graph.out().degree(model.graph.tail(arc));
  for (Eigen::Index i = kFirstFeature; i < covariates.size(); ++i)
    covariates[i] = model.features->at(arc, i - kFirstFeature);
}

// The normal equations, with the response as a last row. Only the lower triangle is set.
Eigen::MatrixXd normal_equations(const Model& model, Eigen::Index size, double pooled) {
  const double effect_variance = moments_of(model.tail_prior).variance;
  Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(size + 1, size + 1);
  Eigen::MatrixXd rows;
  Eigen::VectorXd shared;
  for (NodeId node = 0; node < model.graph.node_count(); ++node) {
    const auto arcs = model.graph.out().arcs(node);
    if (model.seen[node] == 0 || arcs.empty()) continue;
    rows.resize(size + 1, std::ssize(arcs));
    shared.resize(std::ssize(arcs));
    const double effect = std::max(0.25, model.tail_effects[node].mean);
    for (Eigen::Index i = 0; i < rows.cols(); ++i) {
      const ArcId arc = arcs[i];
      const double mean = std::clamp(effect * model.base[arc], pooled / 8, 1.0);
      const double relative_variance = model.luck_variance + model.head_variance;
      const double noise =
          std::sqrt(mean * std::max(0.1, 1 - mean) / model.seen[node] + relative_variance * mean * mean);
      write_covariates(model, arc, rows.col(i).head(size));
      rows.col(i).head(size) *= effect / noise;
      rows(size, i) = (model.live[arc] / model.seen[node] - (1 - effect) * model.base[arc]) / noise;
      shared[i] = model.base[arc] / noise;
    }
    const Eigen::VectorXd along = rows * shared;
    sums.selfadjointView<Eigen::Lower>().rankUpdate(rows);
    sums.noalias() -= along / (1 / effect_variance + shared.squaredNorm()) * along.transpose();
  }
  return sums;
}

Eigen::VectorXd shrunken_solution(const Eigen::MatrixXd& sums, double pooled) {
  constexpr int kIterations = 20;
  const Eigen::Index size = sums.rows() - 1;
  const Eigen::MatrixXd gram = sums.topLeftCorner(size, size).selfadjointView<Eigen::Lower>();
  Eigen::VectorXd response = sums.row(size).head(size).transpose();
  Eigen::VectorXd precisions = Eigen::VectorXd::Ones(size);
  response[0] += pooled;  // the constant's prior is vague, and centred on the pooled rate
  Eigen::VectorXd solution;
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    const Eigen::MatrixXd covariance =
        (gram + Eigen::MatrixXd(precisions.asDiagonal())).llt().solve(Eigen::MatrixXd::Identity(size, size));
    solution = covariance * response;
    for (Eigen::Index first = 1; first < std::min(size, kFirstFeature + 1); ++first) {
      const Eigen::Index count = first == kFirstFeature ? size - first : 1;
      const double determined =
          static_cast<double>(count) - precisions[first] * covariance.diagonal().segment(first, count).sum();
      precisions.segment(first, count)
          .setConstant(
              std::clamp(determined / (solution.segment(first, count).squaredNorm() + 1e-30), 1.0, 1e12));
    }
  }
  return solution;
}

}  // namespace

std::vector<double> fit_base(const Model& model) {
  double live = 0.5;
  double trials = 1;
  for (ArcId arc = 0; arc < model.graph.arc_count(); ++arc) {
    live += model.live[arc];
    trials += model.seen[model.graph.tail(arc)];
  }
  const double pooled = live / trials;
  const Eigen::Index size =
      kFirstFeature +
      (model.features == nullptr ? 0 : static_cast<Eigen::Index>(model.features->dimension()));
  const Eigen::VectorXd coefficients = shrunken_solution(normal_equations(model, size, pooled), pooled);

  std::vector<double> base(model.graph.arc_count());
  Eigen::VectorXd covariates(size);
  for (ArcId arc = 0; arc < base.size(); ++arc) {
    write_covariates(model, arc, covariates);
    base[arc] = std::clamp(coefficients.dot(covariates), pooled / 50, 1.0);
  }
  return base;
}

}  // namespace oim::bayes
