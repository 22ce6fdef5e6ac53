#include "cli/study_options.hpp"
#include "study/store.hpp"

namespace oim::bench {

Action report_command(Command& command) {
  struct Options {
    std::string folder;
    bool json = false;
  };
  const auto options = std::make_shared<Options>();
  command.text("DIR", options->folder, "A result folder").required().json(options->json);
  return [options] {
    const Store store(options->folder);
    report_study(store.results(store.manifest()), store, options->json);
    return Status::kDone;
  };
}

}  // namespace oim::bench
