#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oim {

inline constexpr std::size_t kMostTextBytes = std::size_t{8} << 30;

struct FileContent {
  std::string bytes;
  std::string name;  ///< the path, and then the member's name if that is an archive
};

/// The whole of a file as UTF-8 with "\n" line ends. It may be compressed, or the one file of data in an
/// archive. Throws InputError if it is missing, cut off, not text, or longer than `max_bytes` once unpacked.
std::string read_text(const std::filesystem::path& path, std::size_t max_bytes = kMostTextBytes);

/// The same, with a name for messages.
FileContent read_named_text(const std::filesystem::path& path, std::size_t max_bytes = kMostTextBytes);

std::string_view trim(std::string_view text);
std::string lower_case(std::string_view text);

/// Each part is trimmed.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The line, counted from 1, that holds the byte at `offset`.
std::size_t line_at(std::string_view text, std::size_t offset);

/// A finite decimal number that fills the text.
std::optional<double> parse_number(std::string_view text);

/// Decimal digits that fill the text.
std::optional<std::uint64_t> parse_count(std::string_view text);

}  // namespace oim
