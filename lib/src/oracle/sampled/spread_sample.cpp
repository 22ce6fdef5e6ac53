#include "oracle/sampled/spread_sample.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "oracle/sampled/hubs.hpp"

namespace oim {
namespace {

constexpr std::size_t kBatchesForHubs = 8;
constexpr double kEntriesPerMask = 5;  // a mask and its index take the room of this many entries of sets
constexpr ArcId kArcsForSentinel = 250'000;  // below this, a block costs little more than trying a sentinel
constexpr double kGiantStepsPerArc = 5;      // measured: the cost of a block's two searches in a giant
constexpr std::size_t kDrawsAfterFailedSentinel =
    8;  // the next weights are much the same, so it would fail again
constexpr double kPatience =
    1.5;  // each heavy batch raises the limit, so that we put up with sets that hubs cannot help

}  // namespace

SpreadSample::SpreadSample(const Graph& graph, double most_entries)
    : graph_(graph), most_entries_(most_entries), sets_(graph), giants_(graph) {}

void SpreadSample::restart_sets() {
  sets_.restart(key_.with("sets").with(restarts_++), Roots::kBalanced, {giants_.reached(), sentinel_});
  set_work_before_ = sets_.work();
}

void SpreadSample::add_hubs(std::span<const NodeId> hubs) {
  const std::size_t blocks = giants_.block_count();
  if (blocks > 1) world_work_before_ = giants_.work();
  giants_.add_hubs(hubs);
  giants_.grow_to(blocks);
  restart_sets();
}

void SpreadSample::turn_sentinel_into_hub() {
  draws_without_sentinel_ = kDrawsAfterFailedSentinel;
  add_hubs(std::array{std::exchange(sentinel_, std::nullopt).value()});
}

// After a batch was cut short. The hubs at most double, as the next sets may show that no more are needed.
void SpreadSample::lighten_sets() {
  if (sentinel_) return turn_sentinel_into_hub();
  std::vector<SetBatch> batches(sets_.batches().begin(), sets_.batches().end());
  std::ranges::stable_sort(batches, std::greater(), [](const SetBatch& batch) { return batch.nodes.size(); });
  std::vector<NodeSet> heavy;
  for (const SetBatch& batch : std::span(batches).first(std::min(kBatchesForHubs, batches.size())))
    append_heavy_sets(batch, WorldMask::all(), heavy);
  const std::vector<NodeId> hubs =
      find_hubs(graph_, weights_, std::move(heavy), std::numeric_limits<double>::infinity(),
                std::max<std::size_t>(1, giants_.hub_count()), key_.with("hubs"));
  most_batch_work_ *= kPatience;
  if (!hubs.empty() && giants_.empty() && graph_.arc_count() >= kArcsForSentinel &&
      draws_without_sentinel_ == 0)
    sentinel_ = hubs.front();
  if (hubs.empty() || sentinel_) return restart_sets();
  add_hubs(hubs);
}

void SpreadSample::add_hubs_for(const Coverage& coverage, double growth) {
  if (sentinel_) return;
  const std::size_t batches = std::min(kBatchesForHubs, sets_.batches().size());
  std::vector<NodeSet> heavy;
  std::size_t entries = 0;
  for (std::size_t batch = 0; batch < batches; ++batch) {
    WorldMask slots{};
    for (std::size_t slot = 0; slot < kWorldsPerBlock; ++slot) {
      if (coverage.meetings(batch)[slot] >= 2) slots.set(slot);
    }
    append_heavy_sets(sets_.batches()[batch], slots, heavy);
    entries += sets_.batches()[batch].nodes.size();
  }
  // Worlds add noise and slow every later step, so they must take a good part of the sample away.
  std::size_t saved = 0;
  for (const NodeSet& set : heavy) saved += set.size();
  if (2 * saved < entries) return;
  const std::vector<NodeId> hubs =
      find_hubs(graph_, weights_, std::move(heavy),
                growth * static_cast<double>(sets_.batches().size()) / static_cast<double>(batches),
                kBatchesForHubs * kWorldsPerBlock, key_.with("hubs"));
  if (!hubs.empty()) add_hubs(hubs);
}

// In stages, because a small sample can understate the mean size of a set by far.
void SpreadSample::grow_sets() {
  constexpr double kStage = 8;
  for (auto have = static_cast<double>(sets_.set_count()); have + 1 <= wanted_sets_ && room().sets > 1.1;
       have = static_cast<double>(sets_.set_count())) {
    const double next = std::clamp(have * std::min(room().sets, kStage), 1.0, wanted_sets_);
    const double most_work = std::max(most_batch_work_, sentinel_ ? graph_.arc_count() / 8.0 : 0);
    if (sentinel_ && set_cost() * wanted_sets_ > kGiantStepsPerArc * graph_.arc_count() * have) {
      turn_sentinel_into_hub();
    } else if (!sets_.grow_to(static_cast<std::size_t>(next), static_cast<std::size_t>(most_work))) {
      lighten_sets();
    }
  }
  wanted_sets_ = static_cast<double>(sets_.set_count());
}

void SpreadSample::draw(Weights weights, Key key) {
  weights_ = weights;
  key_ = key;
  sentinel_.reset();
  if (draws_without_sentinel_ > 0) --draws_without_sentinel_;
  restarts_ = 0;
  // Hundreds of batches may follow, so one that costs a fair part of a block's search is too heavy.
  most_batch_work_ = std::min(graph_.arc_count() / 8.0, 32768.0) + 8 * kWorldsPerBlock;
  sets_.set_weights(weights);
  giants_.restart(weights, key.with("giants"));
  world_work_before_ = giants_.work();
  restart_sets();
  wanted_sets_ = std::max(4.0 * kWorldsPerBlock, graph_.node_count() / 64.0);
  grow_sets();
}

void SpreadSample::grow(Growth growth) {
  wanted_sets_ *= growth.sets;
  const auto blocks = static_cast<std::size_t>(
      std::ceil(std::min(growth.worlds, room().worlds) * static_cast<double>(giants_.block_count()) - 0.1));
  if (blocks > giants_.block_count()) {
    giants_.grow_to(blocks);
    if (growth.sets < growth.worlds) {
      restart_sets();  // or the old worlds would keep most of the sets
    } else {
      sets_.add_blocks(giants_.reached());
    }
  }
  grow_sets();
}

Growth SpreadSample::room() const {
  const auto entries =
      static_cast<double>(std::max({sets_.set_count(), sets_.entry_count(), std::size_t{1}}));
  const double masks = kEntriesPerMask * static_cast<double>(giants_.entry_count());
  return {std::max(1.0, most_entries_ / entries), giants_.empty() ? 1 : std::max(1.0, most_entries_ / masks)};
}

double SpreadSample::world_cost() const {
  return kStepsPerArc * static_cast<double>(giants_.work() - world_work_before_) +
         4.0 * kWorldsPerBlock * static_cast<double>(giants_.giants().size());
}

}  // namespace oim
