#include "study/gate.hpp"

#include "program.hpp"

using namespace oim;
using namespace oim::bench;
using namespace oim::test;

namespace {

// Ten rows of 20 runs whose regret varies by a tenth. The first row's is multiplied by `rise`.
GateSide simulated(std::uint64_t rng_seed, double rise) {
  Stream stream((Key(rng_seed)));
  GateSide side;
  for (int index = 0; index < 10; ++index) {
    GateRow& row = side.rows.emplace_back(
        GateRow{.instance = "i", .learner = std::to_string(index), .streams = std::to_string(rng_seed)});
    for (int run = 0; run < 20; ++run)
      row.measures["regret"].push_back((index == 0 ? rise : 1) * (100 + 10 * stream.normal()));
  }
  return side;
}

std::string benchmarks(const std::string& host, double time) {
  std::string runs;
  for (const double jitter : {0.0, 1.0, 2.0})
    runs += R"({"name": "coins", "run_type": "iteration", "time_unit": "ns", "real_time": )" +
            std::to_string(time + jitter) + "},";
  return R"({"context": {"host_name": ")" + host + R"(", "num_cpus": 2}, "benchmarks": [)" + runs +
         R"({"run_type": "aggregate"}]})";
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(gate, Workspace)

BOOST_AUTO_TEST_CASE(statistics_agree_with_worked_examples, *boost::unit_test::tolerance(1e-3)) {
  const std::vector<double> left{1, 2, 3, 6};
  const std::vector<double> right{0, 2, 1, 1};
  BOOST_TEST(mean_of(left).margin() == 3.182 * std::sqrt(14.0 / 12));
  BOOST_TEST(std::isnan(mean_of(std::vector{1.0}).margin()));
  BOOST_TEST(paired_difference(left, right).error == std::sqrt(14.0 / 12));
  BOOST_TEST(unpaired_difference(left, right).freedom == 3.84);
  BOOST_TEST(log_log_slope(left, std::vector<double>{3, 12, 27, 108}).value == 2.0);
  BOOST_TEST(holm_adjusted(std::vector{0.04, 0.01, 0.03}) == (std::vector{0.06, 0.03, 0.06}),
             boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(false_alarms_are_rare_and_a_fifth_more_regret_is_caught) {
  int alarms = 0;
  int caught = 0;
  for (std::uint64_t rerun = 0; rerun < 400; rerun += 2) {
    alarms += compare(simulated(rerun, 1), simulated(rerun + 1, 1), {}).passed() ? 0 : 1;
    caught += compare(simulated(rerun, 1), simulated(rerun + 1, 1.2), {}).passed() ? 0 : 1;
  }
  BOOST_TEST(alarms <= 4);
  BOOST_TEST(caught >= 190);
}

BOOST_AUTO_TEST_CASE(pairing_sees_a_small_rise_but_a_tiny_one_does_not_matter) {
  BOOST_TEST(!compare(simulated(1, 1), simulated(1, 1.06), {}).passed());
  BOOST_TEST(compare(simulated(1, 1), simulated(1, 1.04), {}).passed());
}

BOOST_AUTO_TEST_CASE(fewer_runs_or_rounds_than_the_baseline_do_not_pass) {
  GateSide base = simulated(1, 1);
  GateSide fresh = base;
  fresh.rows[0].measures["regret"].resize(3);
  BOOST_TEST(compare(fresh, base, {}).passed());
  BOOST_TEST(compare(base, fresh, {}).checks[0].verdict == "3 runs, but the baseline has 20");
  BOOST_TEST(!compare(base, fresh, {}).passed());
  fresh = base;
  base.rows[0].settings["rounds"] = "100";
  fresh.rows[0].settings["rounds"] = "99";
  BOOST_TEST(!compare(base, fresh, {}).passed());
}

BOOST_AUTO_TEST_CASE(the_baselines_orders_hold_though_the_new_study_has_none) {
  GateSide base = simulated(1, 2);
  base.orders = {{"0", "1"}};
  write_baseline(path("base"), base);
  BOOST_TEST(!compare(read_gate_side(path("base")), simulated(1, 2), {}).passed());
}

BOOST_AUTO_TEST_CASE(a_row_fails_from_the_rise_on_that_it_says_it_could_see) {
  const GateSide base = simulated(1, 1);
  const Check unchanged = compare(base, simulated(2, 1), {}).checks[0];
  for (const double share : {0.99, 1.01}) {
    GateSide fresh = simulated(2, 1);
    for (double& regret : fresh.rows[0].measures["regret"])
      regret += share * unchanged.least_seen - unchanged.change.value;
    BOOST_TEST(compare(base, fresh, {}).checks[0].failed == (share > 1));
  }
}

BOOST_AUTO_TEST_CASE(the_command_gates_regret_work_rows_and_orders) {
  write("s.yaml",
        "rounds: 300\nruns: 6\nregret_error: 0.01\noracle: {effort: 0.02}\ninstances: [{graph: "
        "'clustered:30,60', weights: 'uniform:0,0.3', k: 2}]\n"
        "learners: [clairvoyant, {use: epsilon-greedy, epsilon: 0.3}]\nexpect: [{lower: clairvoyant, higher: "
        "epsilon-greedy}]");
  const auto rerun = [&](const std::string& options) {
    succeed("oimbench run s.yaml --out new --shard 0/1 " + options);
  };
  rerun("");
  BOOST_TEST(
      contains(succeed("oimbench compare base new --accept && oimbench compare base new").out, "Could see"));
  BOOST_TEST(contains(fail("oimbench compare base new --accept --junit j.xml"), "excludes"));
  BOOST_TEST(
      contains(fail("oimbench compare base new --expect 'epsilon-greedy < clairvoyant'", 1), "not shown"));
  rerun("--set learners.epsilon-greedy.epsilon=0.9");
  BOOST_TEST(contains(fail("oimbench compare base new --junit j.xml", 1), "epsilon was 0.3 and is 0.9"));
  BOOST_TEST(contains(read("j.xml"), "<failure message=\"regression"));
  rerun("--set oracle.effort=0.1");
  BOOST_TEST(contains(fail("oimbench compare base new", 1), "FAILED: regression"));
  rerun("--set learners.epsilon-greedy.label=renamed --set expect.0.higher=renamed");
  BOOST_TEST(contains(fail("oimbench compare base new", 1), "FAILED: missing"));
}

BOOST_AUTO_TEST_CASE(a_baseline_never_stands_in_for_the_study_beside_it) {
  write_baseline(path("both"), simulated(1, 1));
  write("both/manifest.json", "{}");
  BOOST_TEST(contains(refusal([&] { read_gate_side(path("both")); }), "both a study and a baseline"));
}

BOOST_AUTO_TEST_CASE(wall_times_are_compared_on_one_machine_only) {
  write("base.json", benchmarks("here", 100));
  write("same.json", benchmarks("here", 104));
  write("slow.json", benchmarks("here", 130));
  write("away.json", benchmarks("there", 100));
  succeed("oimbench compare base.json same.json");
  fail("oimbench compare base.json slow.json", 1);
  BOOST_TEST(contains(fail("oimbench compare base.json away.json"), "different machines"));
}

BOOST_AUTO_TEST_SUITE_END()
