#pragma once

#include <optional>

#include "oracle/sampled/sizing.hpp"

namespace oim {

/// Seeds for weights of which nothing is known: greedy and swaps on a sample, which grows until its noise
/// puts little of the spread at risk.
class ColdSolver {
 public:
  /// `effort` multiplies the sample, and `room` the limit on its size.
  ColdSolver(const Graph& graph, std::size_t seed_count, double effort, double room);

  /// The seeds on their sample, valid until the next call. `weights` must outlive that use. `haste` is as in
  /// Sizing.
  SampledSpread& solve(Weights weights, Key key, double haste = 1);

  /// The same without the race that follows if the sample could not grow enough.
  SampledSpread& solve_on_sample(Weights weights, Key key, double haste = 1);

  std::uint64_t work() const { return sample_.work() + spread_.work() + race_work_; }

 private:
  void select(Key key);
  void climb() { challenges_ = search_->climb(std::move(challenges_)); }
  std::vector<Doubts> doubts() const { return sampling_doubts(spread_, challenges_); }
  double total() const { return std::max(static_cast<double>(seed_count_), spread_.total()); }
  double sentinel_cost();

  std::size_t seed_count_;
  double effort_;
  double most_entries_;
  SpreadSample sample_;
  SampledSpread spread_;
  std::optional<SwapSearch> search_;
  std::vector<Challenges> challenges_;
  std::uint64_t race_work_ = 0;
};

}  // namespace oim
