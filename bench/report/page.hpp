#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "report/figure.hpp"
#include "report/table.hpp"

namespace oim::bench {

/// One HTML page that needs no other file. All that goes in is plain text.
class Page {
 public:
  explicit Page(std::string_view title);

  void heading(std::string_view text, int level = 2);
  void paragraph(std::string_view text);
  void notice(std::string_view text);
  void code(std::string_view text);
  void table(const Table& table) { html_ += table.html(); }

  /// The figure must have been drawn into `folder`.
  void figure(const Figure& figure, const std::filesystem::path& folder);

  std::string html() const { return html_ + "</main>\n</html>\n"; }

 private:
  std::string html_;
};

}  // namespace oim::bench
