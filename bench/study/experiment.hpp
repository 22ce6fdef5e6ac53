#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "oimbench/catalogue.hpp"
#include "study/network.hpp"
#include "study/sweeps.hpp"

namespace oim::bench {

struct OracleSpec {
  const OracleEntry* entry = nullptr;
  Arguments arguments;
  Place place;
};

struct LearnerSpec {
  std::string label;
  const LearnerEntry* entry = nullptr;
  Arguments arguments;
  std::set<std::string> given;  ///< the parameters that the file sets
  OracleSpec oracle;
  bool has_own_oracle = false;  ///< rather than the one at the top of the file
  std::string features;         ///< empty for the instance's
  std::vector<SweptNumber> swept;
  Place place;
};

struct InstanceSpec {
  std::string name;
  NetworkSpec network;
  std::string stand_in;  ///< a generator to use if the data set cannot be had
  std::string features;
  std::size_t seed_count = 0;
  std::size_t rounds = 0;
  std::vector<LearnerSpec> learners;
  std::vector<SweptNumber> swept;
  std::map<std::string, Place> places;  ///< by key; "" for the instance itself

  const Place& place(const std::string& key) const { return places.at(places.contains(key) ? key : ""); }
};

/// A claim that `compare` checks: one learner has less regret than another.
struct Order {
  std::string lower;
  std::string higher;
  std::string instance;  ///< empty for every instance that has both

  bool operator==(const Order&) const = default;
};

/// An experiment file with its sweeps expanded. It points into the catalogue.
struct Experiment {
  std::string name;
  std::string text;
  std::string arguments;  ///< that name it on a command line
  std::string program = "oimbench";
  std::size_t runs = 10;
  std::uint64_t rng_seed = 1;
  std::uint64_t instance_seed = 1;
  std::string streams = "reported";  ///< tuning uses others
  double regret_error = 0.0005;
  std::size_t tune_budget = 12;
  std::size_t tune_runs = 2;
  std::vector<InstanceSpec> instances;
  std::vector<Order> orders;

  /// That repeats it.
  std::string command() const { return program + (streams == "tuning" ? " tune " : " run ") + arguments; }
};

/// `source` is a file, or the name of a shipped experiment. Throws InputError with the line and the cause.
Experiment read_experiment(const std::string& source, std::span<const std::string> overrides,
                           const Catalogue& catalogue);

/// A shipped experiment, even if a file has the same name.
Experiment shipped_experiment(const std::string& name, std::span<const std::string> overrides,
                              const Catalogue& catalogue);

/// Paths in `text` start from the folder of `source`.
Experiment parse_experiment(std::string_view text, const std::string& source,
                            std::span<const std::string> overrides, const Catalogue& catalogue);

std::vector<std::string> shipped_experiment_names();

/// In quotes, if a shell would otherwise take it for more than text.
std::string shell_word(std::string_view word);

}  // namespace oim::bench
