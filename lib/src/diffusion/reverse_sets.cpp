#include "oim/diffusion/reverse_sets.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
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

void move_counts(std::span<std::uint32_t> from, std::span<std::uint32_t> to) {
  for (std::size_t i = 0; i < from.size(); ++i) to[i] += std::exchange(from[i], 0);
}

}  // namespace

struct ReverseSets::Tables {
  Buffer<InArcs> in_arcs;
  const double* thinning_weights = nullptr;
};

struct ReverseSets::Worker {
  explicit Worker(NodeId node_count)
      : closed(node_count, WorldMask{}), counts(node_count), arrivals(node_count) {
    search.nodes.resize(2 * kWorldsPerBlock);
    search.slots.resize(2 * kWorldsPerBlock);
  }

  ReverseSearch search;
  Buffer<WorldMask> closed;
  const WorldBlock* closed_from = nullptr;
  BatchStore store;
  std::vector<std::uint32_t> counts;
  std::vector<std::uint32_t> arrivals;
  std::uint64_t work = 0;
};

ReverseSets::ReverseSets(const Graph& graph)
    : graph_(graph),
      sets_per_batch_(std::clamp<std::size_t>(kMostBatchEntries / graph.node_count(), 1, kWorldsPerBlock)),
      tables_(std::make_unique<Tables>()) {}

ReverseSets::~ReverseSets() = default;

void ReverseSets::set_weights(Weights weights) {
  // One pass in the weights' own order; -1 stands for "no in-arc yet".
  std::vector<float> ceilings(graph_.node_count(), -1);
  const NodeId* const heads = graph_.out().neighbour.data();
  std::size_t differences = 0;
  for (std::size_t arc = 0; arc < weights.size(); ++arc) {
    // Floats of one sign order as their bits do, and integer code has no branches here.
    const auto weight = std::bit_cast<std::int32_t>(static_cast<float>(weights[arc]));
    const auto ceiling = std::bit_cast<std::int32_t>(ceilings[heads[arc]]);
    differences += ceiling != weight ? 1 : 0;
    ceilings[heads[arc]] = std::bit_cast<float>(std::max(ceiling, weight));
  }
  const std::vector<std::uint32_t>& first = graph_.in().first;
  tables_->in_arcs.resize(graph_.node_count());
  for (NodeId node = 0; node < graph_.node_count(); ++node) {
    tables_->in_arcs[node] = {first[node], first[node + (ceilings[node] > 0 ? 1 : 0)], 0, ceilings[node]};
    differences -= ceilings[node] >= 0 ? 1 : 0;
  }
  set_skip_scales(tables_->in_arcs);
  weights_ = weights;
  tables_->thinning_weights = differences > 0 ? weights.data() : nullptr;
  work_ += graph_.arc_count();
}

void ReverseSets::restart(Key key, Roots roots, std::span<const WorldBlock> blocks,
                          std::span<const NodeId> root_choices) {
  key_ = key;
  roots_ = roots;
  blocks_ = blocks;
  root_choices_ = root_choices;
  root_count_ = root_choices.empty() ? graph_.node_count() : root_choices.size();
  root_stride_ = balanced_stride(root_count_);
  batches_.clear();
  counts_.assign(graph_.node_count(), 0);
  arrivals_.assign(graph_.node_count(), 0);
  entry_count_ = 0;
  for (const auto& worker : workers_) {
    if (!worker) continue;
    worker->store.clear();
    if (worker->closed_from != nullptr && blocks.empty()) std::ranges::fill(worker->closed, WorldMask{});
    worker->closed_from = nullptr;
  }
}

bool ReverseSets::sample_batch(Worker& worker, std::size_t index, std::size_t max_work) {
  if (!blocks_.empty() && worker.closed_from != &blocks_[index % blocks_.size()]) {
    worker.closed_from = &blocks_[index % blocks_.size()];
    std::ranges::copy(worker.closed_from->settled(), worker.closed.begin());
  }
  ReverseSearch& search = worker.search;
  search.in = &graph_.in();
  search.in_arcs = tables_->in_arcs.data();
  search.weights = tables_->thinning_weights;
  search.closed = worker.closed.data();
  search.arrivals = worker.arrivals.data();
  NodeId* nodes = search.nodes.data();
  std::uint8_t* slots = search.slots.data();

  const Key key = key_.with(index);
  Stream stream(key.with("roots"));
  auto slot = static_cast<std::uint8_t>(stream());  // so that a root meets a random world
  std::size_t choice =
      (key_.bits(0) % root_count_ + index * sets_per_batch_ % root_count_ * root_stride_) % root_count_;
  for (std::size_t set = 0; set < sets_per_batch_; ++set) {
    choice = roots_ == Roots::kBalanced ? choice + root_stride_ : stream.below(root_count_);
    choice -= choice >= root_count_ ? root_count_ : 0;
    nodes[set] = root_choices_.empty() ? static_cast<NodeId>(choice) : root_choices_[choice];
    slots[set] = slot++;
  }
  search.size = sets_per_batch_;
  const bool finished = run_reverse_search(search, key, max_work);

  nodes = search.nodes.data();
  slots = search.slots.data();
  const std::size_t size = search.size;
  for (std::size_t i = 0; i < size; ++i) {
    search.closed[nodes[i]].words[slots[i] / 64] ^= 1ULL << (slots[i] % 64);
    ++worker.counts[nodes[i]];
  }
  worker.work += search.work;
  if (finished) batches_[index] = worker.store.keep({nodes, size}, slots);
  return finished;
}

double ReverseSets::expected_arrivals(NodeId node) const {
  const NodeId* const heads = graph_.out().neighbour.data();
  const auto term = [&](ArcId arc) { return weights_[arc] * counts_[heads[arc]]; };
  double expected = static_cast<double>(set_count()) / graph_.node_count();
  ArcId arc = graph_.out().first[node];
  const ArcId end = graph_.out().first[node + 1];
  for (; arc + 4 <= end; arc += 4) expected += (term(arc) + term(arc + 1)) + (term(arc + 2) + term(arc + 3));
  for (; arc < end; ++arc) expected += term(arc);
  return expected;
}

bool ReverseSets::grow_to(std::size_t count, std::size_t max_batch_work) {
  const std::size_t done = batches_.size();
  const std::size_t wanted = (count + sets_per_batch_ - 1) / sets_per_batch_;
  if (wanted <= done) return true;
  batches_.resize(wanted);
  workers_.resize(std::max(workers_.size(), thread_count()));

  // A task takes batches of one block only, as a change of block copies its settled masks.
  const std::size_t lanes = std::max<std::size_t>(blocks_.size(), 1);
  const std::size_t rows = (wanted - done + lanes - 1) / lanes;
  const std::size_t rows_per_task = std::clamp<std::size_t>(rows / 8, 1, 64);
  const std::size_t tasks_per_lane = (rows + rows_per_task - 1) / rows_per_task;
  const std::size_t batch_steps = done == 0 ? sets_per_batch_ : sets_per_batch_ + entry_count_ / done;
  std::atomic<bool> finished = true;
  parallel_for(lanes * tasks_per_lane, (wanted - done) * batch_steps, [&](std::size_t task) {
    std::unique_ptr<Worker>& worker = workers_[thread_slot()];
    if (!worker) worker = std::make_unique<Worker>(graph_.node_count());
    std::size_t index = done + task / tasks_per_lane + task % tasks_per_lane * rows_per_task * lanes;
    for (std::size_t row = 0; row < rows_per_task && index < wanted; ++row, index += lanes) {
      if (!sample_batch(*worker, index, max_batch_work)) finished = false;
    }
  });

  for (const auto& worker : workers_) {
    if (!worker) continue;
    move_counts(worker->counts, counts_);
    move_counts(worker->arrivals, arrivals_);
    work_ += std::exchange(worker->work, 0);
  }
  for (std::size_t index = done; index < wanted; ++index) entry_count_ += batches_[index].nodes.size();
  return finished;
}

}  // namespace oim
