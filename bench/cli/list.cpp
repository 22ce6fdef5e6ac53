#include <fmt/format.h>

#include <cmath>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "oim/graph/generators.hpp"
#include "study/experiment.hpp"
#include "study/feature_source.hpp"

namespace oim::bench {
namespace {

template <class Entry>
Table entries_table(const std::vector<Entry>& entries) {
  Table table{{"name", "source"}};
  for (const Entry& entry : entries) table.rows.push_back({entry.name, entry.citation});
  return table;
}

template <class Entry>
Table parameters_table(const std::vector<Entry>& entries) {
  Table table{{"of", "parameter", "default", "tuned_over", "meaning"}};
  for (const Entry& entry : entries) {
    for (const Parameter& parameter : entry.parameters) {
      table.rows.push_back(
          {entry.name, parameter.name, parameter.fallback.value_or(NAN),
           parameter.tuning ? fmt::format("{} to {}", parameter.tuning->low, parameter.tuning->high) : "",
           parameter.meaning});
    }
  }
  return table;
}

Table forms_table(std::span<const SpecForm> forms) {
  Table table{{"form", "meaning"}};
  for (const SpecForm& form : forms)
    table.rows.push_back({fmt::format("{}{}{}", form.name, form.arguments.empty() ? "" : ":", form.arguments),
                          std::string(form.meaning)});
  return table;
}

}  // namespace

Action list_command(Command& command) {
  const auto json = std::make_shared<bool>(false);
  command.json(*json);
  return [json, &catalogue = command.catalogue()] {
    Table experiments{{"name"}};
    for (const std::string& name : shipped_experiment_names()) experiments.rows.push_back({name});
    print_tables({{"learners", entries_table(catalogue.learners)},
                  {"learner_parameters", parameters_table(catalogue.learners)},
                  {"oracles", entries_table(catalogue.oracles)},
                  {"oracle_parameters", parameters_table(catalogue.oracles)},
                  {"generators", forms_table(generator_forms())},
                  {"weights", forms_table(weight_forms())},
                  {"features", forms_table(feature_forms())},
                  {"experiments", experiments}},
                 *json);
    return Status::kDone;
  };
}

}  // namespace oim::bench
