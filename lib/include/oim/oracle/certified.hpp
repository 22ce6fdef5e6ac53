#pragma once

#include <memory>

#include "oim/oracle/oracle.hpp"

namespace oim {

class CertifiedSampler;

/// Greedy coverage of independent reverse-reachable sets, with enough of them that the answer has
/// 1 - 1/e - epsilon of the best spread with probability 1 - 1/L. The methods differ in how many they draw.
class CertifiedOracle final : public Oracle {
 public:
  enum class Method : std::uint8_t {
    kTimPlus,  ///< Tang, Xiao and Shi, SIGMOD 2014
    kImm,      ///< Tang, Shi and Xiao, SIGMOD 2015, with the fresh final sample of Chen, CSoNet 2018
    kOpimC,    ///< Tang, Tang, Xiao and Yuan, SIGMOD 2018
  };

  /// Throws InputError unless 0 < epsilon < 1 - 1/e.
  CertifiedOracle(const Graph& graph, std::size_t seed_count, Method method, double epsilon);
  ~CertifiedOracle() override;

  /// Throws InputError if the sets would not fit in an oracle's memory.
  Seeds select(Weights weights, Key key) override;
  std::optional<Guarantee> guarantee() const override;
  std::uint64_t work() const override { return work_; }

  /// The sets that the last answer was chosen on.
  std::size_t sample_size() const { return sample_size_; }

 private:
  Seeds solve(CertifiedSampler& sampler, Weights weights, Key key);

  Method method_;
  double epsilon_;
  std::unique_ptr<CertifiedSampler> sampler_;
  std::uint64_t work_ = 0;
  std::size_t sample_size_ = 0;
};

}  // namespace oim
