#include "study/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "oim/core/parallel.hpp"
#include "oim/diffusion/spread.hpp"
#include "oim/oracle/reference.hpp"
#include "oim/theory/complexity.hpp"
#include "study/digest.hpp"
#include "study/embedded.hpp"
#include "study/machine.hpp"
#include "study/progress.hpp"

namespace oim::bench {
namespace {

template <class Entry>
std::string identify(const Entry& entry, const Arguments& arguments) {
  std::string text = fmt::format("{} {}", entry.name, entry.version);
  if (entry.version == kUnversioned) text += program_digest();
  for (const auto& [name, value] : arguments) text += fmt::format(" {}={}", name, value);
  return text;
}

std::vector<SweepPoint> sweep_points(const InstanceSpec& instance, const LearnerSpec& learner) {
  std::vector<SweepPoint> points;
  for (const SweptNumber& swept : instance.swept)
    points.push_back({swept.name_without, swept.axis, learner.label, swept.value});
  for (const SweptNumber& swept : learner.swept)
    points.push_back({instance.name, swept.axis, swept.name_without, swept.value});
  return points;
}

class ContestPlanner {
 public:
  ContestPlanner(const Experiment& experiment, const Instance& instance, const Store& store, bool fresh)
      : experiment_(experiment),
        instance_(instance),
        spec_(*instance.spec),
        graph_(instance.network->graph),
        weights_(instance.network->drawn.weights),
        store_(store),
        fresh_(fresh) {}

  Contest plan() {
    Contest contest{.name = spec_.name,
                    .graph = instance_.graph_name,
                    .weights = spec_.network.weights.empty() ? "file" : spec_.network.weights,
                    .stand_in_notice = instance_.stand_in_notice,
                    .digest = instance_.digest,
                    .nodes = graph_.node_count(),
                    .arcs = graph_.arc_count(),
                    .k = spec_.seed_count,
                    .rounds = spec_.rounds,
                    .checkpoints = checkpoints(spec_.rounds),
                    .reference = reference()};
    for (std::size_t index = 0; index < spec_.learners.size(); ++index)
      contest.players.push_back(player(index, contest.reference));
    return contest;
  }

 private:
  std::string identity(std::string_view subject) const {
    return Digest()
        .add(fmt::format("{} {} {}", kResultsVersion, instance_.digest, spec_.seed_count))
        .add(subject)
        .hex();
  }

  Reference reference() const {
    const std::string name = identity("reference");
    if (const auto stored = store_.reference(name); stored && !fresh_) return *stored;
    const Key key = Key(0).with(instance_.digest);
    const ReferenceSet best = find_reference_set(graph_, weights_, spec_.seed_count, key.with("reference"));
    const SpreadEstimate estimate =
        estimate_spread(graph_, weights_, best.seeds, key.with("spread"), {.most_work = 1e9});
    Reference found{best.seeds, graph_.names(best.seeds), best.optimal, estimate.spread,
                    estimate.worlds == 0};
    store_.save(name, found);
    return found;
  }

  double c_star() {
    const std::string name = identity("c_star_high");
    if (!c_star_ && !fresh_) c_star_ = store_.c_star_high(name);
    if (!c_star_) store_.save(name, c_star_.emplace(c_star_high(graph_, weights_, spec_.seed_count)));
    return *c_star_;
  }

  std::optional<BoundFacts> bound(const Player& player, const FeatureSource* features) {
    if (player.learner != "imlinucb" && player.learner != "imlinucb-tabular") return std::nullopt;
    const Theorem theorem =
        features == nullptr
            ? Theorem::for_tabular(graph_, spec_.seed_count)
            : Theorem::for_linear(graph_, spec_.seed_count, features->dimension(), features->norm_bound());
    const double least_radius = theorem.radius(static_cast<double>(spec_.rounds));
    const double radius = chosen_radius(graph_, player.parameters).value_or(least_radius);
    BoundFacts facts{theorem, std::max(radius, least_radius), c_star(), {}};
    auto& failed = facts.failed_conditions;
    if (features != nullptr && !features->explains_weights())
      failed.emplace_back("the weights are not known to be linear in the features");
    if (player.parameters.at("sigma") != 1) failed.emplace_back("sigma is not 1");
    if (radius < least_radius) failed.push_back(fmt::format("c is below the theorem's {:.4g}", least_radius));
    if (!player.guarantee) failed.emplace_back("the oracle has no proved (alpha, gamma)");
    return facts;
  }

  Player player(std::size_t index, const Reference& reference) {
    const LearnerSpec& learner = spec_.learners[index];
    const FeatureSource* features = instance_.features[index].get();
    Player player{.label = learner.label,
                  .learner = learner.entry->name,
                  .parameters = learner.arguments,
                  .oracle = learner.oracle.entry->name,
                  .oracle_parameters = learner.oracle.arguments,
                  .control = learner.entry->control,
                  .guarantee = instance_.guarantees[index],
                  .sweeps = sweep_points(spec_, learner)};
    if (features != nullptr) {
      player.features = !learner.features.empty() ? learner.features
                        : !spec_.features.empty() ? spec_.features
                                                  : spec_.network.weights;
      player.feature_divisor = features->divisor();
    }
    player.identity = identity(fmt::format(
        "{} {} {} | {} {} | {} | {} | {}", experiment_.streams, experiment_.rng_seed, spec_.rounds,
        fmt::join(reference.nodes, ","), reference.exact_regret ? 0 : experiment_.regret_error,
        identify(*learner.entry, learner.arguments),
        identify(*learner.oracle.entry, learner.oracle.arguments),
        features != nullptr ? features->identity() : ""));
    player.bound = bound(player, features);
    return player;
  }

  const Experiment& experiment_;
  const Instance& instance_;
  const InstanceSpec& spec_;
  const Graph& graph_;
  Weights weights_;
  const Store& store_;
  bool fresh_;
  std::optional<double> c_star_;
};

}  // namespace

Manifest plan_study(const Experiment& experiment, std::span<const Instance> instances, const Store& store,
                    bool fresh) {
  Manifest manifest{.name = experiment.name,
                    .command = experiment.command(),
                    .experiment = experiment.text,
                    .runs = experiment.runs,
                    .rng_seed = experiment.rng_seed,
                    .instance_seed = experiment.instance_seed,
                    .regret_error = experiment.regret_error,
                    .version = std::string(program_version()),
                    .commit = std::string(source_commit()),
                    .compiler = std::string(compiler_name()),
                    .cpu = cpu_name(),
                    .orders = experiment.orders,
                    .instances = std::vector<Contest>(instances.size())};
  Progress progress("Finding the reference sets", static_cast<double>(instances.size()));
  parallel_for(instances.size(), [&](std::size_t index) {
    manifest.instances[index] = ContestPlanner(experiment, instances[index], store, fresh).plan();
    progress.advance(1);
  });
  return manifest;
}

}  // namespace oim::bench
