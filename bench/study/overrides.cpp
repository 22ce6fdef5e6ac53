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

Place place_of(std::string_view assignment) {
  return {std::make_shared<std::string>(std::string(kOption) + in_quotes(assignment)), 0};
}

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

void refuse_to_undo(const Place& earlier, const Place& later) {
  if (earlier.file->starts_with(kOption))
    throw InputError(fmt::format("{} would undo {}. Swap them.", *later.file, *earlier.file));
}

// A value that is simply set again is replaced, but not one that another override has changed inside.
void refuse_to_undo_parts(const Yaml& old, const Place& later) {
  for (const Yaml& child : old.children) {
    if (*child.place.file != *old.place.file) refuse_to_undo(child.place, later);
    refuse_to_undo_parts(child, later);
  }
}

void assign(Yaml& parent, Steps steps, Yaml value) {
  Yaml* node = &parent;
  for (const std::string& step : steps) node = &step_into(*node, step, value.place);
  refuse_to_undo_parts(*node, value.place);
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

// An instance keeps only the rounds that another override gave it.
void drop_own_rounds(Yaml& root) {
  for (Yaml* instance : items_under(root, "instances")) {
    std::erase_if(instance->children, [](const Yaml& child) {
      return child.key == "rounds" && !child.place.file->starts_with(kOption);
    });
  }
}

// The learners that use an oracle, if each has its own, so that the experiment's would reach none.
std::vector<Yaml*> learners_with_own_oracles(Yaml& root, const Catalogue& catalogue) {
  std::vector<Yaml*> learners = items_under(root, "learners");
  for (Yaml* instance : items_under(root, "instances"))
    learners.append_range(items_under(*instance, "learners"));
  std::erase_if(learners, [&](const Yaml* learner) {
    const Yaml* const use = learner->find("use");
    const std::string name = lower_case((use != nullptr ? use : learner)->value);
    return std::ranges::any_of(catalogue.learners, [&](const LearnerEntry& entry) {
      return !entry.uses_oracle && lower_case(entry.name) == name;
    });
  });
  const auto has_oracle = [](const Yaml* learner) { return learner->find("oracle") != nullptr; };
  return std::ranges::all_of(learners, has_oracle) ? learners : std::vector<Yaml*>();
}

void apply(Yaml& root, std::string_view assignment, const Catalogue& catalogue) {
  const Place place = place_of(assignment);
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) place.refuse("write it as KEY=VALUE.");
  std::vector<std::string> steps;
  for (const std::string_view step : split(assignment.substr(0, equals), '.'))
    steps.push_back(lower_case(step));
  Yaml value = parse_yaml(assignment.substr(equals + 1), *place.file);
  value.place = place;
  if (steps[0] == "rounds") drop_own_rounds(root);
  if (steps[0] == "oracle") {
    for (Yaml* learner : learners_with_own_oracles(root, catalogue)) {
      if (steps.size() == 1) refuse_to_undo(learner->at("oracle").place, place);
      assign(*learner, steps, value);
    }
  }
  assign(root, steps, std::move(value));
}

}  // namespace

void apply_overrides(Yaml& root, std::span<const std::string> assignments, const Catalogue& catalogue) {
  for (const auto& [index, assignment] : std::views::enumerate(assignments)) {
    const std::string inside = lower_case(trim(assignment.substr(0, assignment.find('=')))) + ".";
    for (const std::string& earlier : assignments.first(index)) {
      if (lower_case(earlier).starts_with(inside)) refuse_to_undo(place_of(earlier), place_of(assignment));
    }
    apply(root, assignment, catalogue);
  }
}

}  // namespace oim::bench
