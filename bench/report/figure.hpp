#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <span>
#include <string>
#include <vector>

#include "study/statistics.hpp"

namespace oim::bench {

/// For what is no learner's. The first 256 other styles all differ.
inline constexpr std::size_t kNeutralStyle = std::numeric_limits<std::size_t>::max();

struct Series {
  enum class Kind : std::uint8_t {
    kCurve,   ///< many points: a line with a few markers, and a band
    kJoined,  ///< few points: a marker on each, and a band
    kPoints,  ///< open markers alone
    kGuide,   ///< a thin dotted line
  };
  struct Point {
    double x;
    double y;
    double low;
    double high;
  };

  std::string label;
  Kind kind = Kind::kCurve;
  std::size_t style = 0;  ///< picks the colour, the dashes and the marker
  std::vector<Point> points;

  void add(double x, double y) { points.push_back({x, y, y, y}); }
  void add(double x, const Estimate& y);
};

struct Panel {
  std::string title;
  std::string x_label;
  std::string y_label;
  bool log_x = false;
  bool log_y = false;
  std::vector<Series> series;
};

struct Figure {
  std::string name;  ///< of its files; never a user's raw text
  std::string caption;
  std::vector<Panel> panels;
};

/// Whether a logarithmic axis has no place for part of a band, which is then left out.
bool has_undrawn_band(const Figure& figure);

/// Writes each figure into `folder` as a gnuplot script, SVG, PDF and PNG.
void draw_figures(std::span<const Figure> figures, const std::filesystem::path& folder);

}  // namespace oim::bench
