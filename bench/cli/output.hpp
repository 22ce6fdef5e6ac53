#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "report/table.hpp"

namespace oim::bench {

using Fact = std::pair<std::string, std::variant<bool, Cell, std::vector<std::string>, std::vector<double>>>;

/// One `name  value` line each, or one JSON object.
void print_facts(const std::vector<Fact>& facts, bool as_json);

/// Aligned text, or a JSON list with an object for each row.
void print_table(const Table& table, bool as_json);

/// Each under its name, or one JSON object of such lists.
void print_tables(const std::vector<std::pair<std::string, Table>>& tables, bool as_json);

}  // namespace oim::bench
