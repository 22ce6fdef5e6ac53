// DILinUCB (Vaswani, Kveton, Wen, Ghavamzadeh, Lakshmanan and Schmidt, ICML 2017). It learns the chance p(u,
// v) that u alone reaches v, and greedily maximises the sum over v of the best seed's upper bound on it. This
// is the paper's tabular form with sigma = 1, without its Laplacian features and regularisation. A cascade
// shows every arc that a seed's own reach depends on, so the pairwise feedback follows from it.
#include <algorithm>
#include <cmath>
#include <map>

#include "oim/baselines/baselines.hpp"
#include "oim/oracle/greedy.hpp"

namespace oim {
namespace {

/// The upper bound on p(u, v) is min(1, share * reached[v] + bonus).
struct Source {
  std::map<NodeId, double> reached;
  double plays = 0;
  double share = 0;
  double bonus = 0;
  double total_reached = 0;
};

/// Most targets were never reached and are covered by the largest bonus alone, so only the others are listed.
class Surrogate final : public Objective {
 public:
  explicit Surrogate(const std::vector<Source>& sources) : sources_(sources), best_(sources.size()) {}

  double gain(NodeId node) override {
    const Source& source = sources_[node];
    double gain = 0;
    if (source.bonus > floor_) {
      gain = (source.bonus - floor_) * static_cast<double>(sources_.size() - listed_.size());
      for (const NodeId target : listed_) gain += std::max(0.0, source.bonus - covered(target));
    }
    for (const auto& [target, count] : source.reached) {
      gain += std::max(0.0, bound(source, count) - std::max(source.bonus, covered(target)));
    }
    return gain;
  }

  void take(NodeId node) override {
    const Source& source = sources_[node];
    floor_ = std::max(floor_, source.bonus);
    for (const auto& [target, count] : source.reached) {
      if (best_[target] == 0) listed_.push_back(target);
      best_[target] = std::max(best_[target], bound(source, count));
    }
  }

 private:
  static double bound(const Source& source, double count) {
    return std::min(1.0, source.share * count + source.bonus);
  }
  double covered(NodeId target) const { return std::max(floor_, best_[target]); }

  const std::vector<Source>& sources_;
  std::vector<double> best_;
  std::vector<NodeId> listed_;
  double floor_ = 0;
};

class DiLinUcb final : public Learner {
 public:
  DiLinUcb(const Problem& problem, const DiLinUcbOptions& options)
      : graph_(problem.graph),
        seed_count_(problem.seed_count),
        options_(options),
        sources_(graph_.node_count()),
        coins_(graph_.arc_count()),
        replay_(graph_, coins_) {
    for (Source& source : sources_) refresh(source);
  }

  Seeds choose(const Turn& turn) override {
    std::vector<Pick> candidates;
    for (NodeId node = 0; node < sources_.size(); ++node) {
      const Source& source = sources_[node];
      candidates.push_back({node, source.bonus * graph_.node_count() + source.share * source.total_reached});
    }
    Surrogate surrogate(sources_);
    return nodes_of(LazyGreedy(surrogate, std::move(candidates), turn.key).take(seed_count_));
  }

  void observe(const Cascade& cascade) override {
    for (const Observation& seen : cascade.observations) coins_[seen.arc] = seen.live ? 1 : 0;
    for (const NodeId seed : std::span(cascade.influenced).first(cascade.seed_count)) {
      Source& source = sources_[seed];
      for (const NodeId target : replay_.run({&seed, 1}, Key(0)).influenced) {
        source.reached[target] += 1;
        source.total_reached += 1;
      }
      source.plays += 1;
      refresh(source);
    }
  }

 private:
  void refresh(Source& source) const {
    source.share = 1 / (options_.ridge + source.plays);
    source.bonus = std::min(1.0, options_.c * std::sqrt(source.share));
  }

  const Graph& graph_;
  std::size_t seed_count_;
  DiLinUcbOptions options_;
  std::vector<Source> sources_;
  std::vector<double> coins_;  ///< as last seen: weights of 0 or 1, on which a cascade replays the round
  CascadeSimulator replay_;
};

}  // namespace

std::unique_ptr<Learner> make_dilinucb(const Problem& problem, const DiLinUcbOptions& options) {
  return std::make_unique<DiLinUcb>(problem, options);
}

}  // namespace oim
