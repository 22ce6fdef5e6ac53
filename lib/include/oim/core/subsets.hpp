#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace oim {

/// ln of (total choose size).
inline double log_subset_count(std::size_t total, std::size_t size) {
  double sum = 0;
  for (std::size_t i = 0; i < size; ++i)
    sum += std::log(static_cast<double>(total - i) / static_cast<double>(i + 1));
  return sum;
}

inline double subset_count(std::size_t total, std::size_t size) {
  return std::round(std::exp(log_subset_count(total, size)));
}

/// Calls visit(subset) for each ascending list of `size` numbers below `total`.
template <class Visit>
void for_each_subset(std::size_t total, std::size_t size, Visit visit) {
  std::vector<std::uint32_t> subset(size);
  std::ranges::iota(subset, 0);
  while (true) {
    visit(subset);
    std::size_t moving = size;
    while (moving > 0 && subset[moving - 1] == total - size + moving - 1) --moving;
    if (moving == 0) return;
    const auto first = subset.begin() + static_cast<std::ptrdiff_t>(moving - 1);
    std::iota(first, subset.end(), *first + 1);
  }
}

}  // namespace oim
