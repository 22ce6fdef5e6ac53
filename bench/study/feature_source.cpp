#include "study/feature_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "oim/core/error.hpp"
#include "oim/core/text.hpp"
#include "oim/features/feature_file.hpp"
#include "study/digest.hpp"
#include "study/manifest.hpp"

namespace oim::bench {

std::span<const SpecForm> feature_forms() {
  static constexpr std::array<SpecForm, 2> kForms{{
      {"node2vec", "D[,P,Q]", "the product of the two ends' node2vec vectors, scaled to unit length"},
      {"constant", "", "one feature, 1 on every arc"},
  }};
  return kForms;
}

FeatureSource::FeatureSource(const std::string& spec, std::shared_ptr<const Network> network,
                             const NetworkSpec& origin)
    : network_(std::move(network)), key_(Key(origin.instance_seed).with("node2vec")) {
  if (spec.empty()) {
    identity_ = fmt::format("{} {}", Spec(origin.weights, weight_forms(), "weight model").canonical(),
                            origin.instance_seed);
  } else if (Spec::names_one_of(spec, feature_forms())) {
    const Spec parsed(spec, feature_forms(), "kind of features");
    identity_ = fmt::format("{} {}", parsed.canonical(), origin.instance_seed);
    if (parsed.name() == "constant") {
      own_ = Features::constant(network_->graph.arc_count());
    } else {
      node2vec_ = {parsed.count(0, 1, Features::kMaxDimension), parsed.size() > 1 ? parsed.positive(1) : 1,
                   parsed.size() > 2 ? parsed.positive(2) : 1};
    }
  } else {
    const std::filesystem::path path = origin.folder / spec;
    if (!std::filesystem::exists(path))
      throw InputError(fmt::format("there is no file {}. Features are a file, node2vec:D or constant.",
                                   in_quotes(path.string())));
    FeatureFile file = parse_features(read_text(path), path.string(), network_->graph);
    divisor_ = file.divisor;
    identity_ = Digest().add(own_.emplace(std::move(file.features)).tiles()).hex();
  }
}

std::string FeatureSource::costly_part() const {
  if (!node2vec_ || own_) return "";
  return Digest().add(fmt::format("{} {}", kResultsVersion, identity_)).add(network_->graph).hex();
}

std::vector<float> FeatureSource::compute(const std::function<void(double)>& on_progress) const {
  return node2vec(network_->graph, node2vec_.value(), key_, on_progress);
}

void FeatureSource::use(std::span<const float> node_vectors) {
  own_.emplace(Features::from_nodes(network_->graph, node_vectors)).normalise();
}

bool FeatureSource::explains_weights() const {
  const std::vector<double>& weights = network_->drawn.weights;
  if (identity_.starts_with("constant"))
    return std::ranges::adjacent_find(weights, std::not_equal_to()) == weights.end();
  return !own_ && !node2vec_;
}

}  // namespace oim::bench
