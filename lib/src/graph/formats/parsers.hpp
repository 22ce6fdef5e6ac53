#pragma once

#include <string_view>

#include "graph/formats/builder.hpp"

namespace oim {

/// An edge list or an adjacency matrix. Returns which it was.
std::string_view parse_table(std::string_view text, GraphBuilder& builder);

/// GraphML or GEXF. Returns which it was.
std::string_view parse_xml(std::string_view text, GraphBuilder& builder);

void parse_gml(std::string_view text, GraphBuilder& builder);
void parse_matrix_market(std::string_view text, GraphBuilder& builder);
void parse_node_link(std::string_view text, GraphBuilder& builder);
void parse_pajek(std::string_view text, GraphBuilder& builder);

/// Throws InputError for a text format that cannot be read, with its name and a way to convert it.
void refuse_other_formats(std::string_view text, const GraphBuilder& builder);

}  // namespace oim
