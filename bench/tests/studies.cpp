#include <chrono>
#include <pugixml.hpp>
#include <thread>

#include "program.hpp"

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

BOOST_AUTO_TEST_CASE(labels_stay_text_everywhere) {
  write("odd.yaml", R"(name: "../<script>alert(1)</script>"
rounds: 20
runs: 2
instances: [{name: "../../a/b `touch hacked` \"q\" @x &#x3c; $_%", graph: "star:4", weights: wc, k: 1}]
learners:
  - {use: cucb, label: "=1+1 it's <script>\\"}
  - {use: imlinucb-tabular, label: "学习 Ünï\nEND\nsystem 'touch hacked'", c: [1, 2]}
)");
  succeed("oimbench run odd.yaml --out r && oimbench compare r r --markdown r/gate.md --junit r/gate.xml");
  BOOST_TEST(!read("r/report.html").contains("<script"));
  BOOST_TEST(contains(read("r/report.html"), "学习 Ünï"));
  BOOST_TEST(contains(read("r/summary.csv"),
                      R"("../../a/b `touch hacked` ""q"" @x &#x3c; $_%",'=1+1 it's <script>\,)"));
  BOOST_TEST(contains(read("r/summary.tex"), R"(\&\#x3c; \$\_\%)"));
  BOOST_TEST(contains(read("r/gate.md"), R"(\<script\>)"));
  BOOST_TEST(pugi::xml_document().load_file(path("r/gate.xml").c_str()));
  std::string drawn;
  for (const auto& entry : fs::recursive_directory_iterator(path())) {
    BOOST_TEST(entry.path().filename().string().find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") ==
                   std::string::npos,
               entry.path());
    BOOST_TEST(entry.path().filename() != "hacked");
    if (entry.path().extension() != ".svg") continue;
    pugi::xml_document svg;
    BOOST_TEST(svg.load_file(entry.path().c_str()), entry.path());
    BOOST_TEST(svg.select_nodes("//script").empty());
    for (const pugi::xpath_node& text : svg.select_nodes("//text//text()")) drawn += text.node().value();
  }
  for (const char* part : {"`touch hacked` \"q\" @x &", "#x3c; $_%", "=1+1 it's <script>\\",
                           "学习 Ünï END system 'touch hacked'"})
    BOOST_TEST(contains(drawn, part));
}

BOOST_AUTO_TEST_CASE(the_bound_says_whether_it_is_a_guarantee) {
  write("b.yaml",
        "rounds: 10000\nruns: 2\ninstances: [{name: s, graph: 'star:8', weights: 'constant:0.8', k: 1}]\n"
        "learners: [imlinucb-tabular, {use: imlinucb-tabular, label: narrow, c: 1}, {use: imlinucb, "
        "features: constant}]");
  succeed("oimbench run b.yaml --out r");
  for (const char* part :
       {",tabular,vacuous,70000", ",tabular,not a guarantee,70000", ",linear,vacuous,70000"})
    BOOST_TEST(contains(read("r/regret.csv"), part));
  for (const char* part : {"c is below the theorem", "vacuous up to a horizon of"})
    BOOST_TEST(contains(read("r/report.html"), part));
}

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
}

BOOST_AUTO_TEST_SUITE_END()
