#include "oim/core/spec.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "oim/core/error.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

std::string name_in(std::string_view text) {
  return lower_case(trim(text.substr(0, text.find(':'))));
}

std::size_t argument_count(std::string_view list) {
  return list.empty() ? 0 : 1 + std::ranges::count(list, ',');
}

}  // namespace

Spec::Spec(std::string_view text, std::span<const SpecForm> forms, std::string_view subject)
    : text_(text), name_(name_in(text)) {
  const auto form = std::ranges::find(forms, name_, &SpecForm::name);
  if (form == forms.end()) {
    std::vector<std::string> names;
    for (const SpecForm& known : forms) names.emplace_back(known.name);
    throw InputError(fmt::format("unknown {} {}. {}", subject, in_quotes(text), suggest(name_, names)));
  }
  const std::string usage =
      fmt::format("write it as {}{}{}", form->name, form->arguments.empty() ? "" : ":", form->arguments);
  if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
    for (const std::string_view part : split(text.substr(colon + 1), ',')) {
      const auto value = parse_number(part);
      if (!value) refuse(fmt::format("{} is not a number; {}", in_quotes(part), usage));
      arguments_.push_back(*value);
    }
  }
  const std::size_t required = argument_count(form->arguments.substr(0, form->arguments.find('[')));
  if (size() < required || size() > argument_count(form->arguments)) {
    refuse(usage + (size() > required ? ", with decimal points, not decimal commas" : ""));
  }
}

bool Spec::names_one_of(std::string_view text, std::span<const SpecForm> forms) {
  return std::ranges::contains(forms, name_in(text), &SpecForm::name);
}

double Spec::probability(std::size_t index) const {
  const double value = arguments_.at(index);
  if (value < 0 || value > 1) refuse(fmt::format("the probability {} is outside [0, 1]", value));
  return value;
}

double Spec::positive(std::size_t index) const {
  const double value = arguments_.at(index);
  if (value <= 0) refuse(fmt::format("{} is not above 0", value));
  return value;
}

std::uint32_t Spec::count(std::size_t index, std::uint32_t least, std::uint32_t most) const {
  const double value = arguments_.at(index);
  if (value != std::floor(value) || value < least || value > most) {
    refuse(fmt::format("{} is not a whole number from {} to {}", value, least, most));
  }
  return static_cast<std::uint32_t>(value);
}

std::string Spec::canonical() const {
  return arguments_.empty() ? name_ : fmt::format("{}:{}", name_, fmt::join(arguments_, ","));
}

void Spec::refuse(std::string_view cause) const {
  throw InputError(fmt::format("{}: {}", in_quotes(text_), cause));
}

}  // namespace oim
