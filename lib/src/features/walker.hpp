#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

#include "oim/features/node2vec.hpp"

namespace oim {

/// node2vec's walks. Second-order steps are by rejection, which needs no table for each arc.
class Walker {
 public:
  Walker(const Graph& links, const Node2vecOptions& options, Stream& stream)
      : links_(links),
        length_(options.walk_length),
        back_(std::min(kLargestBias, 1 / options.return_p)),
        away_(std::min(kLargestBias, 1 / options.in_out_q)),
        stream_(stream) {}

  void walk_from(NodeId start, std::vector<NodeId>& walk) {
    walk.assign(1, start);
    while (walk.size() < length_) {
      const bool is_biased = walk.size() > 1 && (back_ != 1 || away_ != 1);
      walk.push_back(is_biased ? step(walk[walk.size() - 2], walk.back()) : any_neighbour(walk.back()));
    }
  }

 private:
  static constexpr double kLargestBias = 1e150;  // so that sums stay finite
  static constexpr int kMostRejections = 32;

  NodeId any_neighbour(NodeId node) {
    return links_.out().neighbours(node)[stream_.below(links_.out().degree(node))];
  }
  bool are_linked(NodeId one, NodeId other) const { return links_.find_arc(one, other).has_value(); }

  NodeId step(NodeId previous, NodeId node) {
    const double ceiling = std::max({1.0, back_, away_});
    for (int attempt = 0; attempt < kMostRejections; ++attempt) {
      const NodeId next = any_neighbour(node);
      const double bias = next == previous ? back_ : are_linked(previous, next) ? 1 : away_;
      if (stream_.uniform() * ceiling < bias) return next;
    }
    return step_by_kind(previous, node);
  }

  // Under an extreme bias nearly every try is rejected. So this counts the three kinds of neighbours, and
  // draws the kind first.
  NodeId step_by_kind(NodeId previous, NodeId node) {
    const auto [fewer, more] =
        std::ranges::minmax({previous, node}, {}, [&](NodeId end) { return links_.out().degree(end); });
    shared_.clear();
    std::ranges::copy_if(links_.out().neighbours(fewer), std::back_inserter(shared_),
                         [&](NodeId next) { return are_linked(more, next); });
    const auto shared = static_cast<double>(shared_.size());
    const double distant = away_ * (links_.out().degree(node) - 1 - shared);
    const double pick = stream_.uniform() * (distant + shared + back_);
    if (pick >= distant + shared) return previous;
    if (pick >= distant) return shared_[stream_.below(shared_.size())];
    while (true) {
      if (const NodeId next = any_neighbour(node); next != previous && !are_linked(previous, next))
        return next;
    }
  }

  const Graph& links_;
  std::size_t length_;
  double back_;
  double away_;
  Stream& stream_;
  std::vector<NodeId> shared_;
};

}  // namespace oim
