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
  /// As a separator: any run of spaces and tabs.
  static constexpr char kBlanks = ' ';

  struct Comment {
    std::string_view text;  ///< with its mark
    std::size_t line;
  };

  /// `name` stands in messages. Both views must outlive the reader.
  Rows(std::string_view text, std::string_view name);

  /// For a format that fixes the separator.
  Rows(std::string_view text, std::string_view name, char separator)
      : rest_(text), name_(name), separator_(separator) {}

  char separator() const { return separator_; }

  /// Moves to the next row; false at the end.
  bool next();

  /// The row's fields, trimmed and unquoted, without empty ones at the end. They outlive the row.
  std::span<const std::string_view> fields() const { return fields_; }
  std::size_t line() const { return line_; }

  /// The comment lines so far. Some may be rows after all, as "#metoo" is a name.
  std::span<const Comment> comments() const { return comments_; }

  /// The fields of one line of other text, by this table's rules; none if it breaks them.
  std::vector<std::string_view> split_line(std::string_view line);

  /// A number, with a decimal point or a decimal comma, or a percentage.
  static std::optional<double> number(std::string_view field);

  /// Whether a header's field is what pandas calls its index, on writing it or on reading that back.
  static bool is_unnamed(std::string_view column) {
    return column.empty() || column.starts_with("Unnamed: ");
  }

  /// Throws InputError for the current row.
  [[noreturn]] void refuse(std::string_view cause) const;

 private:
  std::size_t read_fields(std::string_view text);
  std::size_t read_quoted(std::string_view text, std::size_t open);

  std::string_view rest_;
  std::string_view name_;
  char separator_;
  std::vector<std::size_t> spacers_;  ///< columns that are empty in all of the first rows, last first
  std::size_t line_ = 0;
  std::size_t lines_read_ = 0;
  std::vector<std::string_view> fields_;
  std::vector<Comment> comments_;
  std::deque<std::string> unescaped_;
};

}  // namespace oim
