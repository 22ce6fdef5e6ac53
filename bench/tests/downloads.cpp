#include <httplib.h>

#include <atomic>
#include <future>
#include <thread>

#include "program.hpp"
#include "study/datasets.hpp"
#include "study/digest.hpp"

using namespace oim;
using namespace oim::bench;
using namespace oim::test;

namespace {

constexpr const char* kRows = "1 2\n2 3\n";

/// A server on loopback, and a cache of the test's own.
struct Mirror : Workspace {
  Mirror() {
    server.Get("/good.txt", [this](const httplib::Request&, httplib::Response& response) {
      ++requests;
      response.set_content(kRows, "text/plain");
    });
    server.Get("/other.txt", [](const httplib::Request&, httplib::Response& response) {
      response.set_content("1 2\n2 4\n", "text/plain");
    });
    server.Get("/forbidden.txt", [this](const httplib::Request&, httplib::Response& response) {
      ++requests;
      response.status = 403;
    });
    server.Get("/busy.txt", [this](const httplib::Request& request, httplib::Response& response) {
      const bool is_known = request.get_header_value("User-Agent").starts_with("oimbench/");
      response.status = !is_known ? 403 : ++requests == 1 ? 429 : 200;
      response.set_content(response.status == 200 ? kRows : "later", "text/plain");
    });
    server.Get("/silent.txt",
               [this](const httplib::Request&, httplib::Response&) { finished.get_future().wait(); });
    const std::string url = "http://127.0.0.1:" + std::to_string(server.bind_to_any_port("127.0.0.1"));
    thread = std::thread([this] { server.listen_after_bind(); });
    while (!server.is_running()) std::this_thread::yield();
    setenv("OIM_MIRROR", url.c_str(), 1);
    setenv("no_proxy", "127.0.0.1", 1);
    setenv("OIM_TIMEOUT", "1", 1);
    setenv("XDG_CACHE_HOME", path("cache").c_str(), 1);
    unsetenv("OIM_DATA");
  }
  Mirror(const Mirror&) = delete;
  Mirror& operator=(const Mirror&) = delete;
  ~Mirror() {
    finished.set_value();
    server.stop();
    thread.join();
  }

  static Dataset dataset(const std::string& file) {
    return {.name = "small",
            .file = file,
            .url = "its home",
            .digest = Digest().add(parse_graph(kRows, file).graph).hex()};
  }

  httplib::Server server;
  std::thread thread;
  std::atomic<int> requests = 0;
  std::promise<void> finished;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(downloads, Mirror)

BOOST_AUTO_TEST_CASE(a_download_is_cached) {
  for (int use = 0; use < 2; ++use) BOOST_TEST(load_dataset(dataset("good.txt")).graph.arc_count() == 2U);
  BOOST_TEST(requests == 1);
}

BOOST_AUTO_TEST_CASE(a_wrong_absent_or_stalled_download_leaves_nothing_behind) {
  for (const auto& [file, cause] :
       {std::pair("other.txt", "digest"), {"absent.txt", "HTTP status 404"}, {"silent.txt", "Timeout"}}) {
    const std::string expected = cause;
    const Dataset wanted = dataset(file);
    BOOST_CHECK_EXCEPTION(load_dataset(wanted), DataUnavailable, [&](const DataUnavailable& error) {
      return static_cast<bool>(contains(error.what(), expected));
    });
  }
  BOOST_TEST(std::filesystem::is_empty(path("cache/oimbench")));
}

BOOST_AUTO_TEST_CASE(a_busy_server_is_asked_again_and_a_refusing_one_is_not) {
  BOOST_TEST(load_dataset(dataset("busy.txt")).graph.arc_count() == 2U);
  BOOST_TEST(requests == 2);
  BOOST_CHECK_EXCEPTION(
      load_dataset(dataset("forbidden.txt")), DataUnavailable,
      [](const DataUnavailable& error) { return std::string(error.what()).contains("403"); });
  BOOST_TEST(requests == 3);
  setenv("OIM_TIMEOUT", "soon", 1);
  BOOST_TEST(contains(refusal([] { load_dataset(dataset("good.txt")); }), "OIM_TIMEOUT"));
}

BOOST_AUTO_TEST_CASE(a_local_copy_comes_first_and_is_checked) {
  setenv("OIM_DATA", ("/nowhere:" + path("data").string()).c_str(), 1);
  write("data/good.txt", "2,3\r\n1,2\r\n");
  BOOST_TEST(load_dataset(dataset("good.txt")).graph.arc_count() == 2U);
  write("data/good.txt", "1 2\n");
  BOOST_TEST(contains(refusal([] { load_dataset(dataset("good.txt")); }), "not the data set"));
  BOOST_TEST(requests == 0);
}

BOOST_AUTO_TEST_CASE(without_the_data_figure_2b_says_that_it_is_a_stand_in) {
  const Outcome outcome = succeed(
      "oimbench reproduce figure-2b --out r --set rounds=100 --set runs=1 --set oracle.effort=0.05 --set "
      "regret_error=0.01");
  BOOST_TEST(contains(outcome.error, "set OIM_DATA"));
  BOOST_TEST(contains(outcome.out, "not compared with the paper"));
  BOOST_TEST(contains(read("r/figures/figure-2b.svg"), "stand-in"));
  BOOST_TEST(contains(read("r/figure-2b/manifest.json"), "This is the generated graph"));
  BOOST_TEST((read("r/figure-2b.csv") + read("r/figures/figure-2b.gp")).find("published") ==
             std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
