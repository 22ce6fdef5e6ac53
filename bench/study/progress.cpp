#include "study/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace oim::bench {
namespace {

constexpr std::string_view kEraseLine = "\r\033[K";

std::string duration(double seconds) {
  return seconds < 120 ? fmt::format("{:.0f} s", seconds) : fmt::format("{:.0f} min", seconds / 60);
}

}  // namespace

Progress::Progress(std::string title, double total)
    : title_(std::move(title)), total_(total), on_terminal_(isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
  if (on_terminal_) std::fputs(kEraseLine.data(), stderr);
}

void Progress::advance(double amount) {
  const std::scoped_lock lock(mutex_);
  done_ += amount;
  const double now = watch_.seconds();
  if (now - last_shown_ < (on_terminal_ ? 0.2 : 30)) return;
  last_shown_ = now;
  fmt::print(stderr, "{}{}: {:.0f}% after {}, about {} left{}", on_terminal_ ? kEraseLine : "", title_,
             100 * done_ / total_, duration(now), duration(now * (total_ - done_) / done_),
             on_terminal_ ? "" : "\n");
}

}  // namespace oim::bench
