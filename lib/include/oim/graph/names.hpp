#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "oim/graph/graph.hpp"

namespace oim {

/// What the spellings of one name share: Unicode's normal form C, with plain spaces for no-break ones.
std::string normal_name(std::string_view name);

/// The normal name without its letter case.
std::string folded_name(std::string_view name);

/// "2" for a whole number that was written as a decimal one, such as "2.0" or "2e+00".
std::optional<std::string> as_whole_number(std::string_view name);

/// Finds a graph's nodes by any spelling of their names.
class NodeFinder {
 public:
  explicit NodeFinder(const Graph& graph);

  std::optional<NodeId> find(std::string_view name) const;

 private:
  std::unordered_map<std::string, NodeId> by_name_;
};

}  // namespace oim
