#include "oim/random/stream.hpp"

#include <boost/random/normal_distribution.hpp>
#include <cmath>
#include <unordered_set>

namespace oim {
namespace {

// Marsaglia and Tsang (2000), for a shape of at least 1. Boost's gamma takes a tangent and two logarithms a
// try, and Thompson sampling draws two for every arc in every round.
double gamma_variate(Stream& stream, double shape) {
  const double centre = shape - 1.0 / 3;
  const double scale = 1 / std::sqrt(9 * centre);
  while (true) {
    const double normal = stream.normal();
    const double root = 1 + scale * normal;
    if (root <= 0) continue;
    const double cube = root * root * root;
    const double square = normal * normal;
    const double uniform = stream.uniform();
    if (uniform < 1 - 0.0331 * square * square ||
        std::log(uniform) < square / 2 + centre * (1 - cube + std::log(cube))) {
      return centre * cube;
    }
  }
}

}  // namespace

double Stream::normal() {
  return boost::random::normal_distribution<double>()(*this);
}

double Stream::beta(double alpha, double beta) {
  // Gamma(a) = Gamma(a + 1) U^(1/a). The powers stay logarithms, or tiny shapes would give 0/0.
  const auto log_power = [this](double shape) { return shape < 1 ? std::log(1 - uniform()) / shape : 0.0; };
  const double first = gamma_variate(*this, alpha < 1 ? alpha + 1 : alpha);
  const double second = gamma_variate(*this, beta < 1 ? beta + 1 : beta);
  if (alpha >= 1 && beta >= 1) return first / (first + second);
  const double first_power = log_power(alpha);
  return first / (first + second * std::exp(log_power(beta) - first_power));
}

std::vector<std::uint32_t> Stream::distinct(std::size_t count, std::size_t bound) {
  std::vector<std::uint32_t> chosen;
  std::unordered_set<std::uint32_t> taken;
  for (std::size_t last = bound - count; last < bound; ++last) {  // Floyd's algorithm
    const std::uint32_t drawn = below(last + 1);
    chosen.push_back(taken.contains(drawn) ? static_cast<std::uint32_t>(last) : drawn);
    taken.insert(chosen.back());
  }
  return chosen;
}

}  // namespace oim
