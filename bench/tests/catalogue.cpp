// The contract that every entry of the catalogue keeps.
#include "oimbench/catalogue.hpp"

#include <fmt/format.h>

#include "oim/baselines/baselines.hpp"
#include "oim/online/trial.hpp"
#include "oim/oracle/exact.hpp"
#include "study/files.hpp"
#include "study/runner.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::bench;
using namespace oim::test;

BOOST_AUTO_TEST_SUITE(catalogue)

// The harness itself throws unless a learner picks K distinct seeds.
BOOST_AUTO_TEST_CASE(every_learner_is_repeatable_and_beats_random_on_an_easy_instance) {
  const Graph graph = generate_graph("star:6");
  const DrawnWeights truth = draw_weights(graph, "linear:2,0.2");
  const Problem problem{graph, &truth.linear.value().features, 2, 20'000, truth.linear.value().theta_norm()};
  const Environment environment{graph, truth.weights, ExactOracle(graph, 2).select(truth.weights, Key(1))};
  const Catalogue catalogue = standard_catalogue();
  const auto play = [&](const LearnerEntry& entry, std::size_t rounds) {
    const auto learner = entry.make ? entry.make(problem, default_arguments(entry.parameters))
                                    : make_clairvoyant(truth.weights);
    ExactOracle oracle(graph, 2);
    return run_trial(environment, *learner, oracle, rounds, Key(1));
  };
  const double chance = play(catalogue.learner("random"), problem.rounds).regret.back();
  for (const LearnerEntry& entry : catalogue.learners) {
    BOOST_TEST(play(entry, 200).realized_regret == play(entry, 200).realized_regret, entry.name);
    if (!entry.control) BOOST_TEST(play(entry, problem.rounds).regret.back() < 0.8 * chance, entry.name);
  }
}

BOOST_AUTO_TEST_CASE(every_oracle_is_repeatable_and_finds_an_obvious_answer) {
  const Graph graph(12, both_ways({{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}, {6, 7}, {6, 8}, {6, 9}, {6, 10}}));
  const std::vector weights(graph.arc_count(), 0.3);
  for (const OracleEntry& entry : standard_catalogue().oracles) {
    const auto select = [&](std::size_t seed_count) {
      return entry.make(graph, seed_count, default_arguments(entry.parameters))->select(weights, Key(1));
    };
    BOOST_TEST(std::ranges::is_permutation(select(2), Seeds{0, 6}), entry.name);
    BOOST_TEST(select(5) == select(5), entry.name);
  }
}

// A stored trial is reused while its identity stands, so results must not change unless a version does.
BOOST_AUTO_TEST_CASE(results_change_only_with_their_version) {
  const Catalogue catalogue = standard_catalogue();
  std::string text =
      "rounds: 40\nruns: 1\nregret_error: 0.01\noracle: {effort: 0.05}\ninstances:\n  - {graph: "
      "'clustered:40,120', weights: 'linear:3,0.15', k: 3}\nlearners:\n";
  for (const LearnerEntry& entry : catalogue.learners) text += fmt::format("  - {}\n", entry.name);
  text += "  - {use: imlinucb, label: on node2vec, c: 1, features: node2vec:3}\n";
  for (const OracleEntry& entry : catalogue.oracles) {
    if (entry.name != "exact")
      text += fmt::format("  - {{use: cts, label: with {0}, oracle: {0}}}\n", entry.name);
  }
  const TempFolder folder;
  const Store store(folder.path());
  const Results results = store.results(run_study(parse_experiment(text, "golden", {}, catalogue), store));
  std::string found;
  for (const Player& player : results.manifest.instances[0].players) {
    found += fmt::format("{},{},{:.4f}\n", player.label, player.identity.substr(0, 8),
                         results.final_regrets(player)[0]);
  }
  BOOST_TEST(found == read_bytes(OIM_TEST_DATA "/golden.csv"),
             "If a regret changed, raise that learner's or oracle's version, or kResultsVersion. Then put "
             "this in golden.csv:\n"
                 << found);
}

BOOST_AUTO_TEST_SUITE_END()
