#include "study/tuning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>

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

// A candidate that was tried already gives way to the next of a sequence that fills the same box, and then
// ever wider ones.
void propose(Search& search, std::size_t count) {
  constexpr std::size_t kMostRetries = 1000;
  const std::size_t axes = search.parameters.size();
  const std::size_t tried = search.candidates.size();
  const std::optional<Arguments> centre =
      search.winner() != nullptr ? std::optional(search.winner()->values) : std::nullopt;
  const double reach = !centre ? 0.5
                               : 0.5 / std::pow(std::max<double>(1, static_cast<double>(tried) - 1),
                                                1 / static_cast<double>(axes));
  const auto point = [&](std::size_t index, std::size_t retry) {
    const double width = reach * (1 + static_cast<double>(retry) / 8);
    Arguments values;
    for (std::size_t axis = 0; axis < axes; ++axis) {
      const Parameter& parameter = *search.parameters[axis];
      const double middle = centre ? position(parameter, centre->at(parameter.name)) : 0.5;
      const double share =
          retry == 0 ? lattice(index, count, axes - 1 - axis) : lattice(retry, count, axes - axis);
      values[parameter.name] =
          value_at(parameter, std::lerp(std::max(0.0, middle - width), std::min(1.0, middle + width), share));
    }
    return values;
  };
  for (std::size_t index = 0; index < count; ++index) {
    for (std::size_t retry = 0; retry < kMostRetries; ++retry) {
      Arguments values = point(index, retry);
      if (std::ranges::contains(search.candidates, values, &Candidate::values)) continue;
      search.candidates.push_back({std::move(values), NAN});
      break;
    }
  }
}

void score(std::vector<Search>& searches, const Experiment& experiment, const Store& store) {
  Experiment trial = experiment;
  trial.streams = "tuning";
  trial.runs = experiment.tune_runs;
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
  auto [manifest, failures] = attempt_study(trial, store);
  std::set<std::string> failed;
  for (const Failure& failure : failures) {
    if (failed.insert(failure.identity).second)
      fmt::print(stderr, "A candidate is skipped: {}\n", failure.message);
  }
  Manifest finished = manifest;
  for (Contest& contest : finished.instances)
    std::erase_if(contest.players, [&](const Player& player) { return failed.contains(player.identity); });
  const Results results = store.results(std::move(finished));
  for (std::size_t instance = 0; instance < candidates.size(); ++instance) {
    for (const auto& [candidate, player] :
         std::views::zip(candidates[instance], manifest.instances[instance].players))
      candidate->regret =
          failed.contains(player.identity) ? NAN : mean_of(results.final_regrets(player)).value;
  }
}

}  // namespace

LearnerSpec with_values(LearnerSpec learner, const Arguments& values, const std::string& suffix) {
  learner.label += suffix;
  for (const auto& [name, value] : values) {
    learner.arguments[name] = value;
    learner.given.insert(name);
  }
  return learner;
}

const Candidate* Search::winner() const {
  const Candidate* best = nullptr;
  for (const Candidate& candidate : candidates) {
    if (!std::isnan(candidate.regret) && (best == nullptr || candidate.regret < best->regret))
      best = &candidate;
  }
  return best;
}

std::vector<std::string> Search::at_edge() const {
  std::vector<std::string> names;
  for (const Parameter* parameter : parameters) {
    if (winner() != nullptr &&
        std::abs(position(*parameter, winner()->values.at(parameter->name)) - 0.5) > 0.45)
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
        if (parameter.tuning && !learner.given.contains(parameter.name) &&
            !learner.given.contains(parameter.replaces))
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

}  // namespace oim::bench
