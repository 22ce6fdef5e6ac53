#include "study/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "study/digest.hpp"
#include "study/embedded.hpp"
#include "study/files.hpp"
#include "study/machine.hpp"

// NOLINTBEGIN(readability-identifier-naming): the library's names
template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& node, const std::optional<Value>& value) { node = value ? json(*value) : json(); }
  static void from_json(const json& node, std::optional<Value>& value) {
    value = node.is_null() ? std::nullopt : std::optional(node.get<Value>());
  }
};
// NOLINTEND(readability-identifier-naming)

namespace oim {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Guarantee, alpha, gamma)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Theorem, nodes, seed_count, e_star, dimension, norm_bound, tabular)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrialResult, regret, realized_regret, oracle_work, observations, seconds,
                                   oracle_seconds, learner_seconds)
}  // namespace oim

namespace oim::bench {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Order, lower, higher, instance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SweepPoint, figure, key, line, value)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BoundFacts, theorem, radius, c_star_high, failed_conditions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Player, label, learner, parameters, oracle, oracle_parameters, features,
                                   feature_divisor, control, identity, guarantee, bound, sweeps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reference, nodes, names, optimal, spread, exact_regret)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Contest, name, graph, weights, stand_in_notice, digest, nodes, arcs, k,
                                   rounds, checkpoints, reference, players)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Manifest, format_version, name, command, experiment, runs, rng_seed,
                                   instance_seed, regret_error, version, commit, compiler, cpu, orders,
                                   instances)

namespace {

namespace fs = std::filesystem;
using nlohmann::json;

constexpr const char* kManifest = "manifest.json";
constexpr const char* kNextManifest = "next-manifest.json";
constexpr std::array kReports{"summary.csv",   "regret.csv",    "timing.csv", "summary.tex",
                              "exponents.csv", "standings.csv", "report.html"};

std::string dump(const json& node, int indent = -1) {
  return node.dump(indent, ' ', false, json::error_handler_t::replace);
}

// The checksum covers the file's name too, so a record under another's name fails it.
std::string checksum(const fs::path& path, const json& body) {
  return Digest().add(path.filename().string()).add(dump(body)).hex();
}

void write_record(const fs::path& path, json record) {
  record["format_version"] = kFormatVersion;
  static const std::string cpu = cpu_name();
  record["commit"] = source_commit();
  record["compiler"] = compiler_name();
  record["cpu"] = cpu;
  record["checksum"] = checksum(path, record);
  write_file(path, dump(record) + "\n");
}

std::optional<json> read_record(const fs::path& path) {
  json record = json::parse(read_bytes(path), nullptr, false);
  if (!record.is_object()) return std::nullopt;
  const json stated = record["checksum"];
  record.erase("checksum");
  if (stated != checksum(path, record)) return std::nullopt;
  return record;
}

template <class Value>
std::optional<Value> read_record(const fs::path& path, const char* key) {
  return read_record(path).transform([key](const json& record) { return record.at(key).get<Value>(); });
}

void refuse_later_format(const fs::path& path, const json& manifest) {
  if (manifest.is_object() && manifest.contains("format_version") &&
      manifest["format_version"] > kFormatVersion) {
    throw InputError(path.string(), 0,
                     "these results have a later format than this program knows. Update oimbench.");
  }
}

// Format 1 had the number of blocks that regret was sampled on.
json in_current_format(json manifest) {
  if (manifest.at("format_version") > 1) return manifest;
  for (json& instance : manifest.at("instances"))
    instance.at("reference")["exact_regret"] = instance.at("reference").at("regret_blocks") == 0;
  return manifest;
}

Manifest read_manifest(const fs::path& path) {
  try {
    const json stored = json::parse(read_bytes(path));
    refuse_later_format(path, stored);
    return in_current_format(stored).get<Manifest>();
  } catch (const json::exception& error) {
    throw InputError(
        path.string(), 0,
        fmt::format("the file is damaged: {}. Run the study again to restore it; its trials are kept.",
                    error.what()));
  }
}

bool holds_manifest(const fs::path& path, const Manifest& manifest) {
  try {
    return dump(read_manifest(path)) == dump(manifest);
  } catch (const InputError&) {
    return false;
  }
}

bool has_reports(const fs::path& folder) {
  return std::ranges::any_of(kReports, [&](const char* name) { return fs::exists(folder / name); });
}

fs::path instance_path(const fs::path& folder, const std::string& identity) {
  return folder / "instances" / (identity + ".json");
}

}  // namespace

void Store::check_writable() const {
  if (fs::exists(folder_) && !fs::is_directory(folder_))
    throw InputError(folder_.string(), 0, "this is a file. Give --out a folder.");
  const std::string manifest = read_bytes(folder_ / kManifest);
  refuse_later_format(folder_ / kManifest, json::parse(manifest, nullptr, false));
  if (manifest.contains("\"instance_seed\"") ||
      (fs::is_directory(folder_ / "instances") && fs::is_directory(folder_ / "trials")))
    return;
  std::vector names(std::from_range, kReports);
  names.insert(names.end(), {kManifest, kNextManifest});
  for (const char* name : names) {
    if (!fs::exists(folder_ / name)) continue;
    throw InputError(
        folder_.string(), 0,
        fmt::format(
            "this folder holds no study, but has a {} that would be overwritten. Choose another --out.",
            name));
  }
}

void Store::announce(const Manifest& manifest, bool in_shards) const {
  fs::create_directories(folder_ / "trials");
  const FileLock lock(folder_ / ".lock", FileLock::Wait::kYes);
  if (!has_reports(folder_)) {
    write_file(folder_ / kManifest, dump(manifest, 1) + "\n");
    fs::remove(folder_ / kNextManifest);
  } else if (in_shards) {
    write_file(folder_ / kNextManifest, dump(manifest, 1) + "\n");
  }
}

Manifest Store::manifest() const {
  for (const char* name : {kNextManifest, kManifest}) {
    if (fs::exists(folder_ / name)) return read_manifest(folder_ / name);
  }
  throw InputError(folder_.string(), 0,
                   "there is no manifest.json here. Name a folder that `oimbench run` wrote.");
}

void Store::publish(const Manifest& manifest, const std::function<void()>& write) const {
  const FileLock lock(folder_ / ".lock", FileLock::Wait::kYes);
  if (!holds_manifest(folder_ / kManifest, manifest)) {
    // First of all, so that a full disk removes nothing.
    write_file(folder_ / kNextManifest, dump(manifest, 1) + "\n");
    for (const char* name : kReports) fs::remove(folder_ / name);
    remove_drawn_figures(folder_ / "figures");
    fs::rename(folder_ / kNextManifest, folder_ / kManifest);
  }
  fs::remove(folder_ / kNextManifest);
  write();
}

fs::path Store::trial_path(const Player& player, std::size_t run) const {
  return folder_ / "trials" / fmt::format("{}-{}.json", player.identity, run);
}

void Store::save(const Contest& contest, const Player& player, std::size_t run,
                 const TrialResult& trial) const {
  write_record(trial_path(player, run), {{"instance", contest.name},
                                         {"learner", player.label},
                                         {"parameters", player.parameters},
                                         {"run", run},
                                         {"rounds", contest.rounds},
                                         {"result", trial}});
}

std::optional<TrialResult> Store::trial(const Player& player, std::size_t run) const {
  return read_record<TrialResult>(trial_path(player, run), "result");
}

void Store::save(const std::string& identity, const Reference& reference) const {
  write_record(instance_path(folder_, identity), {{"reference", reference}});
}

std::optional<Reference> Store::reference(const std::string& identity) const {
  return read_record<Reference>(instance_path(folder_, identity), "reference");
}

void Store::save(const std::string& identity, double c_star_high) const {
  write_record(instance_path(folder_, identity), {{"c_star_high", c_star_high}});
}

std::optional<double> Store::c_star_high(const std::string& identity) const {
  return read_record<double>(instance_path(folder_, identity), "c_star_high");
}

void Store::save(const std::string& identity, const std::vector<float>& node_vectors) const {
  write_record(instance_path(folder_, identity), {{"node_vectors", node_vectors}});
}

std::optional<std::vector<float>> Store::node_vectors(const std::string& identity) const {
  return read_record<std::vector<float>>(instance_path(folder_, identity), "node_vectors");
}

Results Store::results(Manifest manifest) const {
  constexpr std::size_t kMostNamed = 20;
  Results results{std::move(manifest), {}};
  std::string named;
  std::size_t faults = 0;
  for (const Contest& contest : results.manifest.instances) {
    for (const Player& player : contest.players) {
      if (results.trials.contains(player.identity)) continue;
      std::vector<TrialResult>& runs = results.trials[player.identity];
      for (std::size_t run = 0; run < results.manifest.runs; ++run) {
        const std::optional<json> record = read_record(trial_path(player, run));
        if (record && record->at("result").at("regret").size() == contest.checkpoints.size()) {
          runs.push_back(record->at("result"));
          ++results.origins[{record->at("commit"), record->value("compiler", "not recorded"),
                             record->value("cpu", "not recorded")}];
        } else if (++faults <= kMostNamed) {
          named += fmt::format("\n  instance {}, learner {}, run {}: {}", in_quotes(contest.name),
                               in_quotes(player.label), run,
                               fs::exists(trial_path(player, run)) ? "damaged or mismatched" : "missing");
        }
      }
    }
  }
  if (faults == 0) return results;
  throw IncompleteStudy(fmt::format(
      "{}: the study lacks {} of its trials:{}{}\nTo complete it, run this with --out set to that folder: {}",
      folder_.string(), faults, named, faults > kMostNamed ? "\n  ..." : "", results.manifest.command));
}

}  // namespace oim::bench
