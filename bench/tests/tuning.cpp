#include "study/tuning.hpp"

#include "program.hpp"
#include "study/runner.hpp"

using namespace oim;
using namespace oim::bench;
using namespace oim::test;

namespace {

// The standard learners, and one that throws in round 3 if its `size` is above 1.
Catalogue with_a_fragile_learner() {
  class Fragile final : public Learner {
   public:
    explicit Fragile(double size) : size_(size) {}
    Seeds choose(const Turn& turn) override {
      if (turn.round == 3 && size_ > 1) throw std::runtime_error("too large");
      return {0};
    }
    void observe(const Cascade& /*cascade*/) override {}

   private:
    double size_;
  };
  Catalogue catalogue = standard_catalogue();
  catalogue.learners.push_back({.name = "fragile",
                                .parameters = {{"size", 2, "", Range{0.1, 10}}},
                                .make = [](const Problem&, const Arguments& given) {
                                  return std::make_unique<Fragile>(given.at("size"));
                                }});
  return catalogue;
}

const std::string kStar =
    "rounds: 50\nruns: 2\ntune: {budget: 6, runs: 1}\ninstances: [{name: s, graph: 'star:6', weights: "
    "'linear:2,0.3', k: 1}]\n";

}  // namespace

BOOST_FIXTURE_TEST_SUITE(tuning, Workspace)

BOOST_AUTO_TEST_CASE(tuning_writes_an_experiment_that_runs_and_flags_an_edge) {
  write("data/g.txt", "a b 0.9\na c 0.9\na d 0.9\nb a 0.1\n");
  write("data/t.yaml",
        "rounds: 300\nruns: 2\ntune: {budget: 6, runs: 2}\ninstances: [{graph: g.txt, k: 1}]\nlearners: "
        "[cucb, cts, random, {use: cucb, label: fixed, radius_scale: 2}]");
  succeed("oimbench tune data/t.yaml --out t");
  BOOST_TEST(std::ranges::count(read("t/tuning/candidates.csv"), '\n') == 1 + 2 * 6);
  BOOST_TEST(contains(read("t/tuned.yaml"), "at the edge of its range"));
  const Outcome outcome = succeed("oimbench run t/tuned.yaml --out t/tuning");
  BOOST_TEST(contains(outcome.error, " 0 reused"));  // tuning saw other streams
  BOOST_TEST(contains(outcome.out, "cts tuned"));
  BOOST_TEST(!outcome.out.contains("fixed tuned"));

  BOOST_TEST(contains(succeed("oimbench run t/tuned.yaml --out longer --set rounds=400").out, " 400 "));
  succeed("oimbench tune t/tuned.yaml --out again");
  BOOST_TEST(contains(succeed("oimbench run again/tuned.yaml --out again").out, "cts tuned 2"));
}

BOOST_AUTO_TEST_CASE(an_oracle_that_is_set_reaches_the_same_learners_after_tuning) {
  write("t.yaml",
        kStar + "oracle: exact\nlearners: [{use: cucb, oracle: celf}, cts, {use: lints, oracle: exact}]");
  succeed("oimbench tune t.yaml --out t && oimbench run t/tuned.yaml --out r --set oracle=imm --shard 0/1");
  std::string oracles;
  for (const Manifest manifest = Store(path("r")).manifest();
       const Player& player : manifest.instances[0].players)
    oracles += player.oracle + " ";
  BOOST_TEST(oracles == "celf celf imm imm exact exact ");
}

BOOST_AUTO_TEST_CASE(all_candidates_differ) {
  const Catalogue catalogue = standard_catalogue();
  const Experiment experiment =
      parse_experiment(kStar +
                           "learners: [imlinucb, imlinucb-tabular, cucb, epsilon-greedy, cts, lints, "
                           "bcucb-t, vac2-ucb, dilinucb, imfb]",
                       "study", {}, catalogue);
  for (const Search& search : tune(experiment, Store(path()))) {
    std::set<Arguments> distinct;
    for (const Candidate& candidate : search.candidates) distinct.insert(candidate.values);
    BOOST_TEST(distinct.size() == 6U, search.learner->label);
  }
}

BOOST_AUTO_TEST_CASE(a_learner_that_throws_is_named_and_stops_nothing_else) {
  const Catalogue catalogue = with_a_fragile_learner();
  const Experiment experiment =
      parse_experiment(kStar + "learners: [fragile, random]", "study", {}, catalogue);
  BOOST_CHECK_EXCEPTION(run_study(experiment, Store(path("r"))), std::runtime_error,
                        [](const std::runtime_error& error) {
                          return std::string(error.what())
                              .contains("learner 'fragile', instance 's', run 1, round 3: too large");
                        });
  BOOST_TEST(trials("r").size() == 2U);

  const Search search = tune(experiment, Store(path("t"))).at(0);
  for (const Candidate& candidate : search.candidates)
    BOOST_TEST(std::isnan(candidate.regret) == (candidate.values.at("size") > 1));
  BOOST_TEST(search.winner()->values.at("size") <= 1);
}

BOOST_AUTO_TEST_SUITE_END()
