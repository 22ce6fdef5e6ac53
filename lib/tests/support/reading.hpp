#pragma once

#include <fmt/format.h>

#include "oim/graph/reader.hpp"
#include "support/support.hpp"

namespace oim::test {

inline std::string arcs_of(const GraphFile& file) {
  std::string text;
  for (ArcId arc = 0; arc < file.graph.arc_count(); ++arc) {
    text +=
        fmt::format("{}>{}{} ", file.graph.name(file.graph.tail(arc)), file.graph.name(file.graph.head(arc)),
                    file.weights ? fmt::format(":{}", (*file.weights)[arc]) : "");
  }
  return text;
}

inline std::string read(std::string_view bytes, const ReadOptions& options = {}) {
  const TempFolder folder;
  return arcs_of(read_graph(folder.write("graph", bytes), options));
}

inline std::string refused(std::string_view bytes, const ReadOptions& options = {}) {
  return refusal([&] { read(bytes, options); });
}

}  // namespace oim::test
