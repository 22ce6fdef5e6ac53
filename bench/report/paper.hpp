// The sections of `reproduce`: each sets results beside the paper's.
#pragma once

#include <string>
#include <vector>

#include "report/figure.hpp"
#include "report/table.hpp"
#include "study/manifest.hpp"

namespace oim::bench {

inline constexpr std::string_view kPaperReportTitle = "Reproducing IMLinUCB";

struct PaperSection {
  struct NamedTable {
    std::string file;  ///< empty if it is for the page alone
    std::string caption;
    Table table;
  };

  std::string title;
  std::string setting;
  std::string notice;
  std::vector<std::string> findings;  ///< every number and verdict in them is computed
  std::vector<Figure> figures;
  std::vector<NamedTable> tables;
};

/// From the results of the shipped experiments of these names.
PaperSection figure_2a_section(const Results& results);
PaperSection figure_2b_section(const Results& results);
PaperSection bound_section(const Results& results);

PaperSection table_1_section(Key key);

/// Writes the sections' figures and tables, and report.html, which shows `command` as the way to repeat it.
void write_paper_report(const std::vector<PaperSection>& sections, std::string_view command,
                        const std::filesystem::path& folder);

}  // namespace oim::bench
