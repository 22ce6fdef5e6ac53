#include "study/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <expected>
#include <ranges>
#include <set>

#include "oim/baselines/baselines.hpp"
#include "oim/core/parallel.hpp"
#include "study/files.hpp"
#include "study/plan.hpp"
#include "study/progress.hpp"

namespace oim::bench {
namespace {

struct Task {
  const Instance* instance;
  const Contest* contest;
  std::size_t learner;
  std::size_t run;

  const Player& player() const { return contest->players[learner]; }
  FeatureSource* features() const { return instance->features[learner].get(); }
};

/// Ends a trial early because the study cannot go on.
struct Abandoned {};

// Run by run, so that a study that is cut short has something of every learner. Players with the same
// settings share their trials.
std::vector<Task> list_tasks(std::span<const Instance> instances, const Manifest& manifest,
                             const RunOptions& options) {
  std::vector<Task> first_run;
  std::set<std::string_view> identities;
  for (std::size_t index = 0; index < instances.size(); ++index) {
    const Contest& contest = manifest.instances[index];
    for (std::size_t learner = 0; learner < contest.players.size(); ++learner) {
      if (identities.insert(contest.players[learner].identity).second)
        first_run.push_back({&instances[index], &contest, learner, 0});
    }
  }
  std::vector<Task> tasks;
  for (std::size_t run = 0; run < manifest.runs; ++run) {
    for (std::size_t index = 0; index < first_run.size(); ++index) {
      if ((index * manifest.runs + run) % options.shard_count != options.shard) continue;
      tasks.emplace_back(first_run[index]).run = run;
    }
  }
  return tasks;
}

TrialResult play(const Task& task, const Experiment& experiment,
                 const std::function<void(std::size_t)>& on_progress) {
  const Network& network = *task.instance->network;
  const Contest& contest = *task.contest;
  const LearnerSpec& spec = task.instance->spec->learners[task.learner];
  Problem problem{.graph = network.graph, .seed_count = contest.k, .rounds = contest.rounds};
  if (const FeatureSource* source = task.features()) {
    problem.features = &source->features();
    problem.norm_bound = source->norm_bound();
  }
  const auto learner =
      spec.entry->make ? spec.entry->make(problem, spec.arguments) : make_clairvoyant(network.drawn.weights);
  const auto oracle = spec.oracle.entry->make(network.graph, contest.k, spec.oracle.arguments);
  const Environment environment{network.graph, network.drawn.weights, contest.reference.nodes,
                                experiment.regret_error};
  const Key key = Key(experiment.rng_seed).with(experiment.streams).with(contest.digest).with(task.run);
  return run_trial(environment, *learner, *oracle, contest.rounds, key, on_progress);
}

std::expected<TrialResult, Failure> try_to_play(const Task& task, const Experiment& experiment,
                                                const std::function<void(std::size_t)>& on_progress) {
  const auto failure = [&](std::string_view stage, std::string_view cause, bool blames_input) {
    return std::unexpected(
        Failure{task.player().identity,
                fmt::format("learner {}, instance {}, run {}, {}{}", in_quotes(task.player().label),
                            in_quotes(task.contest->name), task.run, stage, cause),
                blames_input});
  };
  try {
    return play(task, experiment, on_progress);
  } catch (const LearnerFailure& error) {
    return failure("", error.what(), false);
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    return failure("before round 1: ", error.what(), dynamic_cast<const InputError*>(&error) != nullptr);
  }
}

void compute_features(std::span<const Task> tasks, const Store& store, bool fresh) {
  std::set<FeatureSource*> distinct;
  for (const Task& task : tasks) distinct.insert(task.features());
  std::erase_if(distinct, [](const FeatureSource* source) {
    return source == nullptr || source->costly_part().empty();
  });
  const std::vector sources(distinct.begin(), distinct.end());
  Progress progress("Computing the features", static_cast<double>(sources.size()));
  parallel_for(sources.size(), [&](std::size_t index) {
    const std::string name = sources[index]->costly_part();
    std::optional<std::vector<float>> vectors = fresh ? std::nullopt : store.node_vectors(name);
    if (vectors) {
      progress.advance(1);
    } else {
      store.save(name,
                 vectors.emplace(sources[index]->compute([&](double share) { progress.advance(share); })));
    }
    sources[index]->use(*vectors);
  });
}

// Trials that another process holds are left to the end, and then waited for.
std::vector<Failure> play_all(std::span<const Task> tasks, const Experiment& experiment, const Store& store,
                              bool fresh) {
  double total_rounds = 0;
  for (const Task& task : tasks) total_rounds += static_cast<double>(task.contest->rounds);
  Progress progress(in_quotes(experiment.name), total_rounds);
  std::vector<std::uint8_t> done(tasks.size());
  std::vector<std::optional<Failure>> failures(tasks.size());
  std::atomic<bool> failed = false;
  const auto advance = [&](std::size_t rounds) {
    if (failed) throw Abandoned();
    progress.advance(static_cast<double>(rounds));
  };
  const auto attempt = [&](std::size_t index, FileLock::Wait wait) {
    const Task& task = tasks[index];
    const auto lock_path = store.trial_path(task.player(), task.run).replace_extension("lock");
    const FileLock lock(lock_path, wait);
    if (!lock.granted()) return false;
    if (!fresh && store.trial(task.player(), task.run)) {
      advance(task.contest->rounds);
    } else if (const auto trial = try_to_play(task, experiment, advance)) {
      store.save(*task.contest, task.player(), task.run, *trial);
    } else {
      failures[index] = trial.error();
    }
    std::filesystem::remove(lock_path);  // whoever comes next finds the trial
    return true;
  };
  for (const auto wait : {FileLock::Wait::kNo, FileLock::Wait::kYes}) {
    std::atomic<std::size_t> next = 0;
    parallel_for(thread_count(), [&](std::size_t) {
      try {
        for (std::size_t index = next++; index < tasks.size(); index = next++) {
          if (done[index] == 0) done[index] = attempt(index, wait) ? 1 : 0;
        }
      } catch (const Abandoned&) {
        return;
      } catch (...) {
        failed = true;
        throw;
      }
    });
  }
  std::vector<Failure> found;
  for (std::optional<Failure>& failure : failures) {
    if (failure) found.push_back(std::move(*failure));
  }
  return found;
}

}  // namespace

Attempt attempt_study(const Experiment& experiment, const Store& store, const RunOptions& options) {
  store.check_writable();
  const std::vector<Instance> instances = load_instances(experiment);
  Manifest manifest = plan_study(experiment, instances, store, options.fresh);
  store.announce(manifest, options.in_shards);

  std::vector<Task> tasks = list_tasks(instances, manifest, options);
  std::size_t damaged = 0;
  const std::size_t reused = std::erase_if(tasks, [&](const Task& task) {
    if (options.fresh || !std::filesystem::exists(store.trial_path(task.player(), task.run))) return false;
    const bool usable = store.trial(task.player(), task.run).has_value();
    damaged += usable ? 0 : 1;
    return usable;
  });
  fmt::print(stderr, "{}: {} trials to run, {} reused{}\n", in_quotes(experiment.name), tasks.size(), reused,
             damaged > 0 ? fmt::format("; {} damaged and redone", damaged) : "");
  compute_features(tasks, store, options.fresh);
  std::vector<Failure> failures = play_all(tasks, experiment, store, options.fresh);
  return {std::move(manifest), std::move(failures)};
}

Manifest run_study(const Experiment& experiment, const Store& store, const RunOptions& options) {
  constexpr std::size_t kMostNamed = 10;
  auto [manifest, failures] = attempt_study(experiment, store, options);
  if (failures.empty()) return std::move(manifest);
  std::string message =
      fmt::format("{} trial(s) failed. The others are stored, and will be reused.", failures.size());
  for (const Failure& failure : failures | std::views::take(kMostNamed)) message += "\n  " + failure.message;
  if (failures.size() > kMostNamed) message += "\n  ...";
  if (std::ranges::all_of(failures, &Failure::blames_input)) throw InputError(message);
  throw std::runtime_error(message);
}

}  // namespace oim::bench
