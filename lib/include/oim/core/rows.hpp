#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace oim {

/// Reads a table from text, row by row: lists with blanks between fields, and CSV or TSV as spreadsheets save
/// them. The separator is the one that most of the first rows have. Blank rows are skipped. So are comments,
/// which start a line with '#' or '%'.
class Rows {
 public:
  /// `name` stands in messages. Both views must outlive the reader.
  Rows(std::string_view text, std::string_view name);

  /// Moves to the next row; false at the end.
  bool next();

  /// The row's fields, trimmed and unquoted, without empty ones at the end. They outlive the row.
  std::span<const std::string_view> fields() const { return fields_; }
  std::size_t line() const { return line_; }

  /// The comment lines before the first row, with their marks.
  std::span<const std::string_view> opening_comments() const { return opening_comments_; }

  /// The fields of one line of other text, by this table's rules.
  std::vector<std::string_view> split_line(std::string_view line);

  /// A number, with a decimal point or a decimal comma, or a percentage.
  static std::optional<double> number(std::string_view field);

  /// From here on, a line that starts with a mark and a letter, such as "#metoo", is a row if it is as wide
  /// as `width`.
  void keep_marked_rows(std::size_t width) { marked_row_width_ = width; }

  /// Throws InputError for the current row.
  [[noreturn]] void refuse(std::string_view cause) const;

 private:
  std::size_t read_fields(std::string_view text);
  std::size_t read_quoted(std::string_view text, std::size_t open);
  bool is_comment(std::string_view line);

  std::string_view rest_;
  std::string_view name_;
  char separator_;
  std::vector<std::size_t> spacers_;  ///< columns that are empty in all of the first rows, last first
  std::size_t line_ = 0;
  std::size_t lines_read_ = 0;
  std::size_t marked_row_width_ = 0;
  bool has_rows_ = false;
  std::vector<std::string_view> fields_;
  std::vector<std::string_view> opening_comments_;
  std::deque<std::string> unescaped_;
};

}  // namespace oim
