#include <atomic>
#include <latch>
#include <thread>

#include "oim/core/parallel.hpp"
#include "support/support.hpp"

using namespace oim;

BOOST_AUTO_TEST_SUITE(threads)

BOOST_AUTO_TEST_CASE(an_exception_in_an_outer_loop_cuts_no_inner_one_short) {
  std::latch both_started(2);
  std::atomic<std::size_t> steps = 0;
  const auto body = [&](std::size_t index) {
    both_started.arrive_and_wait();
    if (index == 0) throw InputError("the disk is full");
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    parallel_for(100, [&](std::size_t) { ++steps; });
  };
  BOOST_CHECK_THROW(with_threads(2, [&] { parallel_for(2, body); }), InputError);
  BOOST_TEST(steps == 100U);
}

BOOST_AUTO_TEST_SUITE_END()
