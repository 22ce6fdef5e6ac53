#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace oim::bench {

/// The file's bytes; none if it cannot be read.
std::string read_bytes(const std::filesystem::path& path);

/// Replaces the file whole or not at all, and makes its folder. Throws std::system_error.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// Lower-case letters, digits and dashes from a user's text, for use in a file name. May be empty.
std::string slug(std::string_view text);

/// Keeps processes that share a folder from doing the same work. The system frees it if the process dies.
/// Where the file system has no locks it is always granted, which wastes time but changes no result.
class FolderLock {
 public:
  enum class Wait : std::uint8_t { kNo, kYes };

  FolderLock(const std::filesystem::path& folder, std::string_view subject, Wait wait);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  bool granted() const { return granted_; }

 private:
  int file_;
  bool granted_;
};

}  // namespace oim::bench
