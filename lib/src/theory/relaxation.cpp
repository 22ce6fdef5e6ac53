// Passing messages along non-backtracking walks treats a node's in-arcs as independent. They are positively
// correlated, so this overstates every chance of influence (Lokhov and Saad, NeurIPS 2019), and so does each
// sweep that starts from certainty. A message is kept as a hazard, -ln(1 - chance):
//
//   z(u -> v) = min(top, x(u) top - ln(1 - w (1 - exp(-h)))),   top = -ln(1 - w),
//
// where h sums the hazards into u from all nodes but v, and x(u) is 1 for a seed. This is concave and rising
// in h and x, so the value is concave in fractional seeds x. Every tangent plane therefore bounds all seed
// sets, as does any mean of such planes. Frank-Wolfe steps look for low planes.
#include "theory/relaxation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "oim/graph/structure.hpp"

namespace oim {
namespace {

constexpr std::size_t kSweeps = 24;
constexpr double kMostSteps = 1.5e8;
constexpr double kCertainHazard = 40;  // exp(-40) is below rounding

struct Plane {
  double offset = 0;
  std::vector<double> slope;
};

class Relaxation {
 public:
  Relaxation(const Graph& graph, Weights weights, std::span<const NodeValue> values)
      : graph_(graph),
        weights_(weights),
        values_(values),
        by_hazard_(kSweeps, std::vector<double>(graph.arc_count())) {
    for (ArcId arc = 0; arc < graph.arc_count(); ++arc) {
      top_.push_back(std::min(kCertainHazard, -std::log1p(-weights[arc])));
      reverse_.push_back(graph.find_arc(graph.head(arc), graph.tail(arc)).value_or(kNone));
    }
  }

  Plane tangent_at(std::span<const double> seeding) {
    std::vector<double> hazards = top_;
    for (auto& by_hazard : by_hazard_) hazards = sweep(hazards, seeding, by_hazard);

    Plane plane{0, std::vector<double>(graph_.node_count())};
    std::vector<double> pull(graph_.arc_count());  // the value's derivative by each hazard
    const std::vector<double> into = sum_at_heads(hazards);
    for (NodeId node = 0; node < graph_.node_count(); ++node) {
      const double missed = std::exp(-into[node]);
      const double rising = seeding[node] < missed ? values_[node].influenced : 0;
      plane.offset += values_[node].influenced * std::min(1.0, seeding[node] + 1 - missed) +
                      values_[node].seeded * seeding[node];
      plane.slope[node] = rising + values_[node].seeded;
      for (const ArcId arc : graph_.in().arcs(node)) pull[arc] = rising * missed;
    }
    for (std::size_t index = kSweeps; index-- > 0;) pull = pull_back(pull, by_hazard_[index], plane.slope);
    plane.offset -= std::inner_product(seeding.begin(), seeding.end(), plane.slope.begin(), 0.0);
    return plane;
  }

 private:
  std::vector<double> sum_at_heads(std::span<const double> by_arc) const {
    std::vector<double> sums(graph_.node_count());
    for (ArcId arc = 0; arc < by_arc.size(); ++arc) sums[graph_.head(arc)] += by_arc[arc];
    return sums;
  }

  // by_hazard gets each message's derivative by its h, or -1 where it stands at its top.
  std::vector<double> sweep(std::span<const double> hazards, std::span<const double> seeding,
                            std::span<double> by_hazard) const {
    const std::vector<double> into = sum_at_heads(hazards);
    std::vector<double> next(hazards.size());
    for (ArcId arc = 0; arc < next.size(); ++arc) {
      const NodeId tail = graph_.tail(arc);
      const double others = std::max(0.0, into[tail] - (reverse_[arc] == kNone ? 0 : hazards[reverse_[arc]]));
      const double held_back = weights_[arc] * std::exp(-others);
      const double silent = 1 - weights_[arc] + held_back;
      const double hazard = seeding[tail] * top_[arc] - std::log(silent);
      next[arc] = std::min(hazard, top_[arc]);
      by_hazard[arc] = hazard < top_[arc] ? held_back / silent : -1;
    }
    return next;
  }

  std::vector<double> pull_back(std::span<const double> pull, std::span<const double> by_hazard,
                                std::span<double> slope) const {
    std::vector<double> at_tail(graph_.node_count());
    std::vector<double> earlier(pull.size());
    for (ArcId arc = 0; arc < pull.size(); ++arc) {
      if (by_hazard[arc] < 0) continue;
      slope[graph_.tail(arc)] += pull[arc] * top_[arc];
      at_tail[graph_.tail(arc)] += pull[arc] * by_hazard[arc];
      if (reverse_[arc] != kNone) earlier[reverse_[arc]] = -pull[arc] * by_hazard[arc];
    }
    for (ArcId arc = 0; arc < pull.size(); ++arc) earlier[arc] += at_tail[graph_.head(arc)];
    return earlier;
  }

  const Graph& graph_;
  Weights weights_;
  std::span<const NodeValue> values_;
  std::vector<double> top_;
  std::vector<ArcId> reverse_;
  std::vector<std::vector<double>> by_hazard_;
};

Seeds steepest(const Plane& plane, std::size_t count) {
  Seeds nodes(plane.slope.size());
  std::ranges::iota(nodes, 0);
  std::ranges::partial_sort(nodes, nodes.begin() + static_cast<std::ptrdiff_t>(count), std::greater(),
                            [&](NodeId node) { return std::pair(plane.slope[node], node); });
  nodes.resize(count);
  return nodes;
}

double highest_point(const Plane& plane, std::size_t seed_count) {
  double height = plane.offset;
  for (const NodeId node : steepest(plane, seed_count)) height += plane.slope[node];
  return height;
}

}  // namespace

double bound_expected_value(const Graph& graph, Weights weights, std::span<const NodeValue> values,
                            std::size_t seed_count) {
  Plane mean;  // at first, every node is influenced
  for (const NodeValue& value : values) {
    mean.offset += value.influenced;
    mean.slope.push_back(value.seeded);
  }
  double bound = highest_point(mean, seed_count);
  const auto steps =
      static_cast<int>(std::min(200.0, kMostSteps / kSweeps / (graph.arc_count() + graph.node_count())));
  if (steps < 2) return bound;

  Relaxation relaxation(graph, weights, values);
  std::vector<double> seeding(graph.node_count(), static_cast<double>(seed_count) / graph.node_count());
  for (int step = 0; step < steps; ++step) {
    const Plane plane = relaxation.tangent_at(seeding);
    const double share = 2.0 / (step + 2);
    mean.offset = std::lerp(mean.offset, plane.offset, share);
    for (NodeId node = 0; node < graph.node_count(); ++node) {
      mean.slope[node] = std::lerp(mean.slope[node], plane.slope[node], share);
      seeding[node] *= 1 - share;
    }
    for (const NodeId node : steepest(plane, seed_count)) seeding[node] += share;
    bound = std::min({bound, highest_point(plane, seed_count), highest_point(mean, seed_count)});
  }
  return bound;
}

}  // namespace oim
