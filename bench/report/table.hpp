#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "study/statistics.hpp"

namespace oim::bench {

/// Text, or a number. NaN is shown as nothing.
class Cell {
 public:
  // NOLINTBEGIN(google-explicit-constructor): rows are written as lists of values
  Cell(std::string text = "") : value_(std::move(text)) {}
  Cell(const char* text) : value_(text) {}
  Cell(double number) : value_(number) {}
  Cell(std::size_t count) : value_(static_cast<double>(count)) {}
  // NOLINTEND(google-explicit-constructor)

  const double* number() const { return std::get_if<double>(&value_); }

  /// For a reader: a number is rounded.
  std::string shown() const;

 private:
  std::variant<std::string, double> value_;
};

/// Every format keeps users' text as text.
struct Table {
  std::vector<std::string> columns;
  std::vector<std::vector<Cell>> rows;

  /// Text that a spreadsheet would take for a formula gets an apostrophe before it.
  std::string csv() const;
  std::string html() const;
  std::string markdown() const;
  std::string latex() const;
  std::string text() const;
};

/// One line of Table::csv(), for tables too long to hold.
std::string csv_line(const std::vector<Cell>& cells);

/// Three significant digits or all whole ones, with commas between thousands.
std::string rounded(double number);

/// Such as "1,234 ± 56", with the 95% margin.
std::string with_margin(const Estimate& estimate);

std::string escape_html(std::string_view text);
std::string escape_markdown(std::string_view text);

/// The text with each control character as a space, and each of `special` as replace() gives it.
std::string escape(std::string_view text, std::string_view special, std::string (*replace)(char));

}  // namespace oim::bench
