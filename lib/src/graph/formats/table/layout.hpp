#pragma once

#include <optional>

#include "graph/formats/table/table.hpp"

namespace oim {

/// What the top of an edge list says: which rows come before the first arc, and what each column holds.
struct Layout {
  static constexpr std::size_t kAbsent = std::string_view::npos;

  std::size_t tail = 0;
  std::size_t head = 1;
  std::size_t value = 2;
  std::size_t type = kAbsent;  ///< Gephi's "Directed" or "Undirected", or an arrow between the nodes
  std::size_t width = 0;
  bool ends_are_named = false;  ///< by words such as source and target
  bool named = false;           ///< by a header

  std::span<const Row> titles;
  const Row* header = nullptr;  ///< also null if it stands in a comment
  const Row* counts = nullptr;  ///< a first row that may be `nodes rows`
  std::span<const Row> body;    ///< the rest of the table's top
};

Layout find_layout(const Table& table, GraphBuilder& builder);

bool names_the_ends(Fields header);

/// What a word of the column `type` says about its row, if anything.
Orientation orientation_of(std::string_view word);

}  // namespace oim
