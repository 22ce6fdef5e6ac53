#pragma once

#include <cstddef>
#include <new>
#include <utility>
#include <vector>

namespace oim {

/// Memory aligned for any vector. Large blocks ask for huge pages: on a cold call, page faults would
/// otherwise cost as much as the work.
void* allocate_pages(std::size_t bytes);
void free_pages(void* memory) noexcept;

template <class Item>
struct PageAllocator {
  using value_type = Item;  // NOLINT(readability-identifier-naming): the standard's name

  PageAllocator() = default;
  template <class Other>
  explicit PageAllocator(const PageAllocator<Other>& /*other*/) {}

  Item* allocate(std::size_t count) { return static_cast<Item*>(allocate_pages(count * sizeof(Item))); }
  void deallocate(Item* items, std::size_t /*count*/) noexcept { free_pages(items); }
  void construct(Item* item) { ::new (static_cast<void*>(item)) Item; }
  bool operator==(const PageAllocator&) const = default;
};

/// A vector for the kernels' large arrays. resize(count) leaves new items unset and their pages untouched.
template <class Item>
using Buffer = std::vector<Item, PageAllocator<Item>>;

}  // namespace oim
