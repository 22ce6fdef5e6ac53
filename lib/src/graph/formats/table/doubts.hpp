// Almost any text splits into rows of two words, so an edge list has to show that it is one. These checks
// hold the top of the table against the nodes that the whole of it has.
#pragma once

#include "graph/formats/table/layout.hpp"

namespace oim {

[[noreturn]] void refuse_possible_header(const Row& row, const GraphBuilder& builder);

/// Refuses a table without a header whose columns could mean something else than tail, head and numbers.
void refuse_doubtful_columns(const Table& table, const Layout& layout, const GraphBuilder& builder);

/// Refuses a table whose header or titles could be arcs, or whose first arc could be a header.
void refuse_doubtful_top(const Table& table, const Layout& layout, const GraphBuilder& builder);

/// Whether a comment such as "#metoo ann", which has the shape of a row, is one. Refuses if nothing tells.
bool is_marked_row(const Row& row, const Layout& layout, bool marks_start_names, const GraphBuilder& builder);

/// Whether a first row of two numbers is `nodes rows`, and not an arc. If it is, this adds the nodes that
/// have no arcs. Refuses if it could be either.
bool settle_counts(const Layout& layout, GraphBuilder& builder);

}  // namespace oim
