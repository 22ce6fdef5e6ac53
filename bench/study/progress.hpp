#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace oim::bench {

/// While it lives, a line on standard error tells what is going on and for how long, and the time left once a
/// share is done. Quick work shows nothing. The line is redrawn on a terminal, and elsewhere repeated twice a
/// minute.
class Progress {
 public:
  explicit Progress(std::string title, double total = 1);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(double amount);

  /// For work that reports all that it has done so far.
  auto listener() {
    return [this](double done) { done_ = done; };
  }

 private:
  void show_until_finished();

  std::string title_;
  double total_;
  std::atomic<double> done_ = 0;
  std::mutex mutex_;
  std::condition_variable wake_;
  bool finished_ = false;
  std::thread painter_;
};

/// Returns work(), and shows its progress meanwhile.
template <class Work>
auto with_progress(std::string title, Work work) {
  const Progress progress(std::move(title));
  return work();
}

}  // namespace oim::bench
