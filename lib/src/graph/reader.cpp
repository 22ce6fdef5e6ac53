#include "oim/graph/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graph/formats/parsers.hpp"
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

bool looks_like_pajek(std::string_view opening) {
  const auto lines = split(opening, '\n');
  const auto first = std::ranges::find_if(lines, [](auto line) { return !line.empty() && line[0] != '%'; });
  return first != lines.end() && (first->starts_with("*vertices") || first->starts_with("*network"));
}

// A name may start with a bracket too, as in "[bot] ann" and "<http://a> <http://b>".
bool looks_like_json(std::string_view opening) {
  return (opening.starts_with('{') && trim(opening.substr(1)).starts_with('"')) ||
         (opening.starts_with('[') && trim(opening.substr(1)).find_first_of("{[") == 0);
}

// Returns the format, or nothing for a table.
std::string_view parse_structured(std::string_view text, GraphBuilder& builder) {
  const std::string opening = lower_case(trim(text.substr(0, 1 << 16)));
  const auto starts = [&](auto... words) { return (opening.starts_with(words) || ...); };
  const auto by = [&](auto parse, std::string_view format) {
    parse(text, builder);
    return format;
  };
  if (starts("%%matrixmarket", "%matrixmarket")) return by(parse_matrix_market, "Matrix Market");
  if (starts("<?xml", "<graphml", "<gexf", "<!")) return parse_xml(text, builder);
  if (looks_like_json(opening)) return by(parse_node_link, "node-link JSON");
  if (looks_like_pajek(opening)) return by(parse_pajek, "Pajek");
  return looks_like_gml(opening) ? by(parse_gml, "GML") : "";
}

void refuse_first_row(std::string_view format, const GraphBuilder& builder) {
  if (builder.options().first_row != FirstRow::kDetect)
    builder.refuse(
        0, fmt::format("this is {}, which has no first row in doubt. Leave --first-row out.", format));
}

std::filesystem::path plain_or_gzipped(const std::filesystem::path& path) {
  const std::filesystem::path gzipped = path.string() + ".gz";
  return !std::filesystem::exists(path) && std::filesystem::exists(gzipped) ? gzipped : path;
}

// The layout of TIM and IMM: attribute.txt has "n=..." and "m=...", and graph_ic.inf has the arcs.
GraphFile read_tim_folder(const std::filesystem::path& folder, ReadOptions options) {
  refuse_first_row("a TIM folder", GraphBuilder(folder.native(), options));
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
  parse_table(read_text(arc_file), builder);
  builder.add_numbered_nodes(0, attribute("n"), 0);
  if (builder.rows().size() != attribute("m") || builder.names.size() != attribute("n")) {
    builder.refuse(
        0, fmt::format("attribute.txt declares nodes 0 to {} and {} arcs, but there are {} nodes and {} arcs",
                       attribute("n") - 1, attribute("m"), builder.names.size(), builder.rows().size()));
  }
  return builder.finish("TIM folder");
}

}  // namespace

GraphFile parse_graph(std::string_view text, std::string_view name, const ReadOptions& options) {
  GraphBuilder builder(name, options);
  if (options.first_row != FirstRow::kArc) refuse_other_formats(text, builder);
  const std::string_view format = parse_structured(text, builder);
  if (format.empty()) return builder.finish(std::string(parse_table(text, builder)));
  refuse_first_row(format, builder);
  return builder.finish(std::string(format));
}

GraphFile read_graph(const std::filesystem::path& path, const ReadOptions& options) {
  if (std::filesystem::is_directory(path)) return read_tim_folder(path, options);
  const auto [text, name] = read_named_text(path);
  return parse_graph(text, name, options);
}

}  // namespace oim
