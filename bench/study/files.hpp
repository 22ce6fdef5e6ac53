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

/// The first line of the script of each figure that this program draws.
inline constexpr std::string_view kFigureMark =
    "# Drawn by oimbench. Run gnuplot on this file to draw it again.\n";

/// Removes those figures, and no other files.
void remove_drawn_figures(const std::filesystem::path& folder);

/// Keeps processes and threads from doing the same work. The system frees it if the process dies. Where the
/// file system has no locks it is always granted, which wastes time but changes no trial.
class FileLock {
 public:
  enum class Wait : std::uint8_t { kNo, kYes };

  /// Makes the file if it is missing.
  FileLock(const std::filesystem::path& path, Wait wait);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  bool granted() const { return granted_; }

 private:
  int file_;
  bool granted_;
};

}  // namespace oim::bench
