#include "oim/graph/names.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>

#include "oim/core/text.hpp"

namespace oim {
namespace {

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; });
}

std::string mapped(std::string_view name, int options) {
  const auto plain_space = [](utf8proc_int32_t letter, void*) -> utf8proc_int32_t {
    return letter == U'\u00A0' || letter == U'\u2007' || letter == U'\u202F' ? ' ' : letter;
  };
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size = utf8proc_map_custom(
      reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &bytes,
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options), plain_space, nullptr);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
  return std::string(size < 0 ? name : trim({reinterpret_cast<const char*>(bytes), std::size_t(size)}));
}

}  // namespace

std::string normal_name(std::string_view name) {
  return is_ascii(name) ? std::string(name) : mapped(name, 0);
}

std::string folded_name(std::string_view name) {
  return is_ascii(name) ? lower_case(name) : mapped(name, UTF8PROC_CASEFOLD);
}

std::optional<std::string> as_whole_number(std::string_view name) {
  if (!name.contains('.') && !name.contains('+')) return std::nullopt;
  const auto number = name.starts_with('+') ? std::nullopt : parse_number(name);
  if (!number || *number != std::floor(*number)) return std::nullopt;
  return fmt::format("{:.0f}", *number + 0.0);
}

NodeFinder::NodeFinder(const Graph& graph) {
  for (NodeId node = 0; node < graph.node_count(); ++node)
    by_name_.emplace(normal_name(graph.name(node)), node);
}

std::optional<NodeId> NodeFinder::find(std::string_view name) const {
  auto found = by_name_.find(normal_name(name));
  if (const auto whole = as_whole_number(name); whole && found == by_name_.end())
    found = by_name_.find(*whole);
  return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace oim
