// Feeds arbitrary bytes to the parser that OIM_FUZZ names; the Makefile lists them.
// Anything but a result or an InputError is a fault.
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <map>
#include <string>

#include "oim/core/error.hpp"
#include "oim/core/text.hpp"
#include "oim/features/feature_file.hpp"
#include "oim/graph/generators.hpp"
#include "oim/graph/reader.hpp"
#include "study/experiment.hpp"

namespace {

void parse(const std::string& parser, const std::string& text) {
  static const oim::bench::Catalogue catalogue = oim::bench::standard_catalogue();
  static const oim::Graph graph = oim::generate_graph("line:3");
  static const std::map<std::string, std::string> openings{
      {"list", ""},       {"mtx", "%%MatrixMarket "}, {"gml", "graph ["},      {"graphml", "<graphml>"},
      {"gexf", "<gexf>"}, {"pajek", "*vertices "},    {"json", "{\"nodes\":"}, {"matrix", ",a,b,c\n"}};
  if (parser == "features") {
    oim::parse_features(text, "input", graph);
  } else if (parser == "experiment") {
    oim::bench::parse_experiment(text, "input", {}, catalogue);
  } else if (parser == "archive") {
    static const auto path = std::filesystem::temp_directory_path() / ("oimfuzz-" + std::to_string(getpid()));
    std::ofstream(path, std::ios::binary) << text;
    oim::read_text(path, 1 << 20);
  } else {
    const std::size_t choice = text.size() % 2 == 0 ? 0 : text.size() / 2;  // half with the default options
    oim::parse_graph(openings.at(parser) + text, "input",
                     {static_cast<oim::Orientation>(choice % 3), static_cast<oim::FirstRow>(choice % 4),
                      static_cast<oim::Probabilities>(choice / 3 % 3), choice % 7 == 0 ? "3" : ""});
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const char* const parser = std::getenv("OIM_FUZZ");
  try {
    parse(parser == nullptr ? "list" : parser, {data, size});
  } catch (const oim::InputError&) {
    return 0;
  }
  return 0;
}
