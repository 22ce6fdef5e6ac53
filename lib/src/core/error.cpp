#include "oim/core/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "oim/core/text.hpp"

namespace oim {
namespace {

// Two letters that changed places count as one slip.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::vector<std::size_t>> rows(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      std::size_t& slips = rows[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      slips = std::min(
          {rows[i - 1][j] + 1, rows[i][j - 1] + 1, rows[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
        slips = std::min(slips, rows[i - 2][j - 2] + 1);
    }
  }
  return rows.back().back();
}

}  // namespace

InputError::InputError(std::string_view file, std::size_t line, std::string_view cause)
    : std::runtime_error(line == 0 ? fmt::format("{}: {}", file, cause)
                                   : fmt::format("{}:{}: {}", file, line, cause)) {}

std::string suggest(std::string_view typed, std::span<const std::string> choices) {
  if (choices.empty()) return "There are none to choose from.";
  constexpr std::size_t kLongestWord = 100;
  constexpr std::size_t kLettersPerSlip = 3;
  const auto stem = [&](std::string_view word) {
    return lower_case(word.substr(0, std::min(word.find(':'), kLongestWord)));
  };
  const auto distance = [&](const std::string& choice) { return edit_distance(stem(typed), stem(choice)); };
  const std::string& nearest = *std::ranges::min_element(choices, {}, distance);
  const bool is_close = kLettersPerSlip * distance(nearest) <= stem(typed).size();
  return fmt::format("{}The choices are: {}.", is_close ? fmt::format("Did you mean '{}'? ", nearest) : "",
                     fmt::join(choices, ", "));
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 120);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;  // keep letters whole
  std::string shown(text.substr(0, length));
  std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' '; }, ' ');
  return fmt::format("'{}{}'", shown, length < text.size() ? "..." : "");
}

}  // namespace oim
