#pragma once

#include <cstddef>
#include <functional>

namespace oim {

/// Runs body(0), ..., body(count - 1) on the threads of the current oneTBB arena. Bodies write to slots by
/// index, so that results do not depend on the thread count. A thread that waits here takes no outer task.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body);

/// The same, but on the calling thread alone if `total_steps` elementary steps are too few to share.
void parallel_for(std::size_t count, std::size_t total_steps, const std::function<void(std::size_t)>& body);

/// Runs body(begin, end) over pieces of [0, count) that start at multiples of `piece`.
void parallel_ranges(std::size_t count, std::size_t piece,
                     const std::function<void(std::size_t, std::size_t)>& body);

/// The size of the current arena, and the calling thread's place in it: an index for scratch space.
std::size_t thread_count();
std::size_t thread_slot();

/// Runs `work` in an arena of `threads` threads; 0 means every core that the process may use.
void with_threads(std::size_t threads, const std::function<void()>& work);

}  // namespace oim
