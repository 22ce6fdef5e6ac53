#include "core/unpack.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <zlib.h>

#include <cerrno>
#include <memory>
#include <optional>
#include <system_error>
#include <vector>

#include "core/archive_members.hpp"
#include "oim/core/error.hpp"

namespace oim {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

class Unpacker {
 public:
  Unpacker(const std::filesystem::path& path, std::size_t max_bytes) : path_(path), max_bytes_(max_bytes) {}

  // zlib takes the first layer, because libarchive does not check gzip's checksum.
  std::string read_file() const {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(path_.c_str(), "rb"), gzclose);
    if (!file) refuse("cannot open the file: " + std::generic_category().message(errno));
    std::error_code unknown;  // as for a pipe
    const std::uintmax_t size = std::filesystem::file_size(path_, unknown);
    std::string bytes = drain(unknown ? 0 : size, [&](std::vector<char>& chunk) {
      return gzread(file.get(), chunk.data(), static_cast<unsigned>(chunk.size()));
    });
    int status = Z_OK;
    gzerror(file.get(), &status);
    if (status == Z_ERRNO) refuse("cannot read the file: " + std::generic_category().message(errno));
    if (status != Z_OK) refuse_damaged("gzip");
    return bytes;
  }

  /// Empty if the bytes are not compressed.
  std::optional<std::string> decompress(const std::string& bytes) const {
    const Archive reader =
        open(bytes, {archive_read_support_filter_bzip2, archive_read_support_filter_compress,
                     archive_read_support_filter_gzip, archive_read_support_filter_lz4,
                     archive_read_support_filter_xz, archive_read_support_filter_zstd,
                     archive_read_support_format_empty, archive_read_support_format_raw});
    if (archive_filter_count(reader.get()) == 1) return std::nullopt;
    return next_member(reader) == nullptr ? "" : read_member(reader);
  }

  /// Empty if the bytes are no archive. Otherwise the member's name is added to that of the file.
  std::optional<std::string> extract(const std::string& bytes, std::string& name_of_file) const {
    const auto open_archive = [&] {
      return open(bytes, {archive_read_support_format_7zip, archive_read_support_format_rar,
                          archive_read_support_format_rar5, archive_read_support_format_tar,
                          archive_read_support_format_zip, archive_read_support_format_empty,
                          archive_read_support_format_raw});
    };
    std::vector<std::string> names;
    const Archive lister = open_archive();
    for (archive_entry* member = next_member(lister); member != nullptr; member = next_member(lister)) {
      if (archive_format(lister.get()) == ARCHIVE_FORMAT_RAW) return std::nullopt;
      const char* const name = archive_entry_pathname(member);  // null if the locale cannot spell it
      names.emplace_back(archive_entry_filetype(member) != AE_IFREG ? "" : name != nullptr ? name : "?");
    }
    const Archive reader = open_archive();
    const std::size_t chosen = choose_member(names, path_);
    name_of_file += ", member " + in_quotes(names[chosen]);
    for (std::size_t left = chosen + 1; left > 0; --left) next_member(reader);
    return read_member(reader);
  }

  [[noreturn]] void refuse(std::string_view cause) const { throw InputError(path_.string(), 0, cause); }

 private:
  [[noreturn]] void refuse_damaged(const char* detail) const {
    refuse(fmt::format("the archive is cut off or damaged ({}). Download or copy it again.",
                       detail != nullptr ? detail : "no detail"));
  }

  template <class Read>
  std::string drain(std::size_t expected_size, Read read) const {
    std::string bytes;
    bytes.reserve(std::min(expected_size, max_bytes_));
    std::vector<char> chunk(std::size_t{1} << 18);
    for (std::ptrdiff_t count = 0; (count = read(chunk)) > 0; bytes.append(chunk.data(), count)) {
      if (bytes.size() + count > max_bytes_)
        refuse(fmt::format("the file is above the limit of {} MiB, which holds once it is unpacked",
                           max_bytes_ >> 20));
    }
    return bytes;
  }

  Archive open(const std::string& bytes, std::initializer_list<int (*)(archive*)> abilities) const {
    Archive reader(archive_read_new(), archive_read_free);
    for (const auto enable : abilities) enable(reader.get());
    if (archive_read_open_memory(reader.get(), bytes.data(), bytes.size()) != ARCHIVE_OK)
      refuse_damaged(archive_error_string(reader.get()));
    return reader;
  }

  archive_entry* next_member(const Archive& reader) const {
    archive_entry* member = nullptr;
    const int status = archive_read_next_header(reader.get(), &member);
    if (status < ARCHIVE_WARN) refuse_damaged(archive_error_string(reader.get()));
    if (status != ARCHIVE_EOF && archive_entry_is_encrypted(member) != 0)
      refuse("the archive has a password. Unpack it first.");
    return status == ARCHIVE_EOF ? nullptr : member;
  }

  std::string read_member(const Archive& reader) const {
    return drain(0, [&](std::vector<char>& chunk) {
      const la_ssize_t count = archive_read_data(reader.get(), chunk.data(), chunk.size());
      if (count < 0) refuse_damaged(archive_error_string(reader.get()));
      return count;
    });
  }

  const std::filesystem::path& path_;
  std::size_t max_bytes_;
};

}  // namespace

FileContent read_unpacked(const std::filesystem::path& path, std::size_t max_bytes) {
  constexpr int kMostLayers = 5;  // an archive can contain itself
  const Unpacker unpacker(path, max_bytes);
  FileContent file{unpacker.read_file(), path.string()};
  for (int layer = 0; layer < kMostLayers; ++layer) {
    if (file.bytes.empty()) return file;
    auto inner =
        unpacker.decompress(file.bytes).or_else([&] { return unpacker.extract(file.bytes, file.name); });
    if (!inner) return file;
    file.bytes = std::move(*inner);
  }
  unpacker.refuse("the file is packed too many times over. Unpack it first.");
}

}  // namespace oim
