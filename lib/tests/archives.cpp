#include <archive.h>
#include <archive_entry.h>

#include "oim/core/text.hpp"
#include "support/reading.hpp"

using namespace oim;
using namespace oim::test;

namespace {

using Members = std::vector<std::pair<const char*, std::string>>;

std::string packed(const char* format, const char* filter, const Members& members) {
  std::string bytes(1 << 20, '\0');
  std::size_t size = 0;
  archive* const writer = archive_write_new();
  archive_write_set_format_by_name(writer, format);
  if (filter != nullptr) archive_write_add_filter_by_name(writer, filter);
  archive_write_set_bytes_in_last_block(writer, 1);
  archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
  for (const auto& [name, content] : members) {
    archive_entry* const entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_size(entry, std::ssize(content));
    archive_write_header(writer, entry);
    archive_write_data(writer, content.data(), content.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return bytes.substr(0, size);
}

constexpr std::array<std::pair<const char*, const char*>, 9> kWays{{{"raw", "gzip"},
                                                                    {"raw", "bzip2"},
                                                                    {"raw", "xz"},
                                                                    {"raw", "zstd"},
                                                                    {"raw", "lz4"},
                                                                    {"pax", "gzip"},
                                                                    {"pax", "bzip2"},
                                                                    {"zip", nullptr},
                                                                    {"7zip", nullptr}}};
const std::string kRows = "1 2\n2 3\n";

}  // namespace

BOOST_AUTO_TEST_SUITE(archives)

BOOST_AUTO_TEST_CASE(every_packing_gives_the_graph_within_the_limit) {
  const TempFolder folder;
  for (const auto& [format, filter] : kWays) {
    BOOST_TEST(read(packed(format, filter, {{"g", kRows}})) == "1>2 2>3 ", format);
    const auto bomb = folder.write("bomb", packed(format, filter, {{"g", std::string(2 << 20, '\n')}}));
    BOOST_TEST(contains(refusal([&] { read_text(bomb, 1 << 20); }), "limit of 1 MiB"), format);
  }
}

BOOST_AUTO_TEST_CASE(a_cut_or_damaged_archive_never_gives_another_graph) {
  Stream stream(Key(1));
  std::string rows;
  for (int row = 0; row < 500; ++row)
    rows += fmt::format("{} {}\n", 1000 + stream.below(99), 1000 + stream.below(99));
  const std::string whole = read(rows);
  for (const auto& [format, filter] : kWays) {
    const std::string bytes = packed(format, filter, {{"g", rows}});
    for (int attempt = 0; attempt < 40; ++attempt) {
      std::string broken = bytes;
      const std::size_t at = 8 + stream.below(bytes.size() - 8);
      broken[at] = static_cast<char>(broken[at] ^ 1);
      const bool has_checksum =
          filter == nullptr || filter != std::string_view("zstd");  // not as written here
      if (attempt % 2 == 0 || !has_checksum) broken.resize(at);
      refusal([&] {
        BOOST_TEST((read(broken) == whole),
                   format << " " << (filter != nullptr ? filter : "") << " at " << at);
      });
    }
  }
}

BOOST_AUTO_TEST_CASE(the_graph_is_found_among_notes_and_extras) {
  for (const Members& members : std::vector<Members>{
           {{"n/README.n", "a b"}, {"n/ent.n.name", "a b"}, {"n/meta.n", "a b"}, {"n/out.n", kRows}},
           {{"n/n_coord.mtx", "a b"}, {"n/n.mtx", kRows}, {"n/n_nodename.txt", "a b"}},
           {{"nodes.csv", "a b"}, {"edges.csv", kRows}, {"__MACOSX/._edges.csv", "a b"}},
           {{"papers.csv", "a b"}, {"citation.edges", kRows}, {"CITATION.cff", "a b"}},
           {{"n.txt.gz", packed("raw", "gzip", {{"n", kRows}})}}})
    BOOST_TEST(read(packed("zip", nullptr, members)) == "1>2 2>3 ", members[0].first);
}

BOOST_AUTO_TEST_CASE(other_archives_are_refused_by_name) {
  BOOST_TEST(contains(refused(packed("zip", nullptr, {{"graph.txt", kRows}, {"removed_edges.txt", kRows}})),
                      "2 files"));
  BOOST_TEST(contains(refused(packed("zip", nullptr, {{"a.edges", kRows}, {"b.edges", kRows}})),
                      "'a.edges', 'b.edges'"));
  for (const char* rival : {"features.mtx", "citation.csv", "source_target.csv"})
    BOOST_TEST(contains(refused(packed("zip", nullptr, {{"papers.csv", kRows}, {rival, kRows}})), "2 files"));
  BOOST_TEST(contains(refused(packed("zip", nullptr, {{"g.metis", kRows}})), "METIS"));
  const TempFolder folder;
  BOOST_TEST(contains(
      refusal([&] { read_graph(folder.write("g.metis.gz", packed("raw", "gzip", {{"g", kRows}}))); }),
      "METIS"));
  BOOST_TEST(contains(refused(packed("zip", nullptr, {{"xl/workbook.xml", "<a/>"}})), "Excel workbook"));
  BOOST_TEST(contains(refused(packed("zip", nullptr, {{"data.npy", ""}})), "load_npz"));
}

BOOST_AUTO_TEST_SUITE_END()
