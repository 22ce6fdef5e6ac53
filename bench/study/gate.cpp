#include "study/gate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "oim/core/text.hpp"

namespace oim::bench {
namespace {

using RowIndex = std::map<std::pair<std::string, std::string>, const GateRow*>;

RowIndex index_rows(const GateSide& side) {
  RowIndex index;
  for (const GateRow& row : side.rows) index[{row.instance, row.learner}] = &row;
  return index;
}

Check failure(const std::string& instance, const std::string& subject, std::string verdict) {
  return {.instance = instance,
          .subject = subject,
          .measure = "presence",
          .base = NAN,
          .change = {.value = NAN},
          .p_value = NAN,
          .failed = true,
          .verdict = std::move(verdict)};
}

void note_settings(const GateRow& base, const GateRow& fresh, std::vector<std::string>& notes) {
  auto all = base.settings;
  all.insert(fresh.settings.begin(), fresh.settings.end());
  const auto value = [](const GateRow& row, const std::string& key) {
    return row.settings.contains(key) ? row.settings.at(key) : "unset";
  };
  for (const auto& [key, unused] : all) {
    if (value(base, key) != value(fresh, key))
      notes.push_back(fmt::format("{}, {}: {} was {} and is {}.", base.instance, base.learner, key,
                                  value(base, key), value(fresh, key)));
  }
}

// Fewer runs hide a rise in their noise, and fewer rounds have less regret and work.
void check_extent(const GateRow& base, const GateRow& fresh, std::vector<Check>& checks) {
  const auto runs = [](const GateRow& row) {
    return row.measures.empty() ? 0 : row.measures.begin()->second.size();
  };
  const auto rounds = [](const GateRow& row) {
    return row.settings.contains("rounds") ? parse_count(row.settings.at("rounds")).value_or(0) : 0;
  };
  const auto require = [&](std::uint64_t wanted, std::uint64_t found, std::string_view unit) {
    if (found < wanted)
      checks.push_back(failure(base.instance, base.learner,
                               fmt::format("{} {}, but the baseline has {}", found, unit, wanted)));
  };
  require(runs(base), runs(fresh), "runs");
  require(rounds(base), rounds(fresh), "rounds");
}

// A rise must be both significant and large enough to matter.
void test_rises(const std::vector<std::pair<const GateRow*, const GateRow*>>& pairs,
                const GateOptions& options, std::vector<Check>& checks) {
  const std::size_t first = checks.size();
  std::vector<double> p_values;
  std::vector<double> least_changes;
  for (const auto& [base, fresh] : pairs) {
    for (const auto& [measure, before] : base->measures) {
      const std::vector<double>& after = fresh->measures.at(measure);
      const bool paired = !base->streams.empty() && base->streams == fresh->streams;
      const Check& check = checks.emplace_back(
          Check{base->instance, base->learner, measure, mean_of(before).value,
                paired ? paired_difference(after, before) : unpaired_difference(after, before)});
      p_values.push_back(check.change.p_above_zero());
      least_changes.push_back(measure == "regret" ? std::max(options.regret_effect * std::abs(check.base),
                                                             base->least_regret_change)
                                                  : options.work_effect * check.base);
    }
  }
  const std::vector<double> adjusted = holm_adjusted(p_values);
  for (std::size_t index = 0; index < adjusted.size(); ++index) {
    Check& check = checks[first + index];
    const bool matters = check.change.value > least_changes[index];
    check.p_value = adjusted[index];
    check.least_seen =
        std::max(least_changes[index],
                 check.change.least_significant(options.risk / static_cast<double>(adjusted.size())));
    check.failed = matters && check.p_value < options.risk;
    check.verdict = check.failed                                 ? "regression"
                    : matters                                    ? "higher, but within noise"
                    : check.change.value < -least_changes[index] ? "lower"
                                                                 : "same";
  }
}

void test_order(const Order& order, const GateSide& fresh, const RowIndex& index,
                std::vector<Check>& checks) {
  constexpr double kLevel = 0.05;
  const std::string claim = fmt::format("{} below {}", order.lower, order.higher);
  const std::size_t before = checks.size();
  for (const GateRow& lower : fresh.rows) {
    const auto higher = index.find({lower.instance, order.higher});
    if (lower.learner != order.lower || higher == index.end() ||
        !(order.instance.empty() || order.instance == lower.instance))
      continue;
    const auto& regrets = lower.measures.at("regret");
    const Estimate lead = paired_difference(higher->second->measures.at("regret"), regrets);
    const bool shown = lead.p_above_zero() < kLevel;
    checks.push_back({lower.instance, claim, "order", mean_of(regrets).value, lead, lead.p_above_zero(),
                      !shown, shown ? "holds" : "not shown"});
  }
  if (checks.size() == before) checks.push_back(failure(order.instance, claim, "no instance has both"));
}

}  // namespace

bool Comparison::passed() const {
  return std::ranges::none_of(checks, &Check::failed);
}

Comparison compare(const GateSide& base, const GateSide& fresh, const GateOptions& options) {
  if (base.machine.empty() != fresh.machine.empty())
    throw InputError("one side is a study and the other a benchmark file. Compare like with like.");
  if (base.machine != fresh.machine) {
    throw InputError(
        fmt::format("wall times from different machines cannot be compared: {} and {}. Run both on one.",
                    base.machine, fresh.machine));
  }
  Comparison comparison;
  const RowIndex old_rows = index_rows(base);
  const RowIndex new_rows = index_rows(fresh);
  std::vector<std::pair<const GateRow*, const GateRow*>> pairs;
  for (const GateRow& row : base.rows) {
    const auto match = new_rows.find({row.instance, row.learner});
    if (match == new_rows.end()) {
      comparison.checks.push_back(failure(row.instance, row.learner, "missing"));
    } else {
      pairs.emplace_back(&row, match->second);
      check_extent(row, *match->second, comparison.checks);
      note_settings(row, *match->second, comparison.notes);
    }
  }
  for (const GateRow& row : fresh.rows) {
    if (!old_rows.contains({row.instance, row.learner}))
      comparison.notes.push_back(fmt::format("{}, {}: new, so not compared.", row.instance, row.learner));
  }
  test_rises(pairs, options, comparison.checks);
  std::vector<Order> tested;
  for (const Order& order : std::array{base.orders, fresh.orders, options.orders} | std::views::join) {
    if (!std::ranges::contains(tested, order))
      test_order(tested.emplace_back(order), fresh, new_rows, comparison.checks);
  }
  return comparison;
}

GateSide gate_side(const Results& results) {
  const Manifest& manifest = results.manifest;
  GateSide side{.orders = manifest.orders};
  for (const Contest& contest : manifest.instances) {
    for (const Player& player : contest.players) {
      GateRow row{.instance = contest.name,
                  .learner = player.label,
                  .streams = fmt::format("{} {}", manifest.rng_seed, contest.digest),
                  .settings = {{"graph", contest.graph},
                               {"weights", contest.weights},
                               {"data", contest.digest},
                               {"k", fmt::to_string(contest.k)},
                               {"rounds", fmt::to_string(contest.rounds)},
                               {"runs", fmt::to_string(manifest.runs)},
                               {"rng_seed", fmt::to_string(manifest.rng_seed)},
                               {"use", player.learner},
                               {"features", player.features},
                               {"oracle", player.oracle}},
                  .measures = {{"regret", results.final_regrets(player)},
                               {"work", results.measure(player, &TrialResult::oracle_work)}},
                  .least_regret_change =
                      contest.reference.exact_regret ? 0 : manifest.regret_error * contest.total_spread()};
      for (const auto& [name, value] : player.parameters) row.settings[name] = fmt::to_string(value);
      for (const auto& [name, value] : player.oracle_parameters)
        row.settings["oracle." + name] = fmt::to_string(value);
      side.rows.push_back(std::move(row));
    }
  }
  return side;
}

}  // namespace oim::bench
