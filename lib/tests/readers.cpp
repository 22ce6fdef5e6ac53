#include <zlib.h>

#include "oim/features/feature_file.hpp"
#include "support/reading.hpp"

using namespace oim;
using namespace oim::test;

namespace {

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
      {"1 2 0.5\n2 3 0.25\n",
       "2\t3\t0.25\r\n1\t2\t0.5",
       "1,2,0.5\r2,3,0.25\r",
       "\xEF\xBB\xBFSource;Target;Weight\n1;2;0,5\n;;\n2;3;0,25\n",
       "My network\n\np,TO,From\n0.5,2,1\n0.25,3,2\n",
       "# comment\n\n1 2 0.5\n\n2 3 0.25\n",
       "# \n1 2 0.5\n2 3 0.25\n",
       "3 2\n1 2 0.5\n2 3 0.25\n",
       ",from,,to,p\n,1,,2,0.5\n,2,,3,0.25\n",
       "\"1\",\"2\",\"0,5\"\n\"2\",\"3\",\"0,25\"\n",
       "1 2 {'weight': 0.5, 'kind': 'a b'}\n2 3 {'kind': 'c', 'weight': 0.25}\n",
       "1 2\t0.5\n2\t3 0.25\n",
       "1 -> 2 0.5\n2 -> 3 0.25\n",
       ",u,v,p\n0,1,2,0.5\n1,2,3,0.25\n",
       ",0,1,2\n0,1,2,0.5\n1,2,3,0.25\n",
       "0,1,2\n1,2,0.5\n2,3,0.25\n",
       "\"V1\" \"V2\" \"V3\"\n\"1\" 1 2 0.5\n\"2\" 2 3 0.25\n",
       "1.0e+00 2.0e+00 5e-01\n2 3.0 0.25\n",
       "from,to,p\n1,2,0.5\n\uFEFFfrom,to,p\n2,3,0.25\n",
       "# source target weight\n1 2 0.5\n2 3 0.25\n",
       ",1,2,3\n1,0,0.5,0\n2,0,0,0.25\n3,0,0,0.0\n",
       "Title\n\nnode;1;2;3\n2;;;0,25\n1;;0,5;\n3;;;\n",
       "*Network n\n*Vertices 3\n*Arcs\n1 2 0.5\n2 3 0.25\n*Edges\n",
       "*vertices 3\n1 \"3\" 0.0 0.0 ellipse\n2 2\n3 1\n*matrix\n0 0 0\n0.25 0 0\n0 0.5 0\n",
       "%%MatrixMarket matrix array real general\n3 3\n0\n0\n0\n0.5\n0\n0\n0\n0.25\n0\n",
       R"({"directed": true, "nodes": [{"id": 1}, {"id": 2}, {"id": 3}],
           "edges": [{"source": 1, "target": 2, "weight": 0.5}, {"source": 2, "target": 3, "weight": 0.25}]})",
       R"({"nodes": [{"name": 3}, {"name": 2}, {"name": 1}],
           "links": [{"source": 2, "target": 1, "value": 0.5}, {"source": 1, "target": 0, "value": 0.25}]})",
       R"(<gexf><graph defaultedgetype="directed"><attributes class="edge"><attribute id="0" title="p"><default>0.5</default></attribute></attributes>
           <nodes><node id="a" label="1"/><node id="b" label="2"/><node id="c" label="3"/></nodes><edges><edge source="a" target="b" weight="7"/>
           <edge source="b" target="c"><attvalues><attvalue for="0" value="0.25"/></attvalues></edge></edges></graph></gexf>)",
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

BOOST_AUTO_TEST_CASE(spellings_of_one_name_are_one_node) {
  BOOST_TEST(read("from,to\nA\u00A0B,Jose\u0301\nJos\u00E9,A B\n") == "A B>Jos\u00E9 Jos\u00E9>A B ");
  BOOST_TEST(read("a Jose\u0301\n") == "a>Jose\u0301 ");
  BOOST_TEST(read("from,to\n1.0,1.1\n1,1.0\n") == "1>1.0 1.0>1.1 ");  // not a file of whole numbers
  BOOST_TEST(contains(refused("1,1.23457E+17\n2,1\n"), "rounded"));
  BOOST_TEST(contains(refused("from,to\n1,2\n2,NA\n"), "missing value"));
}

BOOST_AUTO_TEST_CASE(a_marked_line_is_a_row_a_comment_or_in_doubt) {
  BOOST_TEST(read("#ai b\nb #me\n#me b\n") == "#ai>b #me>b b>#me ");
  BOOST_TEST(read("#my graph\na b\n#a c\nb c\n") == "a>b b>c ");
  BOOST_TEST(read("1 2\n#3 4\n2 3\n") == "1>2 2>3 ");
  BOOST_TEST(contains(refused("a b\n#z b\nb c\n"), "graph:2: this line could be a comment"));
}

BOOST_AUTO_TEST_CASE(links_and_arcs_may_be_mixed) {
  for (const std::string_view text :
       {"1 -> 2\n2 -- 3\n", "Source,Target,Type\n1,2,Directed\n2,3,Undirected\n",
        "*Vertices 3\n*Edgeslist\n2 3\n*Arcs\n1 2\n"})
    BOOST_TEST(read(text) == "1>2 2>3 3>2 ", text);
}

BOOST_AUTO_TEST_CASE(any_matrix_gives_its_arcs) {
  Stream stream(Key(1));
  for (int attempt = 0; attempt < 300; ++attempt) {
    const NodeId size = 3 + stream.below(7);
    const bool row_labels = stream.below(2) == 0;
    const bool column_labels = stream.below(2) == 0;
    const char* const stem = row_labels || column_labels ? "n" : "";
    const char* const value = stream.below(2) == 0 ? "0.5" : "1";
    std::string text;
    std::string arcs;
    for (NodeId head = 0; head < size && column_labels; ++head)
      text += fmt::format("{}n{}", head > 0 || row_labels ? "," : "", head);
    for (NodeId tail = 0; tail < size; ++tail) {
      text += row_labels ? fmt::format("\nn{},", tail) : "\n";
      for (NodeId head = 0; head < size; ++head) {
        const bool is_arc = head != tail && stream.below(3) == 0;
        text += fmt::format("{}{}", head > 0 ? "," : "", is_arc ? value : "0");
        if (is_arc) arcs += fmt::format("{0}{1}>{0}{2} ", stem, tail, head);
      }
    }
    BOOST_TEST(read(text, {.probabilities = Probabilities::kIgnored}) == arcs, text);
  }
}

BOOST_AUTO_TEST_CASE(a_header_decides_between_a_list_and_a_matrix) {
  for (const FirstRow first_row : {FirstRow::kDetect, FirstRow::kHeader}) {
    for (const std::string_view text :
         {",a,b,c\n0,0,1,0\n1,0,0,1\n2,0,0,0\n", ",a,b,c\na,0,1,0\nb,0,0,1\nc,0,0,0\n",
          "a,b,c\n1,1,0\n0,1,1\n0,0,1\n", "| source | target |\n|---|---|\n| a | b |\n| b | c |\n"})
      BOOST_TEST(read(text, {.first_row = first_row}) == "a>b b>c ", text);
  }
  BOOST_TEST(read("source,target,p\n0,1,0.5\n1,0,0.5\n1,1,0\n") == "0>1:0.5 1>0:0.5 ");
  BOOST_TEST(read("7,0,1,0\n8,0,0,1\n9,0,0,0\n") == "7>8 8>9 ");
  BOOST_TEST(read("p q 1 2\nq p 1 3\n") == "p>q q>p ");
  BOOST_TEST(read("1 - 2\n2 <-> 3\n") == "1>2 2>1 2>3 3>2 ");
}

BOOST_AUTO_TEST_CASE(what_is_not_positively_an_edge_list_is_refused_for_its_cause) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string_view, std::string_view>>{
           {"a pp b\nb pp c\n", "SIF"},
           {"Ann Lee Bo Ray\nBo Ray Cy Fox\n", "blanks"},
           {"A a B b {}\nB b C c {}\n", "blanks"},
           {"# a\nb 1\n# b\nc 2\n", "LGL"},
           {"#x.py\n# GMT Fri\n#\na b\nb c\n", "adjacency list"},
           {"source,bob,cy,di\nann,1,0,0\nbob,0,1,1\ncy,1,0,0\n", "same labels"},
           {"id,name\n1,ann\n2,bob\n3,cy\n", "column names or nodes"},
           {"ann,0.0,0.56\nbob,0.0,0.0\n", "2 by 2"},
           {"digraph g {\na -> b\n}\n", "DOT"},
           {"p edge 3 2\ne 1 2\ne 2 3\n", "DIMACS"},
           {"<!DOCTYPE html>\n<p>Not found", "HTML"},
           {"{\"source\": {\"0\": 1}}", "read_json"},
           {"0 0.5 0\n0.1 0 0.2\n", "not square"},
           {"0 1 0 1 1 0\n1 0 0 0 1 1\n", "no adjacency matrix"},
           {"0 2 3\n4 0 1\n5 1 0\n", "3 arcs or a 3 by 3"},
           {"0,10,11\n1,11,12\n2,12,14\n3,14,10\n", "index"},
           {",A,B\na,0,1\nb,1,0\n", "same labels"},
           {"0 1 0 0 0 0\n0 0 1 0 0 0\n0 0 0 NaN 0 0\n0 0 0 0 1 0\n0 0 0 0 0 1\n1 0 0 0 0 0\n",
            "graph:3: the cell"},
           {",index,u,v\n0,0,10,20\n1,1,20,30\n", "3 columns could hold"},
           {"(0, 1)\n(1, 2)\n", "brackets"},
           {"1: 2 3\n2: 3 4\n", "colon"},
           {"1 <- 2\n2 <- 3\n", "arrow"},
           {"1 Ann\n2 Bob\n#\n1 2\n", "TGF"},
           {"0\t5\t6\n1\t6\t7\n2\t7\t9\n", "index"},
           {"who,whom\na,b\nb,a\n", "--first-row"},
           {"a b\nfrom to\nb c\n", "header follows"},
           {"source target\nsource a\na target\n", "--first-row"},
           {"\x93NUMPY\x01", "numpy.savetxt"},
           {"\x80\x04\x95", "pickle"},
           {"1 2 {'p': 0.1}\n2 3 {'weight': 0.2}\n", "no probability"},
           {"*Vertices 2\n*Arcs\n1 3\n", "graph:3:"}})
    BOOST_TEST(contains(refused(text), cause), text);
}

BOOST_AUTO_TEST_CASE(an_option_that_a_format_cannot_honour_is_refused) {
  BOOST_TEST(
      contains(refused("*Vertices 2\n*Arcs\n1 2 0.5\n", {.first_row = FirstRow::kHeader}), "--first-row"));
  BOOST_TEST(contains(refused("0 0.5\n0.5 0\n", {.probability_column = "p"}), "--probability-column"));
  BOOST_TEST(contains(refused("1 0 0.5\n", {.probability_column = "2"}), "holds nodes"));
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
        ",node_id,f1,f2\n0,3,0.25,0.5\n1,2,0.5,0.5\n2,1,0.5,0\n",
        "Unnamed: 0,node,f1,f2\n0,3.0,0.25,0.5\n1,2.0,0.5,0.5\n2,1.0,0.5,0\n",
        "index,id,node,a,b\n0,1,3,0.25,0.5\n1,3,2,0.5,0.5\n2,2,1,0.5,0\n",
        "name,id,a,b\nx,3,0.25,0.5\ny,2,0.5,0.5\nz,1,0.5,0\n",
        "user,index,city,a,b\n1,0,x,0.5,0\n2,1,y,0.5,0.5\n3,2,z,0.25,0.5\n",
        "My vectors\n3 2\n2 0.5 0.5\n1 0.5 0\n3 0.25 0.5\n", "u,v,a,b\n1,2,0.25,0\n2,3,0.125,0.25\n",
        ",x,note,y,Node\n0,0.5,a,0,1\n1,0.5,b,0.5,2\n2,0.25,c,0.5,3\n"}) {
    BOOST_TEST(features_in(text) == expected, text);
  }
}

BOOST_AUTO_TEST_CASE(long_feature_vectors_are_all_divided_by_the_largest_norm) {
  BOOST_TEST(features_in("1 2 4\n2 1 2\n2 3 1\n") == (std::vector{1.0F, 0.5F, 0.25F}));
}

BOOST_AUTO_TEST_CASE(bad_features_are_refused_with_their_line) {
  BOOST_TEST(
      contains(refusal([] { features_in(",user,x\n1,3,0.5\n2,2,0.5\n3,1,0.5\n"); }), "could hold the nodes"));
  BOOST_TEST(contains(refusal([] { features_in("1 0.5\n2 0.5\n"); }), "without a vector for the node '3'"));
  BOOST_TEST(contains(refusal([] { features_in("1 0.5\n2 x\n3 0.5\n"); }), "vectors:2:"));
  BOOST_TEST(contains(refusal([] { features_in("1 0.5 0.5\n2 0.5\n3 0.5 0.5\n"); }), "vectors:2:"));
  BOOST_TEST(contains(refusal([] { features_in("1 0.5\n2 0.5\n3 0.5\n1 0.7\n"); }), "vectors:4:"));
}

BOOST_AUTO_TEST_SUITE_END()
