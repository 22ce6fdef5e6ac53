#include "oim/core/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace oim {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
  if (count == 1) return body(0);
  // Otherwise an exception in an outer loop would make this one return with its work undone.
  tbb::task_group_context alone(tbb::task_group_context::isolated);
  tbb::this_task_arena::isolate(
      [&] { tbb::parallel_for(std::size_t{0}, count, body, tbb::simple_partitioner{}, alone); });
}

void parallel_for(std::size_t count, std::size_t total_steps, const std::function<void(std::size_t)>& body) {
  constexpr std::size_t kStepsWorthSharing = 1 << 15;
  if (total_steps >= kStepsWorthSharing) return parallel_for(count, body);
  for (std::size_t index = 0; index < count; ++index) body(index);
}

void parallel_ranges(std::size_t count, std::size_t piece,
                     const std::function<void(std::size_t, std::size_t)>& body) {
  parallel_for((count + piece - 1) / piece,
               [&](std::size_t index) { body(index * piece, std::min(count, (index + 1) * piece)); });
}

std::size_t thread_count() {
  return tbb::this_task_arena::max_concurrency();
}

std::size_t thread_slot() {
  return std::max(0, tbb::this_task_arena::current_thread_index());
}

void with_threads(std::size_t threads, const std::function<void()>& work) {
  if (threads == 0) threads = tbb::info::default_concurrency();
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(static_cast<int>(threads)).execute(work);
}

}  // namespace oim
