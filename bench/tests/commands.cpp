#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "oim/core/text.hpp"
#include "program.hpp"

using namespace oim::test;
using nlohmann::json;

BOOST_FIXTURE_TEST_SUITE(commands, Workspace)

BOOST_AUTO_TEST_CASE(graph_seeds_and_spread_speak_the_files_own_names) {
  write("g.csv", "from,to,p\n\"Doe, J\",Åsa,0.5\n\"Doe, J\",7,0.5\n7,7,1\n\"Doe, J\",7,0.5\n");
  const json graph = json::parse(succeed("oimbench graph g.csv --json").out);
  BOOST_TEST((graph["nodes"] == 3 && graph["arcs"] == 2 && graph["self_loops"] == 1 && graph["repeats"] == 1),
             graph);
  const json seeds = json::parse(succeed("oimbench seeds g.csv -k 1 --json").out);
  BOOST_TEST(
      (seeds["seeds"] == json{"Doe, J"} && seeds["spread"] == 2 && seeds["oracle_seconds"].is_number()),
      seeds);
  const json spread = json::parse(succeed("oimbench spread g.csv --nodes '\"Doe, J\",Åsa' --json").out);
  BOOST_TEST((spread["spread"] == 2.5 && spread["standard_error"] == 0), spread);
}

BOOST_AUTO_TEST_CASE(every_awkward_file_is_read_rightly_or_refused_for_its_cause) {
  const std::string table = oim::read_text(OIM_TEST_DATA "/files/expected.csv");
  std::vector<std::string_view> lines = oim::split(oim::trim(table), '\n');
  BOOST_TEST(lines.size() == 27U);
  for (const std::string_view line : std::span(lines).subspan(1)) {
    const auto row = oim::split(line, ',');
    const Outcome outcome =
        run(fmt::format("oimbench graph '" OIM_TEST_DATA "/files/{}' {} --json", row[0], row[1]));
    if (outcome.status != 0) {
      BOOST_TEST((outcome.status == 2 && !row[4].empty() && outcome.error.contains(row[4])), outcome.error);
    } else {
      const json graph = json::parse(outcome.out);
      BOOST_TEST((graph["nodes"].dump() == row[2] && graph["arcs"].dump() == row[3]), line);
    }
  }
}

BOOST_AUTO_TEST_CASE(nodes_are_found_by_igraphs_names_and_by_any_spelling) {
  for (const char* file : {"igraph.gml", "igraph.graphml"})
    BOOST_TEST(contains(
        succeed(
            fmt::format("oimbench spread '" OIM_TEST_DATA "/files/{}' --nodes ann,bob,cy,Zoe\u0308", file))
            .out,
        " 4\n"));
  write("cases.txt", "Ann ann 0.5\n");
  BOOST_TEST(contains(succeed("oimbench graph cases.txt").error, "letter case, such as 'Ann' and 'ann'"));
}

BOOST_AUTO_TEST_CASE(seeds_gives_gains_that_add_up_and_the_precision_that_is_asked_for) {
  for (const double error : {0.02, 0.0005}) {
    const json seeds = json::parse(
        succeed("oimbench seeds grid:100 --weights constant:0.4 -k 3 --json --error " + std::to_string(error))
            .out);
    const auto gains = seeds["gains"].get<std::vector<double>>();
    const double spread = seeds["spread"];
    BOOST_TEST_REQUIRE(gains.size() == 3U);
    BOOST_TEST(std::abs(gains[0] + gains[1] + gains[2] - spread) < 1e-9);
    BOOST_TEST(seeds["standard_error"].get<double>() <= error * spread);
    BOOST_TEST(seeds["standard_error"].get<double>() > error * spread / 10);
  }
}

BOOST_AUTO_TEST_CASE(bound_gives_the_stars_closed_form) {
  const json bound =
      json::parse(succeed("oimbench bound star:8 --weights constant:0.8 -k 1 --rounds 10000 --json").out);
  BOOST_TEST(bound["c_star_high"].get<double>() == std::sqrt(53.8), boost::test_tools::tolerance(1e-12));
  BOOST_TEST(
      (bound["c_star_low"] == bound["c_star_high"] && bound["e_star"] == 14 && bound["vacuous"] == true),
      bound);
}

BOOST_AUTO_TEST_CASE(bad_input_exits_2_and_says_why) {
  write("links.txt", "a b\nb c\n");
  write("counts.txt", "a b 3\nb a 1\n");
  for (const auto& [command, message] :
       {std::pair("seeds links.txt --weights wc -k 1", "--directed or --undirected"),
        {"seeds counts.txt -k 1", "whole numbers"},
        {"seeds counts.txt --weights file -k 1", "counts.txt:1:"},
        {"seeds star:4 -k 1", "--weights"},
        {"seeds star:4 --weights wc -k 5", "4 nodes"},
        {"seeds star:4 --weights wc -k -1", "whole number"},
        {"seeds star:4 --weights wc -k 1 --effort 0", "--effort"},
        {"seeds star:4 --weights wc -k 1 --oracle tim", "'tim+'"},
        {"seeds star:4 --weights wc -k 1 --oracle degree-discount --effort 5", "has no effort"},
        {"seeds star:4 --weights wc -k 1 --directed", "is undirected"},
        {"graph star:4 --first-row header", "no first row"},
        {"graph congress --probability-column p", "no columns"},
        {"run bound --shard 0/2 --json", "excludes"},
        {"fit", "'fit'. The choices"},
        {"run bound --set model=lt", "'model'. The choices"},
        {"spread star:4 --weights wc --nodes 1,9", "no node '9'"},
        {"graph absent.txt", "no file"},
        {"run absent.yaml", "no such file"},
        {"run bound --shard 2/2", "I/N"},
        {"report .", "no manifest.json"},
        {"reproduce figure-3", "Did you mean"},
        {"sedes", "'seeds'"},
        {"", "name a command"}}) {
    BOOST_TEST(contains(fail(std::string("oimbench ") + command), message));
  }
  BOOST_TEST(!std::filesystem::exists(path("results")));
}

BOOST_AUTO_TEST_CASE(audit_exits_1_on_a_violation) {
  succeed("oimbench audit --runs 4 --rounds 50");
  BOOST_TEST(contains(fail("oimbench audit --runs 4 --rounds 50 --claim-scale 0.5", 1), "VIOLATED"));
}

BOOST_AUTO_TEST_CASE(list_walks_the_catalogue) {
  const json list = json::parse(succeed("oimbench list --json").out);
  BOOST_TEST((list["learners"][0]["name"] == "imlinucb" && list["oracles"][0]["name"] == "auto"));
}

BOOST_AUTO_TEST_CASE(reproduce_sets_figure_2a_beside_the_published_points) {
  const std::string findings = succeed("oimbench reproduce figure-2a --set runs=2 --out r").out;
  BOOST_TEST(contains(findings, "Does not reproduce with the theorem's settings"));
  BOOST_TEST(contains(read("r/figure-2a.csv"), "ray,0.7,32,21405,"));
  BOOST_TEST(contains(read("r/report.html"), "data:image/svg+xml"));
}

BOOST_AUTO_TEST_SUITE_END()
