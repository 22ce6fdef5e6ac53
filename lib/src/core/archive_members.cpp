#include "core/archive_members.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <vector>

#include "core/binary_formats.hpp"
#include "oim/core/error.hpp"
#include "oim/core/text.hpp"

namespace oim {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

enum class Claim : std::uint8_t { kNone, kAside, kData, kGraph };

Claim claim_of(const fs::path& member) {
  constexpr std::array kNoteStarts{"."sv, "readme"sv, "license"sv, "licence"sv, "meta."sv};
  constexpr std::array kNoteEnds{".html"sv, ".md"sv, ".pdf"sv, ".bib"sv, ".cff"sv, ".png"sv};
  constexpr std::array kGraphEnds{".edges"sv,   ".edgelist"sv, ".mtx"sv, ".gml"sv,
                                  ".graphml"sv, ".gexf"sv,     ".net"sv};
  constexpr std::array kAsides{"node"sv, "label"sv, "feat"sv, "target"sv, "gprops"sv};
  const std::string name = lower_case(member.filename().string());
  const auto starts = [&](std::string_view start) { return name.starts_with(start); };
  const auto ends = [&](std::string_view end) { return name.ends_with(end); };
  if (name.empty() || std::ranges::any_of(kNoteStarts, starts) || std::ranges::any_of(kNoteEnds, ends))
    return Claim::kNone;
  const auto has = [&](std::string_view word) { return name.contains(word); };
  const bool is_aside = !has("edge") && !has("source") && std::ranges::any_of(kAsides, has);
  if (starts("out.")) return Claim::kGraph;
  // A name such as features.mtx speaks both ways, so it wins over no other data.
  if (!starts("ent.") && std::ranges::any_of(kGraphEnds, ends))
    return is_aside ? Claim::kData : Claim::kGraph;
  return is_aside ? Claim::kAside : Claim::kData;
}

// SuiteSparse ships NAME/NAME.mtx beside such extras as NAME/NAME_coord.mtx.
bool is_extra_of(const fs::path& extra, const fs::path& matrix) {
  return matrix.extension() == ".mtx" && matrix.stem() == matrix.parent_path().filename() &&
         extra.filename().string().starts_with(matrix.stem().string() + "_");
}

}  // namespace

std::size_t choose_member(std::span<const std::string> names, const fs::path& archive) {
  constexpr std::size_t kMostNamed = 5;
  Claim best = Claim::kAside;
  std::vector<std::size_t> rivals;
  for (std::size_t index = 0; index < names.size(); ++index) {
    refuse_packed_format(names[index], archive.string());
    const Claim claim = claim_of(names[index]);
    if (claim > best) rivals.clear();
    if (claim >= best) rivals.push_back(index);
    best = std::max(best, claim);
  }
  if (rivals.empty()) throw InputError(archive.string(), 0, "the archive holds no file of data.");
  const std::size_t plainest =
      std::ranges::min(rivals, {}, [&](std::size_t index) { return names[index].size(); });
  std::erase_if(rivals, [&](std::size_t index) { return is_extra_of(names[index], names[plainest]); });
  if (rivals.size() == 1) return rivals.front();
  const auto quoted = rivals | std::views::take(kMostNamed) |
                      std::views::transform([&](std::size_t index) { return in_quotes(names[index]); });
  throw InputError(
      archive.string(), 0,
      fmt::format("the archive holds {} files that could be meant: {}{}. Unpack it, and name one.",
                  rivals.size(), fmt::join(quoted, ", "), rivals.size() > kMostNamed ? ", ..." : ""));
}

}  // namespace oim
