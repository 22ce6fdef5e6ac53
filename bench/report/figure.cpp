#include "report/figure.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "oim/core/parallel.hpp"
#include "report/table.hpp"
#include "study/files.hpp"
#include "study/progress.hpp"

namespace oim::bench {
namespace {

namespace fs = std::filesystem;
using Kind = Series::Kind;

constexpr std::string_view kMark = "# Drawn by oimbench. Run gnuplot on this file to draw it again.\n";

struct Style {
  std::string_view colour;
  std::string_view dashes;
  int marker;  ///< filled; the one before it is its open twin
};

// The colours of Okabe and Ito. Dashes and markers keep the series apart in grey.
constexpr std::array<Style, kStyleCount> kStyles{{{"#0072B2", "solid", 7},
                                                  {"#D55E00", "solid", 5},
                                                  {"#009E73", "(10,5)", 9},
                                                  {"#CC79A7", "(10,5)", 13},
                                                  {"#E69F00", "(12,4,2,4)", 11},
                                                  {"#56B4E9", "(12,4,2,4)", 15},
                                                  {"#000000", "(4,4)", 2},
                                                  {"#777777", "solid", 3}}};

// gnuplot runs backticks and expands @ even inside quotes, so special characters go in as octal.
std::string literal(std::string_view text) {
  constexpr std::size_t kLongest = 76;
  std::size_t length = std::min(text.size(), kLongest);
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  const std::string safe = escape(text.substr(0, length), "\\\"`@&", [](char letter) {
    return letter == '&' ? "\\046\u200b"
                         : fmt::format("\\{:03o}", letter);  // the SVG driver lets "&#" through
  });
  return fmt::format("\"{}{}\"", safe, length < text.size() ? "..." : "");
}

bool is_drawable(const Panel& panel, const Series::Point& point) {
  return std::isfinite(point.y) && (!panel.log_x || point.x > 0) && (!panel.log_y || point.y > 0);
}

std::string tic(double step, int power, bool as_power) {
  constexpr std::array kRaised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  const double value = step * std::pow(10, power);
  std::string label = as_power ? "10" : fmt::format("{:.8g}", value);
  for (const char digit : as_power ? fmt::to_string(power) : "")
    label += digit == '-' ? "⁻" : kRaised[digit - '0'];
  return fmt::format("'{}' {:g}", label, value);
}

// An axis gets its range from the lines, so that a wide band cannot flatten them.
std::string axis(char name, bool logarithmic, std::vector<double> values) {
  if (values.empty()) values = {1};
  auto [low, high] = std::ranges::minmax(values);
  if (!logarithmic) {
    low = std::min(0.0, low);
    high = high > low ? high + (name == 'y' ? 0.05 * (high - low) : 0) : low + 1;
    const bool plain = high >= 10 && high < 1e7;
    return fmt::format(
        "unset logscale {0}; set {0}range [{1}:{2}]; set {0}tics autofreq; set format {0} '{3}'\n", name, low,
        high, plain ? "%.0f" : "%g");
  }
  std::vector<std::string> tics;
  const double decades = std::log10(high / low);
  for (int power = static_cast<int>(std::floor(std::log10(low))) - 1; power <= std::log10(high) + 1;
       ++power) {
    for (const double step : decades > 2.5 ? std::vector{1.0}
                             : decades > 1 ? std::vector{1.0, 2.0, 5.0}
                                           : std::vector{1.0, 1.5, 2.0, 3.0, 5.0, 7.0}) {
      if (decades < 10 || power % 2 == 0) tics.push_back(tic(step, power, decades > 2.5 && high >= 1e5));
    }
  }
  const double margin = std::pow(10, 0.03 * std::max(decades, 1.0));
  return fmt::format("set {0}range [{1}:{2}]; set logscale {0}; set {0}tics ({3})\n", name, low / margin,
                     high * margin, fmt::join(tics, ", "));
}

std::string stroke(const Series& series, std::size_t index) {
  const Style& style = kStyles[series.style % kStyleCount];
  const std::string colour = fmt::format("lc rgb '{}'", style.colour);
  if (series.kind == Kind::kPoints)
    return fmt::format("points {} pt {} ps 1.1*size lw 1.3", colour, style.marker - 1);
  if (series.kind == Kind::kGuide) return fmt::format("lines {} dt (3,5) lw 1.5", colour);
  const std::size_t interval =
      series.kind == Kind::kCurve ? 1 + series.points.size() / 8 + index * series.points.size() / 100 : 1;
  return fmt::format("linespoints {} dt {} lw 1.6 pt {} ps 0.6*size pi {}", colour, style.dashes,
                     style.marker, interval);
}

struct Script {
  std::string data;
  std::string commands;
};

void add_panel(Script& script, const Panel& panel, std::size_t number) {
  std::vector<double> xs;
  std::vector<double> ys;
  std::vector<std::string> bands;
  std::vector<std::string> lines;
  for (std::size_t index = 0; index < panel.series.size(); ++index) {
    const Series& series = panel.series[index];
    const std::string block = fmt::format("$data_{}_{}", number, index);
    std::string rows;
    for (const Series::Point& point : series.points) {
      if (!is_drawable(panel, point)) continue;
      rows += fmt::format("{:.7g} {:.6g} {:.6g} {:.6g}\n", point.x, point.y,
                          panel.log_y ? std::max(point.low, point.y / 10) : point.low, point.high);
      xs.push_back(point.x);
      ys.push_back(point.y);
    }
    if (rows.empty()) continue;
    script.data += fmt::format("{} << END\n{}END\n", block, rows);
    bands.push_back(fmt::format("{} using 1:3:4 with filledcurves lc rgb '{}' notitle", block,
                                kStyles[series.style % kStyleCount].colour));
    lines.push_back(
        fmt::format("{} using 1:2 with {} title {}", block, stroke(series, index), literal(series.label)));
  }
  bands.append_range(lines);
  if (bands.empty()) bands.emplace_back("NaN notitle");
  script.commands +=
      fmt::format("set title {}; set xlabel {}; set ylabel {}\n{}{}plot {}\n", literal(panel.title),
                  literal(panel.x_label), literal(panel.y_label), axis('x', panel.log_x, xs),
                  axis('y', panel.log_y, ys), fmt::join(bands, ", \\\n  "));
}

std::string gnuplot_script(const Figure& figure) {
  Script script;
  std::size_t key_rows = 0;
  for (std::size_t index = 0; index < figure.panels.size(); ++index) {
    add_panel(script, figure.panels[index], index);
    key_rows = std::max(key_rows, figure.panels[index].series.size());
  }
  const double width =
      figure.panels.size() == 1 ? 6.4 : 5.6 * static_cast<double>(figure.panels.size());  // inches
  const double key_height = 0.1 + 0.19 * static_cast<double>(key_rows);
  const double height = 3.9 + key_height;
  return fmt::format(R"({mark}set encoding utf8
{data}
set border 3 lc rgb '#444444'; set tics nomirror out scale 0.5; set grid lt 1 lw 0.5 lc rgb '#e4e4e4'
set style fill transparent solid 0.18 noborder
set key at graph 0, screen {key:.4f} left top Left reverse samplen 3 spacing 1.1 maxcols 1
set bmargin at screen {bottom:.4f}; set rmargin 4
do for [format in 'svg pdf png'] {{
if (format eq 'svg') {{ set terminal svg noenhanced dynamic size {svg_width:.0f},{svg_height:.0f} font 'DejaVu Sans,12' background 'white'; size = 1 }}
if (format eq 'pdf') {{ set terminal pdfcairo noenhanced size {width},{height} font 'DejaVu Sans,11'; size = 0.8 }}
if (format eq 'png') {{ set terminal pngcairo noenhanced size {png_width:.0f},{png_height:.0f} font 'DejaVu Sans,11' lw 1.3; size = 2 }}
set output '{name}.'.format
set multiplot layout 1,{panels}
{commands}unset multiplot
unset output
}}
)",
                     fmt::arg("mark", kMark), fmt::arg("data", script.data),
                     fmt::arg("key", key_height / height), fmt::arg("bottom", (key_height + 0.6) / height),
                     fmt::arg("svg_width", 96 * width), fmt::arg("svg_height", 96 * height),
                     fmt::arg("width", width), fmt::arg("height", height), fmt::arg("png_width", 120 * width),
                     fmt::arg("png_height", 120 * height), fmt::arg("name", figure.name),
                     fmt::arg("panels", figure.panels.size()), fmt::arg("commands", script.commands));
}

void run_gnuplot(const fs::path& folder, std::string script) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  std::string program = "gnuplot";
  std::string no_user_settings = "-d";
  const std::array<char*, 4> arguments{program.data(), no_user_settings.data(), script.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, program.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw std::runtime_error(
        "the tables are written, but the figures need gnuplot. Install it, and run `oimbench report` on the "
        "folder.");
  int status = 0;
  waitpid(child, &status, 0);
  if (status != 0) throw std::runtime_error("gnuplot failed on " + (folder / script).string());
}

// Only what this program drew is removed.
void remove_others(std::span<const Figure> figures, const fs::path& folder) {
  for (fs::path path : std::vector<fs::path>(fs::directory_iterator(folder), {})) {
    if (path.extension() != ".gp" || std::ranges::contains(figures, path.stem().string(), &Figure::name) ||
        !read_bytes(path).starts_with(kMark))
      continue;
    for (const char* extension : {"svg", "pdf", "png", "gp"}) fs::remove(path.replace_extension(extension));
  }
}

}  // namespace

void Series::add(double x, const Estimate& y) {
  const double margin = y.margin();
  points.push_back({x, y.value, std::isnan(margin) ? y.value : y.value - margin,
                    std::isnan(margin) ? y.value : y.value + margin});
}

void draw_figures(std::span<const Figure> figures, const fs::path& folder, bool replace_all) {
  fs::create_directories(folder);
  if (replace_all) remove_others(figures, folder);
  Progress progress("Drawing the figures", static_cast<double>(figures.size()));
  parallel_for(figures.size(), [&](std::size_t index) {
    write_file(folder / (figures[index].name + ".gp"), gnuplot_script(figures[index]));
    run_gnuplot(folder, figures[index].name + ".gp");
    progress.advance(1);
  });
}

}  // namespace oim::bench
