#include <chrono>
#include <nlohmann/json.hpp>
#include <thread>

#include "program.hpp"
#include "study/statistics.hpp"
#include "study/store.hpp"

using namespace oim;
using namespace oim::test;
namespace fs = std::filesystem;

namespace {

struct Study : Workspace {
  Study() {
    write("s.yaml",
          "rounds: 60\nruns: 3\nregret_error: 0.01\noracle: {effort: 0.05}\n"
          "instances: [{name: web, graph: 'clustered:40,120', weights: 'linear:3,0.15', k: 2}]\nlearners: "
          "[cucb, imlinucb, clairvoyant]\n");
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(studies, Study)

BOOST_AUTO_TEST_CASE(threads_shards_and_shared_folders_give_the_same_bytes) {
  succeed("oimbench run s.yaml --out plain --threads 1");
  BOOST_TEST(
      read("plain/summary.csv").starts_with("instance,learner,runs,rounds,regret,regret_low,regret_high,"));
  succeed("oimbench run s.yaml --out threaded --threads 2");
  BOOST_TEST(tables("threaded") == tables("plain"));

  succeed("oimbench run s.yaml --out sharded --shard 2/3 && oimbench run s.yaml --out sharded --shard 0/3");
  BOOST_TEST(contains(fail("oimbench report sharded", 1), "instance 'web', learner 'cucb', run 1: missing"));
  BOOST_TEST(!fs::exists(path("sharded/summary.csv")));
  succeed("oimbench run s.yaml --out sharded --shard 1/3 && oimbench report sharded");
  BOOST_TEST(tables("sharded") == tables("plain"));

  const Process other(*this, "oimbench run s.yaml --out shared");
  succeed("oimbench run s.yaml --out shared");
  BOOST_TEST(other.wait().status == 0);
  BOOST_TEST(tables("shared") == tables("plain"));
}

BOOST_AUTO_TEST_CASE(a_study_killed_fifty_times_gives_the_same_bytes) {
  const std::string command = "exec oimbench run s.yaml --set runs=150 --set rounds=20 --threads 1 --out ";
  succeed(command + "plain");
  Stream stream(Key(1));
  int kills = 0;
  for (int attempt = 0; attempt < 50; ++attempt) {
    const std::size_t wanted = trials("killed").size() + stream.below(3);
    const Process process(*this, command + "killed");
    while (trials("killed").size() < std::min<std::size_t>(wanted, 450)) std::this_thread::yield();
    std::this_thread::sleep_for(std::chrono::microseconds(stream.below(attempt < 5 ? 30'000 : 1000)));
    process.signal(SIGKILL);
    kills += process.wait().status == -SIGKILL ? 1 : 0;
  }
  BOOST_TEST(kills == 50);
  succeed(command + "killed");
  BOOST_TEST(tables("killed") == tables("plain"));
}

BOOST_AUTO_TEST_CASE(ctrl_c_stops_in_the_middle_of_a_trial) {
  const Process process(*this, "exec oimbench run s.yaml --set rounds=1000000000 --out long");
  while (!fs::exists(path("long/manifest.json"))) std::this_thread::yield();
  process.signal(SIGINT);
  const Outcome outcome = process.wait();
  BOOST_TEST(outcome.status == -SIGINT);
  BOOST_TEST(contains(outcome.error, "resumes"));
}

BOOST_AUTO_TEST_CASE(an_interrupted_study_leaves_a_finished_folder_as_it_was) {
  succeed("oimbench run s.yaml --out r");
  const std::string before = tables("r") + read("r/manifest.json");
  const Process process(*this, "exec oimbench run s.yaml --set rounds=61 --set runs=100000 --out r");
  while (trials("r").size() < 12) std::this_thread::yield();
  process.signal(SIGKILL);
  process.wait();
  BOOST_TEST(tables("r") + read("r/manifest.json") == before);
  succeed("oimbench report r");
  BOOST_TEST(tables("r") + read("r/manifest.json") == before);

  succeed("oimbench run s.yaml --set rounds=62 --out r --shard 0/2");
  BOOST_TEST(contains(fail("oimbench report r", 1), "rounds=62"));
  BOOST_TEST(tables("r") + read("r/manifest.json") == before);
  succeed("oimbench run s.yaml --set rounds=62 --out r --shard 1/2 && oimbench report r");
  BOOST_TEST(contains(read("r/summary.csv"), "web,cucb,3,62,"));
  BOOST_TEST(contains(read("r/manifest.json"), "rounds=62"));
}

BOOST_AUTO_TEST_CASE(two_studies_at_once_leave_one_whole) {
  const Process slow(*this, "oimbench run s.yaml --set rounds=3000 --out r");
  while (!fs::exists(path("r/manifest.json"))) std::this_thread::yield();
  succeed("oimbench run s.yaml --set rounds=7 --out r");
  BOOST_TEST(slow.wait().status == 0);
  const std::string left = tables("r");
  succeed("oimbench report r");
  BOOST_TEST(tables("r") == left);
}

BOOST_AUTO_TEST_CASE(trials_of_an_older_version_are_redone_and_each_keeps_its_origin) {
  fs::copy(OIM_TEST_DATA "/format-1", path("old"), fs::copy_options::recursive);
  const nlohmann::json manifest = nlohmann::json::parse(read("old/manifest.json"));
  succeed("oimbench report old");
  BOOST_TEST(contains(read("old/report.html"), "not recorded"));
  write("old.yaml", manifest["experiment"].get<std::string>());
  BOOST_TEST(contains(succeed("oimbench run old.yaml --out old").error, " 0 reused"));

  const bench::Store store(path("old"));
  bench::Manifest both = store.manifest();
  for (const auto& player : manifest["instances"][0]["players"])
    both.instances[0].players.push_back({.identity = player["identity"]});
  const auto origins = store.results(both).origins;
  BOOST_TEST(origins.size() == 2U);
  BOOST_TEST(origins.contains({both.commit, both.compiler, both.cpu}));
}

BOOST_AUTO_TEST_CASE(the_page_names_the_program_that_ran_the_study) {
  succeed("ln -s \"$(command -v oimbench)\" mine && ./mine run s.yaml --out r");
  BOOST_TEST(contains(read("r/report.html"), "<pre>./mine run s.yaml</pre>"));
}

BOOST_AUTO_TEST_CASE(regret_error_holds_where_the_reference_has_no_variance) {
  write("steady.yaml", "rounds: 1000\nruns: 40\nlearners: [max-degree]\ninstances: [{graph: '" OIM_TEST_DATA
                       "/steady-reference.txt', direction: directed, k: 1}]");
  succeed("oimbench run steady.yaml --out r --shard 0/1");
  const bench::Store store(path("r"));
  const bench::Results results = store.results(store.manifest());
  const bench::Contest& contest = results.manifest.instances[0];
  BOOST_TEST(!contest.reference.exact_regret);
  BOOST_TEST(bench::mean_of(results.final_regrets(contest.players[0])).error * std::sqrt(40) < 1.2 * 25.5);
}

BOOST_AUTO_TEST_CASE(only_missing_trials_are_run_and_none_is_destroyed) {
  const auto resume = [&](const std::string& options) {
    return succeed("oimbench run s.yaml --out r --shard 0/1 " + options).error;
  };
  BOOST_TEST(contains(resume(""), "9 trials to run, 0 reused"));
  BOOST_TEST(contains(
      resume("--set runs=4 --set 'learners=[random, cucb, imlinucb]' --set instances.0.name=renamed"),
      "6 trials to run, 6 reused"));
  BOOST_TEST(contains(resume("--set learners.cucb.radius_scale=0.5"), "3 trials to run, 6 reused"));
  for (const char* change :
       {"rng_seed=2", "instance_seed=2", "rounds=61", "oracle.effort=0.06", "regret_error=0.001"}) {
    BOOST_TEST(contains(resume(std::string("--set ") + change), "9 trials to run, 0 reused"));
  }
  BOOST_TEST(contains(resume(""), "0 trials to run, 9 reused"));
  BOOST_TEST(contains(resume("--fresh"), "9 trials to run, 0 reused"));
}

BOOST_AUTO_TEST_CASE(damaged_trials_are_noticed_and_redone) {
  succeed("oimbench run s.yaml --out r");
  const std::string before = tables("r");
  const auto files = trials("r");
  std::string altered = read(files[0]);
  char& digit = altered[altered.find_first_of("0123456789", altered.find("\"regret\":["))];
  digit = digit == '1' ? '2' : '1';
  write(files[0], altered);
  write(files[1], read(files[1]).substr(0, 100));
  write(files[2], read(files[3]));
  BOOST_TEST(contains(fail("oimbench report r", 1), "lacks 3 of its trials"));
  BOOST_TEST(contains(succeed("oimbench run s.yaml --out r").error, "3 damaged and redone"));
  BOOST_TEST(tables("r") == before);
}

BOOST_AUTO_TEST_CASE(a_failed_write_is_an_error_and_harms_nothing) {
  succeed("oimbench run s.yaml --out r");
  const std::string before = tables("r") + read("r/manifest.json");
  BOOST_TEST(
      contains(fail("ulimit -f 1; oimbench run s.yaml --out r --fresh --set runs=5", 3), "cannot write"));
  BOOST_TEST(tables("r") + read("r/manifest.json") == before);
  BOOST_TEST(contains(succeed("oimbench run s.yaml --out r").error, "9 reused"));
}

BOOST_AUTO_TEST_CASE(files_that_are_not_results_are_never_overwritten) {
  write("mine/summary.csv", "precious");
  BOOST_TEST(contains(fail("oimbench run s.yaml --out mine"), "would be overwritten"));
  BOOST_TEST(read("mine/summary.csv") == "precious");
  write("later/manifest.json", R"({"format_version": 99})");
  BOOST_TEST(contains(fail("oimbench run s.yaml --out later"), "later format"));
}

BOOST_AUTO_TEST_CASE(a_folder_of_format_1_still_opens_whole) {
  fs::copy(OIM_TEST_DATA "/format-1", path("old"), fs::copy_options::recursive);
  const std::string stored = tables("old");
  succeed("rm old/*.csv && oimbench report old");
  BOOST_TEST(contains(stored, "imlinucb-tabular"));
  BOOST_TEST(tables("old") == stored);
}

BOOST_AUTO_TEST_CASE(the_reference_set_and_the_features_outlast_the_horizon) {
  write("a.yaml", R"(runs: 1
instances: [{graph: "clustered:60,200", weights: wc, features: "node2vec:3", k: 3}]
learners: [imlinucb]
)");
  const auto stored = [&] {
    std::map<fs::path, fs::file_time_type> files;
    for (const auto& entry : fs::directory_iterator(path("r/instances")))
      files[entry] = entry.last_write_time();
    return files;
  };
  succeed("oimbench run a.yaml --set rounds=5 --out r");
  const auto before = stored();
  BOOST_TEST(before.size() == 3U);  // with C*
  succeed(
      "oimbench run a.yaml --set rounds=900 --out r && oimbench run a.yaml --set rounds=900 --out afresh");
  BOOST_TEST((stored() == before));
  BOOST_TEST(tables("r") == tables("afresh"));
}

BOOST_AUTO_TEST_SUITE_END()
