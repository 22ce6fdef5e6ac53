#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace oim {

/// One way to write a Spec, such as {"uniform", "LOW,HIGH", ...}. Arguments after a '[' are optional.
struct SpecForm {
  std::string_view name;
  std::string_view arguments;
  std::string_view meaning;
};

/// Text of the form `name:1,2`, which names a generator, a weight model or a kind of features.
class Spec {
 public:
  /// Throws InputError unless `text` fits one of `forms`. `subject` names them in messages.
  Spec(std::string_view text, std::span<const SpecForm> forms, std::string_view subject);

  /// Whether the part before the colon is the name of one of `forms`.
  static bool names_one_of(std::string_view text, std::span<const SpecForm> forms);

  const std::string& name() const { return name_; }
  std::size_t size() const { return arguments_.size(); }
  double probability(std::size_t index) const;
  double positive(std::size_t index) const;
  std::uint32_t count(std::size_t index, std::uint32_t least, std::uint32_t most) const;

  /// The same for all spellings of one meaning, so that it can key a random stream.
  std::string canonical() const;

  [[noreturn]] void refuse(std::string_view cause) const;

 private:
  std::string text_;
  std::string name_;
  std::vector<double> arguments_;
};

}  // namespace oim
