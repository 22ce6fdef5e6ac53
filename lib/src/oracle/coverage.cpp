#include "oim/oracle/coverage.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "oim/core/parallel.hpp"

namespace oim {
namespace {

constexpr std::uint8_t kMostMeetings = 255;

// A count that at least `rank` nodes reach, within a factor of 5/4 of the highest such count.
std::uint32_t count_at_rank(std::span<const std::uint32_t> counts, std::size_t rank) {
  constexpr int kDroppedBits = 21;  // of a float, which leaves four classes for each power of two
  std::array<std::uint32_t, 1 << (31 - kDroppedBits)> classes{};
  for (const std::uint32_t count : counts) {
    if (count > 1) ++classes[std::bit_cast<std::uint32_t>(static_cast<float>(count)) >> kDroppedBits];
  }
  std::size_t above = 0;
  for (auto index = static_cast<std::uint32_t>(classes.size()); index-- > 0;) {
    above += classes[index];
    if (above >= rank) return static_cast<std::uint32_t>(std::bit_cast<float>(index << kDroppedBits));
  }
  return 1;
}

// Moves the entries that have a list above their slot to the front, and counts them.
std::size_t keep_listed(std::span<std::uint64_t> entries) {
  constexpr std::size_t kGroup = 8;
  std::size_t size = 0;
  const auto keep = [&](std::uint64_t entry) {
    entries[size] = entry;
    size += entry >= kWorldsPerBlock ? 1 : 0;
  };
  std::size_t next = 0;
  for (; next + kGroup <= entries.size(); next += kGroup) {
    std::array<std::uint64_t, kGroup> group{};
    for (std::size_t i = 0; i < kGroup; ++i) group[i] = entries[next + i];
    for (const std::uint64_t entry : group) keep(entry);
  }
  for (; next < entries.size(); ++next) keep(entries[next]);
  return size;
}

}  // namespace

void Coverage::restart(std::size_t expected_nodes, std::uint32_t least_count) {
  seeds_.clear();
  owned_.clear();
  met_count_ = 0;
  meetings_.assign(sets_.batches().size() * kWorldsPerBlock, 0);
  places_.clear();
  places_.resize(meetings_.size());
  index_down_to(std::clamp(least_count, 1U, count_at_rank(sets_.counts(), expected_nodes)));
}

void Coverage::index_down_to(std::uint32_t count) {
  least_indexed_count_ = count;
  std::ranges::fill(list_of_, 0);
  listed_.clear();
  for (NodeId node = 0; const std::uint32_t sets : sets_.counts()) {
    if (sets >= count) {
      listed_.push_back(node);
      list_of_[node] = static_cast<std::uint32_t>(listed_.size());
    }
    ++node;
  }
  const std::size_t batches = sets_.batches().size();
  shards_.resize(std::clamp<std::size_t>(sets_.entry_count() >> 17, 1, thread_count()));
  parallel_for(shards_.size(), [&](std::size_t shard) {
    index_shard(shards_[shard], batches * shard / shards_.size(), batches * (shard + 1) / shards_.size());
  });
}

void Coverage::index_shard(Shard& shard, std::size_t first_batch, std::size_t end_batch) const {
  // With one shard the sampler's counts give the lists' sizes, which saves a pass.
  shard.first.assign(listed_.size() + 3, 0);
  if (shards_.size() == 1) {
    for (const NodeId node : listed_) shard.first[list_of_[node] + 2] = sets_.counts()[node];
  } else {
    for (const SetBatch& batch : sets_.batches().subspan(first_batch, end_batch - first_batch)) {
      for (const NodeId node : batch.nodes) {
        if (list_of_[node] != 0) ++shard.first[list_of_[node] + 2];
      }
    }
  }
  std::partial_sum(shard.first.begin(), shard.first.end(), shard.first.begin());
  shard.sets.clear();
  shard.sets.resize(shard.first.back());

  // Three plain passes without branches are faster than one in which each store waits for a chain of loads.
  std::vector<std::uint64_t> entries;
  for (std::size_t index = first_batch; index < end_batch; ++index) {
    const SetBatch batch = sets_.batches()[index];
    if (entries.size() < batch.nodes.size()) entries.resize(2 * batch.nodes.size());
    for (std::size_t i = 0; i < batch.nodes.size(); ++i)
      entries[i] = std::uint64_t{list_of_[batch.nodes[i]]} << 8 | batch.slots[i];
    const std::size_t size = keep_listed(std::span(entries).first(batch.nodes.size()));
    for (const std::uint64_t entry : std::span(entries).first(size)) {
      shard.sets[shard.first[(entry >> 8) + 1]++] =
          static_cast<std::uint32_t>(index * kWorldsPerBlock + entry % kWorldsPerBlock);
    }
  }
}

template <class Visit>
void Coverage::for_each_set(NodeId node, Visit visit) {
  const std::uint32_t count = sets_.counts()[node];
  if (count == 0) return;
  if (count < least_indexed_count_) index_down_to(std::max(1U, count / 3));
  const std::uint32_t list = list_of_[node];
  for (const Shard& shard : shards_) {
    for (const std::uint32_t set :
         std::span(shard.sets).subspan(shard.first[list], shard.first[list + 1] - shard.first[list])) {
      visit(set);
    }
  }
}

double Coverage::gain(NodeId node) {
  std::uint32_t unmet = 0;
  for_each_set(node,
               [&, meetings = meetings_.data()](std::uint32_t set) { unmet += meetings[set] == 0 ? 1 : 0; });
  return unmet;
}

Coverage::Survey Coverage::survey(NodeId node) {
  if (owners_.size() <= sets_.counts()[node]) owners_.resize(2 * sets_.counts()[node] + 1);
  std::uint32_t unmet = 0;
  std::uint32_t* end = owners_.data();
  for_each_set(node, [&, meetings = meetings_.data()](std::uint32_t set) {
    unmet += meetings[set] == 0 ? 1 : 0;
    *end = set;
    end += meetings[set] == 1 ? 1 : 0;
  });
  const std::span<std::uint32_t> owners(owners_.data(), end);
  for (std::uint32_t& set : owners) set = places_[set];
  return {unmet, owners};
}

void Coverage::enter(std::size_t place) {
  std::uint32_t alone = 0;
  for_each_set(seeds_[place], [&](std::uint32_t set) {
    const std::uint8_t others = meetings_[set];
    if (others == 1) --owned_[places_[set]];
    places_[set] = (others == 0 ? 0 : places_[set]) ^ place;
    meetings_[set] += others < kMostMeetings ? 1 : 0;
    alone += others == 0 ? 1 : 0;
  });
  owned_[place] = alone;
  met_count_ += alone;
}

void Coverage::leave(std::size_t place) {
  for_each_set(seeds_[place], [&](std::uint32_t set) {
    places_[set] ^= place;
    meetings_[set] -= meetings_[set] < kMostMeetings ? 1 : 0;
    if (meetings_[set] == 1) ++owned_[places_[set]];
  });
  met_count_ -= owned_[place];
}

void Coverage::take(NodeId node) {
  seeds_.push_back(node);
  owned_.push_back(0);
  enter(seeds_.size() - 1);
}

void Coverage::replace(std::size_t place, NodeId node) {
  leave(place);
  seeds_[place] = node;
  enter(place);
}

std::vector<Pick> Coverage::candidates() const {
  std::vector<Pick> all(sets_.node_count());
  for (NodeId node = 0; node < all.size(); ++node)
    all[node] = {node, static_cast<double>(sets_.counts()[node])};
  return all;
}

std::vector<Pick> cover_greedily(const ReverseSets& sets, std::size_t seed_count, Key key) {
  Coverage coverage(sets);
  coverage.restart(16 * seed_count);
  return LazyGreedy(coverage, coverage.candidates(), key).take(seed_count);
}

std::size_t count_covered(const ReverseSets& sets, std::span<const NodeId> seeds) {
  std::vector<std::uint8_t> is_seed(sets.node_count());
  for (const NodeId seed : seeds) is_seed[seed] = 1;
  std::size_t total = 0;
  for (const SetBatch& batch : sets.batches()) {
    std::array<std::uint8_t, kWorldsPerBlock> covered{};
    for (std::size_t i = 0; i < batch.nodes.size(); ++i) covered[batch.slots[i]] |= is_seed[batch.nodes[i]];
    total += std::ranges::count(covered, 1);
  }
  return total;
}

}  // namespace oim
