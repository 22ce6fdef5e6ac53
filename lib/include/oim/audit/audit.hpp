#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "oim/random/stream.hpp"

namespace oim {

struct AuditOptions {
  std::size_t graphs = 400;  ///< for Theorem 3
  std::size_t runs = 100;    ///< on each instance, for the other steps
  std::size_t rounds = 2000;
  double radius_scale = 1;  ///< multiplies c; below 1 the proof no longer applies
  double claim_scale = 1;   ///< multiplies the right side of each inequality; below 1 it may become false
};

/// One inequality of the proof on one instance.
struct AuditStep {
  std::string step;
  std::string instance;
  std::size_t cases = 0;
  std::size_t violations = 0;
  std::size_t allowed = 0;  ///< above 0 only for a claim about a probability
  double mean_ratio =
      0;  ///< the left side over the right: near 0 the step is loose, and above 1 it is violated
  double largest_ratio = 0;

  bool holds() const { return violations <= allowed; }
};

/// Checks Theorem 3, Lemma 1, Lemma 2 and Theorem 2 of Wen et al. (2017) numerically.
std::vector<AuditStep> audit_proof(const AuditOptions& options, Key key);

}  // namespace oim
