#include "study/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <random>
#include <sstream>
#include <system_error>

#include "oim/core/text.hpp"

namespace oim::bench {

std::string read_bytes(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return std::move(bytes).str();
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path());
  std::random_device entropy;  // process ids repeat across the machines of a cluster
  const auto draft = path.parent_path() / fmt::format(".draft-{:08x}{:08x}", entropy(), entropy());
  std::ofstream file(draft, std::ios::binary);
  file << bytes;
  file.close();
  if (file && std::rename(draft.c_str(), path.c_str()) == 0) return;
  const int cause = errno;
  unlink(draft.c_str());
  throw std::system_error(cause, std::generic_category(), "cannot write " + path.string());
}

std::string slug(std::string_view text) {
  constexpr std::size_t kLongest = 48;
  std::string name;
  for (const char letter : lower_case(text.substr(0, kLongest))) {
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (plain || (!name.empty() && name.back() != '-')) name += plain ? letter : '-';
  }
  if (name.ends_with('-')) name.pop_back();
  return name;
}

void remove_drawn_figures(const std::filesystem::path& folder) {
  std::error_code absent;
  for (std::filesystem::path path :
       std::vector<std::filesystem::path>(std::filesystem::directory_iterator(folder, absent), {})) {
    if (path.extension() != ".gp" || !read_bytes(path).starts_with(kFigureMark)) continue;
    for (const char* extension : {"svg", "pdf", "png", "gp"})
      std::filesystem::remove(path.replace_extension(extension));
  }
}

FileLock::FileLock(const std::filesystem::path& path, Wait wait)
    : file_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)),
      granted_(flock(file_, LOCK_EX | (wait == Wait::kYes ? 0 : LOCK_NB)) == 0 || errno != EWOULDBLOCK) {}

FileLock::~FileLock() {
  if (file_ >= 0) close(file_);
}

}  // namespace oim::bench
