#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

#include "study/manifest.hpp"

namespace oim::bench {

/// Some trials of a study are missing or unusable. The message names them.
class IncompleteStudy : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A result folder. Each record is written whole under a name that follows from its settings, and carries a
/// checksum. None is ever deleted. A record that is absent, damaged or another's reads as empty.
class Store {
 public:
  explicit Store(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }

  /// Throws InputError if writing here would overwrite files that are not results, or those of a later
  /// format.
  void check_writable() const;

  /// Records a study that is about to be played. The manifest of finished tables stays until publish(); a
  /// study in shards, which only a report will finish, waits beside it.
  void announce(const Manifest& manifest, bool in_shards) const;

  /// The study that a report is about.
  Manifest manifest() const;

  /// Makes this the folder's study, and has `write` make its tables. If that is cut short, files are missing,
  /// but none is another study's.
  void publish(const Manifest& manifest, const std::function<void()>& write) const;

  void save(const Contest& contest, const Player& player, std::size_t run, const TrialResult& trial) const;
  std::optional<TrialResult> trial(const Player& player, std::size_t run) const;
  std::filesystem::path trial_path(const Player& player, std::size_t run) const;

  /// What is costly to know about an instance, so that resuming is quick and all shards agree.
  void save(const std::string& identity, const Reference& reference) const;
  std::optional<Reference> reference(const std::string& identity) const;
  void save(const std::string& identity, double c_star_high) const;
  std::optional<double> c_star_high(const std::string& identity) const;
  void save(const std::string& identity, const std::vector<float>& node_vectors) const;
  std::optional<std::vector<float>> node_vectors(const std::string& identity) const;

  /// Throws IncompleteStudy rather than return part of the trials.
  Results results(Manifest manifest) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace oim::bench
