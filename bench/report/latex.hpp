#pragma once

#include <string>
#include <string_view>

namespace oim::bench {

/// Text that pdflatex sets without any package. A letter that it has no way to set is shown by its code, as
/// [U+5B66], while XeLaTeX and LuaLaTeX get the letter itself.
std::string escape_latex(std::string_view text);

}  // namespace oim::bench
