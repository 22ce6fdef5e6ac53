// Runs the real oimbench program, as a user would.
#pragma once

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

#include "support/support.hpp"

namespace oim::test {

struct Outcome {
  int status;  ///< minus the signal, if one ended it
  std::string out;
  std::string error;
};

/// A shell command in a folder, with oimbench on its path and no data sets or settings of the user's.
class Process {
 public:
  Process(const TempFolder& folder, const std::string& command) {
    std::string script =
        "cd '" + folder.path().string() + "'; unset OIM_DATA; export XDG_CACHE_HOME=$PWD/cache PATH='" +
        std::filesystem::path(OIM_PROGRAM).parent_path().string() + "':$PATH; exec >'" +
        logs_.path("out").string() + "' 2>'" + logs_.path("error").string() + "'; " + command;
    std::string shell = "sh";
    std::string option = "-c";
    const std::array<char*, 4> arguments{shell.data(), option.data(), script.data(), nullptr};
    BOOST_REQUIRE(posix_spawnp(&id_, "sh", nullptr, nullptr, arguments.data(), environ) == 0);
  }

  void signal(int number) const { kill(id_, number); }

  Outcome wait() const {
    int status = 0;
    waitpid(id_, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), logs_.read("out"),
            logs_.read("error")};
  }

 private:
  TempFolder logs_;
  pid_t id_ = 0;
};

struct Workspace : TempFolder {
  Outcome run(const std::string& command) const { return Process(*this, command).wait(); }

  Outcome succeed(const std::string& command) const {
    Outcome outcome = run(command);
    BOOST_TEST_REQUIRE(outcome.status == 0, command << ": " << outcome.out << outcome.error);
    return outcome;
  }

  /// The message of a command that must exit with `status`.
  std::string fail(const std::string& command, int status = 2) const {
    const Outcome outcome = run(command);
    BOOST_TEST(outcome.status == status, command << ": " << outcome.out << outcome.error);
    return outcome.out + outcome.error;
  }

  std::string tables(const std::string& folder) const {
    return read(folder + "/summary.csv") + read(folder + "/regret.csv");
  }

  std::vector<std::filesystem::path> trials(const std::string& folder) const {
    std::vector<std::filesystem::path> files;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(path(folder) / "trials", absent)) {
      if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    return files;
  }
};

}  // namespace oim::test
