#include "oracle/sampled/swaps.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace oim {
namespace {

constexpr double kTieBreak = 1e-5;  // in nodes: far above rounding, and far below what a sample can tell

}  // namespace

SwapSearch::SwapSearch(SampledSpread& spread, Key key, std::span<const Scales> scales)
    : spread_(spread), scales_(scales), key_(key.with("swaps")), stakes_(spread.seeds().size()) {
  for (const NodeId seed : spread.seeds()) seed_scales_.push_back(this->scales(seed).open);
  update_stakes();
}

double SwapSearch::tie_break(NodeId node) const {
  return kTieBreak * key_.uniform(node);
}

void SwapSearch::update_stakes() {
  for (std::size_t place = 0; place < stakes_.size(); ++place) {
    const NodeId seed = spread_.seeds()[place];
    stakes_[place] = seed_scales_[place].of(spread_.value(seed, spread_.owned(place))) + tie_break(seed);
  }
  weakest_ = std::ranges::min_element(stakes_) - stakes_.begin();
}

double SwapSearch::fresh_value(const Offer& offer) const {
  return scales(offer.node).fresh.of(spread_.value(offer.node, offer.fresh)) + tie_break(offer.node);
}

// The node covers a part of what its twin owns, so no correction takes it beyond the whole.
double SwapSearch::shared_value(const Offer& offer, std::size_t place) const {
  if (place != offer.twin) return 0;
  const double shared = spread_.shared_value(offer, place);
  if (scales_.empty()) return shared;
  const double owned = spread_.value(spread_.seeds()[place], spread_.owned(place));
  return std::min(scales_[offer.node].open.of(shared), stakes_[place] + std::max(0.0, shared - owned));
}

Swap SwapSearch::swap(const Offer& offer, std::size_t place) const {
  return {offer, static_cast<std::uint32_t>(place),
          fresh_value(offer) + shared_value(offer, place) - stakes_[place]};
}

Swap SwapSearch::best_swap(const Offer& offer) const {
  const Swap for_weakest = swap(offer, weakest_);
  if (offer.twin == kNone) return for_weakest;
  return std::ranges::max(for_weakest, swap(offer, offer.twin), {}, &Swap::advantage);
}

std::vector<Challenges> SwapSearch::rank(std::span<const Offer> offers) const {
  std::vector<Challenges> challenges(stakes_.size());
  std::vector<std::pair<double, std::uint32_t>> outsiders;
  outsiders.reserve(offers.size());
  for (const Offer& offer : offers) {
    outsiders.emplace_back(fresh_value(offer), &offer - offers.data());
    if (offer.twin == kNone) continue;
    const Swap with_twin = swap(offer, offer.twin);
    std::optional<Swap>& best = challenges[offer.twin].twin;
    if (!best || with_twin.advantage > best->advantage) best = with_twin;
  }
  const std::size_t count = std::min(outsiders.size(), stakes_.size());
  std::ranges::partial_sort(outsiders, outsiders.begin() + count, std::greater());
  std::vector<std::uint32_t> places(stakes_.size());
  std::ranges::iota(places, 0);
  std::ranges::sort(places, {}, [&](std::uint32_t place) { return std::pair(stakes_[place], place); });
  for (std::size_t i = 0; i < count; ++i)
    challenges[places[i]].outsider = swap(offers[outsiders[i].second], places[i]);
  return challenges;
}

void SwapSearch::make(const Swap& swap) {
  const Offer& offer = swap.offer;
  const double plain = spread_.value(offer.node, offer.fresh) + spread_.shared_value(offer, swap.place);
  const double scaled = fresh_value(offer) - tie_break(offer.node) + shared_value(offer, swap.place);
  if (scales_.empty()) {
    seed_scales_[swap.place] = {};
  } else if (scaled > plain) {
    seed_scales_[swap.place] = {.extra = static_cast<float>(scaled - plain)};
  } else {
    seed_scales_[swap.place] = {static_cast<float>(plain > 0 ? scaled / plain : 1),
                                static_cast<float>(plain)};
  }
  exchanged_ += spread_.value(spread_.seeds()[swap.place], spread_.owned(swap.place));
  replaced_.emplace_back(swap.place, spread_.seeds()[swap.place]);
  spread_.replace(swap.place, offer.node);
  gained_ += swap.advantage;
  update_stakes();
}

void SwapSearch::undo() {
  for (; !replaced_.empty(); replaced_.pop_back())
    spread_.replace(replaced_.back().first, replaced_.back().second);
}

std::size_t SwapSearch::try_out(std::span<const Challenges> challenges) {
  std::vector<std::pair<double, NodeId>> hopeful;
  for (const Challenges& of_seed : challenges) {
    for (const auto* swap : {&of_seed.twin, &of_seed.outsider}) {
      if (!*swap) continue;
      const double advantage = best_swap((*swap)->offer).advantage;
      if (advantage > 0) hopeful.emplace_back(advantage, (*swap)->offer.node);
    }
  }
  std::ranges::sort(hopeful, std::greater());
  std::size_t made = 0;
  for (const auto& [advantage, node] : hopeful) {
    if (spread_.is_seed(node)) continue;
    if (const Swap swap = best_swap(spread_.offer(node, stakes_)); swap.advantage > 0) {
      make(swap);
      ++made;
    }
  }
  return made;
}

std::vector<Challenges> SwapSearch::ask(std::span<const NodeId> nodes) {
  const double slack = spread_.slack();
  offers_.clear();
  for (const NodeId node : nodes) {
    if (spread_.is_seed(node)) continue;
    const Offer offer = spread_.offer(node, stakes_);
    if (fresh_value(offer) >= spread_.cut() - slack ||
        (offer.twin != kNone && swap(offer, offer.twin).advantage >= -slack))
      offers_.push_back(offer);
  }
  return rank(offers_);
}

std::vector<Challenges> SwapSearch::survey(NodeId banned) {
  std::vector<NodeId> nodes = nodes_of(spread_.candidates(spread_.cut() - spread_.slack(), 2));
  std::erase(nodes, banned);
  return ask(nodes);
}

std::vector<Challenges> SwapSearch::climb(std::vector<Challenges> challenges) {
  // Luck makes the gains inconsistent by a little, so swaps could go round in a circle.
  constexpr std::size_t kMostPasses = 16;
  for (std::size_t pass = 0; pass < kMostPasses; ++pass) {
    std::vector<NodeId> nodes(spread_.seeds().begin(), spread_.seeds().end());
    const double before = gained_;
    if (try_out(challenges) == 0) break;
    for (const Offer& offer : offers_) nodes.push_back(offer.node);
    challenges = ask(nodes);
    if (gained_ - before < kTieBreak * static_cast<double>(stakes_.size())) break;
  }
  return challenges;
}

}  // namespace oim
