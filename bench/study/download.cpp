#include "study/download.hpp"

#include <curl/curl.h>
#include <fmt/format.h>

#include <chrono>
#include <memory>
#include <stdexcept>
#include <thread>

#include "study/embedded.hpp"

namespace oim::bench {

std::string download(const std::string& url, long timeout_seconds) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 28;
  constexpr int kMostTries = 3;
  constexpr curl_off_t kLongestPause = 60;
  const std::unique_ptr<CURL, void (*)(CURL*)> curl(curl_easy_init(), curl_easy_cleanup);
  const curl_write_callback append = [](char* data, std::size_t, std::size_t size, void* target) {
    return static_cast<std::string*>(target)->append(data, size).size() > kMostBytes ? 0 : size;
  };
  std::string bytes;
  curl_easy_setopt(curl.get(), CURLOPT_URL, url.c_str());
  curl_easy_setopt(curl.get(), CURLOPT_USERAGENT, fmt::format("oimbench/{}", program_version()).c_str());
  curl_easy_setopt(curl.get(), CURLOPT_FOLLOWLOCATION, 1L);
  curl_easy_setopt(curl.get(), CURLOPT_MAXREDIRS, 10L);
  curl_easy_setopt(curl.get(), CURLOPT_FAILONERROR, 1L);
  curl_easy_setopt(curl.get(), CURLOPT_CONNECTTIMEOUT, timeout_seconds);
  curl_easy_setopt(curl.get(), CURLOPT_LOW_SPEED_TIME, timeout_seconds);
  curl_easy_setopt(curl.get(), CURLOPT_LOW_SPEED_LIMIT, 100L);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, append);
  curl_easy_setopt(curl.get(), CURLOPT_WRITEDATA, &bytes);
  for (int tries = 1;; ++tries) {
    bytes.clear();
    const CURLcode code = curl_easy_perform(curl.get());
    if (code == CURLE_OK) return bytes;
    if (code != CURLE_HTTP_RETURNED_ERROR) throw std::runtime_error(curl_easy_strerror(code));
    long status = 0;
    curl_off_t pause = 0;
    curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl.get(), CURLINFO_RETRY_AFTER, &pause);
    const bool is_busy = status == 408 || status == 429 || (status >= 500 && status != 501);
    if (!is_busy || tries == kMostTries || pause > kLongestPause)
      throw std::runtime_error(fmt::format("the server answered with the HTTP status {}", status));
    pause = std::max<curl_off_t>(pause, tries);
    fmt::print(stderr, "The server answered with the HTTP status {}. Trying again in {} s\n", status, pause);
    std::this_thread::sleep_for(std::chrono::seconds(pause));
  }
}

}  // namespace oim::bench
