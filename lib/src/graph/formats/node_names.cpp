#include "graph/formats/node_names.hpp"

#include <fmt/format.h>
#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "oim/core/error.hpp"
#include "oim/core/text.hpp"
#include "oim/graph/names.hpp"
#include "oim/graph/structure.hpp"

namespace oim {
namespace {

constexpr std::uint64_t kNotANumber = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint32_t kTextKey = 1U << 31;

// "7" is the number 7, but "007" is a name of its own.
std::uint64_t as_number(std::string_view name) {
  return name.size() > 1 && name.front() == '0' ? kNotANumber : parse_count(name).value_or(kNotANumber);
}

std::uint32_t key_of(std::string_view spelling) {
  const std::uint64_t number = as_number(spelling);
  return static_cast<std::uint32_t>(number < kTextKey ? number
                                                      : std::hash<std::string_view>()(spelling) | kTextKey);
}

std::string notice_of_letter_case(std::span<const std::string> names) {
  std::unordered_map<std::string, const std::string*> by_folded;
  const auto has_case = [](const std::string& name) { return folded_name(name) != normal_name(name); };
  if (std::ranges::none_of(names, has_case)) return "";
  for (const std::string& name : names) {
    if (const auto [twin, is_new] = by_folded.emplace(folded_name(name), &name); !is_new) {
      return fmt::format("names that differ only in letter case, such as {} and {}, are different nodes",
                         in_quotes(*twin->second), in_quotes(name));
    }
  }
  return "";
}

}  // namespace

std::size_t NodeNames::first_place(std::uint32_t key) const {
  return key * 0x9E3779B97F4A7C15 >> (64 - std::countr_zero(slots_.size()));  // spreads 0, 1, 2, ... evenly
}

std::size_t NodeNames::place_of(std::string_view spelling, std::uint32_t key) const {
  for (std::size_t place = first_place(key);; place = (place + 1) & (slots_.size() - 1)) {
    const Slot slot = slots_[place];
    if (slot.spelling == kNone ||
        (slot.key == key && (key < kTextKey || spellings_[slot.spelling] == spelling)))
      return place;
  }
}

void NodeNames::grow() {
  const std::size_t size = std::max<std::size_t>(16, 2 * slots_.size());
  for (const Slot slot : std::exchange(slots_, Buffer<Slot>(size, {0, kNone}))) {
    if (slot.spelling != kNone) slots_[place_of(spellings_[slot.spelling], slot.key)] = slot;
  }
}

NodeId NodeNames::add(std::string_view spelling, std::uint32_t key) {
  Slot& slot = slots_[place_of(spelling, key)];
  if (slot.spelling != kNone) return slot.spelling;
  const auto fresh = static_cast<NodeId>(size());
  if (fresh == kMaxNodes)
    throw InputError(file_, 0, fmt::format("the graph is above the limit of {} nodes", kMaxNodes));
  slot = {key, fresh};
  spellings_.emplace_back(spelling);
  if (2 * size() > slots_.size()) grow();
  return fresh;
}

NodeId NodeNames::add(std::string_view spelling) {
  return add(spelling, key_of(spelling));
}

// `numbers` first holds the keys.
void NodeNames::add(std::span<const std::string_view> spellings, std::span<NodeId> numbers) {
  std::ranges::transform(spellings, numbers.begin(), key_of);
  for (const std::uint32_t key : numbers) hwy::Prefetch(&slots_[first_place(key)]);
  for (const std::uint32_t key : numbers) {
    if (key >= kTextKey && slots_[first_place(key)].spelling != kNone)
      hwy::Prefetch(&spellings_[slots_[first_place(key)].spelling]);
  }
  for (std::size_t i = 0; i < spellings.size(); ++i) numbers[i] = add(spellings[i], numbers[i]);
}

std::optional<NodeId> NodeNames::find(std::string_view spelling) const {
  const NodeId number = slots_[place_of(spelling, key_of(spelling))].spelling;
  return number == kNone ? std::nullopt : std::optional(number);
}

bool NodeNames::is_file_of_numbers() const {
  constexpr std::array<std::string_view, 5> kGaps{"NA", "NaN", "nan", "NULL", "#N/A"};
  const std::string* gap = nullptr;
  for (const std::string& spelling : spellings_) {
    if (parse_count(std::string_view(spelling).substr(spelling.starts_with('-') ? 1 : 0))) continue;
    if (std::ranges::contains(kGaps, spelling)) {
      gap = &spelling;
    } else if (!as_whole_number(spelling)) {
      return false;
    }
  }
  if (gap == nullptr) return true;
  throw InputError(
      file_, 0,
      fmt::format("the nodes are numbers but for {}, which marks a missing value. Remove its rows.",
                  in_quotes(*gap)));
}

// Spreadsheets round long numbers to the form 1.23457E+17, and doubles hold whole numbers up to 2^53.
std::string NodeNames::whole_number(const std::string& spelling) const {
  constexpr std::size_t kLongNumber = 12;
  const std::optional<std::string> digits = as_whole_number(spelling);
  if (!digits) return spelling;
  const bool is_rounded = digits->size() >= kLongNumber && spelling.find_first_of("eE") <= digits->size();
  if (is_rounded || parse_number(spelling) > 0x1p53) {
    throw InputError(file_, 0,
                     fmt::format("the node {} is a rounded number, so different nodes may have become one. "
                                 "Export the names as text or as integers.",
                                 in_quotes(spelling)));
  }
  return *digits;
}

NodeNames::Settled NodeNames::settle() const {
  const bool of_numbers = is_file_of_numbers();
  std::vector<std::string> normal;
  std::vector<std::pair<std::uint64_t, NodeId>> order;
  for (const std::string& spelling : spellings_) {
    normal.push_back(of_numbers ? whole_number(spelling) : normal_name(spelling));
    order.emplace_back(as_number(normal.back()), order.size());
  }
  std::ranges::sort(order, {}, [&](const auto& item) { return std::tie(item.first, normal[item.second]); });

  // A name comes back as it was written, unless it was written in several ways.
  Settled settled{.node_of = std::vector<NodeId>(size())};
  const std::string* previous = nullptr;
  for (const auto& [number, spelling] : order) {
    if (previous != nullptr && *previous == normal[spelling]) {
      settled.names.back() = *previous;
    } else {
      settled.names.push_back(of_numbers ? normal[spelling] : spellings_[spelling]);
    }
    previous = &normal[spelling];
    settled.node_of[spelling] = static_cast<NodeId>(settled.names.size() - 1);
  }
  if (!of_numbers) settled.notice = notice_of_letter_case(settled.names);
  return settled;
}

}  // namespace oim
