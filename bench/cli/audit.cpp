#include "oim/audit/audit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "study/progress.hpp"

namespace oim::bench {

Action audit_command(Command& command) {
  struct Options {
    AuditOptions audit;
    std::uint64_t rng_seed = 1;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  command
      .count("--graphs", options->audit.graphs, 1, 10'000'000,
             "Random tiny graphs for Theorem 3; 400 by default")
      .count("--runs", options->audit.runs, 1, 1'000'000, "Runs on each instance; 100 by default")
      .count("--rounds", options->audit.rounds, 1, 1'000'000'000, "Rounds of each run; 2000 by default")
      .number("--radius-scale", options->audit.radius_scale, {},
              "Multiplies c, to see where the proof breaks")
      .number("--claim-scale", options->audit.claim_scale, {}, "Multiplies the right side of each inequality")
      .rng_seed(options->rng_seed)
      .json(options->json);
  return [options] {
    const std::vector<AuditStep> steps = with_progress(
        "Auditing the proof", [&] { return audit_proof(options->audit, Key(options->rng_seed)); });
    Table table{
        {"step", "instance", "cases", "violations", "allowed", "mean_ratio", "largest_ratio", "verdict"}};
    for (const AuditStep& step : steps) {
      table.rows.push_back({step.step, step.instance, step.cases, step.violations, step.allowed,
                            step.mean_ratio, step.largest_ratio, step.holds() ? "holds" : "VIOLATED"});
    }
    print_table(table, options->json);
    if (!options->json) fmt::print("\nA ratio is the left side over the right. Near 0, the step is loose.\n");
    return std::ranges::all_of(steps, &AuditStep::holds) ? Status::kDone : Status::kCheckFailed;
  };
}

}  // namespace oim::bench
