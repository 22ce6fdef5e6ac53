#include "oim/core/text.hpp"

#include <iconv.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <memory>
#include <system_error>

#include "core/binary_formats.hpp"
#include "core/unpack.hpp"
#include "oim/core/error.hpp"

namespace oim {
namespace {

std::string decode(std::string bytes, const std::string& name) {
  refuse_binary_format(bytes, name);
  const auto is_ascii = [](unsigned char byte) { return byte > 0 && byte < 0x80; };
  if (std::ranges::count_if(bytes, is_ascii) == std::ssize(bytes)) return bytes;  // far quicker than iconv
  const bool wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  std::string text(wide ? 2 * bytes.size() : bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  const std::unique_ptr<void, int (*)(iconv_t)> codec(iconv_open("UTF-8", wide ? "UTF-16" : "UTF-8"),
                                                      iconv_close);
  iconv(codec.get(), &from, &unread, &to, &room);
  text.resize(text.size() - room);
  if (const std::size_t zero = text.find('\0'); unread > 0 || zero != std::string::npos) {
    throw InputError(name, line_at(text, zero), "this is not UTF-8 text. Save the file as UTF-8.");
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  return text;
}

void unify_line_ends(std::string& text) {
  std::size_t length = text.find('\r');
  if (length == std::string::npos) return;
  for (std::size_t i = length; i < text.size(); ++i) {
    if (text[i] != '\r') {
      text[length++] = text[i];
    } else if (text[i + 1] != '\n') {
      text[length++] = '\n';
    }
  }
  text.resize(length);
}

template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace

FileContent read_named_text(const std::filesystem::path& path, std::size_t max_bytes) {
  FileContent file = read_unpacked(path, max_bytes);
  file.bytes = decode(std::move(file.bytes), file.name);
  unify_line_ends(file.bytes);
  return file;
}

std::string read_text(const std::filesystem::path& path, std::size_t max_bytes) {
  return read_named_text(path, max_bytes).bytes;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  const auto blank = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; };
  while (!text.empty() && (blank(text.front()) || text.starts_with(kNoBreakSpace))) {
    text.remove_prefix(blank(text.front()) ? 1 : 2);
  }
  while (!text.empty() && (blank(text.back()) || text.ends_with(kNoBreakSpace))) {
    text.remove_suffix(blank(text.back()) ? 1 : 2);
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lowered;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(trim(text.substr(0, end)));
  }
  return parts;
}

std::size_t line_at(std::string_view text, std::size_t offset) {
  return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  const auto value = parse_whole<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::uint64_t> parse_count(std::string_view text) {
  return parse_whole<std::uint64_t>(text);
}

}  // namespace oim
