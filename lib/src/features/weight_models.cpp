#include "oim/features/weight_models.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "oim/core/parallel.hpp"

namespace oim {
namespace {

constexpr std::array<SpecForm, 7> kForms{{
    {"file", "", "the graph file's own probabilities"},
    {"constant", "P", "P on every arc"},
    {"uniform", "LOW,HIGH", "uniformly random for each arc"},
    {"wc", "", "weighted cascade: 1 / in-degree of the head"},
    {"trivalency", "", "0.1, 0.01 or 0.001, at random"},
    {"linear", "D[,MEAN]", "exactly linear in its own D features, averaging MEAN (0.05 unless given)"},
    {"influencers", "SHARE,STRONG,WEAK",
     "a random SHARE of the nodes has arcs of about STRONG, the others of about WEAK"},
}};

template <class WeightOf>
std::vector<double> for_each_arc(const Graph& graph, WeightOf weight_of) {
  std::vector<double> weights(graph.arc_count());
  for (ArcId arc = 0; arc < graph.arc_count(); ++arc) weights[arc] = weight_of(arc);
  return weights;
}

// Fourth powers make a few coordinates stand out in each vector, so that the weights vary widely.
Features draw_linear_features(ArcId arc_count, std::size_t dimension, Key key) {
  Features features(arc_count, dimension);
  parallel_ranges(arc_count, 1 << 14, [&](std::size_t begin, std::size_t end) {
    for (auto arc = static_cast<ArcId>(begin); arc < end; ++arc) {
      for (std::size_t i = 0; i < dimension; ++i) {
        const double root = 1 - key.uniform(arc * dimension + i);
        features.at(arc, i) = static_cast<float>(root * root * root * root + 1e-6);
      }
      features.divide(arc, features.norm(arc));
    }
  });
  return features;
}

// A few coordinates stand out in theta too, at random. Where that would push a weight above 1, theta is made
// more even, step by step.
DrawnWeights draw_linear(const Graph& graph, const Spec& spec, Key key) {
  constexpr int kMostSteps = 8;
  const std::size_t dimension = spec.count(0, 1, Features::kMaxDimension);
  const double mean = spec.size() > 1 ? spec.probability(1) : 0.05;
  LinearTruth truth{draw_linear_features(graph.arc_count(), dimension, key), std::vector<double>(dimension)};
  Stream stream(key.with("theta"));
  for (double& coordinate : truth.theta) {
    const double rank = 1 + static_cast<double>(dimension) * stream.uniform();
    coordinate = 1 / (rank * rank);
  }
  if (graph.arc_count() == 0) return {{}, std::move(truth)};
  double highest_mean = 0;
  for (int step = 0; step < kMostSteps; ++step) {
    std::vector<double> weights = for_each_arc(graph, [&](ArcId arc) {
      double product = 0;
      for (std::size_t i = 0; i < dimension; ++i) product += truth.features.at(arc, i) * truth.theta[i];
      return product;
    });
    const double unscaled_mean = std::accumulate(weights.begin(), weights.end(), 0.0) / graph.arc_count();
    highest_mean = std::max(highest_mean, unscaled_mean / std::ranges::max(weights));
    if (mean <= highest_mean) {
      for (double& weight : weights) weight = std::min(1.0, weight * (mean / unscaled_mean));
      for (double& coordinate : truth.theta) coordinate *= mean / unscaled_mean;
      return {std::move(weights), std::move(truth)};
    }
    for (double& coordinate : truth.theta) coordinate = std::sqrt(coordinate);
  }
  spec.refuse(fmt::format("some weight would exceed 1. Use a MEAN of at most {}",
                          std::floor(highest_mean * 1000) / 1000));
}

std::vector<double> draw_plain(const Graph& graph, const Spec& spec, Key key) {
  if (spec.name() == "constant") return std::vector(graph.arc_count(), spec.probability(0));
  if (spec.name() == "wc") {
    return for_each_arc(graph, [&](ArcId arc) { return 1.0 / graph.in().degree(graph.head(arc)); });
  }
  if (spec.name() == "trivalency") {
    constexpr std::array kLevels{0.1, 0.01, 0.001};
    return for_each_arc(graph, [&](ArcId arc) { return kLevels[key.bits(arc) % kLevels.size()]; });
  }
  if (spec.name() == "uniform") {
    const double low = spec.probability(0);
    const double high = spec.probability(1);
    if (low > high) spec.refuse("LOW is above HIGH");
    return for_each_arc(graph, [&](ArcId arc) { return low + (high - low) * key.uniform(arc); });
  }
  if (spec.name() == "influencers") {
    const double share = spec.probability(0);
    const double strong = spec.probability(1);
    const double weak = spec.probability(2);
    const Key roles = key.with("roles");
    return for_each_arc(graph, [&](ArcId arc) {
      const double centre = roles.uniform(graph.tail(arc)) < share ? strong : weak;
      return centre + std::min(centre, 1 - centre) * (key.uniform(arc) - 0.5);
    });
  }
  spec.refuse("this graph has no probabilities of its own. Choose a model, such as wc or uniform:0,0.1");
}

}  // namespace

double LinearTruth::norm_bound() const {
  return std::max(1.0,
                  std::ceil(std::sqrt(std::inner_product(theta.begin(), theta.end(), theta.begin(), 0.0))));
}

std::span<const SpecForm> weight_forms() {
  return kForms;
}

DrawnWeights draw_weights(const Graph& graph, std::string_view spec_text, Key key) {
  const Spec spec(spec_text, kForms, "weight model");
  const Key own = key.with("weights").with(spec.name());
  if (spec.name() == "linear") return draw_linear(graph, spec, own);
  return {draw_plain(graph, spec, own), std::nullopt};
}

}  // namespace oim
