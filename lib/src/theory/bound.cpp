#include "oim/theory/bound.hpp"

#include <algorithm>
#include <cmath>

#include "oim/theory/complexity.hpp"

namespace oim {

Theorem Theorem::for_linear(const Graph& graph, std::size_t seed_count, std::size_t dimension,
                            double norm_bound) {
  return {.nodes = static_cast<double>(graph.node_count()),
          .seed_count = static_cast<double>(seed_count),
          .e_star = static_cast<double>(oim::e_star(graph, seed_count)),
          .dimension = static_cast<double>(dimension),
          .norm_bound = norm_bound};
}

Theorem Theorem::for_tabular(const Graph& graph, std::size_t seed_count) {
  Theorem theorem =
      for_linear(graph, seed_count, std::max(1U, graph.arc_count()), std::sqrt(graph.arc_count()));
  theorem.tabular = true;
  return theorem;
}

double Theorem::radius(double rounds, double delta) const {
  return std::sqrt(dimension * std::log1p(rounds * e_star / dimension) - 2 * std::log(delta)) + norm_bound;
}

double Theorem::squared_widths(double rounds) const {
  return tabular ? dimension * std::log2(1 + rounds)
                 : dimension * e_star * std::log2(1 + rounds * e_star / dimension);
}

double Theorem::regret_bound(double rounds, double radius, double c_star, Guarantee oracle) const {
  return 1 + 2 * radius * c_star / (oracle.alpha * oracle.gamma) * std::sqrt(rounds * squared_widths(rounds));
}

std::optional<double> Theorem::informative_from(double c_star, Guarantee oracle) const {
  const auto informative = [&](double rounds) {
    return regret_bound(rounds, radius(rounds), c_star, oracle) < trivial_bound(rounds);
  };
  double low = 1;
  double high = 1e60;
  if (!informative(high)) return std::nullopt;
  for (int step = 0; step < 64; ++step) {
    const double middle = std::sqrt(low * high);
    (informative(middle) ? high : low) = middle;
  }
  return std::ceil(high);
}

}  // namespace oim
