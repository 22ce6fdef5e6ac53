#pragma once

#include <span>
#include <string>
#include <vector>

#include "study/yaml_tree.hpp"

namespace oim::bench {

inline constexpr std::size_t kMostRows = 100'000;  ///< pairs of an instance and a learner

/// A number that was swept: an item of a list, or an argument in one, such as 8 in "star:8".
struct SweptNumber {
  std::string axis;
  double value = 0;
  std::string name_without;  ///< the instance's name or the learner's label, without that item
};

/// An instance or a learner in which each list is replaced by one of its items.
struct Variant {
  const Yaml* origin = nullptr;
  Yaml settings;
  std::string name;
  std::vector<SweptNumber> swept;
};

/// All combinations. Each name is `stem` with the swept values. The key `learners` is left out.
std::vector<Variant> expand(const Yaml& map, const std::string& stem);

/// Adds to equal names the settings that differ, unless the user chose those names. The first `fixed`
/// variants keep theirs.
void tell_apart(std::span<Variant> variants, std::size_t fixed = 0);

}  // namespace oim::bench
