#include "graph/formats/table/python_dictionary.hpp"

#include "oim/core/text.hpp"

namespace oim {
namespace {

Attribute as_attribute(std::string_view item) {
  const std::string_view key = trim(item.substr(0, item.find(':')));
  std::string_view value = trim(item.substr(item.find(':') + 1));
  if (value.starts_with("np.") && value.ends_with(')')) {  // how NumPy 2 prints a number
    value.remove_suffix(1);
    value.remove_prefix(value.find('(') + 1);
  }
  return {key.size() > 2 ? key.substr(1, key.size() - 2) : "", value};
}

}  // namespace

void read_python_dictionary(std::string_view text, std::vector<Attribute>& items) {
  items.clear();
  int depth = 0;
  char quote = 0;
  std::size_t begin = 1;
  for (std::size_t at = 1; at < text.size(); ++at) {
    const char letter = text[at];
    if (quote != 0) {
      if (letter == '\\') ++at;
      if (letter == quote) quote = 0;
    } else if (letter == '\'' || letter == '"') {
      quote = letter;
    } else if (depth == 0 && (letter == ',' || letter == '}')) {
      items.push_back(as_attribute(text.substr(begin, at - begin)));
      begin = at + 1;
    } else {
      depth += static_cast<int>(letter == '(' || letter == '[' || letter == '{') -
               static_cast<int>(letter == ')' || letter == ']' || letter == '}');
    }
  }
}

}  // namespace oim
