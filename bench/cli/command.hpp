#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "oimbench/catalogue.hpp"
#include "study/network.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's name
class App;
}

namespace oim::bench {

enum class Status : std::uint8_t { kDone = 0, kCheckFailed = 1, kBadInput = 2, kFailure = 3 };

/// One subcommand's options. It keeps CLI11's heavy header out of the commands' files. A name without dashes
/// is positional, and numbers are read as experiment files read them.
class Command {
 public:
  Command(CLI::App& app, const Catalogue& catalogue, std::string program)
      : app_(app), catalogue_(catalogue), program_(std::move(program)) {}

  const Catalogue& catalogue() const { return catalogue_; }

  /// What to type to start this program.
  const std::string& program() const { return program_; }

  Command& text(const std::string& name, std::string& value, const std::string& help);
  Command& texts(const std::string& name, std::vector<std::string>& values, const std::string& help);
  Command& count(const std::string& name, std::uint64_t& value, std::uint64_t least, std::uint64_t most,
                 const std::string& help);
  Command& number(const std::string& name, double& value, Range allowed, const std::string& help);
  Command& flag(const std::string& name, bool& value, const std::string& help);

  /// Makes the last option a must.
  Command& required();

  /// Refuses the last option beside any of these, which it would leave without effect.
  Command& excludes(std::initializer_list<const char*> names);

  /// GRAPH, and the options on how to read it and which weights to give it.
  Command& network(NetworkSpec& spec);
  Command& rng_seed(std::uint64_t& value);
  Command& json(bool& value);

 private:
  CLI::App& app_;
  const Catalogue& catalogue_;
  std::string program_;
};

/// A command declares its options, and returns what to do once they are read.
using Action = std::function<Status()>;

Action audit_command(Command& command);
Action bound_command(Command& command);
Action compare_command(Command& command);
Action datasets_command(Command& command);
Action graph_command(Command& command);
Action list_command(Command& command);
Action report_command(Command& command);
Action reproduce_command(Command& command);
Action run_command(Command& command);
Action seeds_command(Command& command);
Action spread_command(Command& command);
Action tune_command(Command& command);

}  // namespace oim::bench
