#include "study/tuning.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "oim/core/text.hpp"
#include "study/runner.hpp"
#include "study/statistics.hpp"

namespace oim::bench {
namespace {

/// Where a value stands in its tuning range, from 0 to 1 on a logarithmic scale.
double position(const Parameter& parameter, double value) {
  const Range range = parameter.tuning.value();
  return std::log(value / range.low) / std::log(range.high / range.low);
}

double value_at(const Parameter& parameter, double position) {
  const Range range = parameter.tuning.value();
  const double value = range.low * std::pow(range.high / range.low, position);
  return std::clamp(parameter.whole ? std::round(value) : parse_number(fmt::format("{:.3g}", value)).value(),
                    range.low, range.high);
}

// Point `index` of `count` in the unit cube: evenly spaced on the last axis, and a Kronecker sequence on the
// others.
double lattice(std::size_t index, std::size_t count, std::size_t axes_after) {
  if (axes_after == 0) return count == 1 ? 0.75 : static_cast<double>(index) / static_cast<double>(count - 1);
  return std::fmod(
      0.5 + static_cast<double>(index) * std::pow(std::numbers::phi, 1 / static_cast<double>(axes_after)),
      1.0);
}

void propose(Search& search, std::size_t count) {
  const std::size_t axes = search.parameters.size();
  const std::size_t tried = search.candidates.size();
  const Arguments centre = tried == 0 ? Arguments() : search.winner().values;
  const double reach =
      0.5 / std::pow(std::max<double>(1, static_cast<double>(tried) - 1), 1 / static_cast<double>(axes));
  for (std::size_t index = 0; index < count; ++index) {
    Candidate& candidate = search.candidates.emplace_back();
    for (std::size_t axis = 0; axis < axes; ++axis) {
      const Parameter& parameter = *search.parameters[axis];
      const double middle = tried == 0 ? 0.5 : position(parameter, centre.at(parameter.name));
      const double share = lattice(index, count, axes - 1 - axis);
      candidate.values[parameter.name] =
          value_at(parameter, std::lerp(std::max(0.0, middle - reach), std::min(1.0, middle + reach), share));
    }
  }
}

LearnerSpec with_values(LearnerSpec learner, const Arguments& values, const std::string& suffix) {
  learner.label += suffix;
  for (const auto& [name, value] : values) {
    learner.arguments[name] = value;
    learner.given.insert(name);
  }
  return learner;
}

void score(std::vector<Search>& searches, const Experiment& experiment, const Store& store) {
  Experiment trial = experiment;
  trial.streams = "tuning";
  trial.runs = experiment.tune_runs;
  trial.command.replace(0, std::string_view("oimbench run").size(), "oimbench tune");
  trial.orders.clear();
  for (InstanceSpec& instance : trial.instances) instance.learners.clear();
  std::vector<std::vector<Candidate*>> candidates(trial.instances.size());
  for (Search& search : searches) {
    const std::size_t instance = search.instance - experiment.instances.data();
    for (Candidate& candidate : search.candidates) {
      trial.instances[instance].learners.push_back(with_values(
          *search.learner, candidate.values, fmt::format(" #{}", &candidate - search.candidates.data() + 1)));
      candidates[instance].push_back(&candidate);
    }
  }
  const Results results = store.results(run_study(trial, store));
  for (std::size_t instance = 0; instance < candidates.size(); ++instance) {
    for (std::size_t index = 0; index < candidates[instance].size(); ++index) {
      candidates[instance][index]->regret =
          mean_of(results.final_regrets(results.manifest.instances[instance].players[index])).value;
    }
  }
}

std::string yaml_text(std::string_view text) {
  std::string result = "\"";
  for (const char letter : text) {
    const bool special = letter == '"' || letter == '\\' || (letter >= 0 && letter < ' ');
    result += special ? fmt::format("\\x{:02x}", letter) : std::string(1, letter);
  }
  return result + '"';
}

class Writer {
 public:
  Writer(const InstanceSpec& instance, const std::filesystem::path& folder)
      : instance_(instance), folder_(folder) {}

  std::string instance_lines() const {
    const NetworkSpec& network = instance_.network;
    std::string text = fmt::format("  - name: {}\n    k: {}\n    rounds: {}\n", yaml_text(instance_.name),
                                   instance_.seed_count, instance_.rounds);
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
    for (const std::string& name : learner.given)
      text += fmt::format(", {}: {}", name, learner.arguments.at(name));
    if (!learner.features.empty()) text += ", features: " + yaml_text(moved(learner.features));
    const OracleSpec& oracle = learner.oracle;
    if (oracle.entry->name != "auto" || oracle.arguments != default_arguments(oracle.entry->parameters)) {
      text += ", oracle: {use: " + yaml_text(oracle.entry->name);
      for (const auto& [name, value] : oracle.arguments) text += fmt::format(", {}: {}", name, value);
      text += "}";
    }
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
  const std::filesystem::path& folder_;
};

}  // namespace

const Candidate& Search::winner() const {
  return *std::ranges::min_element(candidates, {}, &Candidate::regret);
}

std::vector<std::string> Search::at_edge() const {
  std::vector<std::string> names;
  for (const Parameter* parameter : parameters) {
    if (std::abs(position(*parameter, winner().values.at(parameter->name)) - 0.5) > 0.45)
      names.push_back(parameter->name);
  }
  return names;
}

std::vector<Search> tune(const Experiment& experiment, const Store& store) {
  std::vector<Search> searches;
  for (const InstanceSpec& instance : experiment.instances) {
    for (const LearnerSpec& learner : instance.learners) {
      Search search{&instance, &learner, {}, {}};
      for (const Parameter& parameter : learner.entry->parameters) {
        if (parameter.tuning && !learner.given.contains(parameter.name))
          search.parameters.push_back(&parameter);
      }
      if (!search.parameters.empty()) searches.push_back(std::move(search));
    }
  }
  if (searches.empty())
    throw InputError(
        "there is nothing to tune: no learner leaves open a parameter that has a range. `oimbench list` "
        "shows the ranges.");
  const std::size_t near_count = experiment.tune_budget / 3;
  for (const std::size_t count : {experiment.tune_budget - near_count, near_count}) {
    for (Search& search : searches) propose(search, count);
    score(searches, experiment, store);
  }
  return searches;
}

std::string tuned_experiment_text(const Experiment& experiment, const std::vector<Search>& searches,
                                  const std::filesystem::path& folder) {
  std::string text = fmt::format(
      "# Written by `oimbench tune`. Each tuned setting is the best of {} candidates, by the mean of {} "
      "run(s).\n"
      "name: {}\nruns: {}\nrng_seed: {}\ninstance_seed: {}\nregret_error: {}\n",
      experiment.tune_budget, experiment.tune_runs, yaml_text(experiment.name), experiment.runs,
      experiment.rng_seed, experiment.instance_seed, experiment.regret_error);
  if (!experiment.orders.empty()) text += "expect:\n";
  for (const Order& order : experiment.orders) {
    text += fmt::format("  - {{lower: {}, higher: {}{}}}\n", yaml_text(order.lower), yaml_text(order.higher),
                        order.instance.empty() ? "" : ", instance: " + yaml_text(order.instance));
  }
  text += "instances:\n";
  auto search = searches.begin();
  for (const InstanceSpec& instance : experiment.instances) {
    const Writer writer(instance, folder);
    text += writer.instance_lines();
    for (const LearnerSpec& learner : instance.learners) {
      text += writer.learner_line(learner);
      if (search == searches.end() || search->learner != &learner) continue;
      text += writer.learner_line(with_values(learner, search->winner().values, " tuned"), search->at_edge());
      ++search;
    }
  }
  return text;
}

}  // namespace oim::bench
