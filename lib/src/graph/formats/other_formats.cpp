// Text formats of graphs that are not read. Many would pass for an edge list, so they are told first.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "graph/formats/parsers.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

/// The start of a file, in lower case.
struct Opening {
  Opening(std::string_view whole, std::string_view file_name)
      : text(lower_case(trim(whole.substr(0, 1 << 14)))),
        file(lower_case(file_name)),
        lines(split(text, '\n')) {
    std::erase(lines, "");
    if (whole.size() > 1 << 14 && lines.size() > 1) lines.pop_back();
    // An archive's member stands in quotes.
    for (const std::string_view packed : {"'", ".gz", ".bz2", ".xz", ".zst", ".lz4", ".z"}) {
      if (file.ends_with(packed)) file.resize(file.size() - packed.size());
    }
  }

  bool has_line(auto holds) const { return std::ranges::any_of(lines, holds); }

  std::string text;
  std::string file;
  std::vector<std::string_view> lines;
};

bool is_dot(const Opening& opening) {
  return opening.has_line([](std::string_view line) {
    return (line.starts_with("digraph") || line.starts_with("graph ") || line.starts_with("graph{") ||
            line.starts_with("strict ")) &&
           line.contains('{') && !line.contains("{'") && !line.contains("{}");
  });
}

bool is_dimacs(const Opening& opening) {
  static constexpr std::array<std::string_view, 6> kProblems{"edge", "col", "max", "min", "sp", "asn"};
  return opening.has_line([](std::string_view line) {
    const auto words = split(line, ' ');
    return words.size() == 4 && words[0] == "p" && std::ranges::contains(kProblems, words[1]) &&
           parse_count(words[2]) && parse_count(words[3]);
  });
}

// "# ann" starts the arcs of ann, and each row has a head and perhaps a weight.
bool is_lgl(const Opening& opening) {
  const auto is_start = [](std::string_view line) { return line.starts_with("# "); };
  if (!is_start(opening.text) || !is_start(opening.lines[0])) return false;
  const bool numbered = parse_count(opening.lines[0].substr(2)).has_value();
  const auto fits = [&](std::string_view line) {
    const auto words = split(line.substr(is_start(line) ? 2 : 0), ' ');
    return line.find_first_of(",;\t") == std::string_view::npos &&
           parse_count(words[0]).has_value() == numbered &&
           (words.size() == 1 || (!is_start(line) && words.size() == 2 && parse_number(words[1])));
  };
  return std::ranges::count_if(opening.lines, is_start) > 1 && !is_start(opening.lines[1]) &&
         std::ranges::all_of(opening.lines, fits);
}

// Numbered labels, a line "#", and then the arcs.
bool is_tgf(const Opening& opening) {
  const auto end = std::ranges::find(opening.lines, "#");
  const auto is_label = [](std::string_view line) {
    const std::size_t blank = line.find(' ');
    return blank != std::string_view::npos && parse_count(line.substr(0, blank)) &&
           !parse_count(line.substr(blank + 1, 1));
  };
  return end != opening.lines.end() && end != opening.lines.begin() &&
         std::all_of(opening.lines.begin(), end, is_label);
}

struct Format {
  std::string_view name;
  std::string_view extension;
  std::string_view start;
  bool (*is_shown_by)(const Opening&);
  std::string_view remedy;
};

constexpr std::string_view kByGephi = "Open it in Gephi, and export it as GraphML";
constexpr std::array kFormats = std::to_array<Format>({
    {"a Git LFS pointer", "", "version https://git-lfs", nullptr, "Get the file itself with git lfs pull"},
    {"an HTML page", "", "<!doctype html", nullptr, "If a download gave it, download the raw file"},
    {"an HTML page", "", "<html", nullptr, "If a download gave it, download the raw file"},
    {"an HTML table", "", "<table", nullptr, "Convert it with pandas.read_html(FILE)[0].to_csv('graph.csv')"},
    {"Graphviz's DOT", ".dot", "", is_dot, "Convert it with gv2gml FILE > graph.gml"},
    {"DIMACS", ".dimacs", "", is_dimacs, "Convert it with awk '/^[ae] /{print $2, $3, $4}' FILE > graph.txt"},
    {"LGL", ".lgl", "", is_lgl, "Convert it with igraph.Graph.Read_Lgl(FILE).write_graphml('graph.graphml')"},
    {"Cytoscape's SIF", ".sif", "", nullptr, "Export the network from Cytoscape as GraphML"},
    {"LEDA", "", "leda.graph", nullptr,
     "Convert it with networkx.write_graphml(networkx.read_leda(FILE), 'graph.graphml')"},
    {"graph6", ".g6", ">>graph6<<", nullptr,
     "Convert it with networkx.write_graphml(networkx.read_graph6(FILE), 'graph.graphml')"},
    {"sparse6", ".s6", ">>sparse6<<", nullptr,
     "Convert it with networkx.write_graphml(networkx.read_sparse6(FILE), 'graph.graphml')"},
    {"an adjacency list of networkx", ".adjlist", "",
     [](const Opening& opening) {
       return opening.lines.size() > 2 && opening.lines[1].starts_with("# gmt ");
     },
     "Convert it with networkx.write_graphml(networkx.read_adjlist(FILE), 'graph.graphml'), or with "
     "read_multiline_adjlist"},
    {"networkx's network text", "", "",
     [](const Opening& opening) {
       return opening.text.starts_with("╙──") || opening.text.starts_with("╟──");
     },
     "Write the graph with networkx.write_graphml"},
    {"METIS", ".metis", "", nullptr,
     "Convert it with awk 'NR > 1 {for (i = 1; i <= NF; i++) print NR - 1, $i}' FILE, if it has no weights"},
    {"the Trivial Graph Format (TGF)", ".tgf", "", is_tgf, kByGephi},
    {"UCINET's DL", ".dl", "dl n=", nullptr, kByGephi},
    {"GUESS's GDF", "", "nodedef>", nullptr, kByGephi},
    {"Tulip's TLP", "", "(tlp ", nullptr, kByGephi},
    {"Netdraw's VNA", "", "*node data", nullptr, kByGephi},
});

}  // namespace

void refuse_other_formats(std::string_view text, const GraphBuilder& builder) {
  const Opening opening(text, builder.file());
  for (const Format& format : kFormats) {
    if ((!format.extension.empty() && opening.file.ends_with(format.extension)) ||
        (!format.start.empty() && opening.text.starts_with(format.start)) ||
        (format.is_shown_by != nullptr && format.is_shown_by(opening)))
      builder.refuse(0, fmt::format("this is {}, which cannot be read. {}.", format.name, format.remedy));
  }
}

}  // namespace oim
