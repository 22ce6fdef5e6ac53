#include "study/tuned_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace oim::bench {
namespace {

std::string yaml_text(std::string_view text) {
  std::string result = "\"";
  for (const char letter : text) {
    const bool special = letter == '"' || letter == '\\' || (letter >= 0 && letter < ' ');
    result += special ? fmt::format("\\x{:02x}", letter) : std::string(1, letter);
  }
  return result + '"';
}

std::string oracle_text(const OracleSpec& oracle) {
  std::string text = "{use: " + yaml_text(oracle.entry->name);
  const Arguments defaults = default_arguments(oracle.entry->parameters);
  for (const auto& [name, value] : oracle.arguments) {
    if (!defaults.contains(name) || defaults.at(name) != value) text += fmt::format(", {}: {}", name, value);
  }
  return text + "}";
}

std::string common_oracle_line(const Experiment& experiment) {
  for (const InstanceSpec& instance : experiment.instances) {
    const auto taker = std::ranges::find(instance.learners, false, &LearnerSpec::has_own_oracle);
    if (taker != instance.learners.end()) return "oracle: " + oracle_text(taker->oracle) + "\n";
  }
  return "";
}

class Writer {
 public:
  Writer(const InstanceSpec& instance, std::size_t common_rounds, const std::filesystem::path& folder)
      : instance_(instance), common_rounds_(common_rounds), folder_(folder) {}

  std::string instance_lines() const {
    const NetworkSpec& network = instance_.network;
    std::string text =
        fmt::format("  - name: {}\n    k: {}\n", yaml_text(instance_.name), instance_.seed_count);
    if (instance_.rounds != common_rounds_) text += fmt::format("    rounds: {}\n", instance_.rounds);
    for (const auto& [key, value] : {std::pair("graph", moved(network.graph)),
                                     {"weights", network.weights},
                                     {"features", moved(instance_.features)},
                                     {"direction", network.direction},
                                     {"first_row", network.first_row},
                                     {"probability_column", network.probability_column},
                                     {"stand_in", instance_.stand_in}}) {
      if (!value.empty()) text += fmt::format("    {}: {}\n", key, yaml_text(value));
    }
    return text + "    learners:\n";
  }

  std::string learner_line(const LearnerSpec& learner, const std::vector<std::string>& at_edge = {}) const {
    std::string text = "      - {use: " + yaml_text(learner.entry->name);
    if (learner.label != learner.entry->name) text += ", label: " + yaml_text(learner.label);
    std::set<std::string> given = learner.given;
    for (const Parameter& parameter : learner.entry->parameters) {
      if (given.contains(parameter.name) && learner.arguments.at(parameter.name) > 0)
        given.erase(parameter.replaces);
    }
    for (const std::string& name : given) text += fmt::format(", {}: {}", name, learner.arguments.at(name));
    if (!learner.features.empty()) text += ", features: " + yaml_text(moved(learner.features));
    if (learner.has_own_oracle) text += ", oracle: " + oracle_text(learner.oracle);
    return text + (at_edge.empty()
                       ? "}\n"
                       : fmt::format("}}  # at the edge of its range: {}\n", fmt::join(at_edge, ", ")));
  }

 private:
  // A file's path must lead to the same file from the new folder.
  std::string moved(const std::string& name) const {
    const NetworkSpec file{.graph = name, .folder = instance_.network.folder};
    return !name.empty() && file.names_file()
               ? std::filesystem::proximate(std::filesystem::absolute(file.folder / name),
                                            std::filesystem::absolute(folder_))
                     .string()
               : name;
  }

  const InstanceSpec& instance_;
  std::size_t common_rounds_;
  const std::filesystem::path& folder_;
};

// An experiment that was tuned before has "NAME tuned" already.
std::string free_suffix(const InstanceSpec& instance, const std::string& label) {
  std::string suffix = " tuned";
  for (int number = 2; std::ranges::contains(instance.learners, label + suffix, &LearnerSpec::label);
       ++number)
    suffix = fmt::format(" tuned {}", number);
  return suffix;
}

}  // namespace

std::string tuned_experiment_text(const Experiment& experiment, const std::vector<Search>& searches,
                                  const std::filesystem::path& folder) {
  std::string text = fmt::format(
      "# Written by `oimbench tune`. Each tuned setting is the best of {} candidates, by the mean of {} "
      "run(s).\n"
      "name: {}\nruns: {}\nrng_seed: {}\ninstance_seed: {}\nregret_error: {}\n",
      experiment.tune_budget, experiment.tune_runs, yaml_text(experiment.name), experiment.runs,
      experiment.rng_seed, experiment.instance_seed, experiment.regret_error);
  const std::size_t rounds = experiment.instances.front().rounds;  // at the top, where an edit takes effect
  text += fmt::format("tune: {{budget: {}, runs: {}}}\nrounds: {}\n{}", experiment.tune_budget,
                      experiment.tune_runs, rounds, common_oracle_line(experiment));
  if (!experiment.orders.empty()) text += "expect:\n";
  for (const Order& order : experiment.orders) {
    text += fmt::format("  - {{lower: {}, higher: {}{}}}\n", yaml_text(order.lower), yaml_text(order.higher),
                        order.instance.empty() ? "" : ", instance: " + yaml_text(order.instance));
  }
  text += "instances:\n";
  auto search = searches.begin();
  for (const InstanceSpec& instance : experiment.instances) {
    const Writer writer(instance, rounds, folder);
    text += writer.instance_lines();
    for (const LearnerSpec& learner : instance.learners) {
      text += writer.learner_line(learner);
      if (search == searches.end() || search->learner != &learner) continue;
      if (const Candidate* winner = search->winner())
        text += writer.learner_line(
            with_values(learner, winner->values, free_suffix(instance, learner.label)), search->at_edge());
      ++search;
    }
  }
  return text;
}

}  // namespace oim::bench
