#include "core/binary_formats.hpp"

#include <fmt/format.h>

#include <array>

#include "oim/core/error.hpp"

namespace oim {
namespace {

using namespace std::string_view_literals;

struct Format {
  std::string_view sign;
  std::string_view name;
  std::string_view remedy;
};

constexpr std::string_view kSaveSheet = "Save the sheet as CSV";
constexpr std::string_view kFromStata = "Convert it with pandas.read_stata(FILE).to_csv('graph.csv')";
constexpr std::string_view kFromR = "Load it in R, and write it with write.csv or igraph's write_graph";

constexpr std::array kByFirstBytes = std::to_array<Format>({
    {"\x93NUMPY", "a NumPy array (npy)", "Convert it with numpy.savetxt('graph.txt', numpy.load(FILE))"},
    {"\x80", "a Python pickle", "Load it in Python, and write it with write_graphml or to_csv"},
    {"PAR1\x15", "a Parquet table", "Convert it with pandas.read_parquet(FILE).to_csv('graph.csv')"},
    {"ARROW1\0"sv, "a Feather or Arrow table",
     "Convert it with pandas.read_feather(FILE).to_csv('graph.csv')"},
    {"\x89HDF", "an HDF5 file", "Convert it with pandas.read_hdf(FILE).to_csv('graph.csv')"},
    {"MATLAB 5.0", "a MATLAB file",
     "Load it with scipy.io.loadmat, and write its matrix with scipy.io.mmwrite"},
    {"MATLAB 7.3", "a MATLAB file", "Load it in MATLAB, and write it with writematrix"},
    {"\xD0\xCF\x11\xE0", "an Excel workbook (xls)", kSaveSheet},
    {"SQLite format 3\0"sv, "an SQLite database", "Export the table of arcs with sqlite3 -csv -header"},
    {"<stata_dta>", "a Stata table", kFromStata},
    {"r\x02\x01\0"sv, "a Stata table", kFromStata},
    {"X\n\0\0\0"sv, "an R object (rds)", kFromR},
    {"RDX2\nX", "an R workspace (RData)", kFromR},
    {"RDX3\nX", "an R workspace (RData)", kFromR},
    {"\xE2\x9B\xBE gt", "a graph-tool file (gt)", "Convert it with load_graph(FILE).save('graph.graphml')"},
    {"%PDF-", "a PDF document", "Name the file with the data"},
    {"\x89PNG", "a PNG image", "Name the file with the data"},
});

constexpr std::array kByMember = std::to_array<Format>({
    {"xl/workbook.xml", "an Excel workbook (xlsx)", kSaveSheet},
    {"META-INF/manifest.xml", "an OpenDocument file (ods)", kSaveSheet},
    {"word/document.xml", "a Word document (docx)", "Save the table as CSV"},
    {"Project_xml", "a Gephi project", "Export the graph as GEXF"},
    {"/data.pkl", "a PyTorch file", "Load it, and write the arcs with numpy.savetxt"},
    {".npy", "a NumPy or SciPy archive (npz)",
     "Convert it with numpy.savetxt('graph.txt', numpy.load(FILE)[NAME]), or if it is sparse with "
     "scipy.io.mmwrite('graph.mtx', scipy.sparse.load_npz(FILE))"},
});

[[noreturn]] void refuse(const Format& format, std::string_view file) {
  throw InputError(file, 0, fmt::format("this is {}, which cannot be read. {}.", format.name, format.remedy));
}

}  // namespace

void refuse_binary_format(std::string_view bytes, std::string_view file) {
  for (const Format& format : kByFirstBytes) {
    if (bytes.starts_with(format.sign)) refuse(format, file);
  }
}

void refuse_packed_format(std::string_view member, std::string_view file) {
  for (const Format& format : kByMember) {
    if (member.ends_with(format.sign)) refuse(format, file);
  }
}

}  // namespace oim
