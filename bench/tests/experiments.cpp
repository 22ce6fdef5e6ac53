#include <fmt/format.h>
#include <fmt/ranges.h>

#include "study/experiment.hpp"
#include "study/instance.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::bench;
using namespace oim::test;

namespace {

const Catalogue kCatalogue = standard_catalogue();

std::string settings_in(std::string_view text, const std::vector<std::string>& overrides = {}) {
  const TempFolder folder;
  const Experiment experiment = read_experiment(folder.write("study.yaml", text), overrides, kCatalogue);
  load_instances(experiment);
  std::string found;
  for (const InstanceSpec& instance : experiment.instances) {
    found += fmt::format("[{}|{}|{}|{}]", instance.name, instance.network.weights, instance.seed_count,
                         instance.rounds);
    for (const LearnerSpec& learner : instance.learners) {
      found += " " + learner.label;
      for (const std::string& name : learner.given) found += fmt::format("({})", learner.arguments.at(name));
    }
  }
  return found;
}

std::string refused(std::string_view text, const std::vector<std::string>& overrides = {}) {
  return refusal([&] { settings_in(text, overrides); });
}

const std::string kStar = "rounds: 10\ninstances:\n  - graph: star:4\n    weights: wc\n    k: 1\n";

}  // namespace

BOOST_AUTO_TEST_SUITE(experiments)

BOOST_AUTO_TEST_CASE(every_way_to_write_an_experiment_means_the_same) {
  for (const std::string_view text :
       {"rounds: 10\ninstances:\n  - graph: star:4\n    weights: uniform:0,0.1\n    k: 2\nlearners:\n  - "
        "use: cucb\n    radius_scale: 0.5\n",
        "\xEF\xBB\xBFMy study\r\n\r\nRounds: 010\r\nINSTANCES: [{graph: star:4, weights: uniform:0,0.1, K: "
        "2}]\r\nlearners: [{use: CUCB, radius_scale: 0,5}]\r\n",
        "---\nrounds: 1e1\rinstances:\r  - {<<: {k: 2, graph: bar:4}, graph: star:4, weights: "
        "'uniform:0,0.1'}\rlearners:\r  - use: cucb\r    radius_scale: 0,5\r---\r"}) {
    BOOST_TEST(settings_in(text) == "[star:4|uniform:0,0.1|2|10] cucb(0.5)", text);
  }
}

BOOST_AUTO_TEST_CASE(lists_are_sweeps) {
  BOOST_TEST(settings_in("rounds: 5\ninstances: [{name: s, graph: star:4, weights: [uniform:0,0.1, wc], k: "
                         "1}]\nlearners: [{use: cucb, radius_scale: [0.1, 1]}]") ==
             "[s weights=uniform:0,0.1|uniform:0,0.1|1|5] cucb radius_scale=0.1(0.1) cucb radius_scale=1(1)"
             "[s weights=wc|wc|1|5] cucb radius_scale=0.1(0.1) cucb radius_scale=1(1)");
}

BOOST_AUTO_TEST_CASE(overrides_reach_into_lists) {
  BOOST_TEST(settings_in(kStar + "learners: [random, cucb]",
                         {"rounds=7", "instances.0.k=3", "learners.cucb.radius_scale=2"}) ==
             "[star:4|wc|3|7] random cucb(2)");
  BOOST_TEST(contains(refused(kStar + "learners: [cucb]", {"round=7"}),
                      "--set 'round=7': unknown key 'round'. Did you mean 'rounds'?"));
}

BOOST_AUTO_TEST_CASE(an_override_takes_effect_where_the_file_has_its_own_value) {
  const std::string own =
      "instances: [{graph: star:4, weights: wc, k: 1, rounds: 5, learners: [{use: cts, oracle: {effort: "
      "2}}]}]";
  BOOST_TEST(settings_in(own, {"rounds=30"}) == "[star:4|wc|1|30] cts");
  BOOST_TEST(settings_in(own, {"instances.0.rounds=9", "rounds=30"}) == "[star:4|wc|1|9] cts");
  const std::vector<std::string> overrides{"oracle.warm=0"};
  BOOST_TEST(
      (parse_experiment(own, "study", overrides, kCatalogue).instances[0].learners[0].oracle.arguments ==
       Arguments{{"effort", 2}, {"warm", 0}}));
  BOOST_TEST(contains(refused(kStar + "learners: [cts, {use: cts, beta: 2}]", {"learners.cts.alpha=2"}),
                      "could mean 2 items"));
}

BOOST_AUTO_TEST_CASE(oracle_settings_count_only_learners_that_use_one) {
  const std::vector<std::string> overrides{"oracle=imm"};
  const std::string text = kStar + "learners: [random, {use: cucb, oracle: celf}]";
  BOOST_TEST(
      parse_experiment(text, "study", overrides, kCatalogue).instances[0].learners[1].oracle.entry->name ==
      "imm");
  BOOST_TEST(contains(refused(text, {"oracle.effort=2", "oracle=imm"}), "would undo"));
  BOOST_TEST(contains(refused(kStar + "learners: [cucb]", {"learners.cucb.oracle=celf", "oracle=imm"}),
                      "would undo"));
  BOOST_TEST(
      contains(refused(kStar + "learners: [cucb]", {"learners.cucb.radius_scale=0.1", "learners.0=cts"}),
               "would undo"));
  BOOST_TEST(
      contains(refused(kStar + "learners: [{use: dilinucb, oracle: [auto, celf]}]"), "uses no oracle"));
  BOOST_TEST(settings_in(kStar + "oracle: [auto, celf]\nlearners: [random]") == "[star:4|wc|1|10] random");
}

BOOST_AUTO_TEST_CASE(namesakes_are_told_apart_by_their_settings) {
  for (const auto& [tail, labels] : std::vector<std::pair<std::string, std::string>>{
           {"learners: [cts, {use: cts, alpha: 2}]", " cts cts alpha=2(2)"},
           {"learners: [{use: cts, oracle: [auto, {use: imm, epsilon: 0.2}]}]",
            " cts oracle=auto cts oracle=imm"},
           {"learners: [{use: cts, label: c, oracle: [{effort: 1}, {effort: 2}]}]",
            " c oracle=auto oracle.effort=1 c oracle=auto oracle.effort=2"},
           {"oracle: {effort: [1, 2]}\nlearners: [cts]", " cts oracle.effort=1 cts oracle.effort=2"},
           {"    learners: [{use: cts, beta: 3}]\nlearners: [{use: cts, beta: 2}]", " cts(2) cts beta=3(3)"}})
    BOOST_TEST(settings_in(kStar + tail) == "[star:4|wc|1|10]" + labels);
  BOOST_TEST(settings_in(kStar + "  - {graph: star:4, weights: wc, k: 2}\nlearners: [cts]") ==
             "[star:4 k=1|wc|1|10] cts[star:4 k=2|wc|2|10] cts");
}

BOOST_AUTO_TEST_CASE(the_command_that_repeats_a_study_is_quoted_for_a_shell) {
  const std::vector<std::string> overrides{"name=it ' $HOME"};
  BOOST_TEST(parse_experiment(kStar + "learners: [cucb]", "a b.yaml", overrides, kCatalogue).command() ==
             R"(oimbench run 'a b.yaml' --set 'name=it '\'' $HOME')");
}

BOOST_AUTO_TEST_CASE(mistakes_are_named_with_their_line) {
  for (const auto& [tail, message] : std::vector<std::pair<std::string, std::string>>{
           {"learners: [cucb]\nrnus: 3", ":7: unknown key 'rnus'. Did you mean 'runs'?"},
           {"learners: [cucb]\nrounds: 3", ":7: the key 'rounds' is repeated"},
           {"learners:\n  - cubc", ":7: unknown learner 'cubc'. Did you mean 'cucb'?"},
           {"learners:\n  - {use: cucb, c: 1}", ":7: unknown key 'c'"},
           {"learners:\n  - {use: epsilon-greedy, epsilon: 2}", ":7: 'epsilon' must be a number from 0 to 1"},
           {"learners:\n  - use: cucb\n    radius_scale: 1,000", ":8: the comma"},
           {"learners:\n  - {use: cucb, radius_scale: [0,5, 1,2]}", ":7: some commas"},
           {"learners:\n  - cucb\n  - cucb", ":8: two learners have the label"},
           {"learners:\n  - {use: cts, label: a}\n  - {use: cucb, label: a}",
            ":8: two learners have the label"},
           {"learners:\n  - {use: epsilon-greedy, epsilon: 0.2, decay: 5}", ":7: 'epsilon' has no effect"},
           {"learners:\n  - {use: epsilon-greedy, epsilon: 0.2, decay: [1, 2]}",
            ":7: 'epsilon' has no effect"},
           {"    stand_in: stra:5\nlearners: [cucb]", ":6: unknown generator"},
           {"learners:\n  - imlinucb", ":7: imlinucb needs features"},
           {"learners: [cucb]\noracle: {use: imm, worlds: 3}", ":7: unknown key 'worlds'"},
           {"learners: [cucb]\n---\nruns: 3", ":8: a second document"},
           {"learners: &all [*all]", ":6: this alias"},
           {"learners:\n\t- cucb", ":7: YAML does not allow a tab"},
           {"learners: [cucb]\nexpect: [{lower: cucb, higher: cts}]", ":7: no instance has"},
           {"  - graph: star:5\n    weights: wc\n    k: 6\nlearners: [cucb]",
            ":8: k is 6, but the graph has 5 nodes"},
           {"  - graph: star:5\n    weights: constant:1.5\n    k: 1\nlearners: [cucb]",
            ":7: 'constant:1.5': the probability 1.5 is outside [0, 1]"},
           {"  - graph: nowhere.txt\n    k: 1\nlearners: [cucb]", ":6: there is no file"},
           {"    features: node2vek:4\nlearners: [cucb]", ":6: there is no file"}}) {
    BOOST_TEST(contains(refused(kStar + tail), "study.yaml" + message));
  }
}

BOOST_AUTO_TEST_CASE(bombs_are_refused) {
  std::string aliases = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 30; ++level)
    aliases += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", level, level - 1);
  BOOST_TEST(contains(refused(aliases), "limit"));
  BOOST_TEST(contains(refused("name: " + std::string(100'000, '[')), "study.yaml:1:"));
  std::vector<int> values(1000);
  std::ranges::iota(values, 1);
  BOOST_TEST(
      contains(refused(kStar + fmt::format("learners: [{{use: imfb, alpha: [{0}], ridge: [{0}], q: [{0}]}}]",
                                           fmt::join(values, ", "))),
               "limit"));
  BOOST_TEST(contains(refused(kStar + "runs: 1000000\nlearners: [cucb, cts]"), "limit"));
}

BOOST_AUTO_TEST_CASE(an_instance_depends_on_neither_its_name_nor_k_nor_the_rng_seed) {
  const auto digest = [](const std::string& assignment) {
    const Experiment experiment = parse_experiment(
        "rounds: 1\ninstances: [{graph: tree:20, weights: trivalency, k: 1}]\nlearners: [cucb]", "study",
        {&assignment, 1}, kCatalogue);
    return load_instances(experiment)[0].digest;
  };
  for (const char* assignment : {"rng_seed=2", "instances.0.k=2", "instances.0.name=other"})
    BOOST_TEST(digest(assignment) == digest("runs=1"));
  BOOST_TEST(digest("instance_seed=2") != digest("runs=1"));
}

BOOST_AUTO_TEST_CASE(all_shipped_experiments_are_valid) {
  for (const std::string& name : shipped_experiment_names())
    BOOST_TEST(shipped_experiment(name, {}, kCatalogue).name == name);
}

BOOST_AUTO_TEST_SUITE_END()
