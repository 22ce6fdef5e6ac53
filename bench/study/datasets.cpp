#include "study/datasets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <random>

#include "oim/core/text.hpp"
#include "study/digest.hpp"
#include "study/download.hpp"
#include "study/embedded.hpp"
#include "study/files.hpp"
#include "study/yaml_tree.hpp"

namespace oim::bench {
namespace {

namespace fs = std::filesystem;

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

fs::path cache_folder() {
  const std::string cache = environment("XDG_CACHE_HOME");
  return (cache.empty() ? fs::path(environment("HOME")) / ".cache" : fs::path(cache)) / "oimbench";
}

std::vector<Dataset> read_manifest() {
  std::vector<Dataset> all;
  for (const Yaml& entry :
       parse_yaml(embedded_files().at("manifest.yaml"), "datasets/manifest.yaml").children) {
    Dataset& dataset = all.emplace_back();
    dataset.name = entry.key;
    dataset.url = entry.at("url").text();
    dataset.file = fs::path(dataset.url).filename();
    dataset.citation = entry.at("citation").text();
    dataset.options.orientation =
        entry.at("direction").text() == "directed" ? Orientation::kDirected : Orientation::kUndirected;
    dataset.options.first_row = entry.find("first_row") != nullptr ? FirstRow::kCounts : FirstRow::kDetect;
    dataset.options.probabilities =
        entry.find("probabilities") != nullptr ? Probabilities::kRequired : Probabilities::kIgnored;
    if (const Yaml* centre = entry.find("friends_of")) dataset.friends_of = centre->text();
    dataset.nodes = entry.at("nodes").count(1, kMaxNodes);
    dataset.arcs = entry.at("arcs").count(1, kMaxArcs);
    dataset.digest = entry.at("digest").text();
  }
  return all;
}

GraphFile among_friends(const Graph& graph, std::string_view centre, std::string_view file) {
  std::vector<bool> is_friend(graph.node_count());
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    if (graph.name(graph.tail(arc)) == centre) is_friend[graph.head(arc)] = true;
  }
  std::string rows;
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
    if (is_friend[graph.tail(arc)] && is_friend[graph.head(arc)])
      rows += fmt::format("{} {}\n", graph.name(graph.tail(arc)), graph.name(graph.head(arc)));
  }
  return parse_graph(rows, file, {.first_row = FirstRow::kArc});
}

GraphFile read_checked(const Dataset& dataset, const fs::path& path) {
  GraphFile file = read_graph(path, dataset.options);
  if (!dataset.friends_of.empty()) file = among_friends(file.graph, dataset.friends_of, path.string());
  file.undirected = dataset.options.orientation == Orientation::kUndirected;
  Digest content;
  content.add(file.graph);
  if (dataset.options.probabilities == Probabilities::kRequired) content.add(Weights(file.weights.value()));
  if (const std::string digest = content.hex(); digest != dataset.digest) {
    throw InputError(path.string(), 0,
                     fmt::format("this is not the data set {}: it has {} nodes, {} arcs and the digest {}, "
                                 "not {}, {} and {}. Replace it with {}.",
                                 dataset.name, file.graph.node_count(), file.graph.arc_count(), digest,
                                 dataset.nodes, dataset.arcs, dataset.digest, dataset.url));
  }
  return file;
}

long timeout_seconds() {
  const std::string given = environment("OIM_TIMEOUT");
  const Place place{std::make_shared<std::string>("environment")};
  return given.empty() ? 20
                       : static_cast<long>(
                             Yaml{Yaml::Kind::kText, "OIM_TIMEOUT", given, {}, place}.count(0, 1'000'000));
}

// Only a file that passes the check gets its name in the cache.
GraphFile fetch(const Dataset& dataset) {
  const std::string mirror = environment("OIM_MIRROR");
  const std::string url = mirror.empty() ? dataset.url : mirror + "/" + dataset.file;
  const fs::path draft = cache_folder() / fmt::format(".download-{:08x}", std::random_device()());
  const long timeout = timeout_seconds();
  fmt::print(stderr, "Downloading {}\n", url);
  try {
    write_file(draft, download(url, timeout));
    GraphFile file = read_checked(dataset, draft);
    fs::rename(draft, cache_folder() / dataset.file);
    return file;
  } catch (const std::runtime_error& error) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    const bool wrong_content = dynamic_cast<const InputError*>(&error) != nullptr;
    throw DataUnavailable(fmt::format(
        "cannot get the data set {}: {}. Download {} into a folder, and set OIM_DATA to that folder.",
        dataset.name, wrong_content ? "the download does not match its digest" : error.what(), dataset.url));
  }
}

}  // namespace

const std::vector<Dataset>& datasets() {
  static const std::vector<Dataset> all = read_manifest();
  return all;
}

const Dataset* find_dataset(std::string_view name) {
  const auto found = std::ranges::find(datasets(), lower_case(name), &Dataset::name);
  return found == datasets().end() ? nullptr : &*found;
}

std::optional<fs::path> locate(const Dataset& dataset) {
  const std::string folders = environment("OIM_DATA") + ":" + cache_folder().string();
  for (const std::string_view folder : split(folders, ':')) {
    fs::path path = fs::path(folder) / dataset.file;
    std::error_code unreadable;
    if (!folder.empty() && path.extension() == ".gz" && !fs::exists(path, unreadable))
      path.replace_extension();  // browsers unpack
    if (!folder.empty() && fs::exists(path, unreadable)) return path;
  }
  return std::nullopt;
}

GraphFile load_dataset(const Dataset& dataset) {
  const auto path = locate(dataset);
  return path ? read_checked(dataset, *path) : fetch(dataset);
}

}  // namespace oim::bench
