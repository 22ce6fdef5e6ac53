#pragma once

#include <optional>

#include "oim/learner/learner.hpp"
#include "oim/learner/linear_model.hpp"

namespace oim {

struct UcbOptions {
  std::optional<double> c;  ///< the radius; the theorem's unless given
  double sigma = 1;
};

/// IMLinUCB (Wen, Kveton, Valko and Vaswani, NeurIPS 2017).
class ImLinUcb final : public WeightLearner {
 public:
  explicit ImLinUcb(const Problem& problem, const UcbOptions& options = {});

  void estimate(const Turn& /*turn*/, std::span<double> weights) override { model_.bounds(radius_, weights); }
  void observe(const Cascade& cascade) override { model_.add(cascade.observations, 1 / (sigma_ * sigma_)); }

  const LinearModel& model() const { return model_; }

 private:
  LinearModel model_;
  double radius_;
  double sigma_;
};

/// IMLinUCB with X = I, which needs no matrix.
class TabularImLinUcb final : public CountingLearner {
 public:
  explicit TabularImLinUcb(const Problem& problem, const UcbOptions& options = {});

  void estimate(const Turn& turn, std::span<double> weights) override;

 private:
  double radius_;
  double sigma_;
};

}  // namespace oim
