#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "oim/core/buffer.hpp"
#include "oim/graph/graph.hpp"

namespace oim {

/// The names in a file. Each spelling gets a number as it comes, and settle() makes nodes of them.
class NodeNames {
 public:
  struct Settled {
    std::vector<std::string> names;  ///< by node: numbers first, by size, and then the others by their bytes
    std::vector<NodeId> node_of;     ///< by spelling
    std::string notice;              ///< if some differ only in letter case
  };

  explicit NodeNames(std::string_view file) : file_(file) { grow(); }

  NodeId add(std::string_view spelling);

  /// The same for a batch, whose waits for memory overlap.
  void add(std::span<const std::string_view> spellings, std::span<NodeId> numbers);

  std::optional<NodeId> find(std::string_view spelling) const;

  std::size_t size() const { return spellings_.size(); }
  const std::string& operator[](NodeId spelling) const { return spellings_[spelling]; }

  Settled settle() const;

 private:
  /// Of a hash table with linear probing. A number is its own key, so it needs no look at its text.
  struct Slot {
    std::uint32_t key;
    NodeId spelling;
  };

  std::size_t first_place(std::uint32_t key) const;
  std::size_t place_of(std::string_view spelling, std::uint32_t key) const;
  NodeId add(std::string_view spelling, std::uint32_t key);
  void grow();
  bool is_file_of_numbers() const;
  std::string whole_number(const std::string& spelling) const;

  std::string_view file_;
  std::vector<std::string> spellings_;
  Buffer<Slot> slots_;  ///< a power of two of them, at most half in use
};

}  // namespace oim
