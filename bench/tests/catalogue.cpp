// The contract that every entry of the catalogue keeps.
#include "oimbench/catalogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

#include "deaf.hpp"
#include "oim/baselines/baselines.hpp"
#include "oim/online/trial.hpp"
#include "oim/oracle/exact.hpp"
#include "study/files.hpp"
#include "study/gate.hpp"
#include "study/machine.hpp"
#include "study/runner.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::bench;
using namespace oim::test;

namespace {

// Changes up to three arcs of nearly certain chains a round. That reaches the limits of the warm oracle
// that no learner does.
class Tinkerer final : public CountingLearner {
 public:
  using CountingLearner::CountingLearner;

  void estimate(const Turn& turn, std::span<double> weights) override {
    Stream stream(turn.key);
    if (turn.round == 1) std::ranges::generate(weights, [&] { return stream.below(4) == 0 ? 0.1 : 0.95; });
    const double weight = stream.below(3) == 0 ? stream.uniform() : 0.95;
    std::ranges::fill(weights.subspan(stream.below(weights.size())) | std::views::take(1 + stream.below(3)),
                      weight);
  }
};

Catalogue with_tinkerer(Catalogue catalogue) {
  catalogue.learners.push_back(
      {.name = "tinkerer",
       .make = [](const Problem& problem,
                  const Arguments&) { return std::make_unique<Tinkerer>(problem.graph); },
       .version = 1,
       .control = true});
  return catalogue;
}

Results results_of(const Experiment& experiment) {
  const TempFolder folder;
  const Store store(folder.path());
  return store.results(run_study(experiment, store));
}

Experiment golden_experiment(const Catalogue& catalogue) {
  std::vector<std::string> by_oracle{
      "{use: imlinucb, label: on node2vec, c: 1, features: 'node2vec:3,0.5,2'}"};
  for (const OracleEntry& entry : catalogue.oracles) {
    if (entry.name != "exact")
      by_oracle.push_back(fmt::format("{{use: cts, label: with {0}, oracle: {0}}}", entry.name));
  }
  const std::vector additions{
      fmt::format("instances.learners.learners=[{}]",
                  fmt::join(catalogue.learners | std::views::transform(&LearnerEntry::name), ", ")),
      fmt::format("instances.oracles.learners=[{}]", fmt::join(by_oracle, ", "))};
  return read_experiment(OIM_TEST_DATA "/golden.yaml", additions, catalogue);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(catalogue)

// The harness itself throws unless a learner picks K distinct seeds.
BOOST_AUTO_TEST_CASE(every_learner_is_repeatable_and_beats_random_on_an_easy_instance) {
  const Graph graph = generate_graph("star:6");
  const DrawnWeights truth = draw_weights(graph, "linear:2,0.2");
  const Problem problem{graph, &truth.linear.value().features, 2, 20'000, truth.linear.value().norm_bound()};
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
  const Catalogue catalogue = with_tinkerer(standard_catalogue());
  const Results results = results_of(golden_experiment(catalogue));
  std::string found;
  for (const Contest& contest : results.manifest.instances) {
    for (const Player& player : contest.players) {
      const TrialResult& trial = results.trials.at(player.identity)[0];
      found += fmt::format("{},{},{},{:.4f},{}\n", contest.name, player.label, player.identity.substr(0, 8),
                           trial.regret.back(), trial.oracle_work);
    }
  }
  BOOST_TEST(found == read_bytes(OIM_TEST_DATA "/golden.csv"),
             "If a regret or the work changed, raise that learner's or oracle's version, or kResultsVersion. "
             "Then put "
             "this in golden.csv:\n"
                 << found);
}

BOOST_AUTO_TEST_CASE(each_learner_has_learnt_within_the_golden_horizon) {
  const auto first_instance = [](const Catalogue& catalogue) {
    Experiment experiment = golden_experiment(catalogue);
    experiment.instances.resize(1);
    return results_of(experiment);
  };
  const Results hearing = first_instance(with_tinkerer(standard_catalogue()));
  const Results deaf = first_instance(with_tinkerer(deaf_catalogue()));
  for (const Player& player : hearing.manifest.instances[0].players) {
    if (!player.control)
      BOOST_TEST(hearing.final_regrets(player)[0] < 0.8 * deaf.final_regrets(player)[0], player.label);
  }
}

BOOST_AUTO_TEST_CASE(each_row_of_the_gate_fails_if_its_learner_ignores_its_feedback) {
  const Catalogue catalogue = deaf_catalogue();
  const Results results = results_of(shipped_experiment("gate", {}, catalogue));
  for (const Check& check :
       compare(read_gate_side(OIM_TEST_DATA "/../../../results/baseline"), gate_side(results), {}).checks) {
    if (check.measure == "regret") BOOST_TEST(check.failed, check.instance << ", " << check.subject);
  }
  auto players = results.manifest.instances | std::views::transform(&Contest::players) | std::views::join;
  for (const LearnerEntry& entry : catalogue.learners)
    BOOST_TEST((entry.control || std::ranges::contains(players, entry.name, &Player::learner)), entry.name);
}

BOOST_AUTO_TEST_CASE(a_program_that_cannot_read_itself_has_no_identity) {
  BOOST_TEST(program_digest() != digest_of_program(OIM_PROGRAM));
  BOOST_CHECK_THROW(digest_of_program(OIM_PROGRAM ".absent"), InputError);
}

BOOST_AUTO_TEST_SUITE_END()
