#define BOOST_TEST_MODULE oim
#include <boost/test/unit_test.hpp>
