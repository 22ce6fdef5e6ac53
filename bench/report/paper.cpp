#include "report/paper.hpp"

#include <fmt/format.h>

#include "report/page.hpp"
#include "study/embedded.hpp"
#include "study/files.hpp"

namespace oim::bench {

void write_paper_report(const std::vector<PaperSection>& sections, std::string_view command,
                        const std::filesystem::path& folder) {
  std::vector<Figure> figures;
  for (const PaperSection& section : sections) {
    figures.append_range(section.figures);
    for (const auto& [file, caption, table] : section.tables) {
      if (!file.empty()) write_file(folder / file, table.csv());
    }
  }
  draw_figures(figures, folder / "figures");

  Page page(kPaperReportTitle);
  page.paragraph(
      "Wen, Kveton, Valko and Vaswani, Online Influence Maximization under Independent Cascade Model with "
      "Semi-Bandit Feedback, NeurIPS 2017. "
      "The paper does not state its radius c. So each figure is run twice: with the theorem's settings, and "
      "calibrated, with constants fitted to the published curve.");
  for (const PaperSection& section : sections) {
    page.heading(section.title);
    if (!section.notice.empty()) page.notice(section.notice);
    page.paragraph(section.setting);
    for (const Figure& figure : section.figures) page.figure(figure, folder / "figures");
    for (const std::string& finding : section.findings) page.paragraph(finding);
    for (const auto& [file, caption, table] : section.tables) {
      page.heading(caption, 3);
      page.table(table);
    }
  }
  page.heading("Repeating this");
  page.code(command);
  page.paragraph(
      fmt::format("oimbench {} at commit {}. Each study's own folder has its trials and settings; `oimbench "
                  "report` on it draws every curve.",
                  program_version(), source_commit()));
  write_file(folder / "report.html", page.html());
}

}  // namespace oim::bench
