#include "oim/graph/reader.hpp"

#include <fmt/format.h>

#include "graph/formats/builder.hpp"
#include "oim/core/error.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

bool looks_like_gml(std::string_view opening) {
  for (const std::string_view line : split(opening, '\n')) {
    if (line.starts_with("graph")) {
      return trim(opening.substr(static_cast<std::size_t>(line.data() - opening.data()) + 5))
          .starts_with('[');
    }
  }
  return false;
}

std::filesystem::path plain_or_gzipped(const std::filesystem::path& path) {
  const std::filesystem::path gzipped = path.string() + ".gz";
  return !std::filesystem::exists(path) && std::filesystem::exists(gzipped) ? gzipped : path;
}

// The layout of TIM and IMM: attribute.txt has "n=..." and "m=...", and graph_ic.inf has the arcs.
GraphFile read_tim_folder(const std::filesystem::path& folder, ReadOptions options) {
  const std::string attribute_file = plain_or_gzipped(folder / "attribute.txt").string();
  const std::string attributes = lower_case(read_text(attribute_file, 1 << 20));
  const auto attribute = [&](std::string_view name) {
    for (const std::string_view line : split(attributes, '\n')) {
      const auto sides = split(line, '=');
      if (const auto value = parse_count(sides.back()); value && sides.front() == name) return *value;
    }
    throw InputError(attribute_file, 0, fmt::format("a line {}=NUMBER is missing", name));
  };
  const std::string arc_file = plain_or_gzipped(folder / "graph_ic.inf").string();
  options.first_row = FirstRow::kArc;
  GraphBuilder builder(arc_file, options);
  builder.declare(Orientation::kDirected);
  parse_edge_list(read_text(arc_file), builder);
  builder.add_numbered_nodes(0, attribute("n"), 0);
  if (builder.row_count() != attribute("m") || builder.node_count() != attribute("n")) {
    builder.refuse(
        0, fmt::format("attribute.txt declares nodes 0 to {} and {} arcs, but there are {} nodes and {} arcs",
                       attribute("n") - 1, attribute("m"), builder.node_count(), builder.row_count()));
  }
  return builder.finish("TIM folder");
}

}  // namespace

GraphFile parse_graph(std::string_view text, std::string_view name, const ReadOptions& options) {
  GraphBuilder builder(name, options);
  const std::string opening = lower_case(trim(text.substr(0, 4096)));
  if (opening.starts_with("%%matrixmarket") || opening.starts_with("%matrixmarket")) {
    parse_matrix_market(text, builder);
    return builder.finish("Matrix Market");
  }
  if (opening.starts_with("<?xml") || opening.starts_with("<graphml") || opening.starts_with("<!")) {
    parse_graphml(text, builder);
    return builder.finish("GraphML");
  }
  if (looks_like_gml(opening)) {
    parse_gml(text, builder);
    return builder.finish("GML");
  }
  parse_edge_list(text, builder);
  return builder.finish("edge list");
}

GraphFile read_graph(const std::filesystem::path& path, const ReadOptions& options) {
  if (std::filesystem::is_directory(path)) return read_tim_folder(path, options);
  return parse_graph(read_text(path), path.string(), options);
}

}  // namespace oim
