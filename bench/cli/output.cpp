#include "cli/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <nlohmann/json.hpp>

namespace oim::bench {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Cell& cell) {
  const double* number = cell.number();
  if (number == nullptr) return cell.shown();
  return *number == std::floor(*number) && std::abs(*number) < 1e15 ? Json(static_cast<std::int64_t>(*number))
                                                                    : Json(*number);
}

Json json_of(const Table& table) {
  Json list = Json::array();
  for (const auto& row : table.rows) {
    Json& object = list.emplace_back();
    for (std::size_t column = 0; column < row.size(); ++column)
      object[table.columns[column]] = json_of(row[column]);
  }
  return list;
}

void print_json(const Json& value) {
  fmt::print("{}\n", value.dump(2, ' ', false, Json::error_handler_t::replace));
}

// Names are listed so that `spread --nodes` reads them back.
std::string text_of(const std::vector<std::string>& names) {
  std::vector<std::string> fields;
  for (const std::string& name : names) {
    const std::string text = escape(name, "\"", [](char) { return std::string("\"\""); });
    fields.push_back(name.find_first_of(",\"") == std::string::npos ? text : '"' + text + '"');
  }
  return fmt::to_string(fmt::join(fields, ","));
}

}  // namespace

void print_facts(const std::vector<Fact>& facts, bool as_json) {
  Json object;
  std::string lines;
  for (const auto& [name, value] : facts) {
    std::string text;
    if (const auto* cell = std::get_if<Cell>(&value)) {
      object[name] = json_of(*cell);
      text = cell->number() == nullptr          ? cell->shown()
             : std::isnan(*cell->number())      ? ""
             : object[name].is_number_integer() ? object[name].dump()
                                                : fmt::format("{:.6g}", *cell->number());
    } else if (const auto* truth = std::get_if<bool>(&value)) {
      object[name] = *truth;
      text = *truth ? "yes" : "no";
    } else if (const auto* numbers = std::get_if<std::vector<double>>(&value)) {
      object[name] = *numbers;
      text = fmt::format("{:.6g}", fmt::join(*numbers, ","));
    } else {
      object[name] = std::get<std::vector<std::string>>(value);
      text = text_of(std::get<std::vector<std::string>>(value));
    }
    if (!text.empty()) lines += fmt::format("{:<20}{}\n", name, text);
  }
  if (as_json) return print_json(object);
  fmt::print("{}", lines);
}

void print_table(const Table& table, bool as_json) {
  if (as_json) return print_json(json_of(table));
  fmt::print("{}", table.text());
}

void print_tables(const std::vector<std::pair<std::string, Table>>& tables, bool as_json) {
  Json object;
  for (const auto& [name, table] : tables) {
    object[name] = json_of(table);
    if (!as_json) fmt::print("{}:\n{}\n", name, table.text());
  }
  if (as_json) print_json(object);
}

}  // namespace oim::bench
