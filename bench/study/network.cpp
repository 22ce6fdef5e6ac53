#include "study/network.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "oim/core/error.hpp"
#include "oim/core/text.hpp"
#include "oim/graph/generators.hpp"
#include "oim/graph/structure.hpp"
#include "study/datasets.hpp"
#include "study/progress.hpp"

namespace oim::bench {
namespace {

namespace fs = std::filesystem;

/// The enumerator at the word's position in `words`, counted from 1; the first enumerator for no word.
template <class Enum>
Enum choose(std::string_view word, const std::vector<std::string>& words, std::string_view subject) {
  if (word.empty()) return Enum{};
  const auto found = std::ranges::find(words, lower_case(word));
  if (found == words.end())
    throw InputError(fmt::format("unknown {} {}. {}", subject, in_quotes(word), suggest(word, words)));
  return static_cast<Enum>(found - words.begin() + 1);
}

[[noreturn]] void refuse_missing(const NetworkSpec& spec) {
  std::vector<std::string> names;
  for (const Dataset& dataset : datasets()) names.push_back(dataset.name);
  for (const SpecForm& form : generator_forms())
    names.push_back(fmt::format("{}:{}", form.name, form.arguments));
  const bool path_like = spec.graph.find_first_of("/.") != std::string::npos;
  throw InputError(fmt::format("there is no file {}, and no data set or generator of that name. {}",
                               in_quotes((spec.folder / spec.graph).string()),
                               path_like ? "Check the path." : suggest(spec.graph, names)));
}

GraphFile generate(const NetworkSpec& spec) {
  GraphFile file{.graph = generate_graph(spec.graph, Key(spec.instance_seed)), .format = "generated"};
  file.undirected = is_symmetric(file.graph);
  return file;
}

}  // namespace

// A folder that merely shares a data set's name, such as one of results, does not hide the data set.
bool NetworkSpec::names_file() const {
  std::error_code unreadable;
  const fs::path path = folder / graph;
  return fs::exists(
      fs::is_directory(path, unreadable) && find_dataset(graph) != nullptr ? path / "attribute.txt" : path,
      unreadable);
}

bool NetworkSpec::uses_file_weights() const {
  return weights.empty() || Spec(weights, weight_forms(), "weight model").name() == "file";
}

GraphFile load_graph(const NetworkSpec& spec) {
  const Progress progress("Loading " + in_quotes(spec.graph));
  ReadOptions options{
      .orientation = choose<Orientation>(spec.direction, {"directed", "undirected"}, "direction"),
      .first_row = choose<FirstRow>(spec.first_row, {"arc", "counts", "header"}, "kind of first row"),
      .probability_column = spec.probability_column};
  if (!spec.weights.empty())
    options.probabilities = spec.uses_file_weights() ? Probabilities::kRequired : Probabilities::kIgnored;
  if (spec.names_file()) {
    GraphFile file = read_graph(spec.folder / spec.graph, options);
    if (!file.notice.empty()) fmt::print(stderr, "{}: {}.\n", spec.graph, file.notice);
    return file;
  }

  const Dataset* dataset = find_dataset(spec.graph);
  if (dataset == nullptr && !Spec::names_one_of(spec.graph, generator_forms())) refuse_missing(spec);
  if (!spec.first_row.empty() || !spec.probability_column.empty()) {
    throw InputError(
        spec.graph, 0,
        "this is no file, so it has no first row and no columns to choose. Leave those settings out.");
  }
  GraphFile file = dataset != nullptr ? load_dataset(*dataset) : generate(spec);
  if (options.orientation == Orientation::kDirected && file.undirected)
    throw InputError(spec.graph, 0,
                     "this graph is undirected, so it cannot be read as directed. Leave the direction out.");
  if (options.orientation == Orientation::kUndirected && !std::exchange(file.undirected, true)) {
    file.graph = symmetrised(file.graph);
    if (std::exchange(file.weights, std::nullopt)) {
      file.why_no_weights = "its own are those of its directed arcs";
      return file;
    }
  }
  if (!file.weights) file.why_no_weights = "it has none of its own";
  return file;
}

Network::Network(std::shared_ptr<const GraphFile> loaded, const NetworkSpec& spec)
    : file(std::move(loaded)), graph(file->graph) {
  if (file->direction_in_doubt) {
    throw InputError(
        spec.graph, 0,
        "no row has its reverse, so the rows could be arcs or links. Give --directed or --undirected; in an "
        "experiment file, direction: directed or direction: undirected.");
  }
  if (!spec.uses_file_weights()) {
    drawn = draw_weights(graph, spec.weights, Key(spec.instance_seed));
  } else if (file->weights) {
    drawn.weights = *file->weights;
  } else {
    throw InputError(spec.graph, 0,
                     fmt::format("the graph needs probabilities: {}. Choose a model, such as --weights wc; "
                                 "in an experiment file, weights: wc.",
                                 file->why_no_weights));
  }
}

}  // namespace oim::bench
