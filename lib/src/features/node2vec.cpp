// Random walks are read as sentences, and skip-gram with negative sampling (Mikolov et al., 2013) moves
// nodes that stand near each other in a walk together.
#include "oim/features/node2vec.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <boost/random/discrete_distribution.hpp>
#include <cmath>
#include <numeric>

#include "features/walker.hpp"
#include "oim/graph/structure.hpp"

namespace oim {
namespace {

class SkipGram {
 public:
  SkipGram(NodeId nodes, std::size_t dimension, Stream& stream)
      : dimension_(dimension),
        quads_((dimension + 3) / 4),
        input_(nodes * quads_, Quad::Zero()),
        output_(input_) {
    for (std::size_t i = 0; i < nodes * dimension; ++i) {
      coordinate(i) = static_cast<float>((stream.uniform() - 0.5) / static_cast<double>(dimension));
    }
    for (std::size_t i = 0; i < sigmoid_.size(); ++i) {
      const double score = (static_cast<double>(i) + 0.5) / kCellsPerUnit - kScoreLimit;
      sigmoid_[i] = static_cast<float>(1 / (1 + std::exp(-score)));
    }
  }

  // Moves `context` towards targets[0] and away from the others. All scores come first: they do not wait
  // for each other, so the processor overlaps them.
  void train(NodeId context, std::span<const NodeId> targets, float rate) {
    Quad* const input = &input_[context * quads_];
    steps_.resize(targets.size());
    for (std::size_t t = 0; t < targets.size(); ++t) {
      Quad products = Quad::Zero();
      for (std::size_t q = 0; q < quads_; ++q) products += input[q] * output_[targets[t] * quads_ + q];
      const float score = std::clamp(products.sum(), -kScoreLimit, kScoreLimit);
      const float predicted = sigmoid_[static_cast<int>((score + kScoreLimit) * kCellsPerUnit)];
      steps_[t] = rate * ((t == 0 ? 1.0F : 0.0F) - predicted);
    }
    for (std::size_t q = 0; q < quads_; ++q) {
      const Quad before = input[q];
      Quad after = before;
      for (std::size_t t = 0; t < targets.size(); ++t) {
        Quad& output = output_[targets[t] * quads_ + q];
        after += steps_[t] * output;
        output += steps_[t] * before;
      }
      input[q] = after;
    }
  }

  std::vector<float> vectors() {
    std::vector<float> rows(input_.size() / quads_ * dimension_);
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = coordinate(i);
    return rows;
  }

 private:
  using Quad = Eigen::Array4f;
  static constexpr float kScoreLimit = 8;
  static constexpr float kCellsPerUnit = 64;

  float& coordinate(std::size_t index) {
    const std::size_t column = index % dimension_;
    return input_[index / dimension_ * quads_ + column / 4][static_cast<int>(column % 4)];
  }

  std::size_t dimension_;
  std::size_t quads_;
  std::vector<Quad> input_;
  std::vector<Quad> output_;
  std::vector<float> steps_;
  std::array<float, static_cast<std::size_t>(2 * kScoreLimit * kCellsPerUnit) + 1> sigmoid_{};
};

// Walks visit a node in proportion to its degree; word2vec draws noise by frequency to the power 3/4.
boost::random::discrete_distribution<NodeId> noise_distribution(const Graph& links) {
  std::vector<double> shares;
  for (NodeId node = 0; node < links.node_count(); ++node) {
    const double root = std::sqrt(links.out().degree(node));
    shares.push_back(root * std::sqrt(root));
  }
  return {shares.begin(), shares.end()};
}

}  // namespace

std::vector<float> node2vec(const Graph& graph, const Node2vecOptions& options, Key key,
                            const std::function<void(double)>& on_progress) {
  constexpr double kFirstRate = 0.025;
  const Graph links = symmetrised(graph);
  Stream stream(key.with("node2vec"));
  SkipGram model(graph.node_count(), options.dimension, stream);
  if (graph.arc_count() == 0) return model.vectors();

  const auto noise = noise_distribution(links);
  std::vector<NodeId> starts(graph.node_count());
  std::ranges::iota(starts, 0);
  std::erase_if(starts, [&](NodeId node) { return links.out().degree(node) == 0; });
  const std::size_t walk_count = options.walks_per_node * starts.size();
  Walker walker(links, options, stream);
  std::vector<NodeId> walk;
  std::vector<NodeId> targets;
  for (std::size_t done = 0; done < walk_count; ++done) {
    if (on_progress) on_progress(1 / static_cast<double>(walk_count));
    if (done % starts.size() == 0) stream.shuffle(std::span(starts));
    walker.walk_from(starts[done % starts.size()], walk);
    const auto rate =
        static_cast<float>(kFirstRate * (1 - static_cast<double>(done) / static_cast<double>(walk_count)));
    for (std::size_t centre = 0; centre < walk.size(); ++centre) {
      // One draw of noise serves the whole window (Ji et al., 2016), which keeps its rows in the cache.
      targets.assign(1, walk[centre]);
      for (std::size_t i = 0; i < options.negative_samples; ++i) {
        if (const NodeId other = noise(stream); other != walk[centre]) targets.push_back(other);
      }
      const std::size_t reach = 1 + stream.below(options.window);
      for (std::size_t i = centre - std::min(centre, reach); i < std::min(walk.size(), centre + reach + 1);
           ++i) {
        if (i != centre) model.train(walk[i], targets, rate);
      }
    }
  }
  return model.vectors();
}

}  // namespace oim
