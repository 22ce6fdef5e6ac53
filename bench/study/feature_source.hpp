#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "oim/features/node2vec.hpp"
#include "study/network.hpp"

namespace oim::bench {

std::span<const SpecForm> feature_forms();

/// The features that a spec such as "node2vec:10" or a file names. Making one checks the spec and reads the
/// file, but leaves costly work to compute().
class FeatureSource {
 public:
  /// An empty `spec` means those that come with linear weights, which the network must have.
  FeatureSource(const std::string& spec, std::shared_ptr<const Network> network, const NetworkSpec& origin);

  /// The name under which a store keeps what compute() works out; empty if there is nothing to work out.
  std::string costly_part() const;

  /// Returns the nodes' vectors. `on_progress` hears each further share that is done.
  std::vector<float> compute(const std::function<void(double)>& on_progress = {}) const;
  void use(std::span<const float> node_vectors);

  const Features& features() const { return own_ ? *own_ : network_->drawn.linear.value().features; }

  /// With the graph and the weights, it determines the features.
  const std::string& identity() const { return identity_; }
  std::size_t dimension() const { return node2vec_ ? node2vec_->dimension : features().dimension(); }
  double divisor() const { return divisor_; }

  /// The paper's D, which is known for generated linear weights and otherwise taken as 1.
  double norm_bound() const { return own_ || node2vec_ ? 1 : network_->drawn.linear.value().norm_bound(); }

  /// Whether the weights are known to be exactly linear in these features.
  bool explains_weights() const;

 private:
  std::shared_ptr<const Network> network_;
  Key key_;
  std::optional<Node2vecOptions> node2vec_;
  std::optional<Features> own_;
  std::string identity_;
  double divisor_ = 1;
};

}  // namespace oim::bench
