// Generalised least squares for the base weights. The arcs of one tail share its effect, so they are not
// independent evidence: the effect is linearised (Lindstrom and Bates, 1990) and integrated out, which takes
// a rank-one term from the normal equations. Each group of covariates has a prior variance of its own, fitted
// by maximum evidence (MacKay, 1992), so that useless ones shrink to nothing.
#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <utility>

#include "model.hpp"

namespace oim::bayes {
namespace {

constexpr Eigen::Index kFirstFeature = 3;  // after the constant and the two inverse degrees
constexpr Eigen::Index kBatch = 256;

template <class Visit>
void for_each_covariate(const Model& model, ArcId arc, Eigen::Index count, Visit visit) {
  visit(0, 1.0);
  visit(1, 1.0 / model.graph.in().degree(model.graph.head(arc)));
  visit(2, 1.0 / model.graph.out().degree(model.graph.tail(arc)));
  for (Eigen::Index i = kFirstFeature; i < count; ++i) visit(i, model.features->at(arc, i - kFirstFeature));
}

// The normal equations, with the response as a last row. Only the lower triangle is set.
Eigen::MatrixXd normal_equations(const Model& model, Eigen::Index size, double pooled) {
  const double effect_variance = moments_of(model.tail_prior).variance;
  Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(size + 1, size + 1);
  Eigen::MatrixXd rows(size + 1, kBatch);
  Eigen::MatrixXd shared(size + 1, kBatch);
  Eigen::Index row_count = 0;
  Eigen::Index shared_count = 0;
  // Most nodes have few arcs, so products are taken for many nodes at once.
  const auto flush = [&](const Eigen::MatrixXd& columns, Eigen::Index& count, double sign) {
    if (count > 0)
      sums.selfadjointView<Eigen::Lower>().rankUpdate(columns.leftCols(std::exchange(count, 0)), sign);
  };
  const double relative_variance = model.luck_variance + model.head_variance;
  for (NodeId node = 0; node < model.graph.node_count(); ++node) {
    const auto arcs = model.graph.out().arcs(node);
    if (model.seen[node] == 0 || arcs.empty()) continue;
    const double effect = std::max(0.25, model.tail_effects[node].mean);
    const double per_coin = 1 / model.seen[node];
    double* const along = shared.col(shared_count).setZero().data();
    double information = 1 / effect_variance;
    for (const ArcId arc : arcs) {
      const double mean = std::clamp(effect * model.base[arc], pooled / 8, 1.0);
      const double precision =
          1 / std::sqrt(mean * std::max(0.1, 1 - mean) * per_coin + relative_variance * mean * mean);
      const double loading = model.base[arc] * precision;
      double* const row = rows.col(row_count).data();
      const auto enter = [&](Eigen::Index i, double value) {
        along[i] += loading * (row[i] = value * precision);
      };
      for_each_covariate(model, arc, size, [&](Eigen::Index i, double value) { enter(i, effect * value); });
      enter(size, model.live[arc] * per_coin - (1 - effect) * model.base[arc]);
      information += loading * loading;
      if (++row_count == kBatch) flush(rows, row_count, 1);
    }
    shared.col(shared_count) /= std::sqrt(information);
    if (++shared_count == kBatch) flush(shared, shared_count, -1);
  }
  flush(rows, row_count, 1);
  flush(shared, shared_count, -1);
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
  for (ArcId arc = 0; arc < base.size(); ++arc) {
    double sum = 0;
    for_each_covariate(model, arc, size,
                       [&](Eigen::Index i, double value) { sum += coefficients[i] * value; });
    base[arc] = std::clamp(sum, pooled / 50, 1.0);
  }
  return base;
}

}  // namespace oim::bayes
