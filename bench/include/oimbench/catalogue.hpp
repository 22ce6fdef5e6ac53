#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oim/learner/learner.hpp"

namespace oim::bench {

struct Range {
  double low = 0;
  double high = 1e9;
};

/// A number that experiment files may set.
struct Parameter {
  std::string name;
  std::optional<double> fallback;  ///< the default; empty if the learner derives one
  std::string meaning;
  std::optional<Range> tuning;  ///< what `tune` searches, on a logarithmic scale
  Range allowed;
  bool whole = false;
  std::string replaces;  ///< a parameter that has no effect while this one is above 0
};

/// The value of each parameter that was given or has a default.
using Arguments = std::map<std::string, double>;

enum class FeatureUse : std::uint8_t { kNone, kOptional, kRequired };

/// Stored trials are reused only by the very same program.
inline constexpr int kUnversioned = 0;

struct LearnerEntry {
  std::string name;
  std::string citation;
  std::vector<Parameter> parameters;
  /// Empty for the clairvoyant, which only the harness can build.
  std::function<std::unique_ptr<Learner>(const Problem&, const Arguments&)> make;
  FeatureUse features = FeatureUse::kNone;
  int version = kUnversioned;  ///< raise it when a change alters the learner's results
  bool control = false;        ///< it does not learn
  bool uses_oracle = true;
};

struct OracleEntry {
  std::string name;
  std::string citation;
  std::vector<Parameter> parameters;
  std::function<std::unique_ptr<Oracle>(const Graph&, std::size_t seed_count, const Arguments&)> make;
  int version = kUnversioned;
};

struct Catalogue {
  std::vector<LearnerEntry> learners;
  std::vector<OracleEntry> oracles;

  /// Letter case is ignored. Both throw InputError for an unknown name.
  const LearnerEntry& learner(std::string_view name) const;
  const OracleEntry& oracle(std::string_view name) const;
};

Catalogue standard_catalogue();

Arguments default_arguments(const std::vector<Parameter>& parameters);

/// The c of imlinucb or imlinucb-tabular on a graph; empty if it is the theorem's.
std::optional<double> chosen_radius(const Graph& graph, const Arguments& arguments);

}  // namespace oim::bench
