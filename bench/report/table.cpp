#include "report/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "oim/core/text.hpp"
#include "report/latex.hpp"

namespace oim::bench {
namespace {

std::vector<Cell> header(const Table& table) {
  return {table.columns.begin(), table.columns.end()};
}

std::string joined(const std::vector<Cell>& cells, std::string_view separator,
                   const std::function<std::string(std::string_view)>& protect) {
  std::vector<std::string> texts;
  for (const Cell& cell : cells) texts.push_back(protect(cell.shown()));
  return fmt::to_string(fmt::join(texts, separator));
}

bool is_numeric(const Table& table, std::size_t column) {
  return std::ranges::any_of(table.rows, [&](const auto& row) {
    return row[column].number() != nullptr || row[column].shown().contains(" ± ");
  });
}

std::size_t letter_count(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string escape(std::string_view text, std::string_view special, std::string (*replace)(char)) {
  std::string result;
  for (const char letter : text) {
    if (special.contains(letter)) {
      result += replace(letter);
    } else {
      result += static_cast<unsigned char>(letter) < ' ' || letter == '\x7f' ? ' ' : letter;
    }
  }
  return result;
}

std::string escape_html(std::string_view text) {
  return escape(text, "&<>\"'\n", [](char letter) {
    return letter == '\n' ? "\n" : fmt::format("&#{};", static_cast<int>(letter));
  });
}

std::string escape_markdown(std::string_view text) {
  return escape(text, "\\`*_[]<>|&~#$!@", [](char letter) { return std::string{'\\', letter}; });
}

std::string rounded(double number) {
  if (std::isnan(number)) return "";
  if (std::abs(number) < 100 || std::abs(number) >= 1e9) return fmt::format("{:.3g}", number);
  std::string digits = fmt::format("{:.0f}", number);
  for (auto place = std::ssize(digits) - 3; place > (number < 0 ? 1 : 0); place -= 3)
    digits.insert(place, ",");
  return digits;
}

std::string with_margin(const Estimate& estimate) {
  const double margin = estimate.margin();
  if (std::isnan(margin)) return rounded(estimate.value);
  const bool whole = std::max(std::abs(estimate.value), margin) >= 100;
  return rounded(whole ? std::round(estimate.value) + 0.0 : estimate.value) + " ± " +
         (whole ? rounded(std::round(margin)) : fmt::format("{:.2g}", margin));
}

std::string Cell::shown() const {
  return number() != nullptr ? rounded(*number()) : std::get<std::string>(value_);
}

std::string csv_line(const std::vector<Cell>& cells) {
  std::vector<std::string> fields;
  for (const Cell& cell : cells) {
    if (const double* number = cell.number()) {
      fields.push_back(std::isnan(*number) ? "" : fmt::format("{:.10g}", *number));
      continue;
    }
    std::string text = escape(cell.shown(), "\"", [](char) { return std::string("\"\""); });
    if (trim(text).find_first_of("=+-@") == 0) text.insert(0, "'");
    fields.push_back(text.find_first_of(",\";") == std::string::npos ? text : '"' + text + '"');
  }
  return fmt::format("{}\n", fmt::join(fields, ","));
}

std::string Table::csv() const {
  std::string result = csv_line(header(*this));
  for (const auto& row : rows) result += csv_line(row);
  return result;
}

std::string Table::html() const {
  std::vector<std::string_view> classes;
  for (std::size_t column = 0; column < columns.size(); ++column)
    classes.emplace_back(is_numeric(*this, column) ? " class=number" : "");
  std::string result = "<div class=table><table>\n";
  const auto add = [&](const std::vector<Cell>& cells, std::string_view tag) {
    result += "<tr>";
    for (std::size_t column = 0; column < cells.size(); ++column)
      result += fmt::format("<{0}{1}>{2}</{0}>", tag, classes[column], escape_html(cells[column].shown()));
    result += "</tr>\n";
  };
  add(header(*this), "th");
  for (const auto& row : rows) add(row, "td");
  return result + "</table></div>\n";
}

std::string Table::markdown() const {
  std::string result = fmt::format("| {} |\n|", joined(header(*this), " | ", escape_markdown));
  for (std::size_t column = 0; column < columns.size(); ++column)
    result += is_numeric(*this, column) ? "--:|" : "---|";
  for (const auto& row : rows) result += fmt::format("\n| {} |", joined(row, " | ", escape_markdown));
  return result + "\n";
}

std::string Table::latex() const {
  std::string result = "% Needs \\usepackage{booktabs}.\n\\begin{tabular}{";
  for (std::size_t column = 0; column < columns.size(); ++column)
    result += is_numeric(*this, column) ? 'r' : 'l';
  result += fmt::format("}}\n\\toprule\n{} \\\\\n\\midrule\n", joined(header(*this), " & ", escape_latex));
  for (const auto& row : rows) result += joined(row, " & ", escape_latex) + " \\\\\n";
  return result + "\\bottomrule\n\\end{tabular}\n";
}

std::string Table::text() const {
  std::vector<std::vector<Cell>> lines{header(*this)};
  lines.append_range(rows);
  std::vector<std::string> texts(lines.size());
  for (std::size_t column = 0; column < columns.size(); ++column) {
    std::size_t width = 0;
    for (const auto& line : lines) width = std::max(width, letter_count(line[column].shown()));
    const bool right = is_numeric(*this, column);
    for (std::size_t index = 0; index < lines.size(); ++index) {
      const std::string shown = escape(lines[index][column].shown(), "", nullptr);
      const std::string padding(width - letter_count(shown), ' ');
      texts[index] += (right ? padding + shown : shown + padding) + "  ";
    }
  }
  std::string result;
  for (const std::string& text : texts) result += text.substr(0, text.find_last_not_of(' ') + 1) + "\n";
  return result;
}

}  // namespace oim::bench
