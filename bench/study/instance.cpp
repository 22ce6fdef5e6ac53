#include "study/instance.hpp"

#include <fmt/format.h>

#include <map>

#include "oim/core/text.hpp"
#include "study/datasets.hpp"
#include "study/digest.hpp"

namespace oim::bench {
namespace {

class Loader {
 public:
  Instance load(const InstanceSpec& spec) {
    Instance instance{.spec = &spec};
    NetworkSpec network = spec.network;
    if (!unavailable_.contains(network.graph) || spec.stand_in.empty()) {
      try {
        load_network(instance, network);
      } catch (const DataUnavailable& error) {
        if (spec.stand_in.empty()) throw;
        unavailable_[network.graph] = error.what();
      }
    }
    if (!instance.network) {
      instance.stand_in_notice = fmt::format("This is the generated graph {}, not {}: {}", spec.stand_in,
                                             network.graph, unavailable_[network.graph]);
      fmt::print(stderr, "{}\n", instance.stand_in_notice);
      network.graph = spec.stand_in;
      if (lower_case(network.direction) == "directed")
        network.direction.clear();  // that was about the data set
      load_network(instance, network);
    }
    spec.place("k").blame([&] { check_seed_count(instance.network->graph, spec.seed_count); });
    // A mistake in the features is one even while no learner uses them.
    if (!spec.features.empty())
      spec.place("features").blame([&] { return features(instance, spec.features); });
    std::map<std::pair<const OracleEntry*, Arguments>, std::optional<Guarantee>> guarantees;
    for (const LearnerSpec& learner : spec.learners) {
      instance.features.push_back(learner.place.blame([&] { return features_for(instance, learner); }));
      const OracleSpec& oracle = learner.oracle;
      const auto [entry, is_new] = guarantees.try_emplace({oracle.entry, oracle.arguments});
      if (is_new)
        entry->second = oracle.place.blame([&] {
          return oracle.entry->make(instance.network->graph, spec.seed_count, oracle.arguments)->guarantee();
        });
      instance.guarantees.push_back(entry->second);
    }
    return instance;
  }

 private:
  void load_network(Instance& instance, const NetworkSpec& spec) {
    const InstanceSpec& origin = *instance.spec;
    std::vector<std::string> key{spec.graph, spec.direction, spec.first_row, spec.probability_column,
                                 spec.uses_file_weights() ? spec.weights : "drawn"};
    auto& file = files_[key];
    if (!file)
      file = origin.place("graph").blame([&] { return std::make_shared<GraphFile>(load_graph(spec)); });
    key.push_back(spec.weights);
    auto& [network, digest] = networks_[key];
    if (!network) {
      network = origin.place(file->direction_in_doubt ? "graph" : "weights").blame([&] {
        return std::make_shared<Network>(file, spec);
      });
      digest = Digest().add(network->graph).add(Weights(network->drawn.weights)).hex();
    }
    instance.graph_name = spec.graph;
    instance.network = network;
    instance.digest = digest;
  }

  std::shared_ptr<FeatureSource> features(const Instance& instance, const std::string& spec) {
    const bool of_weights = spec.empty() || !Spec::names_one_of(spec, feature_forms()) || !spec.contains(':');
    auto& source = features_[{
        of_weights ? static_cast<const void*>(instance.network.get()) : &instance.network->graph, spec}];
    if (!source) source = std::make_shared<FeatureSource>(spec, instance.network, instance.spec->network);
    return source;
  }

  std::shared_ptr<FeatureSource> features_for(const Instance& instance, const LearnerSpec& learner) {
    if (learner.entry->features == FeatureUse::kNone) return nullptr;
    const std::string& spec = learner.features.empty() ? instance.spec->features : learner.features;
    if (!spec.empty() || instance.network->drawn.linear) return features(instance, spec);
    if (learner.entry->features == FeatureUse::kOptional) return nullptr;
    throw InputError(
        fmt::format("{} needs features, but the instance {} has none. Give it, say, features: node2vec:10.",
                    learner.entry->name, in_quotes(instance.spec->name)));
  }

  std::map<std::string, std::string> unavailable_;
  std::map<std::vector<std::string>, std::shared_ptr<const GraphFile>> files_;
  std::map<std::vector<std::string>, std::pair<std::shared_ptr<const Network>, std::string>> networks_;
  std::map<std::pair<const void*, std::string>, std::shared_ptr<FeatureSource>>
      features_;  ///< by what they depend on
};

}  // namespace

std::vector<Instance> load_instances(const Experiment& experiment) {
  Loader loader;
  std::vector<Instance> instances;
  for (const InstanceSpec& spec : experiment.instances) instances.push_back(loader.load(spec));
  return instances;
}

}  // namespace oim::bench
