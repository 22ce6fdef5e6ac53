#include "study/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "oim/core/stopwatch.hpp"

namespace oim::bench {
namespace {

constexpr const char* kEraseLine = "\r\033[K";

std::string duration(double seconds) {
  return seconds < 120 ? fmt::format("{:.0f} s", seconds) : fmt::format("{:.0f} min", seconds / 60);
}

}  // namespace

Progress::Progress(std::string title, double total)
    : title_(std::move(title)), total_(total), painter_([this] { show_until_finished(); }) {}

Progress::~Progress() {
  {
    const std::scoped_lock lock(mutex_);
    finished_ = true;
  }
  wake_.notify_one();
  painter_.join();
}

void Progress::advance(double amount) {
  done_ += amount;
}

// A thread of its own, so that work without any report of its own shows too.
void Progress::show_until_finished() {
  using namespace std::chrono_literals;
  const bool on_terminal = isatty(STDERR_FILENO) != 0;
  const Stopwatch watch;
  bool shown = false;
  std::unique_lock lock(mutex_);
  for (auto pause = on_terminal ? 500ms : 2000ms; !wake_.wait_for(lock, pause, [this] { return finished_; });
       pause = on_terminal ? 200ms : 30000ms) {
    const double now = watch.seconds();
    const double share = done_ / total_;
    const std::string state = share > 0 ? fmt::format("{:.0f}% after {}, about {} left", 100 * share,
                                                      duration(now), duration(now * (1 - share) / share))
                                        : fmt::format("{} so far", duration(now));
    const std::string line = on_terminal ? fmt::format("{}{}: {}\r", kEraseLine, title_, state)
                                         : fmt::format("{}: {}\n", title_, state);
    std::fputs(line.c_str(), stderr);
    shown = true;
  }
  if (shown && on_terminal) std::fputs(kEraseLine, stderr);
}

}  // namespace oim::bench
