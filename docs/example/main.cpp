// The whole oimbench command line, with one more learner.
#include <algorithm>
#include <cmath>
#include <oimbench/main.hpp>

// Shrinks each arc's rate towards the rate of all arcs, and adds a bonus that fades as the arc is seen.
class Pooled final : public oim::CountingLearner {
 public:
  Pooled(const oim::Problem& problem, double bonus) : CountingLearner(problem.graph), bonus_(bonus) {}

  void estimate(const oim::Turn& /*turn*/, std::span<double> weights) override {
    double live = 1;
    double seen = 2;
    for (std::size_t arc = 0; arc < weights.size(); ++arc) {
      live += times_live(arc);
      seen += times_seen(arc);
    }
    for (std::size_t arc = 0; arc < weights.size(); ++arc) {
      const double evidence = times_seen(arc) + kPriorCoins;
      const double mean = (times_live(arc) + kPriorCoins * live / seen) / evidence;
      weights[arc] = std::min(1.0, mean + bonus_ / std::sqrt(evidence));
    }
  }

 private:
  static constexpr double kPriorCoins = 10;
  double bonus_;
};

int main(int argc, char** argv) {
  oim::bench::Catalogue catalogue = oim::bench::standard_catalogue();
  catalogue.learners.push_back({
      .name = "pooled",
      .citation = "my idea",
      .parameters = {{"bonus", 0.1, "the size of the bonus", oim::bench::Range{0.003, 1}}},
      .make =
          [](const oim::Problem& problem, const oim::bench::Arguments& given) {
            return std::make_unique<Pooled>(problem, given.at("bonus"));
          },
  });
  return oim::bench::run_command_line(argc, argv, catalogue);
}
