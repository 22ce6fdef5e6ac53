#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "oim/core/error.hpp"

namespace oim::bench {

/// Where a setting was written.
struct Place {
  std::shared_ptr<const std::string> file;
  std::size_t line = 0;

  [[noreturn]] void refuse(std::string_view cause) const {
    throw InputError(file ? *file : "input", line, cause);
  }

  /// Runs `work`, and blames this place for any InputError.
  template <class Work>
  decltype(auto) blame(Work work) const {
    try {
      return work();
    } catch (const InputError& error) {
      refuse(error.what());
    }
  }
};

/// A YAML document with aliases and merges resolved, and keys in lower case. Reading a value that is not of
/// the wanted kind throws InputError with its place.
struct Yaml {
  enum class Kind : std::uint8_t { kNothing, kText, kList, kMap };

  Kind kind = Kind::kNothing;
  std::string key;  ///< under which it stands in a map
  std::string value;
  std::vector<Yaml> children;
  Place place;

  const Yaml* find(std::string_view child_key) const;
  const Yaml& at(std::string_view child_key) const;

  /// Requires a map that has no other keys than these.
  void allow_keys(const std::vector<std::string>& keys) const;

  /// A list's items, or else the value itself.
  std::vector<const Yaml*> items() const;

  const std::string& text() const;
  double number(double low, double high) const;
  std::uint64_t count(std::uint64_t low, std::uint64_t high) const;
};

/// Refuses repeated keys, a second document, more than 200,000 values and more than 32 levels.
Yaml parse_yaml(std::string_view text, std::string_view name);

}  // namespace oim::bench
