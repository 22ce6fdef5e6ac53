#include <fmt/format.h>
#include <zlib.h>

#include "oim/features/feature_file.hpp"
#include "oim/graph/reader.hpp"
#include "support/support.hpp"

using namespace oim;
using namespace oim::test;

namespace {

std::string arcs_of(const GraphFile& file) {
  std::string text;
  for (ArcId arc = 0; arc < file.graph.arc_count(); ++arc) {
    text +=
        fmt::format("{}>{}{} ", file.graph.name(file.graph.tail(arc)), file.graph.name(file.graph.head(arc)),
                    file.weights ? fmt::format(":{}", (*file.weights)[arc]) : "");
  }
  return text;
}

std::string read(std::string_view bytes, const ReadOptions& options = {}) {
  const TempFolder folder;
  return arcs_of(read_graph(folder.write("graph", bytes), options));
}

std::string refused(std::string_view bytes, const ReadOptions& options = {}) {
  return refusal([&] { read(bytes, options); });
}

std::string gzipped(std::string_view text) {
  const TempFolder folder;
  gzFile file = gzopen(folder.path("packed").c_str(), "wb");
  gzwrite(file, text.data(), static_cast<unsigned>(text.size()));
  gzclose(file);
  return folder.read("packed");
}

std::vector<float> features_in(std::string_view text) {
  const GraphFile file = parse_graph("1 2\n2 1\n2 3\n", "graph");
  const FeatureFile read = parse_features(text, "vectors", file.graph);
  std::vector<float> values;
  for (ArcId arc = 0; arc < 3; ++arc) {
    for (std::size_t i = 0; i < read.features.dimension(); ++i) values.push_back(read.features.at(arc, i));
  }
  return values;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(readers)

BOOST_AUTO_TEST_CASE(every_way_to_save_a_graph_gives_the_same_arcs) {
  for (
      const std::string_view text :
      {"1 2 0.5\n2 3 0.25\n", "2\t3\t0.25\r\n1\t2\t0.5", "1,2,0.5\r2,3,0.25\r",
       "\xEF\xBB\xBFSource;Target;Weight\n1;2;0,5\n;;\n2;3;0,25\n",
       "My network\n\np,TO,From\n0.5,2,1\n0.25,3,2\n", "# comment\n\n1 2 0.5\n\n2 3 0.25\n",
       "3 2\n1 2 0.5\n2 3 0.25\n", ",from,,to,p\n,1,,2,0.5\n,2,,3,0.25\n",
       "\"1\",\"2\",\"0,5\"\n\"2\",\"3\",\"0,25\"\n",
       "1 2 {'weight': 0.5, 'kind': 'a b'}\n2 3 {'kind': 'c', 'weight': 0.25}\n",
       "%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 0.5\n2 3 0.25\n",
       R"(graph [ directed 1 node [ id 1 ] node [ id 2 ] node [ id 3 ]
              edge [ source 1 target 2 weight 0.5 ] edge [ source 2 target 3 weight 0.25 ] ])",
       R"(<graphml><key id="w" for="edge" attr.name="probability"/><graph edgedefault="directed"><node id="1"/><node id="2"/><node id="3"/>
              <edge source="1" target="2"><data key="w">0.5</data></edge><edge source="2" target="3"><data key="w">0.25</data></edge></graph></graphml>)"}) {
    BOOST_TEST(read(text) == "1>2:0.5 2>3:0.25 ", text);
    BOOST_TEST(read(gzipped(text)) == "1>2:0.5 2>3:0.25 ", text);
  }
}

BOOST_AUTO_TEST_CASE(a_tim_folder_is_read) {
  const TempFolder folder;
  folder.write("attribute.txt", "n=3\nm=2\n");
  folder.write("graph_ic.inf", "0 1 0.5\n1 2 1\n");
  BOOST_TEST(arcs_of(read_graph(folder.path())) == "0>1:0.5 1>2:1 ");
}

BOOST_AUTO_TEST_CASE(names_come_back_as_written) {
  BOOST_TEST(read("source,target\nC#,\"Zoë, Jr\"\n007,7\n") == "007>7 C#>Zoë, Jr ");
  BOOST_TEST(parse_graph("5 1000000\n1000000 5\n", "gaps").graph.node_count() == 2U);
}

BOOST_AUTO_TEST_CASE(loops_and_repeats_are_counted) {
  const GraphFile file = parse_graph("a b\na a\na b\nb a\n", "graph");
  BOOST_TEST(arcs_of(file) == "a>b b>a ");
  BOOST_TEST(file.self_loops == 1U);
  BOOST_TEST(file.repeats == 1U);
}

BOOST_AUTO_TEST_CASE(direction_is_declared_given_or_in_doubt) {
  BOOST_TEST(read("% sym unweighted\n1 2\n") == "1>2 2>1 ");
  BOOST_TEST(read("%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1\n") == "1>2 2>1 ");
  BOOST_TEST(read("a b\n", {.orientation = Orientation::kUndirected}) == "a>b b>a ");
  BOOST_TEST(parse_graph("# Undirected graph\na b\nb c\n", "graph").direction_in_doubt);
  BOOST_TEST(!parse_graph("a b 0.5\n", "graph").direction_in_doubt);
}

BOOST_AUTO_TEST_CASE(whole_numbers_are_probabilities_only_on_request) {
  BOOST_TEST(read("a b 1\nb c 1\n") == "a>b b>c ");
  BOOST_TEST(read("a b 1\nb c 1\n", {.probabilities = Probabilities::kRequired}) == "a>b:1 b>c:1 ");
  BOOST_TEST(read("from,to,p,rate\na,b,0.1,0.2\n", {.probability_column = "Rate"}) == "a>b:0.2 ");
}

BOOST_AUTO_TEST_CASE(bad_files_are_refused_with_their_line) {
  BOOST_TEST(contains(refused("a b 0.5\nb c 1.5\n"), "graph:2:"));
  BOOST_TEST(contains(refused("a b 0.5\nb c 0.5\na b 0.6\n"), "graph:3:"));
  BOOST_TEST(contains(refused("1 2\n2 3\n3\n3 4\n"), "graph:3:"));
  BOOST_TEST(contains(
      refused("%%MatrixMarket matrix coordinate pattern general\n1000000000000 1000000000000 1\n1 2\n"),
      "limit"));
  BOOST_TEST(contains(refused("%%MatrixMarket matrix coordinate pattern general\n3 3 2\n1 2\n"), "graph:"));
  BOOST_TEST(contains(refused("graph [ node [ id 1 ] edge [ source 1"), "graph:1:"));
  BOOST_TEST(contains(refused(""), "graph"));
  const std::string packed = gzipped("1 2\n2 3\n3 4\n");
  BOOST_TEST(contains(refused(packed.substr(0, packed.size() - 6)), "cut off"));
}

BOOST_AUTO_TEST_CASE(a_file_of_single_words_is_refused) {
  BOOST_TEST(contains(refused("a\nb\nc\n"), "graph:"));
}

BOOST_AUTO_TEST_CASE(every_way_to_save_features_gives_the_same_vectors) {
  const std::vector<float> expected{0.25F, 0, 0.25F, 0, 0.125F, 0.25F};
  for (const std::string_view text :
       {"3 2\n2 0.5 0.5\n1 0.5 0\n3 0.25 0.5\n", "node,x,y\n1,0.5,0\n2,0.5,0.5\n3,0.25,0.5\n9,1,1\n",
        "Vectors\n\nid;0;1\n1;0,5;0\n2;0,5;0,5\n3;0,25;0,5\n",
        "source,target,a,b\n1,2,0.25,0\n2,1,0.25,0\n2,3,0.125,0.25\n", "1 2 0.25 0\n2 3 0.125 0.25\n",
        ",x,note,y,Node\n0,0.5,a,0,1\n1,0.5,b,0.5,2\n2,0.25,c,0.5,3\n"}) {
    BOOST_TEST(features_in(text) == expected, text);
  }
}

BOOST_AUTO_TEST_CASE(long_feature_vectors_are_all_divided_by_the_largest_norm) {
  BOOST_TEST(features_in("1 2 4\n2 1 2\n2 3 1\n") == (std::vector{1.0F, 0.5F, 0.25F}));
}

BOOST_AUTO_TEST_CASE(bad_features_are_refused_with_their_line) {
  BOOST_TEST(contains(refusal([] { features_in("1 0.5\n2 0.5\n"); }), "without a vector for the node '3'"));
  BOOST_TEST(contains(refusal([] { features_in("1 0.5\n2 x\n3 0.5\n"); }), "vectors:2:"));
  BOOST_TEST(contains(refusal([] { features_in("1 0.5 0.5\n2 0.5\n3 0.5 0.5\n"); }), "vectors:2:"));
  BOOST_TEST(contains(refusal([] { features_in("1 0.5\n2 0.5\n3 0.5\n1 0.7\n"); }), "vectors:4:"));
}

BOOST_AUTO_TEST_SUITE_END()
