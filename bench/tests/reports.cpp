#include <pugixml.hpp>
#include <ranges>
#include <regex>

#include "program.hpp"
#include "report/figure.hpp"
#include "report/latex.hpp"
#include "report/study_tables.hpp"

using namespace oim;
using namespace oim::bench;
using namespace oim::test;
namespace fs = std::filesystem;

namespace {

std::vector<std::string> matches(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(reports, Workspace)

BOOST_AUTO_TEST_CASE(labels_stay_text_everywhere) {
  write("odd.yaml", R"(name: "../<script>alert(1)</script>"
rounds: 20
runs: 2
instances: [{name: "../../a/b `touch hacked` \"q\" @x &#x3c; $_%", graph: "star:4", weights: wc, k: 1}]
learners:
  - {use: cucb, label: "=1+1 it's <script>\\"}
  - {use: imlinucb-tabular, label: "学习 Ünï\nEND\nsystem 'touch hacked'", c: [1, 2]}
  - {use: cts, label: 'cts "1" \2 &3 @4'}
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
                           "cts \"1\" \\2 &", "3 @4", "学习 Ünï END system 'touch hacked'"})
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

BOOST_AUTO_TEST_CASE(latex_gets_only_what_pdflatex_can_set) {
  BOOST_TEST(escape_latex("ε-greedy σ²") == R"($\varepsilon$-greedy $\sigma$${}^2$)");
  BOOST_TEST(escape_latex("Zoe\u0308 1 ± 2") == "Zoë 1 ± 2");
  BOOST_TEST(escape_latex("学") == R"({\ifdefined\Umathchar 学\else[U+5B66]\fi})");
}

BOOST_AUTO_TEST_CASE(a_band_lies_inside_its_axis_or_is_left_out) {
  const Series series{"a", Series::Kind::kJoined, 0, {{1, 10, -90, 110}, {2, 20, 15, 25}, {3, 30, 1, 900}}};
  const std::vector<Figure> figures{{"plain", "", {{.series = {series}}}},
                                    {"log", "", {{.log_y = true, .series = {series}}}}};
  draw_figures(figures, path());
  for (const auto& [name, least] : {std::pair("plain.gp", -90.0), {"log.gp", 1.0}}) {
    BOOST_TEST(std::stod(matches(read(name), R"(yrange \[(\S+):)").at(0)) <= least);
    BOOST_TEST(std::stod(matches(read(name), R"(yrange \[\S+:([^\]]+))").at(0)) >= 900);
  }
  BOOST_TEST(contains(read("plain.gp"), "END\n1 -90 110\n2 15 25\n3 1 900\nEND"));
  BOOST_TEST(contains(read("log.gp"), "END\n2 15 25\n3 1 900\nEND"));
  BOOST_TEST((!has_undrawn_band(figures[0]) && has_undrawn_band(figures[1])));
}

BOOST_AUTO_TEST_CASE(a_learner_keeps_its_style_and_any_swept_argument_gets_a_figure) {
  write("s.yaml", R"(rounds: 30
runs: 2
learners: [random, {use: cucb, radius_scale: [1, 2, 3, 4]}]
instances:
  - {name: a, graph: "star:5", weights: ["uniform:0,0.2", "uniform:0,0.9"], k: 1, learners: [cts, max-degree]}
  - {name: b, graph: "line:6", weights: wc, k: 1, learners: [epsilon-greedy, max-degree, imfb, bcucb-t, clairvoyant]}
)");
  succeed("oimbench run s.yaml --out r");
  BOOST_TEST(contains(read("r/exponents.csv"), "weights (uniform:0,X)"));
  std::set<std::pair<std::string, std::string>> looks;
  for (const auto& entry : fs::directory_iterator(path("r/figures"))) {
    if (entry.path().extension() != ".gp") continue;
    const std::string script = read(entry.path());
    looks.insert_range(std::views::zip(matches(script, "linespoints .* title \"(.*)\""),
                                       matches(script, "linespoints (.*) lw")));
  }
  BOOST_TEST(looks.size() == 12U);  // with the line of the sweep of cucb
  BOOST_TEST(std::set(std::from_range, looks | std::views::keys).size() == 12U);
  BOOST_TEST(std::set(std::from_range, looks | std::views::values).size() == 12U);
}

BOOST_AUTO_TEST_CASE(standings_are_ratios_above_the_floor_to_the_best_other_learner) {
  Results results;
  const auto add = [&](double first, double second, double floor) {
    Contest& contest =
        results.manifest.instances.emplace_back(Contest{.rounds = 100, .reference = {.spread = 10}});
    for (const auto& [label, regret] :
         {std::pair("a", first), {"b", second}, {"clairvoyant", floor}, {"random", 0.0}}) {
      const std::string identity = std::to_string(results.trials.size());
      contest.players.push_back(
          {.label = label, .learner = label, .control = std::string(label).size() > 1, .identity = identity});
      results.trials[identity] = {{.regret = {regret}}};
    }
  };
  add(20, 50, 10);  // 10 against 40
  add(14, 4, 5);    // 9 against the least excess, which is 1
  BOOST_TEST(standings_table(results).csv() ==
             "learner,instances,mean_ratio,worst_ratio\nb,2,0.6666666667,4\na,2,1.5,9\n");
}

BOOST_AUTO_TEST_SUITE_END()
