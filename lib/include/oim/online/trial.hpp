#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <vector>

#include "oim/learner/learner.hpp"
#include "oim/online/regret.hpp"

namespace oim {

/// The rounds at which a trial records its totals: round numbers, at most about 260 of them, ending at
/// `rounds`.
std::vector<std::size_t> checkpoints(std::size_t rounds);

struct TrialResult {
  std::vector<double> regret;           ///< at each checkpoint
  std::vector<double> realized_regret;  ///< the same on the rounds' own coins
  std::uint64_t oracle_work = 0;
  std::uint64_t observations = 0;
  double seconds = 0;
  double oracle_seconds = 0;
  double learner_seconds = 0;  ///< without its calls of the oracle
};

/// The learner or its oracle threw, picked other than K distinct nodes, or handed over other than
/// probabilities. The message starts with the round, and the first exception is nested in this one.
class LearnerFailure : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

/// Plays a learner against the hidden weights. Trials with one `key` face the same coins. `on_progress` hears
/// how many rounds were played since its last call.
TrialResult run_trial(const Environment& environment, Learner& learner, Oracle& oracle, std::size_t rounds,
                      Key key, const std::function<void(std::size_t)>& on_progress = {});

}  // namespace oim
