#include "study/overrides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "oim/core/text.hpp"

namespace oim::bench {
namespace {

using Kind = Yaml::Kind;
using Steps = std::span<const std::string>;

constexpr std::string_view kOption = "--set ";

bool is_called(const Yaml& item, std::string_view name) {
  for (const char* key : {"label", "name", "use", "graph"}) {
    if (const Yaml* found = item.find(key)) return lower_case(found->value) == name;
  }
  return lower_case(item.value) == name;
}

Yaml& item_of(Yaml& list, const std::string& step, const Place& place) {
  std::vector<Yaml*> found;
  for (std::size_t index = 0; index < list.children.size(); ++index) {
    if (parse_count(step) == index || is_called(list.children[index], step))
      found.push_back(&list.children[index]);
  }
  if (found.empty()) place.refuse(fmt::format("{} has no item {}.", in_quotes(list.key), in_quotes(step)));
  if (found.size() > 1) {
    place.refuse(fmt::format("{} could mean {} items of {}. Give the position from 0, or a label of its own.",
                             in_quotes(step), found.size(), in_quotes(list.key)));
  }
  return *found[0];
}

Yaml& step_into(Yaml& node, const std::string& step, const Place& place) {
  if (node.kind == Kind::kList) return item_of(node, step, place);
  if (node.kind == Kind::kText)
    node.children = {{Kind::kText, "use", std::exchange(node.value, ""), {}, node.place}};
  node.kind = Kind::kMap;
  const auto found = std::ranges::find(node.children, step, &Yaml::key);
  return found != node.children.end() ? *found
                                      : node.children.emplace_back(Yaml{.key = step, .place = place});
}

void assign(Yaml& parent, Steps steps, Yaml value) {
  Yaml* node = &parent;
  for (const std::string& step : steps) node = &step_into(*node, step, value.place);
  value.key = node->key;
  *node = std::move(value);
}

std::vector<Yaml*> items_under(Yaml& parent, std::string_view key) {
  const auto list = std::ranges::find(parent.children, key, &Yaml::key);
  if (list == parent.children.end()) return {};
  if (list->kind != Kind::kList) return {&*list};
  std::vector<Yaml*> items;
  for (Yaml& item : list->children) items.push_back(&item);
  return items;
}

// The experiment's `rounds` and `oracle` are defaults, which instances and learners may replace. `rounds` is
// set for all instances. `oracle` is set for the learners that have none, or for all if each has its own.
std::vector<Yaml*> holders_of(Yaml& root, const std::string& key, const Catalogue& catalogue) {
  std::vector<Yaml*> holders = items_under(root, "instances");
  const auto lacks_key = [&](const Yaml* holder) { return holder->find(key) == nullptr; };
  if (key == "oracle") {
    for (Yaml* instance : std::exchange(holders, items_under(root, "learners")))
      holders.append_range(items_under(*instance, "learners"));
    for (const LearnerEntry& entry : catalogue.learners) {
      std::erase_if(holders, [&](const Yaml* holder) {
        const Yaml* const use = holder->find("use");
        return !entry.uses_oracle &&
               lower_case((use != nullptr ? use : holder)->value) == lower_case(entry.name);
      });
    }
    if (std::ranges::any_of(holders, lacks_key)) return {};
  }
  std::erase_if(holders, [&](const Yaml* holder) {
    return lacks_key(holder) || (key == "rounds" && holder->at(key).place.file->starts_with(kOption));
  });
  return key == "rounds" || key == "oracle" ? holders : std::vector<Yaml*>();
}

void apply(Yaml& root, std::string_view assignment, const Catalogue& catalogue) {
  const Place place{std::make_shared<std::string>(std::string(kOption) + in_quotes(assignment)), 0};
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) place.refuse("write it as KEY=VALUE.");
  std::vector<std::string> steps;
  for (const std::string_view step : split(assignment.substr(0, equals), '.'))
    steps.push_back(lower_case(step));
  Yaml value = parse_yaml(assignment.substr(equals + 1), *place.file);
  value.place = place;
  for (Yaml* holder : holders_of(root, steps[0], catalogue)) {
    if (steps[0] == "rounds") {
      std::erase_if(holder->children, [](const Yaml& child) { return child.key == "rounds"; });
    } else {
      assign(*holder, steps, value);
    }
  }
  assign(root, steps, std::move(value));
}

}  // namespace

void apply_overrides(Yaml& root, std::span<const std::string> assignments, const Catalogue& catalogue) {
  for (const auto& [index, assignment] : std::views::enumerate(assignments)) {
    const std::string inside = lower_case(trim(assignment.substr(0, assignment.find('=')))) + ".";
    for (const std::string& earlier : assignments.first(index)) {
      if (lower_case(earlier).starts_with(inside))
        throw InputError(fmt::format("--set {} would undo --set {}. Swap them.", in_quotes(assignment),
                                     in_quotes(earlier)));
    }
    apply(root, assignment, catalogue);
  }
}

}  // namespace oim::bench
