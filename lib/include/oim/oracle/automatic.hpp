#pragma once

#include <memory>

#include "oim/oracle/oracle.hpp"

namespace oim {

struct AutoOptions {
  double effort = 1;  ///< multiplies the sample
  bool warm = true;   ///< keep the sample from call to call, while it can be adjusted to the new weights
};

/// Greedy and swaps on an unbiased sample, whose kind and size follow from the weights. It has no guarantee.
class SamplingOracle final : public Oracle {
 public:
  SamplingOracle(const Graph& graph, std::size_t seed_count, const AutoOptions& options = {});
  ~SamplingOracle() override;

  Seeds select(Weights weights, Key key) override;
  std::uint64_t work() const override;

  /// How many calls could not be answered from the last sample.
  std::size_t samples_drawn() const { return samples_drawn_; }

 private:
  struct Solvers;

  bool sample_is_worth_a_try() const;
  std::optional<Seeds> select_warm(Weights weights, Key key);

  AutoOptions options_;
  std::unique_ptr<Solvers> solvers_;
  std::size_t calls_ = 0;
  std::size_t samples_drawn_ = 0;
  std::size_t unused_samples_ = 0;  ///< in a row, that served no later call
  std::size_t age_ = 0;             ///< of the sample, in calls
};

/// The default oracle: the exact one where that is cheap, and otherwise the sampling one.
std::unique_ptr<Oracle> make_auto_oracle(const Graph& graph, std::size_t seed_count,
                                         const AutoOptions& options = {});

}  // namespace oim
