#include "oim/core/rows.hpp"

#include <algorithm>
#include <array>

#include "oim/core/error.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

constexpr std::size_t kSampleRows = 200;

bool is_blank(char letter) {
  return letter == ' ' || letter == '\t';
}

bool is_mark(char letter) {
  return letter == '#' || letter == '%';
}

std::string_view first_line(std::string_view text) {
  return text.substr(0, text.find('\n'));
}

// Excel's own note of the separator.
std::optional<char> stated_separator(std::string_view text) {
  const std::string_view line = first_line(text);
  return line.size() == 5 && lower_case(line).starts_with("sep=") ? std::optional(line.back()) : std::nullopt;
}

// A line without its quoted stretches and without a trailing {dictionary} or comment.
std::string bare(std::string_view line) {
  std::string kept;
  bool quoted = false;
  for (const char letter : line.substr(0, std::min(line.find(" {"), line.find(" # ")))) {
    if (letter == '"') quoted = !quoted;
    if (!quoted) kept += letter;
  }
  return kept;
}

// In "1 2 0,5" the comma is a decimal comma; in "Ann Lee,Bo" and "Ann Lee 1,2" it cannot be told from one.
bool has_only_decimal_commas(std::string_view line) {
  std::vector<std::string_view> words = split(line, ' ');
  std::erase(words, "");
  return words.size() >= 3 &&
         std::ranges::none_of(std::span(words).first(2),
                              [](std::string_view word) { return word.contains(','); }) &&
         std::ranges::all_of(std::span(words).subspan(2),
                             [](std::string_view word) { return Rows::number(word).has_value(); });
}

// In "1 2<tab>0.5" the blank separates too; in "Ann Lee<tab>Bo" it does not.
bool mixes_blanks_and_tabs(std::string line) {
  const std::size_t by_tabs = split(line, '\t').size();
  std::ranges::replace(line, '\t', ' ');
  std::vector<std::string_view> words = split(line, ' ');
  std::erase(words, "");
  if (words.size() <= by_tabs) return false;
  const auto is_number = [](std::string_view word) { return Rows::number(word).has_value(); };
  return std::ranges::all_of(words, is_number) ||
         (words.size() == 3 && is_number(words[2]) && !parse_count(words[2]));
}

char choose_separator(std::string_view text) {
  constexpr std::array kSeparators{'\t', ';', '|', ','};
  if (const auto stated = stated_separator(text)) return *stated;
  std::array<std::size_t, kSeparators.size()> votes{};
  std::size_t rows = 0;
  while (!text.empty() && rows < kSampleRows) {
    const std::string_view whole = first_line(text);
    text.remove_prefix(std::min(text.size(), whole.size() + 1));
    const std::string line = bare(trim(whole));
    if (line.empty() || is_mark(line.front())) continue;
    ++rows;
    for (std::size_t i = 0; i < kSeparators.size(); ++i) {
      if (!line.contains(kSeparators[i])) continue;
      const bool is_blank_separated = (kSeparators[i] == ',' && has_only_decimal_commas(line)) ||
                                      (kSeparators[i] == '\t' && mixes_blanks_and_tabs(line));
      if (!is_blank_separated) ++votes[i];
      break;
    }
  }
  const auto* const best = std::ranges::max_element(votes);
  return 2 * *best > rows ? kSeparators[best - votes.begin()] : Rows::kBlanks;
}

}  // namespace

Rows::Rows(std::string_view text, std::string_view name) : Rows(text, name, choose_separator(text)) {
  if (stated_separator(text)) rest_.remove_prefix(first_line(text).size());
  if (separator_ == kBlanks) return;
  std::vector<bool> unused;
  Rows sample = *this;
  for (std::size_t row = 0; row < kSampleRows && sample.next(); ++row) {
    unused.resize(std::max(unused.size(), sample.fields_.size()), true);
    for (std::size_t column = 0; column < sample.fields_.size(); ++column)
      unused[column] = unused[column] && sample.fields_[column].empty();
  }
  for (std::size_t column = unused.size(); column-- > 0;) {
    if (unused[column]) spacers_.push_back(column);
  }
}

void Rows::refuse(std::string_view cause) const {
  throw InputError(name_, line_, cause);
}

std::optional<double> Rows::number(std::string_view field) {
  if (const auto value = parse_number(field)) return value;
  const bool percentage = field.ends_with('%');
  std::string plain(trim(field.substr(0, field.size() - (percentage ? 1 : 0))));
  std::ranges::replace(plain, ',', '.');
  return parse_number(percentage ? plain + "e-2" : plain);
}

// Returns the position after the closing quote.
std::size_t Rows::read_quoted(std::string_view text, std::size_t open) {
  std::string field;
  for (std::size_t from = open + 1;;) {
    const std::size_t quote = text.find('"', from);
    if (quote == std::string_view::npos) refuse("a quote opens here and never closes");
    const bool doubled = text.substr(quote + 1).starts_with('"');
    if (!doubled && from == open + 1) {
      fields_.push_back(trim(text.substr(from, quote - from)));
      return quote + 1;
    }
    field += text.substr(from, quote - from + (doubled ? 1 : 0));
    from = quote + 2;
    if (doubled) continue;
    fields_.push_back(trim(unescaped_.emplace_back(std::move(field))));
    return quote + 1;
  }
}

// Reads the row at the start of `text`, and returns its length.
std::size_t Rows::read_fields(std::string_view text) {
  fields_.clear();
  const bool by_blanks = separator_ == kBlanks;
  const auto ends_field = [&](std::size_t at) {
    return at == text.size() || text[at] == '\n' || text[at] == separator_ || (by_blanks && text[at] == '\t');
  };
  const auto skip_padding = [&](std::size_t at) {
    while (at < text.size() && is_blank(text[at]) && (by_blanks || text[at] != separator_)) ++at;
    return at;
  };
  std::size_t at = skip_padding(0);
  while (at < text.size() && text[at] != '\n') {
    const std::size_t begin = at;
    if (text[at] == '"') {
      at = read_quoted(text, at);
      if (!ends_field(at) && !ends_field(skip_padding(at))) refuse("text follows a closing quote");
      lines_read_ += line_at(text.substr(begin, at - begin), at) - 1;
    } else if (fields_.size() >= 2 && (text[at] == '{' || (by_blanks && text.substr(at).starts_with("# ")))) {
      at += first_line(text.substr(at)).size();
      if (text[begin] == '{') fields_.push_back(trim(text.substr(begin, at - begin)));
    } else {
      while (!ends_field(at)) ++at;
      fields_.push_back(trim(text.substr(begin, at - begin)));
    }
    at = skip_padding(at);
    if (!by_blanks && at < text.size() && text[at] == separator_) at = skip_padding(at + 1);
  }
  while (!fields_.empty() && fields_.back().empty()) fields_.pop_back();
  for (const std::size_t column : spacers_) {
    if (column < fields_.size() && fields_[column].empty())
      fields_.erase(fields_.begin() + static_cast<std::ptrdiff_t>(column));
  }
  return at;
}

std::vector<std::string_view> Rows::split_line(std::string_view line) {
  std::vector<std::string_view> current = std::move(fields_);
  try {
    read_fields(line);
  } catch (const InputError&) {
    fields_.clear();
  }
  std::swap(current, fields_);
  return current;
}

bool Rows::next() {
  while (!rest_.empty()) {
    line_ = ++lines_read_;
    std::size_t indent = 0;
    while (indent + 1 < rest_.size() && is_blank(rest_[indent])) ++indent;
    std::size_t length = 0;
    fields_.clear();
    if (is_mark(rest_[indent])) {
      length = first_line(rest_).size();
      comments_.push_back({trim(first_line(rest_)), line_});
    } else {
      length = read_fields(rest_);
    }
    rest_.remove_prefix(std::min(rest_.size(), length + 1));
    if (!fields_.empty()) return true;
  }
  return false;
}

}  // namespace oim
