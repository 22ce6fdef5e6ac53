// Binary formats that people keep graphs in. None is read; each is refused by its name, with a way out.
#pragma once

#include <string_view>

namespace oim {

/// Throws InputError if the bytes start as such a format does.
void refuse_binary_format(std::string_view bytes, std::string_view file);

/// The same for formats that are zip archives, by the name of one of their members.
void refuse_packed_format(std::string_view member, std::string_view file);

}  // namespace oim
