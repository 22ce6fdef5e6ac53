#pragma once

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace oim {

/// A fault in what the user supplied. The message names the cause and, where there is one, the remedy.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  /// Lines count from 1; line 0 blames the whole file.
  InputError(std::string_view file, std::size_t line, std::string_view cause);
};

/// Lists the choices, and first names the one that a mistyped word is close to, if any.
std::string suggest(std::string_view typed, std::span<const std::string> choices);

/// The user's text in quotes, shortened and without control characters, for use in a message.
std::string in_quotes(std::string_view text);

}  // namespace oim
