#include "report/gate_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "report/table.hpp"

namespace oim::bench {
namespace {

std::string least_seen(const Check& check) {
  if (std::isnan(check.least_seen)) return "";
  const double percent = 100 * check.least_seen / std::abs(check.base);
  return "+" + rounded(check.least_seen) + (std::isfinite(percent) ? fmt::format(" ({:.0f}%)", percent) : "");
}

Table checks_table(const Comparison& comparison) {
  Table table{{"Instance", "Subject", "Measure", "Base", "Change", "Could see", "p", "Verdict"}};
  for (const Check& check : comparison.checks) {
    table.rows.push_back({check.instance, check.subject, check.measure, check.base, with_margin(check.change),
                          least_seen(check), check.p_value,
                          (check.failed ? "FAILED: " : "") + check.verdict});
  }
  return table;
}

std::string outcome(const Comparison& comparison) {
  return fmt::format("{}: {} of {} checks failed.", comparison.passed() ? "Passed" : "Failed",
                     std::ranges::count_if(comparison.checks, &Check::failed), comparison.checks.size());
}

std::string plain(std::string_view text) {
  return escape(text, "", nullptr);
}

}  // namespace

std::string comparison_text(const Comparison& comparison) {
  std::string text = checks_table(comparison).text();
  for (const std::string& note : comparison.notes) text += plain(note) + "\n";
  return text + outcome(comparison) + "\n";
}

std::string comparison_markdown(const Comparison& comparison) {
  std::string text = fmt::format("## Regression gate\n\n**{}**\n\n{}\n", outcome(comparison),
                                 checks_table(comparison).markdown());
  for (const std::string& note : comparison.notes) text += fmt::format("- Note: {}\n", escape_markdown(note));
  return text;
}

std::string comparison_junit(const Comparison& comparison) {
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  suite.append_attribute("name") = "oimbench compare";
  suite.append_attribute("tests") = comparison.checks.size();
  suite.append_attribute("failures") = std::ranges::count_if(comparison.checks, &Check::failed);
  for (const Check& check : comparison.checks) {
    pugi::xml_node test = suite.append_child("testcase");
    test.append_attribute("classname") = plain(check.instance).c_str();
    test.append_attribute("name") = plain(check.subject + ": " + check.measure).c_str();
    if (!std::isnan(check.least_seen))
      test.append_child("system-out").text() = ("Could see " + least_seen(check)).c_str();
    if (!check.failed) continue;
    const std::string figures =
        check.measure == "presence"
            ? ""
            : fmt::format(": {} on {}", with_margin(check.change), rounded(check.base));
    test.prepend_child("failure").append_attribute("message") = (check.verdict + figures).c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace oim::bench
