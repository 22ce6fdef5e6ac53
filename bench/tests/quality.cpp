#include <boost/test/unit_test.hpp>

#include "quality/suite.hpp"

using namespace oim::bench;

BOOST_AUTO_TEST_SUITE(quality)

BOOST_AUTO_TEST_CASE(the_quick_instances_keep_the_promise) {
  constexpr std::size_t kCalls = 32;
  std::size_t quick = 0;
  for (const QualityInstance& instance : quality_suite()) {
    if (!instance.quick) continue;
    ++quick;
    const QualityReport report = measure_quality(instance, {.calls = kCalls});
    BOOST_TEST_CONTEXT(instance.graph << ", " << instance.weights << ", K = " << instance.seed_count) {
      BOOST_TEST(std::min(report.cold.mean, report.warm.mean) >= 99);
      BOOST_TEST(std::min(report.cold.worst, report.warm.worst) >= 97);
      BOOST_TEST(report.warm_share * kCalls >= 4);  // or the kept sample would go untested
      BOOST_TEST(report.above_reference <= 0.2);
    }
  }
  BOOST_TEST(quick >= 5U);
}

BOOST_AUTO_TEST_SUITE_END()
