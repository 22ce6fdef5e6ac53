#include <fmt/format.h>

#include "cli/command.hpp"
#include "report/gate_report.hpp"
#include "study/files.hpp"

namespace oim::bench {
namespace {

struct Options {
  std::string base;
  std::string fresh;
  GateOptions gate;
  std::vector<std::string> orders;
  std::string markdown;
  std::string junit;
  bool accept = false;
};

Status run(Options options) {
  const GateSide fresh = read_gate_side(options.fresh);
  if (options.accept) {
    write_baseline(options.base, fresh);
    fmt::print("The baseline in {} now has the {} rows of {}\n", options.base, fresh.rows.size(),
               options.fresh);
    return Status::kDone;
  }
  for (const std::string& order : options.orders) {
    const std::size_t sign = order.find(" < ");
    if (sign == std::string::npos)
      throw InputError(
          fmt::format("--expect {}: write it as 'LOWER < HIGHER', with the spaces.", in_quotes(order)));
    options.gate.orders.push_back({order.substr(0, sign), order.substr(sign + 3)});
  }
  const Comparison comparison = compare(read_gate_side(options.base), fresh, options.gate);
  if (!options.markdown.empty()) write_file(options.markdown, comparison_markdown(comparison));
  if (!options.junit.empty()) write_file(options.junit, comparison_junit(comparison));
  fmt::print("{}", comparison_text(comparison));
  return comparison.passed() ? Status::kDone : Status::kCheckFailed;
}

}  // namespace

Action compare_command(Command& command) {
  const auto options = std::make_shared<Options>();
  command
      .text("BASE", options->base, "A result folder, a baseline's folder, or a JSON file of Google Benchmark")
      .required()
      .text("NEW", options->fresh, "A result folder, or a JSON file of Google Benchmark")
      .required()
      .texts("--expect", options->orders,
             "'A < B': the learner labelled A must have less regret than B; may be repeated")
      .number("--risk", options->gate.risk, {1e-9, 1}, "The chance of any false alarm; 0.01 by default")
      .number("--regret-effect", options->gate.regret_effect, {},
              "The smallest relative rise in regret that matters; 0.05 by default")
      .number("--work-effect", options->gate.work_effect, {},
              "The same for counted work and for time; 0.1 by default")
      .text("--markdown", options->markdown, "Write the outcome to this file as Markdown")
      .text("--junit", options->junit, "Write the outcome to this file as JUnit XML")
      .flag("--accept", options->accept, "Make NEW the baseline in BASE, without comparing")
      .excludes({"--expect", "--risk", "--regret-effect", "--work-effect", "--markdown", "--junit"});
  return [options] { return run(*options); };
}

}  // namespace oim::bench
