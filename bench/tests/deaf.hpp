#pragma once

#include "oimbench/catalogue.hpp"

namespace oim::test {

/// The standard catalogue, but no learner hears its feedback.
inline bench::Catalogue deaf_catalogue() {
  class Deaf final : public Learner {
   public:
    explicit Deaf(std::unique_ptr<Learner> inner) : inner_(std::move(inner)) {}
    Seeds choose(const Turn& turn) override { return inner_->choose(turn); }
    void observe(const Cascade& /*cascade*/) override {}

   private:
    std::unique_ptr<Learner> inner_;
  };
  bench::Catalogue catalogue = bench::standard_catalogue();
  for (bench::LearnerEntry& entry : catalogue.learners) {
    if (entry.control) continue;
    entry.make = [make = entry.make](const Problem& problem, const bench::Arguments& arguments) {
      return std::make_unique<Deaf>(make(problem, arguments));
    };
  }
  return catalogue;
}

}  // namespace oim::test
