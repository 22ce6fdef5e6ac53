#include "oim/diffusion/reverse_sets.hpp"

#include <algorithm>
#include <atomic>
#include <numbers>
#include <numeric>

#include "diffusion/reverse_search.hpp"
#include "oim/core/parallel.hpp"
#include "oim/graph/structure.hpp"

namespace oim {
namespace {

// Batches on a large graph have fewer sets, so that one stays within this size when every set is the graph.
constexpr std::size_t kMostBatchEntries = std::size_t{1} << 26;

/// Keeps batches at fixed addresses, in pages that are reused after clear().
class BatchStore {
 public:
  void clear() { page_ = used_ = 0; }

  SetBatch keep(std::span<const NodeId> nodes, const std::uint8_t* slots) {
    const std::size_t words = nodes.size() + (nodes.size() + 3) / 4;
    for (; page_ < pages_.size() && used_ + words > pages_[page_].size(); ++page_) used_ = 0;
    if (page_ == pages_.size())
      pages_.emplace_back(std::max(words, std::size_t{1} << std::min<std::size_t>(16 + 3 * page_, 21)));
    NodeId* const kept_nodes = pages_[page_].data() + used_;
    auto* const kept_slots = reinterpret_cast<std::uint8_t*>(std::ranges::copy(nodes, kept_nodes).out);
    std::copy_n(slots, nodes.size(), kept_slots);
    used_ += words;
    return {{kept_nodes, nodes.size()}, {kept_slots, nodes.size()}};
  }

 private:
  std::vector<Buffer<NodeId>> pages_;
  std::size_t page_ = 0;
  std::size_t used_ = 0;
};

// Steps of this size visit every choice once before any twice, and spread each stretch of them evenly.
std::size_t balanced_stride(std::size_t choices) {
  auto stride = static_cast<std::size_t>(static_cast<double>(choices) / std::numbers::phi);
  while (std::gcd(stride, choices) != 1) ++stride;
  return stride % choices;
}

}  // namespace

struct ReverseSets::Worker {
  explicit Worker(NodeId node_count) : closed(node_count, WorldMask{}), tallies(node_count, 0) {
    search.nodes.resize(2 * kWorldsPerBlock);
    search.slots.resize(2 * kWorldsPerBlock);
  }

  void enter(const NodesInWorlds* next) {
    if (std::exchange(block, next) == next) return;
    for (const NodeId node : closed_nodes) closed[node] = WorldMask{};
    closed_nodes.clear();
    if (block == nullptr) return;
    closed_nodes = block->nodes;
    for (std::size_t i = 0; i < closed_nodes.size(); ++i) closed[closed_nodes[i]] |= block->worlds[i];
  }

  // Takes the search's sets, and leaves `closed` as it was before them.
  SetBatch keep_batch() {
    NodeId* const nodes = search.nodes.data();
    std::uint8_t* const slots = search.slots.data();
    WorldMask* const masks = closed.data();
    const WorldMask stopped = search.sentinel ? masks[*search.sentinel] : WorldMask{};
    std::size_t size = search.size;
    for (std::size_t i = 0; i < size; ++i) masks[nodes[i]].words[slots[i] / 64] ^= 1ULL << (slots[i] % 64);
    if (stopped.any()) {
      size = search.root_count;
      for (std::size_t i = search.root_count; i < search.size; ++i) {
        nodes[size] = nodes[i];
        slots[size] = slots[i];
        const bool kept = !stopped.test(slots[i]) || nodes[i] == search.sentinel;
        tallies[nodes[i]] -= kept ? 0 : std::uint64_t{1} << 32;
        size += kept ? 1 : 0;
      }
    }
    SetBatch batch = store.keep({nodes, size}, slots);
    batch.root_count = search.root_count;
    return batch;
  }

  ReverseSearch search;
  Buffer<WorldMask> closed;
  const NodesInWorlds* block = nullptr;
  std::vector<NodeId> closed_nodes;  ///< a copy, as the block may be gone when we leave it
  BatchStore store;
  Buffer<std::uint64_t> tallies;
  std::uint64_t work = 0;
};

ReverseSets::ReverseSets(const Graph& graph)
    : graph_(graph),
      sets_per_batch_(std::clamp<std::size_t>(kMostBatchEntries / graph.node_count(), 1, kWorldsPerBlock)),
      in_arcs_(std::make_unique<InArcTable>()) {}

ReverseSets::~ReverseSets() = default;

void ReverseSets::set_weights(Weights weights) {
  in_arcs_->fill(graph_, weights);
  work_ += graph_.arc_count();
}

void ReverseSets::restart(Key key, Roots roots, const SetScope& scope) {
  key_ = key;
  roots_ = roots;
  scope_ = scope;
  root_count_ = scope.root_choices.empty() ? graph_.node_count() : scope.root_choices.size();
  root_stride_ = balanced_stride(root_count_);
  batches_.clear();
  counts_.assign(graph_.node_count(), 0);
  arrivals_.assign(graph_.node_count(), 0);
  entry_count_ = 0;
  for (const auto& worker : workers_) {
    if (worker) worker->store.clear();
  }
  add_blocks(scope.blocks);
}

void ReverseSets::add_blocks(std::span<const NodesInWorlds> blocks) {
  scope_.blocks = blocks;
  for (const auto& worker : workers_) {
    if (worker) worker->enter(nullptr);
  }
}

void ReverseSets::enter_roots(ReverseSearch& search, std::size_t batch) const {
  const std::size_t count = root_count_;
  const std::size_t stride = root_stride_;
  const std::span<NodeId> roots(search.nodes.data(), sets_per_batch_);
  Stream stream(key_.with(batch).with("roots"));
  // The first slot is random, so that a root meets a random world.
  std::iota(search.slots.begin(), search.slots.begin() + std::ssize(roots),
            static_cast<std::uint8_t>(stream()));
  if (roots_ == Roots::kBalanced) {
    std::size_t choice = (key_.bits(0) % count + batch * roots.size() % count * stride) % count;
    for (NodeId& root : roots) {
      root = static_cast<NodeId>(choice);
      choice =
          std::min(choice + stride, choice + stride - count);  // the second wraps around unless it is due
    }
  } else {
    for (NodeId& root : roots) root = stream.below(count);
  }
  if (!scope_.root_choices.empty()) {
    for (NodeId& root : roots) root = scope_.root_choices[root];
  }
  search.size = roots.size();
}

bool ReverseSets::sample_batch(Worker& worker, std::size_t index, std::size_t max_work) {
  if (!scope_.blocks.empty()) worker.enter(&scope_.blocks[index % scope_.blocks.size()]);
  ReverseSearch& search = worker.search;
  search.in_arcs = in_arcs_.get();
  search.closed = worker.closed.data();
  search.tallies = worker.tallies.data();
  search.sentinel = scope_.sentinel;
  enter_roots(search, index);
  const bool finished = run_reverse_search(search, key_.with(index), max_work);
  worker.work += search.work;
  batches_[index] = worker.keep_batch();
  return finished;
}

bool ReverseSets::grow_to(std::size_t count, std::size_t max_batch_work) {
  const std::size_t done = batches_.size();
  const std::size_t wanted = (count + sets_per_batch_ - 1) / sets_per_batch_;
  if (wanted <= done) return true;
  batches_.resize(wanted);
  workers_.resize(std::max(workers_.size(), thread_count()));

  // Batches of one block stand together, since a worker pays for each change of block.
  std::vector<std::uint32_t> order;
  const std::size_t block_count = std::max<std::size_t>(scope_.blocks.size(), 1);
  for (std::size_t first = done; first < std::min(wanted, done + block_count); ++first) {
    for (std::size_t index = first; index < wanted; index += block_count) order.push_back(index);
  }
  const std::size_t task_size = std::clamp<std::size_t>(order.size() / 8, 1, 64);
  const std::size_t batch_steps = done == 0 ? sets_per_batch_ : sets_per_batch_ + entry_count_ / done;
  std::atomic<bool> finished = true;
  parallel_for((order.size() + task_size - 1) / task_size, order.size() * batch_steps, [&](std::size_t task) {
    std::unique_ptr<Worker>& worker = workers_[thread_slot()];
    if (!worker) worker = std::make_unique<Worker>(graph_.node_count());
    for (std::size_t i = task * task_size; i < std::min(order.size(), (task + 1) * task_size); ++i) {
      if (!sample_batch(*worker, order[i], max_batch_work)) finished = false;
    }
  });

  for (const auto& worker : workers_) {
    if (!worker) continue;
    std::uint64_t* const tallies = worker->tallies.data();
    for (std::size_t node = 0; node < counts_.size(); ++node) {
      counts_[node] += static_cast<std::uint32_t>(tallies[node] >> 32);
      arrivals_[node] += static_cast<std::uint32_t>(std::exchange(tallies[node], 0));
    }
    work_ += std::exchange(worker->work, 0);
  }
  for (std::size_t index = done; index < wanted; ++index) entry_count_ += batches_[index].nodes.size();
  return finished;
}

}  // namespace oim
