#include "study/digest.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>

#include <array>

namespace oim::bench {

Digest::Digest() : context_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  EVP_DigestInit_ex(context_.get(), EVP_sha256(), nullptr);
}

Digest& Digest::add(std::string_view text) {
  const std::uint64_t size = text.size();  // so that parts cannot run into each other
  EVP_DigestUpdate(context_.get(), &size, sizeof size);
  EVP_DigestUpdate(context_.get(), text.data(), text.size());
  return *this;
}

Digest& Digest::add(const Graph& graph) {
  for (NodeId node = 0; node < graph.node_count(); ++node) add(graph.name(node));
  return add(std::span(graph.out().first)).add(std::span(graph.out().neighbour));
}

std::string Digest::hex() {
  std::array<unsigned char, EVP_MAX_MD_SIZE> bytes{};
  EVP_DigestFinal_ex(context_.get(), bytes.data(), nullptr);
  return fmt::format("{:02x}", fmt::join(std::span(bytes).first(16), ""));
}

}  // namespace oim::bench
