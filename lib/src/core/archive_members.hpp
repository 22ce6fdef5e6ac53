#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>

namespace oim {

/// Which member of an archive holds its data, by the habits of the graph repositories. What is no file has an
/// empty name. Throws InputError if there is not just one such member.
std::size_t choose_member(std::span<const std::string> names, const std::filesystem::path& archive);

}  // namespace oim
