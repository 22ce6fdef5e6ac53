#pragma once

#include <filesystem>

#include "report/table.hpp"
#include "study/manifest.hpp"

namespace oim::bench {

/// Writes the CSV and LaTeX tables.
void write_study_tables(const Results& results, const std::filesystem::path& folder);

/// Writes the tables, the figures and report.html.
void write_study_report(const Results& results, const std::filesystem::path& folder);

/// Theorem 2 for each learner of the instance that it is about.
Table bound_table(const Contest& contest);

}  // namespace oim::bench
