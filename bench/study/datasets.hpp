#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "oim/graph/reader.hpp"

namespace oim::bench {

/// An entry of datasets/manifest.yaml.
struct Dataset {
  std::string name;
  std::string file;
  std::string url;
  std::string citation;
  ReadOptions options;
  std::string friends_of;  ///< if set, the data set is the graph among this node's neighbours
  std::size_t nodes = 0;
  std::size_t arcs = 0;
  std::string digest;
};

/// The file is not here and could not be downloaded. The message tells how to get it.
class DataUnavailable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

const std::vector<Dataset>& datasets();

/// Null if there is none of this name.
const Dataset* find_dataset(std::string_view name);

/// Looks in the folders of OIM_DATA, and then in the user's cache.
std::optional<std::filesystem::path> locate(const Dataset& dataset);

/// Downloads the file into the cache if it is not here; from OIM_MIRROR if that is set.
/// Throws InputError if a local file holds another graph.
GraphFile load_dataset(const Dataset& dataset);

}  // namespace oim::bench
