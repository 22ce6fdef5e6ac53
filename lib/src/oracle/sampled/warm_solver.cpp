#include "oracle/sampled/warm_solver.hpp"

#include <algorithm>

#include "oim/core/running_mean.hpp"

namespace oim {
namespace {

// Fitted on the quality suite: the model's error as a share of the change that it predicts, and the shares of
// the spread that this may put at risk.
constexpr double kModelError = 0.3;
constexpr Risk kAcceptedShares{.mean = 0.003, .worst = 0.01};

// Fitted on learners' first rounds: the share of the spread from which on turmoil can cost a call 3%.
constexpr double kMostTurmoil = 0.04;

double square(double value) {
  return value * value;
}

}  // namespace

WarmSolver::WarmSolver(SampledSpread& spread, double effort, Key key)
    : spread_(spread),
      accepted_{kAcceptedShares.mean * spread.total() / effort,
                kAcceptedShares.worst * spread.total() / effort},
      key_(key),
      seeds_(spread.seeds().begin(), spread.seeds().end()),
      drift_(spread),
      scales_(spread.sample().graph().node_count()),
      offer_of_(spread.sample().graph().node_count(), kNone) {
  const SwapSearch search(spread_, key);
  stakes_.assign_range(search.stakes());
  // Seeds that bring less than themselves are spare, and would best go to any node that comes uncovered.
  has_spare_seeds_ = std::ranges::min(stakes_) < 0.95;
  // Many small cascades cannot all hang on arcs that the model overlooks.
  needs_check_ = !spread.sample().giants().empty() || std::ranges::max(stakes_) > spread.total() / 10;
}

void WarmSolver::gather_offers(const SwapSearch& search) {
  constexpr double kShortfall = 0.8;  // that a look two arcs deep may yet make up
  drift_.list_contenders(kShortfall * std::ranges::min(search.stakes()), contenders_);
  offers_.clear();
  for (const NodeId node : contenders_) {
    if (spread_.is_seed(node)) continue;
    if (offer_of_[node] == kNone) {
      offer_of_[node] = static_cast<std::uint32_t>(known_offers_.size());
      known_offers_.push_back(spread_.offer(node, stakes_));
    }
    scales_[node] = drift_.scales(node);
    offers_.push_back(known_offers_[offer_of_[node]]);
  }
}

Risk WarmSolver::risk(const SwapSearch& search, std::span<const Challenges> challenges) const {
  // The check takes back a swap for a gain that is mostly new, if that gain is not there.
  const auto is_left_to_check = [&](const Offer& offer) {
    return drift_.has_jumped() && search.fresh_value(offer) > 2 * spread_.value(offer.node, offer.fresh);
  };
  // A predicted change of zero may be chance, so the typical change counts for every node.
  RunningMean changes;
  const auto add = [&](Scale scale) { changes.add(square(std::min(1.0F, scale.factor - 1))); };
  for (std::size_t place = 0; place < seeds_.size(); ++place) {
    add(scales_[seeds_[place]].open);
    const std::optional<Swap>& outsider = challenges[place].outsider;
    if (outsider && !is_left_to_check(outsider->offer)) add(scales_[outsider->offer.node].fresh);
  }
  const double typical = changes.mean();
  return assess(doubts_from(challenges, [&](const Swap& swap) {
    const Offer& offer = swap.offer;
    const double fresh = spread_.value(offer.node, offer.fresh);
    const double shared = spread_.shared_value(offer, swap.place);
    const double gained = is_left_to_check(offer) ? 0 : search.fresh_value(offer) - fresh;
    const double lost =
        search.stakes()[swap.place] - search.shared_value(offer, swap.place) - (stakes_[swap.place] - shared);
    const double apart = square(fresh) + square(stakes_[swap.place] - shared);
    return Variance{square(kModelError) * (square(gained) + square(lost) + typical * apart) / 2};
  }));
}

// A change that the model did not predict may be all loss, and no call should lose 3%. One that it did
// predict costs about an eighth of its size on the quality suite, provided that it is spread thinly.
Tolerance WarmSolver::tolerance(double turmoil) const {
  constexpr double kMostSurprise = 0.02;
  constexpr double kMostPredicted = 0.04;
  if (are_few_seeds(seeds_.size())) return {.surprise = kMostSurprise / 2};
  const double most = kMostPredicted * (1 - turmoil / kMostTurmoil);
  return {kMostSurprise,
          std::clamp(drift_.spread_change() / spread_.total(), -most, drift_.has_jumped() ? 0 : most)};
}

std::optional<Seeds> WarmSolver::solve(Weights weights, Key key) {
  drift_.update(weights);
  work_ += 2 * weights.size();
  if (has_spare_seeds_ && drift_.has_dropped()) return std::nullopt;
  if (!drift_.follow_large_changes(std::max(2.0, accepted_.worst)) ||
      drift_.gain_through_seeds() > accepted_.worst || drift_.gains_upstream_of_seeds(accepted_.worst))
    return std::nullopt;
  const double turmoil = drift_.turmoil() / spread_.total() * (are_few_seeds(seeds_.size()) ? 2 : 1);
  if (turmoil > kMostTurmoil) return std::nullopt;
  double lost = 0;
  for (const NodeId seed : seeds_) {
    const Scale open = (scales_[seed] = drift_.scales(seed)).open;
    if (open.factor < 0.5) lost += (1 - open.factor) * open.base;
  }
  // What seeds have lost is free for other nodes, which the sample cannot show.
  if (lost > accepted_.worst) return std::nullopt;
  SwapSearch search(spread_, key, scales_);
  gather_offers(search);
  const std::vector<Challenges> challenges = search.rank(offers_);
  if (!risk(search, challenges).within(accepted_)) return std::nullopt;
  search.try_out(challenges);  // only once: a longer search would mostly find the errors of the model
  Proposal proposal{{spread_.seeds().begin(), spread_.seeds().end()},
                    {search.stakes().begin(), search.stakes().end()},
                    search.exchanged(),
                    search.gained()};
  search.undo();
  const Tolerance harmless = tolerance(turmoil);
  if (!needs_check_ && !drift_.has_jumped()) {
    const double uncovered = drift_.most_uncovered();
    if (uncovered < checked_uncovered_ + harmless.surprise * spread_.total())
      return std::move(proposal.seeds);
    checked_uncovered_ = uncovered;
  }
  if (!check_) check_.emplace(spread_.sample().graph(), spread_.sample().weights(), seeds_, key_);
  return check_->confirm(std::move(proposal), weights, drift_, harmless);
}

}  // namespace oim
