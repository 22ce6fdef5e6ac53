#include "cli/command.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <limits>

#include "oim/core/parallel.hpp"
#include "oimbench/main.hpp"
#include "study/embedded.hpp"
#include "study/store.hpp"

namespace oim::bench {
namespace {

struct Listing {
  const char* name;
  Action (*declare)(Command&);
  const char* help;
};

constexpr std::array<Listing, 12> kCommands{{
    {"reproduce", reproduce_command, "Reproduce the paper's figures and its Table 1"},
    {"run", run_command, "Run an experiment, or what is missing of it, and report"},
    {"tune", tune_command, "Search each learner's parameters, and write an experiment with the winners"},
    {"report", report_command, "Write tables, figures and a page from stored trials"},
    {"compare", compare_command, "Test new results against a baseline; exit 1 on a regression"},
    {"audit", audit_command, "Check the proof's inequalities numerically"},
    {"graph", graph_command, "Show what is read from a graph"},
    {"seeds", seeds_command, "Pick seeds for known weights"},
    {"spread", spread_command, "Estimate the spread of given seeds"},
    {"bound", bound_command, "Compute C* and the regret bound"},
    {"datasets", datasets_command, "List the data sets, or fetch one"},
    {"list", list_command, "List the learners, oracles, generators and their parameters"},
}};

Yaml as_setting(const std::string& name, const std::string& value) {
  return {Yaml::Kind::kText, name, value, {}, {std::make_shared<std::string>("command line"), 0}};
}

// Files are written whole, so there is nothing to tidy up.
extern "C" void stop_at_once(int signal) {
  constexpr std::string_view kMessage =
      "\nStopped. Finished trials are kept, and the same command resumes.\n";
  std::ignore = write(STDERR_FILENO, kMessage.data(), kMessage.size());
  std::ignore = std::signal(signal, SIG_DFL);
  std::ignore = std::raise(signal);
}

Status fail(Status status, std::string_view message) {
  fmt::print(stderr, "oimbench: {}\n", message);
  return status;
}

Status dispatch(int argc, const char* const* argv, const Catalogue& catalogue) {
  CLI::App app("Benchmarks and reproducibility for online influence maximization", "oimbench");
  app.set_version_flag("--version", fmt::format("oimbench {} ({})", program_version(), source_commit()));
  app.require_subcommand(0, 1);
  const std::string program = std::filesystem::path(argv[0]).filename() == "oimbench" ? "oimbench" : argv[0];
  std::uint64_t threads = 0;
  std::map<std::string, Action> actions;
  std::vector<std::string> names;
  for (const Listing& listing : kCommands) {
    Command command(*app.add_subcommand(listing.name, listing.help), catalogue, program);
    actions[listing.name] = listing.declare(command);
    command.count("--threads", threads, 1, 4096,
                  "Threads to use; by default, all cores that the process may use");
    names.emplace_back(listing.name);
  }
  if (argc > 1 && argv[1][0] != '-' && !actions.contains(argv[1]))
    throw InputError(fmt::format("unknown command {}. {}", in_quotes(argv[1]), suggest(argv[1], names)));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Status::kDone : Status::kBadInput;
  }
  if (app.get_subcommands().empty()) return fail(Status::kBadInput, "name a command.\n\n" + app.help());
  const std::string name = app.get_subcommands()[0]->get_name();
  if (name == "run" || name == "tune" || name == "reproduce") std::ignore = std::signal(SIGINT, stop_at_once);
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);  // so that a quota gives an error message
  Status status = Status::kDone;
  with_threads(threads, [&] { status = actions[name](); });
  return std::fflush(stdout) == 0 ? status : fail(Status::kFailure, "cannot write to standard output");
}

}  // namespace

Command& Command::text(const std::string& name, std::string& value, const std::string& help) {
  app_.add_option(name, value, help);
  return *this;
}

Command& Command::texts(const std::string& name, std::vector<std::string>& values, const std::string& help) {
  app_.add_option(name, values, help)->allow_extra_args(false);
  return *this;
}

Command& Command::count(const std::string& name, std::uint64_t& value, std::uint64_t least,
                        std::uint64_t most, const std::string& help) {
  app_.add_option_function<std::string>(
          name, [=, &value](const std::string& given) { value = as_setting(name, given).count(least, most); },
          help)
      ->type_name("N");
  return *this;
}

Command& Command::number(const std::string& name, double& value, Range allowed, const std::string& help) {
  app_.add_option_function<std::string>(
          name,
          [=, &value](const std::string& given) {
            value = as_setting(name, given).number(allowed.low, allowed.high);
          },
          help)
      ->type_name("X");
  return *this;
}

Command& Command::flag(const std::string& name, bool& value, const std::string& help) {
  app_.add_flag(name, value, help);
  return *this;
}

Command& Command::required() {
  app_.get_options().back()->required();
  return *this;
}

Command& Command::excludes(std::initializer_list<const char*> names) {
  for (const char* name : names) app_.get_options().back()->excludes(name);
  return *this;
}

Command& Command::network(NetworkSpec& spec) {
  text("GRAPH", spec.graph, "A file, a data set or a generator such as star:8").required();
  text("--weights", spec.weights, "A weight model such as wc or uniform:0,0.1; by default the file's own");
  CLI::Option* directed =
      app_.add_flag_callback("--directed", [&spec] { spec.direction = "directed"; }, "Each row is one arc");
  app_.add_flag_callback(
          "--undirected", [&spec] { spec.direction = "undirected"; }, "Each row is a link: two arcs")
      ->excludes(directed);
  text("--probability-column", spec.probability_column,
       "The name of the column with the probabilities, or its position from 1");
  text("--first-row", spec.first_row, "What the first row is, where that is in doubt: arc, counts or header");
  return count("--instance-seed", spec.instance_seed, 0, std::numeric_limits<std::uint64_t>::max(),
               "The rng seed of random graphs and weights; 1 by default");
}

Command& Command::rng_seed(std::uint64_t& value) {
  return count("--rng-seed", value, 0, std::numeric_limits<std::uint64_t>::max(),
               "The rng seed of all sampling; 1 by default");
}

Command& Command::json(bool& value) {
  return flag("--json", value, "Print JSON");
}

int run_command_line(int argc, const char* const* argv, const Catalogue& catalogue) {
  Status status = Status::kDone;
  try {
    status = dispatch(argc, argv, catalogue);
  } catch (const InputError& error) {
    status = fail(Status::kBadInput, error.what());
  } catch (const IncompleteStudy& error) {
    status = fail(Status::kCheckFailed, error.what());
  } catch (const std::bad_alloc&) {
    status = fail(Status::kFailure, "out of memory. Use fewer threads, or a smaller problem.");
  } catch (const std::exception& error) {
    status = fail(Status::kFailure, error.what());
  }
  return static_cast<int>(status);
}

}  // namespace oim::bench
