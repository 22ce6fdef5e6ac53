#include "inputs.hpp"
#include "oim/core/parallel.hpp"

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  oim::micro::add_diffusion_benchmarks();
  oim::micro::add_learner_benchmarks();
  oim::micro::add_loading_benchmarks();
  oim::micro::add_oracle_benchmarks();
  std::size_t matched = 0;
  oim::with_threads(1, [&] { matched = benchmark::RunSpecifiedBenchmarks(); });
  return matched > 0 ? 0 : 2;
}
