#include "oimbench/catalogue.hpp"

#include <fmt/format.h>

#include <cmath>

#include "oim/baselines/baselines.hpp"
#include "oim/core/error.hpp"
#include "oim/core/text.hpp"
#include "oim/learner/imlinucb.hpp"
#include "oim/oracle/automatic.hpp"
#include "oim/oracle/celf.hpp"
#include "oim/oracle/certified.hpp"
#include "oim/oracle/degree_discount.hpp"
#include "oim/oracle/exact.hpp"

namespace oim::bench {
namespace {

constexpr Range kPositive{1e-6, 1e6};

template <class Entry>
const Entry& find_entry(const std::vector<Entry>& entries, std::string_view name, std::string_view subject) {
  std::vector<std::string> names;
  for (const Entry& entry : entries) {
    if (lower_case(entry.name) == lower_case(name)) return entry;
    names.push_back(entry.name);
  }
  throw InputError(fmt::format("unknown {} {}. {}", subject, in_quotes(name), suggest(name, names)));
}

Parameter radius_scale(Range tuning) {
  return {"radius_scale", 1, "multiplies the paper's radius", tuning};
}

template <class Ucb>
std::unique_ptr<Learner> make_ucb(const Problem& problem, const Arguments& given) {
  return std::make_unique<Ucb>(problem, UcbOptions{chosen_radius(problem.graph, given), given.at("sigma")});
}

std::vector<LearnerEntry> standard_learners() {
  const std::string wen = "Wen, Kveton, Valko and Vaswani, NeurIPS 2017";
  const Parameter sigma{"sigma", 1, "the scale of the noise", {}, kPositive};
  return {
      {.name = "imlinucb",
       .citation = wen,
       .parameters = {{"c", {}, "the radius; the theorem's by default", Range{0.003, 30}}, sigma},
       .make = make_ucb<ImLinUcb>,
       .features = FeatureUse::kRequired,
       .version = 1},
      {.name = "imlinucb-tabular",
       .citation = wen,
       .parameters = {{"c", {}, "the radius; the theorem's by default", Range{0.003, 3}},
                      {"c_per_node", {}, "adds this times L to c"},
                      {"c_per_root_arc", {}, "adds this times sqrt(|E|) to c"},
                      sigma},
       .make = make_ucb<TabularImLinUcb>,
       .version = 1},
      {.name = "cucb",
       .citation = "Chen, Wang, Yuan and Wang, JMLR 2016",
       .parameters = {radius_scale({0.001, 1})},
       .make = [](const Problem& problem,
                  const Arguments& given) { return make_cucb(problem, given.at("radius_scale")); },
       .version = 1},
      {.name = "epsilon-greedy",
       .citation = "Vaswani, Lakshmanan and Schmidt, 2015",
       .parameters = {{"epsilon", 0.1, "the chance of random seeds", {}, {0, 1}},
                      {.name = "decay",
                       .fallback = 0,
                       .meaning = "if above 0, the chance is decay / round instead",
                       .tuning = Range{0.1, 300},
                       .replaces = "epsilon"}},
       .make =
           [](const Problem& problem, const Arguments& given) {
             return make_epsilon_greedy(problem, {given.at("epsilon"), given.at("decay")});
           },
       .version = 1},
      {.name = "cts",
       .citation = "Wang and Chen, ICML 2018",
       .parameters = {{"alpha", 1, "the prior's live coins", Range{0.1, 10}, kPositive},
                      {"beta", 1, "the prior's dead coins", Range{1, 300}, kPositive}},
       .make =
           [](const Problem& problem, const Arguments& given) {
             return make_cts(problem, {given.at("alpha"), given.at("beta")});
           },
       .version = 2},
      {.name = "lints",
       .citation = "Wen, Kveton and Ashkan, ICML 2015",
       .parameters = {{"prior_scale", 1, "the prior's standard deviation", {}, kPositive},
                      {"sigma", 0.5, "the scale of the noise", Range{0.01, 10}, kPositive}},
       .make =
           [](const Problem& problem, const Arguments& given) {
             return make_lints(problem, {given.at("prior_scale"), given.at("sigma")});
           },
       .features = FeatureUse::kRequired,
       .version = 1},
      {.name = "bcucb-t",
       .citation = "Liu et al., NeurIPS 2022",
       .parameters = {radius_scale({0.0001, 1})},
       .make = [](const Problem& problem,
                  const Arguments& given) { return make_bcucb_t(problem, given.at("radius_scale")); },
       .version = 1},
      {.name = "vac2-ucb",
       .citation = "Liu et al., ICML 2023",
       .parameters = {radius_scale({0.0001, 1})},
       .make = [](const Problem& problem,
                  const Arguments& given) { return make_vac2_ucb(problem, given.at("radius_scale")); },
       .features = FeatureUse::kRequired,
       .version = 1},
      {.name = "dilinucb",
       .citation = "Vaswani et al., ICML 2017",
       .parameters = {{"c", 1, "the radius", Range{1e-6, 1}},
                      {"ridge", 1e-4, "the regulariser", {}, kPositive}},
       .make =
           [](const Problem& problem, const Arguments& given) {
             return make_dilinucb(problem, {given.at("c"), given.at("ridge")});
           },
       .version = 1,
       .uses_oracle = false},
      {.name = "imfb",
       .citation = "Wu, Li, Wang, Chen and Wang, KDD 2019",
       .parameters = {{"alpha", 0.1, "the radius", Range{0.001, 1}},
                      {"ridge", 0.3, "the regulariser", Range{0.01, 3}, kPositive},
                      {"dimension", 4, "of a node's vectors", {}, {1, 64}, true},
                      {"q", 0.5, "the assumed rate of convergence", {}, {0, 1}}},
       .make =
           [](const Problem& problem, const Arguments& given) {
             return make_imfb(problem, {static_cast<std::size_t>(given.at("dimension")), given.at("alpha"),
                                        given.at("ridge"), given.at("q")});
           },
       .version = 1},
      {.name = "empirical-bayes",
       .citation = "this project",
       .make = [](const Problem& problem, const Arguments&) { return make_empirical_bayes(problem); },
       .features = FeatureUse::kOptional,
       .version = 2},
      {.name = "random",
       .citation = "control: uniformly random seeds",
       .make = [](const Problem& problem, const Arguments&) { return make_random(problem); },
       .version = 1,
       .control = true,
       .uses_oracle = false},
      {.name = "max-degree",
       .citation = "control: the nodes with the most out-arcs",
       .make = [](const Problem& problem, const Arguments&) { return make_max_degree(problem); },
       .version = 1,
       .control = true,
       .uses_oracle = false},
      {.name = "clairvoyant",
       .citation = "control: the oracle on the true weights",
       .version = 1,
       .control = true},
  };
}

std::vector<OracleEntry> standard_oracles() {
  using Method = CertifiedOracle::Method;
  const Parameter effort{"effort", 1, "multiplies the sample", {}, {1e-300, 1e300}};
  const auto certified = [&](std::string name, std::string citation, Method method) {
    return OracleEntry{
        std::move(name),
        std::move(citation),
        {{"epsilon", 0.1, "gamma is 1 - 1/e - epsilon / sqrt(effort)", {}, {1e-4, 0.63}}, effort},
        [method](const Graph& graph, std::size_t seed_count, const Arguments& given) {
          const double epsilon = std::min(0.63, given.at("epsilon") / std::sqrt(given.at("effort")));
          return std::make_unique<CertifiedOracle>(graph, seed_count, method, epsilon);
        },
        1};
  };
  return {
      {"auto",
       "this project",
       {effort, {"warm", 1, "0 solves every round afresh", {}, {0, 1}, true}},
       [](const Graph& graph, std::size_t seed_count, const Arguments& given) {
         return make_auto_oracle(graph, seed_count, {given.at("effort"), given.at("warm") != 0});
       },
       3},
      {"exact",
       "the optimum, on forests and tiny graphs",
       {},
       [](const Graph& graph, std::size_t seed_count, const Arguments&) {
         return std::make_unique<ExactOracle>(graph, seed_count);
       },
       1},
      {"celf",
       "Leskovec et al., KDD 2007",
       {{"worlds", 1024, "sampled worlds at effort 1", {}, {1, 1e9}, true}, effort},
       [](const Graph& graph, std::size_t seed_count, const Arguments& given) {
         return std::make_unique<Celf>(graph, seed_count, given.at("worlds") * given.at("effort"));
       },
       1},
      certified("tim+", "Tang, Xiao and Shi, SIGMOD 2014", Method::kTimPlus),
      certified("imm", "Tang, Shi and Xiao, SIGMOD 2015; Chen, CSoNet 2018", Method::kImm),
      certified("opim-c", "Tang, Tang, Xiao and Yuan, SIGMOD 2018", Method::kOpimC),
      {"degree-discount",
       "Chen, Wang and Yang, KDD 2009",
       {},
       [](const Graph& graph, std::size_t seed_count, const Arguments&) {
         return std::make_unique<DegreeDiscount>(graph, seed_count);
       },
       1},
  };
}

}  // namespace

const LearnerEntry& Catalogue::learner(std::string_view name) const {
  return find_entry(learners, name, "learner");
}

const OracleEntry& Catalogue::oracle(std::string_view name) const {
  return find_entry(oracles, name, "oracle");
}

Catalogue standard_catalogue() {
  return {standard_learners(), standard_oracles()};
}

Arguments default_arguments(const std::vector<Parameter>& parameters) {
  Arguments arguments;
  for (const Parameter& parameter : parameters) {
    if (parameter.fallback) arguments[parameter.name] = *parameter.fallback;
  }
  return arguments;
}

std::optional<double> chosen_radius(const Graph& graph, const Arguments& arguments) {
  std::optional<double> radius;
  const Arguments units{
      {"c", 1}, {"c_per_node", graph.node_count()}, {"c_per_root_arc", std::sqrt(graph.arc_count())}};
  for (const auto& [name, unit] : units) {
    if (arguments.contains(name)) radius = radius.value_or(0) + unit * arguments.at(name);
  }
  return radius;
}

}  // namespace oim::bench
