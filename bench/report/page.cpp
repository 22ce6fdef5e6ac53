#include "report/page.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>

#include "study/files.hpp"

namespace oim::bench {
namespace {

constexpr std::string_view kStyle = R"(
body { font: 16px/1.5 system-ui, sans-serif; color: #1c1c1c; background: white; margin: 0 }
main { max-width: 70rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #ccc }
p, figcaption { max-width: 50rem }
.notice { background: #fff4d6; border-left: 4px solid #e69f00; padding: .5rem 1rem }
.table { overflow-x: auto; margin: 1rem 0 }
table { border-collapse: collapse; font-size: .9rem; overflow-wrap: normal }
th, td { padding: .2rem .7rem; text-align: left; border-bottom: 1px solid #e4e4e4 }
th { border-bottom: 2px solid #444 }
.number { text-align: right; font-variant-numeric: tabular-nums }
td.number { white-space: nowrap }
figure { margin: 1.5rem 0 }
img { max-width: 100% }
figcaption { color: #555; font-size: .9rem }
pre { background: #f5f5f5; padding: .8rem; white-space: pre-wrap }
)";

std::string base64(const std::string& bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '\0');
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()),
                  reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<int>(bytes.size()));
  return text;
}

}  // namespace

Page::Page(std::string_view title)
    : html_(fmt::format("<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n<meta name=viewport "
                        "content=\"width=device-width\">\n"
                        "<title>{0}</title>\n<style>{1}</style>\n<main>\n<h1>{0}</h1>\n",
                        escape_html(title), kStyle)) {}

void Page::heading(std::string_view text, int level) {
  html_ += fmt::format("<h{0}>{1}</h{0}>\n", level, escape_html(text));
}

void Page::paragraph(std::string_view text) {
  html_ += fmt::format("<p>{}</p>\n", escape_html(text));
}

void Page::notice(std::string_view text) {
  html_ += fmt::format("<p class=notice>{}</p>\n", escape_html(text));
}

void Page::code(std::string_view text) {
  html_ += fmt::format("<pre>{}</pre>\n", escape_html(text));
}

void Page::figure(const Figure& figure, const std::filesystem::path& folder) {
  html_ += fmt::format(
      "<figure><img width={0} alt=\"{1}\" "
      "src=\"data:image/svg+xml;base64,{2}\">\n<figcaption>{3}</figcaption></figure>\n",
      figure.panels.size() == 1 ? 640 : 1120, escape_html(figure.panels[0].title),
      base64(read_bytes(folder / (figure.name + ".svg"))),
      escape_html(figure.caption) +
          (has_undrawn_band(figure) ? " On a logarithmic axis, a band is left out where it reaches 0." : ""));
}

}  // namespace oim::bench
