// Slow, independent ways to the answers, and fixtures that all suites share.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <functional>
#include <numeric>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "oim/core/error.hpp"
#include "oim/diffusion/spread.hpp"
#include "oim/features/weight_models.hpp"
#include "oim/graph/generators.hpp"
#include "oim/learner/learner.hpp"

namespace oim::test {

struct Case {
  Graph graph;
  std::vector<double> weights;
};

inline Case generated(std::string_view graph_spec, std::string_view weight_spec) {
  Graph graph = generate_graph(graph_spec, Key(1));
  std::vector<double> weights = draw_weights(graph, weight_spec, Key(1)).weights;
  return {std::move(graph), std::move(weights)};
}

inline double spread_of(const Graph& graph, Weights weights, const Seeds& seeds) {
  return sample_spread(graph, weights, seeds, 128, Key(99)).spread;
}

inline std::vector<Arc> clique(NodeId first, NodeId size) {
  std::vector<Arc> arcs;
  for (NodeId pair = 0; pair < size * size; ++pair)
    arcs.push_back({first + pair / size, first + pair % size});
  return arcs;
}

/// Some weights are exactly 0 or 1.
inline Case with_random_weights(Graph graph, Stream& stream) {
  std::vector<double> weights(graph.arc_count());
  for (double& weight : weights) weight = std::clamp(1.2 * stream.uniform() - 0.1, 0.0, 1.0);
  return {std::move(graph), std::move(weights)};
}

inline Case random_tiny_case(Stream& stream) {
  const NodeId nodes = 2 + stream.below(6);
  std::vector<Arc> arcs(stream.below(13));
  for (Arc& arc : arcs) arc = {stream.below(nodes), stream.below(nodes)};
  return with_random_weights(Graph(nodes, arcs), stream);
}

/// Each link has one of its arcs, both or none.
inline Case random_forest_case(Stream& stream) {
  const NodeId nodes = 2 + stream.below(7);
  std::vector<Arc> arcs;
  for (NodeId node = 1; node < nodes; ++node) {
    const NodeId parent = stream.below(node);
    if (stream.below(4) > 0) arcs.push_back({parent, node});
    if (stream.below(4) > 0) arcs.push_back({node, parent});
  }
  return with_random_weights(Graph(nodes, arcs), stream);
}

/// Each node's chance of influence, from all 2^|E| worlds.
inline std::vector<double> influence_by_all_worlds(const Case& tiny, const Seeds& seeds) {
  const Graph& graph = tiny.graph;
  std::vector<double> chances(graph.node_count());
  for (std::uint32_t world = 0; world < 1U << graph.arc_count(); ++world) {
    double chance = 1;
    for (ArcId arc = 0; arc < graph.arc_count(); ++arc)
      chance *= (world >> arc & 1) != 0 ? tiny.weights[arc] : 1 - tiny.weights[arc];
    std::uint32_t reached = 0;
    for (const NodeId seed : seeds) reached |= 1U << seed;
    for (std::uint32_t before = 0; chance > 0 && std::exchange(before, reached) != reached;) {
      for (ArcId arc = 0; arc < graph.arc_count(); ++arc)
        reached |= (world >> arc & reached >> graph.tail(arc) & 1) << graph.head(arc);
    }
    for (NodeId node = 0; node < graph.node_count(); ++node) chances[node] += chance * (reached >> node & 1);
  }
  return chances;
}

inline double spread_by_all_worlds(const Case& tiny, const Seeds& seeds) {
  const std::vector<double> chances = influence_by_all_worlds(tiny, seeds);
  return std::accumulate(chances.begin(), chances.end(), 0.0);
}

inline bool are_distinct_nodes(const Seeds& seeds, std::size_t count, const Graph& graph) {
  const std::set<NodeId> distinct(seeds.begin(), seeds.end());
  return seeds.size() == count && distinct.size() == count && *distinct.rbegin() < graph.node_count();
}

/// Remembers the weights that a learner hands over.
class RecordingOracle final : public Oracle {
 public:
  using Oracle::Oracle;

  Seeds select(Weights weights, Key key) override {
    last.assign_range(weights);
    return Stream(key).distinct(seed_count(), graph().node_count());
  }
  std::uint64_t work() const override { return 0; }

  std::vector<double> last;
};

inline std::vector<double> weights_in_round(Learner& learner, const Graph& graph, std::size_t round,
                                            std::uint64_t rng_seed = 1) {
  RecordingOracle oracle(graph, 1);
  learner.choose({round, Key(rng_seed), oracle});
  return oracle.last;
}

inline boost::test_tools::predicate_result contains(const std::string& text, std::string_view part) {
  boost::test_tools::predicate_result result(text.contains(part));
  result.message() << "'" << part << "' is not in: " << text.substr(0, 2000);
  return result;
}

/// The message of the InputError that `work` throws.
inline std::string refusal(const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(nothing was refused)";
}

class TempFolder {
 public:
  TempFolder() {
    std::string name = std::filesystem::temp_directory_path() / "oim-test-XXXXXX";
    path_ = mkdtemp(name.data());
  }
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  std::filesystem::path path(const std::filesystem::path& name = "") const { return path_ / name; }

  std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const {
    std::filesystem::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
  }

  std::string read(const std::filesystem::path& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(path(name), std::ios::binary).rdbuf();
    return bytes.str();
  }

 private:
  std::filesystem::path path_;
};

}  // namespace oim::test
