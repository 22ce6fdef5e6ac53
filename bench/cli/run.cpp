#include <fmt/format.h>

#include "cli/study_options.hpp"
#include "oim/core/text.hpp"
#include "study/runner.hpp"

namespace oim::bench {
namespace {

struct Options {
  std::string experiment;
  StudyOptions study;
  std::string shard;
  bool fresh = false;
  bool json = false;
};

RunOptions run_options(const Options& options) {
  if (options.shard.empty()) return {.fresh = options.fresh};
  const auto parts = split(options.shard, '/');
  const auto index = parse_count(parts.front());
  const auto count = parse_count(parts.back());
  if (parts.size() != 2 || !index || !count || *index >= *count) {
    throw InputError(
        fmt::format("--shard {}: write it as I/N, with I from 0 to N - 1.", in_quotes(options.shard)));
  }
  return {.shard = *index, .shard_count = *count, .fresh = options.fresh, .in_shards = true};
}

Status run(const Options& options, const Catalogue& catalogue) {
  const RunOptions how = run_options(options);
  const Experiment experiment = options.study.read(options.experiment, catalogue);
  const Store store(options.study.folder(experiment.name));
  Manifest manifest = run_study(experiment, store, how);
  if (options.shard.empty()) {
    report_study(store.results(std::move(manifest)), store, options.json);
  } else {
    fmt::print(stderr, "Shard {} is done. When all are, run `{} report` on {}\n", options.shard,
               experiment.program, store.folder().string());
  }
  return Status::kDone;
}

}  // namespace

Action run_command(Command& command) {
  const auto options = std::make_shared<Options>();
  command.text("EXPERIMENT", options->experiment, "A YAML file, or the name of a shipped experiment")
      .required();
  options->study.declare(command);
  command.text("--shard", options->shard, "I/N: run only part I of N, counted from 0, and do not report")
      .flag("--fresh", options->fresh, "Recompute the trials that are stored already")
      .json(options->json)
      .excludes({"--shard"});
  return [options, &catalogue = command.catalogue()] { return run(*options, catalogue); };
}

}  // namespace oim::bench
