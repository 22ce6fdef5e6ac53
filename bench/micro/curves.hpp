#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "quality/suite.hpp"
#include "report/figure.hpp"
#include "report/table.hpp"

namespace oim::bench {

struct Curves {
  Table table;
  std::vector<Figure> figures;
};

Curves quality_of(std::span<const QualityInstance> instances);

/// The quality of warm answers under the weights of the learners of the experiment `rounds`.
Curves warm_quality();

/// Those learners' regret with the warm path and without it. The trials are kept in `folder`, so that it
/// resumes.
Curves warm_regret(const std::filesystem::path& folder);

}  // namespace oim::bench
