#include "study/datasets.hpp"

#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "oim/core/error.hpp"

namespace oim::bench {
namespace {

struct Options {
  std::string verb;
  std::string name;
  bool json = false;
};

const Dataset* fetch(const Options& options) {
  if (options.verb != "fetch" || options.name.empty())
    throw InputError("write `oimbench datasets`, or `oimbench datasets fetch NAME`.");
  const Dataset* dataset = find_dataset(options.name);
  if (dataset == nullptr) {
    std::vector<std::string> names;
    for (const Dataset& known : datasets()) names.push_back(known.name);
    throw InputError(
        fmt::format("unknown data set {}. {}", in_quotes(options.name), suggest(options.name, names)));
  }
  load_dataset(*dataset);
  return dataset;
}

}  // namespace

Action datasets_command(Command& command) {
  const auto options = std::make_shared<Options>();
  command.text("fetch", options->verb, "The word fetch: download NAME if it is not here, and check it")
      .text("NAME", options->name, "A data set")
      .json(options->json);
  return [options] {
    const Dataset* only = options->verb.empty() ? nullptr : fetch(*options);
    Table table{{"name", "nodes", "arcs", "source", "file"}};
    for (const Dataset& dataset : datasets()) {
      if (only == nullptr || only == &dataset)
        table.rows.push_back({dataset.name, dataset.nodes, dataset.arcs, dataset.citation,
                              locate(dataset).value_or("not here").string()});
    }
    print_table(table, options->json);
    return Status::kDone;
  };
}

}  // namespace oim::bench
