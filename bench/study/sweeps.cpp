#include "study/sweeps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "oim/core/rows.hpp"
#include "oim/core/text.hpp"

namespace oim::bench {
namespace {

using Kind = Yaml::Kind;

/// The item that a variant took from one list.
struct Pick {
  std::string key;  ///< such as oracle.effort
  std::string text;
  std::vector<SweptNumber> numbers;
};

struct Choice {
  Yaml value;
  std::vector<Pick> picks;
};

std::string kind_of(std::string_view text) {
  return std::string(text.substr(0, text.contains(':') ? text.find(':') : 0));
}

std::vector<std::string_view> arguments_of(std::string_view text) {
  return text.contains(':') ? split(text.substr(text.find(':') + 1), ',') : std::vector{text};
}

// The kinds, such as "uniform", in which the first argument does not tell the items apart.
std::set<std::string> kinds_with_later_axes(const Yaml& list) {
  std::set<std::pair<std::string, std::string_view>> starts;
  std::set<std::string> kinds;
  for (const Yaml& item : list.children) {
    if (!starts.emplace(kind_of(item.value), arguments_of(item.value)[0]).second)
      kinds.insert(kind_of(item.value));
  }
  return kinds;
}

// Along an axis such as "uniform:0,X" the other arguments stand still. One that never moves gets no figure.
std::vector<SweptNumber> numbers_in(const std::string& key, std::string_view text, bool has_later_axes) {
  const std::string kind = kind_of(text);
  const std::vector<std::string_view> arguments = arguments_of(text);
  std::vector<SweptNumber> numbers;
  for (std::size_t index = 0; index < (has_later_axes ? arguments.size() : 1); ++index) {
    std::vector<std::string_view> pattern = arguments;
    pattern[index] = "X";
    const std::string form = has_later_axes ? fmt::format("{}:{}", kind, fmt::join(pattern, ",")) : kind;
    if (const auto value = Rows::number(arguments[index]))
      numbers.push_back({kind.empty() ? key : fmt::format("{} ({})", key, form), *value});
  }
  return numbers;
}

void check_count(double count, const Place& place) {
  if (count <= kMostRows) return;
  place.refuse(fmt::format("this sweep has {:.0f} combinations, above the limit of {}. Sweep fewer values.",
                           count, kMostRows));
}

std::vector<Choice> choices_of(const Yaml& node, const std::string& key);

std::vector<Choice> choices_of_list(const Yaml& list, const std::string& key) {
  const std::set<std::string> later = kinds_with_later_axes(list);
  std::vector<Choice> choices;
  for (const Yaml* item : list.items()) {
    const Yaml* const use = item->find("use");
    const std::string text = item->kind != Kind::kMap ? item->text() : use != nullptr ? use->text() : "auto";
    for (Choice& choice : choices_of(*item, key)) {
      choice.value.key = list.key;
      choice.picks.insert(choice.picks.begin(),
                          {key, text, numbers_in(key, text, later.contains(kind_of(text)))});
      choices.push_back(std::move(choice));
    }
    check_count(static_cast<double>(choices.size()), list.place);
  }
  return choices;
}

std::vector<Choice> choices_of(const Yaml& node, const std::string& key) {
  if (node.kind == Kind::kList) return choices_of_list(node, key);
  std::vector<Choice> choices{
      {{.kind = node.kind, .key = node.key, .value = node.value, .place = node.place}}};
  for (const Yaml& child : node.children) {
    if (key.empty() && child.key == "learners") continue;
    const std::vector<Choice> options = choices_of(child, key.empty() ? child.key : key + "." + child.key);
    check_count(static_cast<double>(choices.size()) * static_cast<double>(options.size()), node.place);
    std::vector<Choice> longer;
    for (const auto& [before, option] : std::views::cartesian_product(choices, options)) {
      Choice& choice = longer.emplace_back(options.size() == 1 ? std::move(before) : before);
      choice.value.children.push_back(option.value);
      choice.picks.append_range(option.picks);
    }
    choices = std::move(longer);
  }
  return choices;
}

std::string with_values(std::string name, const std::vector<Pick>& picks, const Pick* left_out) {
  for (const Pick& pick : picks) {
    if (&pick != left_out)
      name += fmt::format("{}{}{}", name.empty() ? "" : " ", pick.key == "graph" ? "" : pick.key + "=",
                          pick.text);
  }
  return name;
}

using Settings = std::map<std::string, std::string>;

Settings flat_settings(const Yaml& map) {
  Settings settings;
  for (const Yaml& child : map.children) {
    if (child.kind != Kind::kMap) settings[child.key] = child.value;
    for (const Yaml& inner : child.children)
      settings[inner.key == "use" ? child.key : child.key + "." + inner.key] = inner.value;
  }
  return settings;
}

void add_differences(std::span<Variant* const> namesakes, const Variant* first_free) {
  std::map<std::pair<std::string, std::string>, std::size_t> holders;
  for (const Variant* variant : namesakes) {
    for (const auto& setting : flat_settings(variant->settings)) ++holders[setting];
  }
  for (Variant* variant : namesakes) {
    for (const auto& setting : flat_settings(variant->settings)) {
      if (variant < first_free || holders[setting] == namesakes.size()) continue;
      const std::string suffix = fmt::format(" {}={}", setting.first, setting.second);
      variant->name += suffix;
      for (SweptNumber& number : variant->swept) number.name_without += suffix;
    }
  }
}

}  // namespace

std::vector<Variant> expand(const Yaml& map, const std::string& stem) {
  std::vector<Variant> variants;
  for (Choice& choice : choices_of(map, "")) {
    Variant& variant =
        variants.emplace_back(&map, std::move(choice.value), with_values(stem, choice.picks, nullptr));
    for (const Pick& pick : choice.picks) {
      for (const SweptNumber& number : pick.numbers)
        variant.swept.push_back({number.axis, number.value, with_values(stem, choice.picks, &pick)});
    }
  }
  return variants;
}

void tell_apart(std::span<Variant> variants, std::size_t fixed) {
  std::map<std::string, std::vector<Variant*>> by_name;
  for (Variant& variant : variants) by_name[variant.name].push_back(&variant);
  for (const auto& [name, namesakes] : by_name) {
    const auto is_named = [](const Variant* variant) {
      return variant->settings.find("label") != nullptr || variant->settings.find("name") != nullptr;
    };
    const bool of_one_sweep = namesakes.front()->origin == namesakes.back()->origin;
    if (namesakes.size() > 1 && (of_one_sweep || std::ranges::none_of(namesakes, is_named)))
      add_differences(namesakes, variants.data() + fixed);
  }
}

}  // namespace oim::bench
