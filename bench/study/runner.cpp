#include "study/runner.hpp"

#include <fmt/format.h>

#include <atomic>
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

/// Ends a trial early because another one failed.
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
  try {
    return run_trial(environment, *learner, *oracle, contest.rounds, key, on_progress);
  } catch (const std::logic_error& error) {
    throw std::logic_error(fmt::format("learner {} on instance {}: {}", in_quotes(spec.label),
                                       in_quotes(contest.name), error.what()));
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
void play_all(std::span<const Task> tasks, const Experiment& experiment, const Store& store, bool fresh) {
  double total_rounds = 0;
  for (const Task& task : tasks) total_rounds += static_cast<double>(task.contest->rounds);
  Progress progress(in_quotes(experiment.name), total_rounds);
  std::vector<std::uint8_t> done(tasks.size());
  std::atomic<bool> failed = false;
  const auto advance = [&](std::size_t rounds) {
    if (failed) throw Abandoned();
    progress.advance(static_cast<double>(rounds));
  };
  const auto attempt = [&](const Task& task, FolderLock::Wait wait) {
    const FolderLock lock(store.folder(), store.trial_path(task.player(), task.run).filename().string(),
                          wait);
    if (!lock.granted()) return false;
    if (!fresh && store.trial(task.player(), task.run)) {
      advance(task.contest->rounds);
    } else {
      store.save(*task.contest, task.player(), task.run, play(task, experiment, advance));
    }
    return true;
  };
  for (const auto wait : {FolderLock::Wait::kNo, FolderLock::Wait::kYes}) {
    std::atomic<std::size_t> next = 0;
    parallel_for(thread_count(), [&](std::size_t) {
      try {
        for (std::size_t index = next++; index < tasks.size(); index = next++) {
          if (done[index] == 0) done[index] = attempt(tasks[index], wait) ? 1 : 0;
        }
      } catch (const Abandoned&) {
        return;
      } catch (...) {
        failed = true;
        throw;
      }
    });
  }
}

}  // namespace

Manifest run_study(const Experiment& experiment, const Store& store, const RunOptions& options) {
  store.check_writable();
  const std::vector<Instance> instances = load_instances(experiment);
  Manifest manifest = plan_study(experiment, instances, store, options.fresh);
  store.save(manifest);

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
  play_all(tasks, experiment, store, options.fresh);
  return manifest;
}

}  // namespace oim::bench
