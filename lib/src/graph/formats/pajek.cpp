// Pajek: "*Vertices 3" and lines of a number and a label, and then sections of arcs and links.
#include <fmt/format.h>

#include <map>

#include "graph/formats/declared_nodes.hpp"
#include "graph/formats/parsers.hpp"
#include "oim/core/error.hpp"
#include "oim/core/rows.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

class PajekParser {
 public:
  PajekParser(std::string_view text, GraphBuilder& builder)
      : rows_(text, builder.file(), Rows::kBlanks), builder_(builder) {}

  void parse() {
    while (rows_.next()) {
      if (rows_.fields()[0].starts_with('*')) {
        start_section();
      } else {
        read_row();
      }
    }
    end_section();
    builder_.check_declared_nodes(node_count_, 0);
    // Rows hold the vertices' numbers less one, which are their places in the builder too.
    std::vector<DeclaredNode> nodes;
    for (NodeId node = 0; node < node_count_; ++node)
      nodes.push_back({std::to_string(node + 1), std::string(labels_.contains(node) ? labels_[node] : "")});
    const DeclaredNodes named(std::move(nodes), builder_);
  }

 private:
  enum class Section : std::uint8_t { kTitle, kVertices, kPairs, kLists, kMatrix };

  void end_section() const {
    if (section_ == Section::kMatrix && matrix_row_ != node_count_)
      rows_.refuse(fmt::format("the matrix ends after {} of its {} rows", matrix_row_, node_count_));
  }

  void start_section() {
    end_section();
    const std::string word = lower_case(rows_.fields()[0]);
    if (word == "*network" && section_ == Section::kTitle) return;
    if (word == "*vertices" && section_ == Section::kTitle) {
      const auto count = rows_.fields().size() > 1 ? parse_count(rows_.fields()[1]) : std::nullopt;
      if (!count || *count > kMaxNodes)
        rows_.refuse(fmt::format("*Vertices needs their number, up to the limit of {}", kMaxNodes));
      node_count_ = static_cast<NodeId>(*count);
      section_ = Section::kVertices;
      return;
    }
    static const std::map<std::string, Section> sections{{"*arcs", Section::kPairs},
                                                         {"*edges", Section::kPairs},
                                                         {"*arcslist", Section::kLists},
                                                         {"*edgeslist", Section::kLists},
                                                         {"*matrix", Section::kMatrix}};
    if (section_ == Section::kTitle || !sections.contains(word)) {
      rows_.refuse(fmt::format("{} cannot stand here. Save one network alone, as a .net file.",
                               in_quotes(rows_.fields()[0])));
    }
    section_ = sections.at(word);
    matrix_row_ = 0;
    builder_.declare(word.starts_with("*edges") ? Orientation::kUndirected : Orientation::kDirected);
  }

  NodeId vertex(std::size_t column) const {
    const std::uint64_t number =
        column < rows_.fields().size() ? parse_count(rows_.fields()[column]).value_or(0) : 0;
    if (number < 1 || number > node_count_)
      rows_.refuse(fmt::format("field {} must be a vertex from 1 to {}", column + 1, node_count_));
    return static_cast<NodeId>(number - 1);
  }

  void read_row() {
    const auto fields = rows_.fields();
    switch (section_) {
      case Section::kTitle:
        rows_.refuse("*Vertices must come first");
      case Section::kVertices:
        if (!labels_.emplace(vertex(0), fields.size() > 1 ? fields[1] : "").second)
          rows_.refuse("this vertex is listed twice");
        return;
      case Section::kPairs:
        builder_.add_row({vertex(0), vertex(1)}, fields.size() > 2 ? fields[2] : "", rows_.line());
        return;
      case Section::kLists:
        for (std::size_t column = 1; column < fields.size(); ++column)
          builder_.add_row({vertex(0), vertex(column)}, "", rows_.line());
        return;
      case Section::kMatrix:
        read_matrix_row();
    }
  }

  void read_matrix_row() {
    if (rows_.fields().size() != node_count_ || matrix_row_ == node_count_)
      rows_.refuse(fmt::format("the matrix must have {0} rows of {0} numbers", node_count_));
    for (NodeId head = 0; head < node_count_; ++head) {
      const auto value = Rows::number(rows_.fields()[head]);
      if (!value) rows_.refuse(fmt::format("{} is not a number", in_quotes(rows_.fields()[head])));
      if (*value != 0) builder_.add_row({matrix_row_, head}, rows_.fields()[head], rows_.line());
    }
    ++matrix_row_;
  }

  Rows rows_;
  GraphBuilder& builder_;
  Section section_ = Section::kTitle;
  NodeId node_count_ = 0;
  NodeId matrix_row_ = 0;
  std::map<NodeId, std::string_view> labels_;
};

}  // namespace

void parse_pajek(std::string_view text, GraphBuilder& builder) {
  builder.refuse_probability_column("a Pajek file");
  PajekParser(text, builder).parse();
}

}  // namespace oim
