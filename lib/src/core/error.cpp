#include "oim/core/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace oim {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::ranges::iota(row, 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

InputError::InputError(std::string_view file, std::size_t line, std::string_view cause)
    : std::runtime_error(line == 0 ? fmt::format("{}: {}", file, cause)
                                   : fmt::format("{}:{}: {}", file, line, cause)) {}

std::string suggest(std::string_view typed, std::span<const std::string> choices) {
  if (choices.empty()) return "There are none to choose from.";
  const auto distance = [typed](const std::string& choice) { return edit_distance(typed, choice); };
  return fmt::format("Did you mean '{}'? The choices are: {}.",
                     *std::ranges::min_element(choices, {}, distance), fmt::join(choices, ", "));
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 120);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;  // keep letters whole
  std::string shown(text.substr(0, length));
  std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' '; }, ' ');
  return fmt::format("'{}{}'", shown, length < text.size() ? "..." : "");
}

}  // namespace oim
