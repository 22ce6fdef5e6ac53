#include "study/machine.hpp"

#include <sys/utsname.h>

#include "oim/core/error.hpp"
#include "oim/core/text.hpp"
#include "study/digest.hpp"
#include "study/files.hpp"

namespace oim::bench {

std::string cpu_name() {
  const std::string facts = read_bytes("/proc/cpuinfo");
  for (const std::string_view line : split(facts, '\n')) {
    if (line.starts_with("model name")) return std::string(trim(line.substr(line.find(':') + 1)));
  }
  utsname system{};  // only x86 Linux has that line
  uname(&system);
  return system.machine;
}

std::string digest_of_program(const std::filesystem::path& file) {
  const std::string bytes = read_bytes(file);
  if (bytes.empty())
    throw InputError(
        "this program cannot read its own file, so it cannot tell its trials from those of an "
        "earlier build. Give each learner and oracle of your own a version.");
  return Digest().add(bytes).hex();
}

const std::string& program_digest() {
  static const std::string digest = digest_of_program("/proc/self/exe");
  return digest;
}

}  // namespace oim::bench
