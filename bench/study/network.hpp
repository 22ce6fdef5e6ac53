#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "oim/features/weight_models.hpp"
#include "oim/graph/reader.hpp"

namespace oim::bench {

/// A graph and its weights as a user names them, on the command line or in an experiment file.
struct NetworkSpec {
  std::string graph;      ///< a file, a data set or a generator
  std::string weights;    ///< empty for the file's own, where they are plausible
  std::string direction;  ///< directed, undirected or empty
  std::string first_row;  ///< arc, counts, header or empty
  std::string probability_column;
  std::filesystem::path folder;  ///< that a file's path starts from
  std::uint64_t instance_seed = 1;

  bool names_file() const;
  bool uses_file_weights() const;
};

GraphFile load_graph(const NetworkSpec& spec);

struct Network {
  /// Throws InputError if the graph's direction is in doubt, or it has no weights.
  Network(std::shared_ptr<const GraphFile> loaded, const NetworkSpec& spec);
  explicit Network(const NetworkSpec& spec) : Network(std::make_shared<GraphFile>(load_graph(spec)), spec) {}

  std::shared_ptr<const GraphFile> file;
  const Graph& graph;
  DrawnWeights drawn;
};

}  // namespace oim::bench
