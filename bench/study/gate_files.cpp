#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "oim/core/text.hpp"
#include "study/files.hpp"
#include "study/gate.hpp"
#include "study/store.hpp"

namespace oim::bench {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Order, lower, higher, instance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GateRow, instance, learner, streams, settings, measures,
                                   least_regret_change)

namespace {

namespace fs = std::filesystem;
using nlohmann::json;

// A benchmark that ended in an error has no time, so it counts as missing.
GateSide read_benchmarks(const json& file) {
  const std::map<std::string, double> nanoseconds{{"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}};
  std::map<std::string, std::vector<double>> times;
  for (const json& run : file.at("benchmarks")) {
    if (run.value("run_type", "iteration") != "iteration" || run.value("error_occurred", false)) continue;
    times[run.at("name")].push_back(run.at("real_time").get<double>() * nanoseconds.at(run.at("time_unit")));
  }
  const json& context = file.at("context");
  GateSide side{.machine = fmt::format("{} with {} cores", in_quotes(context.value("host_name", "")),
                                       context.value("num_cpus", 0))};
  for (auto& [name, values] : times)
    side.rows.push_back(
        {.instance = "benchmark", .learner = name, .measures = {{"time (ns)", std::move(values)}}});
  return side;
}

}  // namespace

GateSide read_gate_side(const fs::path& path) {
  const bool is_folder = fs::is_directory(path);
  if (is_folder && fs::exists(path / "baseline.json") && fs::exists(path / "manifest.json"))
    throw InputError(
        path.string(), 0,
        "this folder holds both a study and a baseline. Move baseline.json to a folder of its own.");
  if (is_folder && !fs::exists(path / "baseline.json")) {
    const Store store(path);
    return gate_side(store.results(store.manifest()));
  }
  const fs::path file = is_folder ? path / "baseline.json" : path;
  try {
    const json content = json::parse(read_text(file));
    GateSide side =
        content.contains("benchmarks")
            ? read_benchmarks(content)
            : GateSide{.rows = content.at("rows"), .orders = content.value("orders", std::vector<Order>())};
    if (side.rows.empty()) throw InputError(file.string(), 0, "it holds no results to compare.");
    return side;
  } catch (const json::exception& error) {
    throw InputError(
        file.string(), 0,
        fmt::format("this is neither a baseline nor a file of Google Benchmark: {}", error.what()));
  }
}

void write_baseline(const fs::path& folder, const GateSide& side) {
  if (fs::exists(folder / "manifest.json"))
    throw InputError(folder.string(), 0,
                     "this folder holds a study. Keep a baseline in a folder of its own.");
  if (!side.machine.empty())
    throw InputError("only a study can become a baseline. Keep a benchmark file as it is.");
  std::vector<std::string> lines;  // one row a line, for readable diffs
  for (const GateRow& row : side.rows) lines.push_back(json(row).dump());
  write_file(folder / "baseline.json",
             fmt::format("{{\"format_version\": {}, \"orders\": {}, \"rows\": [\n{}\n]}}\n", kFormatVersion,
                         json(side.orders).dump(), fmt::join(lines, ",\n")));
}

}  // namespace oim::bench
