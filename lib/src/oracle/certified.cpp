// Each method's formulas are those of its paper, with l = 1: a failure probability of 1/L.
#include "oim/oracle/certified.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "oim/core/error.hpp"
#include "oim/core/subsets.hpp"
#include "oim/oracle/coverage.hpp"
#include "oracle/condensation.hpp"

namespace oim {

/// Two independent samples on one graph. With `roots`, the graph is a condensation, and they are its parts by
/// original node.
class CertifiedSampler {
 public:
  CertifiedSampler(const Graph& graph, std::size_t seed_count, std::span<const NodeId> roots = {})
      : graph(graph),
        seed_count(std::min<std::size_t>(seed_count, graph.node_count())),
        nodes(static_cast<double>(roots.empty() ? graph.node_count() : roots.size())),
        log_nodes(std::log(std::max(nodes, 2.0))),
        log_seed_sets(log_subset_count(graph.node_count(), this->seed_count)),
        sets(graph),
        checks(graph),
        roots_(roots) {}

  void restart(ReverseSets& sample, Key key) const {
    sample.restart(key, Roots::kIndependent, {.root_choices = roots_});
  }

  static void grow(ReverseSets& sample, double count) {
    constexpr double kMostEntries = 4e8;
    sample.grow_to(1);
    const double entries =
        count * static_cast<double>(sample.entry_count()) / static_cast<double>(sample.set_count());
    if (entries > kMostEntries) {
      throw InputError(
          fmt::format("this oracle's guarantee needs {:.3g} sets here, which take about {:.0f} GB. Raise its "
                      "epsilon, or use "
                      "the oracle auto.",
                      count, entries * 9e-9));
    }
    sample.grow_to(static_cast<std::size_t>(std::ceil(count)));
  }

  double spread_of(double covered, const ReverseSets& sample) const {
    return nodes * covered / static_cast<double>(sample.set_count());
  }

  std::vector<Pick> cover_afresh(double count, Key key) {
    restart(sets, key);
    grow(sets, count);
    return cover_greedily(sets, seed_count, key);
  }

  const Graph& graph;
  std::size_t seed_count;
  double nodes;
  double log_nodes;
  double log_seed_sets;
  ReverseSets sets;
  ReverseSets checks;

 private:
  std::span<const NodeId> roots_;
};

namespace {

constexpr double kGreedyShare = 1 - 1 / std::numbers::e;
using std::numbers::ln2;

// The mean over sets of the chance that K random arcs' heads meet the set.
double mean_kappa(const CertifiedSampler& sampler) {
  const double arcs = std::max<double>(1, sampler.graph.arc_count());
  double sum = 0;
  for (const SetBatch& batch : sampler.sets.batches()) {
    std::array<std::uint32_t, kWorldsPerBlock> widths{};
    for (std::size_t i = 0; i < batch.nodes.size(); ++i)
      widths[batch.slots[i]] += sampler.graph.in().degree(batch.nodes[i]);
    for (const std::uint32_t width : widths) sum += 1 - std::pow(1 - width / arcs, sampler.seed_count);
  }
  return sum / static_cast<double>(sampler.sets.set_count());
}

// Algorithm 2 of the paper: a lower bound on the best spread.
double estimate_kpt(CertifiedSampler& sampler, double log_failure, Key key) {
  const int levels = std::max(1, static_cast<int>(sampler.log_nodes / ln2) - 1);
  for (int level = 1; level <= levels; ++level) {
    sampler.restart(sampler.sets, key.with(level));
    CertifiedSampler::grow(sampler.sets,
                           std::ldexp(6 * (log_failure + std::log(sampler.log_nodes / ln2)), level));
    const double kappa = mean_kappa(sampler);
    if (kappa > std::ldexp(1.0, -level)) return std::max(1.0, sampler.nodes * kappa / 2);
  }
  return 1;
}

std::vector<Pick> tim_plus(CertifiedSampler& sampler, double epsilon, Key key) {
  const double log_failure = sampler.log_nodes + std::log(3.0);  // three steps may fail
  const double kpt = estimate_kpt(sampler, log_failure, key.with("kpt"));

  const double rough = 5 * std::cbrt(epsilon * epsilon / static_cast<double>(sampler.seed_count + 1));
  const Seeds first_try = nodes_of(cover_greedily(sampler.sets, sampler.seed_count, key));
  sampler.restart(sampler.checks, key.with("refine"));
  CertifiedSampler::grow(sampler.checks, (2 + rough) * sampler.nodes * log_failure / (rough * rough * kpt));
  const auto covered = static_cast<double>(count_covered(sampler.checks, first_try));
  const double lower_bound = std::max(kpt, sampler.spread_of(covered, sampler.checks) / (1 + rough));

  const double lambda =
      (8 + 2 * epsilon) * sampler.nodes * (log_failure + sampler.log_seed_sets + ln2) / (epsilon * epsilon);
  return sampler.cover_afresh(lambda / lower_bound, key.with("final"));
}

// The number of sets, times the best spread, that IMM and OPIM-C show to be enough.
double martingale_lambda(const CertifiedSampler& sampler, double epsilon, double log_failure) {
  const double root =
      kGreedyShare * std::sqrt(log_failure) + std::sqrt(kGreedyShare * (sampler.log_seed_sets + log_failure));
  return 2 * sampler.nodes * root * root / (epsilon * epsilon);
}

std::vector<Pick> imm(CertifiedSampler& sampler, double epsilon, Key key) {
  const double log_failure = sampler.log_nodes + ln2;  // two phases may fail
  const double rough = std::numbers::sqrt2 * epsilon;
  const double lambda = (2 + 2 * rough / 3) * sampler.nodes *
                        (sampler.log_seed_sets + log_failure + std::log(sampler.log_nodes / ln2)) /
                        (rough * rough);
  double lower_bound = 1;
  sampler.restart(sampler.sets, key.with("search"));
  for (int level = 1; std::ldexp(sampler.nodes, -level) >= 2; ++level) {
    const double guess = std::ldexp(sampler.nodes, -level);
    CertifiedSampler::grow(sampler.sets, lambda / guess);
    const double spread =
        sampler.spread_of(total_gain(cover_greedily(sampler.sets, sampler.seed_count, key)), sampler.sets);
    if (spread >= (1 + rough) * guess) {
      lower_bound = spread / (1 + rough);
      break;
    }
  }
  return sampler.cover_afresh(martingale_lambda(sampler, epsilon, log_failure + ln2) / lower_bound,
                              key.with("final"));
}

// Greedy picks, and a bound on the best coverage: some prefix of them plus the K largest gains beyond it.
// The paper tries every prefix; trying fewer is as valid.
std::pair<std::vector<Pick>, double> cover_with_bound(const CertifiedSampler& sampler, Key key) {
  Coverage coverage(sampler.sets);
  coverage.restart(16 * sampler.seed_count);
  LazyGreedy greedy(coverage, coverage.candidates(), key);
  const std::size_t stride = (sampler.seed_count + 7) / 8;
  std::vector<Pick> picks;
  double bound = std::numeric_limits<double>::infinity();
  while (true) {
    LazyGreedy look_ahead = greedy;
    double reachable = total_gain(picks);
    for (std::size_t i = 0; i < sampler.seed_count; ++i)
      reachable += look_ahead.next(0).value_or(Pick{}).gain;
    bound = std::min(bound, reachable);
    if (picks.size() == sampler.seed_count) return {picks, std::min(bound, total_gain(picks) / kGreedyShare)};
    for (const Pick& pick : greedy.take(std::min(stride, sampler.seed_count - picks.size())))
      picks.push_back(pick);
  }
}

std::vector<Pick> opim_c(CertifiedSampler& sampler, double epsilon, Key key) {
  const auto seeds = static_cast<double>(sampler.seed_count);
  const double most_sets = martingale_lambda(sampler, epsilon, sampler.log_nodes + std::log(6.0)) / seeds;
  const double first_sets = most_sets * epsilon * epsilon * seeds / sampler.nodes;
  const int last_level = std::max(1, static_cast<int>(std::ceil(std::log2(most_sets / first_sets))));
  const double log_failure = sampler.log_nodes + std::log(3.0 * (last_level + 1));
  sampler.restart(sampler.sets, key.with("select"));
  sampler.restart(sampler.checks, key.with("check"));
  for (int level = 0;; ++level) {
    CertifiedSampler::grow(sampler.sets, std::ldexp(first_sets, level));
    CertifiedSampler::grow(sampler.checks, std::ldexp(first_sets, level));
    auto [picks, bound] = cover_with_bound(sampler, key);
    const auto covered = static_cast<double>(count_covered(sampler.checks, nodes_of(picks)));
    const double low =
        std::pow(std::sqrt(covered + 2 * log_failure / 9) - std::sqrt(log_failure / 2), 2) - log_failure / 18;
    const double high = std::pow(std::sqrt(bound + log_failure / 2) + std::sqrt(log_failure / 2), 2);
    if (low / high >= kGreedyShare - epsilon || level == last_level) return picks;
  }
}

}  // namespace

CertifiedOracle::CertifiedOracle(const Graph& graph, std::size_t seed_count, Method method, double epsilon)
    : Oracle(graph, seed_count),
      method_(method),
      epsilon_(epsilon),
      sampler_(std::make_unique<CertifiedSampler>(graph, seed_count)) {
  if (std::isnan(epsilon) || epsilon <= 0 || epsilon >= kGreedyShare) {
    throw InputError(fmt::format("epsilon is {:.3g}, but it must lie between 0 and 1 - 1/e.", epsilon));
  }
}

CertifiedOracle::~CertifiedOracle() = default;

Seeds CertifiedOracle::solve(CertifiedSampler& sampler, Weights weights, Key key) {
  const std::uint64_t work_before = sampler.sets.work() + sampler.checks.work();
  sampler.sets.set_weights(weights);
  if (method_ != Method::kImm) sampler.checks.set_weights(weights);
  const auto method = method_ == Method::kTimPlus ? tim_plus : method_ == Method::kImm ? imm : opim_c;
  Seeds seeds = nodes_of(method(sampler, epsilon_, key));
  work_ += sampler.sets.work() + sampler.checks.work() - work_before;
  sample_size_ = sampler.sets.set_count();
  return seeds;
}

Seeds CertifiedOracle::select(Weights weights, Key key) {
  const auto condensed = condense_certain_cycles(graph(), weights);
  if (!condensed) return solve(*sampler_, weights, key);
  CertifiedSampler sampler(condensed->graph, seed_count(), condensed->part_of);
  return condensed->expand(solve(sampler, condensed->weights, key), seed_count(), key.with("members"));
}

std::optional<Guarantee> CertifiedOracle::guarantee() const {
  return Guarantee{.alpha = 1 - std::exp(-sampler_->log_nodes), .gamma = kGreedyShare - epsilon_};
}

}  // namespace oim
