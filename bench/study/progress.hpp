#pragma once

#include <mutex>
#include <string>

#include "oim/core/stopwatch.hpp"

namespace oim::bench {

/// A line on standard error with the share done and the time left. It is redrawn on a terminal, and elsewhere
/// repeated twice a minute.
class Progress {
 public:
  Progress(std::string title, double total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(double amount);

 private:
  std::string title_;
  double total_;
  bool on_terminal_;
  Stopwatch watch_;
  std::mutex mutex_;
  double done_ = 0;
  double last_shown_ = 0;
};

}  // namespace oim::bench
