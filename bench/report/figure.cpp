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
#include <ranges>

#include "oim/core/parallel.hpp"
#include "report/table.hpp"
#include "study/files.hpp"
#include "study/progress.hpp"

namespace oim::bench {
namespace {

namespace fs = std::filesystem;
using Kind = Series::Kind;

struct Style {
  std::string_view colour;
  std::string_view dashes;
  int marker;  ///< filled; the one before it is its open twin
};

// The colours of Okabe and Ito. Dashes and markers keep the series apart in grey, and once a colour returns.
Style style_of(std::size_t index) {
  constexpr std::array kColours{"#0072B2", "#D55E00", "#009E73", "#CC79A7",
                                "#E69F00", "#56B4E9", "#000000", "#777777"};
  constexpr std::array kDashes{"solid", "(10,5)", "(12,4,2,4)", "(4,4)"};
  constexpr std::array kMarkers{7, 5, 9, 13, 11, 15, 2, 3};
  if (index == kNeutralStyle) return {"#AAAAAA", kDashes[0], kMarkers[0]};
  const std::size_t lap = index / kColours.size();
  return {kColours[index % kColours.size()], kDashes[(index % kColours.size() / 2 + lap) % kDashes.size()],
          kMarkers[(index + lap + lap / kMarkers.size()) % kMarkers.size()]};
}

// gnuplot runs backticks and expands @ even inside quotes, so those go in as octal. An octal code that starts
// with 0 would swallow a digit after it. The SVG driver lets "&#" through.
std::string literal(std::string_view text) {
  constexpr std::size_t kLongest = 76;
  std::size_t length = std::min(text.size(), kLongest);
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  const std::string safe = escape(text.substr(0, length), "\\\"`@&", [](char letter) {
    if (letter == '&') return std::string("&\u200b");
    return letter == '`' || letter == '@' ? fmt::format("\\{:o}", letter) : std::string{'\\', letter};
  });
  return fmt::format("\"{}{}\"", safe, length < text.size() ? "..." : "");
}

bool is_drawable(const Panel& panel, const Series::Point& point) {
  return std::isfinite(point.y) && (!panel.log_x || point.x > 0) && (!panel.log_y || point.y > 0);
}

bool has_band(const Panel& panel, const Series::Point& point) {
  return is_drawable(panel, point) && (!panel.log_y || point.low > 0);
}

std::string tic(double step, int power, bool as_power) {
  constexpr std::array kRaised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  const double value = step * std::pow(10, power);
  std::string label = as_power ? "10" : fmt::format("{:.8g}", value);
  for (const char digit : as_power ? fmt::to_string(power) : "")
    label += digit == '-' ? "⁻" : kRaised[digit - '0'];
  return fmt::format("'{}' {:g}", label, value);
}

// gnuplot would cut off a band that leaves the range, or fill it to the wrong edge.
std::string axis(char name, bool logarithmic, std::vector<double> values) {
  if (values.empty()) values = {1};
  auto [low, high] = std::ranges::minmax(values);
  if (!logarithmic) {
    low = std::min(0.0, low - (low < 0 && name == 'y' ? 0.02 * (high - low) : 0));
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
  const Style style = style_of(series.style);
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
  std::size_t block_count = 0;
};

// Returns the name of the block.
std::string add_data(Script& script, auto points, auto columns) {
  const std::string block = fmt::format("$data_{}", script.block_count++);
  script.data += block + " << END\n";
  for (const Series::Point& point : points)
    script.data += fmt::format("{:.7g} {:.6g}\n", point.x, fmt::join(columns(point), " "));
  script.data += "END\n";
  return block;
}

void add_panel(Script& script, const Panel& panel) {
  std::vector<double> xs;
  std::vector<double> ys;
  std::vector<std::string> bands;
  std::vector<std::string> lines;
  for (std::size_t index = 0; index < panel.series.size(); ++index) {
    const Series& series = panel.series[index];
    auto drawn =
        series.points | std::views::filter([&](const auto& point) { return is_drawable(panel, point); });
    if (drawn.empty()) continue;
    for (const Series::Point& point : drawn) {
      xs.push_back(point.x);
      ys.push_back(point.y);
      if (has_band(panel, point)) ys.insert(ys.end(), {point.low, point.high});
    }
    const std::string line = add_data(script, drawn, [](const auto& point) { return std::array{point.y}; });
    lines.push_back(
        fmt::format("{} using 1:2 with {} title {}", line, stroke(series, index), literal(series.label)));
    const auto are_alike = [&](const auto& left, const auto& right) {
      return has_band(panel, left) == has_band(panel, right);
    };
    for (const auto stretch : series.points | std::views::chunk_by(are_alike)) {
      const auto is_wide = [](const auto& point) { return point.low < point.high; };
      if (!has_band(panel, stretch.front()) || std::ranges::none_of(stretch, is_wide)) continue;
      const std::string band =
          add_data(script, stretch, [](const auto& point) { return std::array{point.low, point.high}; });
      bands.push_back(fmt::format("{} using 1:2:3 with filledcurves lc rgb '{}' notitle", band,
                                  style_of(series.style).colour));
    }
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
  for (const Panel& panel : figure.panels) {
    add_panel(script, panel);
    key_rows = std::max(key_rows, panel.series.size());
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
                     fmt::arg("mark", kFigureMark), fmt::arg("data", script.data),
                     fmt::arg("key", key_height / height), fmt::arg("bottom", (key_height + 0.6) / height),
                     fmt::arg("svg_width", 96 * width), fmt::arg("svg_height", 96 * height),
                     fmt::arg("width", width), fmt::arg("height", height), fmt::arg("png_width", 120 * width),
                     fmt::arg("png_height", 120 * height), fmt::arg("name", figure.name),
                     fmt::arg("panels", figure.panels.size()), fmt::arg("commands", script.commands));
}

// `env` changes the folder, as posix_spawn cannot before glibc 2.29.
void run_gnuplot(const fs::path& folder, const std::string& script) {
  constexpr int kNotFound = 127;
  std::array<std::string, 6> words{"env", "-C", folder.string(), "gnuplot", "-d", script};
  std::array<char*, words.size() + 1> arguments{};
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  pid_t child = 0;
  const int error = posix_spawn(&child, "/usr/bin/env", &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start gnuplot");
  int status = 0;
  waitpid(child, &status, 0);
  if (WIFEXITED(status) && WEXITSTATUS(status) == kNotFound)
    throw std::runtime_error(
        "the tables are written, but the figures need gnuplot. Install it, and run `oimbench report` on the "
        "folder.");
  if (status != 0) throw std::runtime_error("gnuplot failed on " + (folder / script).string());
}

}  // namespace

void Series::add(double x, const Estimate& y) {
  const double margin = y.margin();
  points.push_back({x, y.value, std::isnan(margin) ? y.value : y.value - margin,
                    std::isnan(margin) ? y.value : y.value + margin});
}

bool has_undrawn_band(const Figure& figure) {
  return std::ranges::any_of(figure.panels, [](const Panel& panel) {
    return std::ranges::any_of(
        panel.series | std::views::transform(&Series::points) | std::views::join,
        [&](const Series::Point& point) { return is_drawable(panel, point) && !has_band(panel, point); });
  });
}

void draw_figures(std::span<const Figure> figures, const fs::path& folder) {
  fs::create_directories(folder);
  Progress progress("Drawing the figures", static_cast<double>(figures.size()));
  parallel_for(figures.size(), [&](std::size_t index) {
    write_file(folder / (figures[index].name + ".gp"), gnuplot_script(figures[index]));
    run_gnuplot(folder, figures[index].name + ".gp");
    progress.advance(1);
  });
}

}  // namespace oim::bench
