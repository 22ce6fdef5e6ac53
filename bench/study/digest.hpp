#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "oim/graph/graph.hpp"

struct evp_md_ctx_st;  // NOLINT(readability-identifier-naming): OpenSSL's name

namespace oim::bench {

/// SHA-256 over a sequence of parts.
class Digest {
 public:
  Digest();

  Digest& add(std::string_view text);

  template <class Number>
  Digest& add(std::span<const Number> numbers) {
    return add({reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()});
  }

  /// Node names and arcs, which do not depend on the file's format or the order of its rows.
  Digest& add(const Graph& graph);

  /// The first 128 bits. Call it once.
  std::string hex();

 private:
  std::shared_ptr<evp_md_ctx_st> context_;
};

}  // namespace oim::bench
