#include "study/experiment.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <list>

#include "oim/core/text.hpp"
#include "oim/graph/generators.hpp"
#include "study/embedded.hpp"
#include "study/overrides.hpp"

namespace oim::bench {
namespace {

using Kind = Yaml::Kind;

constexpr std::size_t kMostTrials = 1'000'000;
constexpr std::size_t kMostRounds = 1'000'000'000;
const std::vector<std::string> kTopKeys{"name",          "rounds", "runs",         "rng_seed",
                                        "instance_seed", "oracle", "regret_error", "instances",
                                        "learners",      "tune",   "expect"};

std::string text_or(const Yaml& map, std::string_view key, const std::string& fallback = "") {
  return map.find(key) == nullptr ? fallback : map.at(key).text();
}

template <class Count>
void read_count(const Yaml& map, std::string_view key, std::uint64_t low, std::uint64_t high, Count& count) {
  if (const Yaml* value = map.find(key)) count = value->count(low, high);
}

/// `cucb` is short for `{use: cucb}`.
Yaml long_form(const Yaml& choice) {
  if (choice.kind == Kind::kMap) return choice;
  return {.kind = Kind::kMap,
          .children = {{Kind::kText, "use", choice.text(), {}, choice.place}},
          .place = choice.place};
}

Arguments read_arguments(const Yaml& map, const std::vector<Parameter>& parameters,
                         std::vector<std::string> keys) {
  for (const Parameter& parameter : parameters) keys.push_back(lower_case(parameter.name));
  map.allow_keys(keys);
  Arguments arguments = default_arguments(parameters);
  for (const Parameter& parameter : parameters) {
    const Yaml* given = map.find(lower_case(parameter.name));
    if (given == nullptr) continue;
    const double value = arguments[parameter.name] =
        given->number(parameter.allowed.low, parameter.allowed.high);
    if (parameter.whole && value != std::floor(value))
      given->place.refuse(fmt::format("'{}' must be a whole number.", parameter.name));
  }
  return arguments;
}

bool is_sweep(const Yaml* setting) {
  return setting != nullptr &&
         (setting->kind == Kind::kList || std::ranges::contains(setting->children, Kind::kList, &Yaml::kind));
}

bool is_above_zero(const Yaml* setting) {
  return setting->number(-HUGE_VAL, HUGE_VAL) > 0;
}

class Reader {
 public:
  Reader(const Yaml& root, const Catalogue& catalogue, Experiment& experiment)
      : root_(root), catalogue_(catalogue), experiment_(experiment) {}

  void read_instances(const std::filesystem::path& folder) {
    if (const Yaml* oracle = root_.find("oracle")) {
      const Yaml holder{.kind = Kind::kMap, .children = {*oracle}, .place = oracle->place};
      for (const Variant& variant : expand(holder, "")) read_oracle(variant.settings.at("oracle"));
    }
    const std::vector<Variant> common = with_learners_of(root_, {});
    std::vector<Variant> variants;
    for (const Yaml* item : root_.at("instances").items()) {
      item->allow_keys({"name", "graph", "weights", "features", "k", "rounds", "direction", "first_row",
                        "probability_column", "stand_in", "learners"});
      variants.append_range(expand(*item, text_or(*item, "name", item->at("graph").value)));
      check_size(variants.size(), item->place);
    }
    tell_apart(variants);
    refuse_namesakes(variants, "two instances are called {}. Give each a name of its own.");
    std::size_t rows = 0;
    for (const Variant& variant : variants) {
      const std::vector<Variant> learners = with_learners_of(*variant.origin, common);
      if (learners.empty())
        variant.origin->place.refuse("the key 'learners' is missing. Add it here or at the top level.");
      check_size(rows += learners.size(), variant.origin->place);
      InstanceSpec& instance = experiment_.instances.emplace_back(read_instance(variant, folder));
      for (const Variant& learner : learners) instance.learners.push_back(read_learner(learner));
    }
  }

  void read_orders() {
    if (root_.find("expect") == nullptr) return;
    for (const Yaml* item : root_.at("expect").items()) {
      item->allow_keys({"lower", "higher", "instance"});
      const Order& order = experiment_.orders.emplace_back(
          Order{item->at("lower").text(), item->at("higher").text(), text_or(*item, "instance")});
      const auto fits = [&](const InstanceSpec& instance) {
        const auto has = [&](const std::string& label) {
          return std::ranges::contains(instance.learners, label, &LearnerSpec::label);
        };
        return (order.instance.empty() || order.instance == instance.name) && has(order.lower) &&
               has(order.higher);
      };
      if (std::ranges::none_of(experiment_.instances, fits))
        item->place.refuse("no instance has learners with these two labels.");
    }
  }

 private:
  void check_size(std::size_t rows, const Place& place) const {
    if (rows <= kMostRows && rows * experiment_.runs <= kMostTrials) return;
    place.refuse(fmt::format(
        "the study is above the limit of {} trials or {} pairs of an instance and a learner. Split it.",
        kMostTrials, kMostRows));
  }

  OracleSpec read_oracle(const Yaml& choice) const {
    Yaml map = long_form(choice);
    const OracleEntry& entry = choice.place.blame([&]() -> auto& {
      return catalogue_.oracle(map.find("use") != nullptr ? map.find("use")->value : "auto");
    });
    return {&entry, read_arguments(map, entry.parameters, {"use"}), choice.place};
  }

  static void refuse_namesakes(std::span<const Variant> variants, fmt::format_string<std::string> cause) {
    std::set<std::string_view> names;
    for (const Variant& variant : variants) {
      if (!names.insert(variant.name).second)
        variant.origin->place.refuse(fmt::format(cause, in_quotes(variant.name)));
    }
  }

  const LearnerEntry& entry_of(const Yaml& learner) const {
    const Yaml& use = learner.at("use");
    const std::string& name = use.text();
    return use.place.blame([&]() -> auto& { return catalogue_.learner(name); });
  }

  // A learner without an oracle takes the experiment's, with any sweep in it.
  std::vector<Variant> with_learners_of(const Yaml& parent, std::vector<Variant> learners) {
    if (parent.find("learners") == nullptr) return learners;
    const std::size_t inherited = learners.size();
    for (const Yaml* item : parent.at("learners").items()) {
      Yaml& map = learner_maps_.emplace_back(long_form(*item));
      if (map.find("learners") != nullptr)
        map.at("learners").place.refuse("a learner has no key 'learners'. Check the indentation.");
      const LearnerEntry& entry = entry_of(map);
      if (!entry.uses_oracle && is_sweep(map.find("oracle")))
        map.at("oracle").place.refuse(
            fmt::format("{} uses no oracle, so this sweep has no effect. Remove it.", entry.name));
      const Yaml* const usual = root_.find("oracle");
      if (map.find("oracle") == nullptr && usual != nullptr && (entry.uses_oracle || !is_sweep(usual))) {
        map.children.push_back(*usual);
        if (!is_sweep(usual)) with_common_oracle_.insert(&map);
      }
      learners.append_range(expand(map, text_or(map, "label", entry.name)));
      check_size(learners.size(), item->place);
    }
    tell_apart(learners, inherited);
    refuse_namesakes(learners, "two learners have the label {}. Give each a label of its own.");
    return learners;
  }

  LearnerSpec read_learner(const Variant& variant) const {
    const Yaml& settings = variant.settings;
    const LearnerEntry& entry = entry_of(settings);
    std::vector<std::string> keys{"use", "label", "oracle"};
    if (entry.features != FeatureUse::kNone) keys.emplace_back("features");
    const Yaml usual_oracle{.kind = Kind::kText, .value = "auto", .place = root_.place};
    LearnerSpec learner{
        .label = variant.name,
        .entry = &entry,
        .arguments = read_arguments(settings, entry.parameters, keys),
        .oracle = read_oracle(settings.find("oracle") != nullptr ? settings.at("oracle") : usual_oracle),
        .has_own_oracle = settings.find("oracle") != nullptr && !with_common_oracle_.contains(variant.origin),
        .features = text_or(settings, "features"),
        .swept = variant.swept,
        .place = settings.place};
    for (const Parameter& parameter : entry.parameters) {
      const Yaml* given = variant.origin->find(lower_case(parameter.name));
      if (given == nullptr) continue;
      learner.given.insert(parameter.name);
      if (settings.find(parameter.replaces) != nullptr && std::ranges::all_of(given->items(), is_above_zero))
        given->place.refuse(
            fmt::format("'{}' has no effect beside '{}'. Keep one.", parameter.replaces, parameter.name));
    }
    return learner;
  }

  InstanceSpec read_instance(const Variant& variant, const std::filesystem::path& folder) const {
    const Yaml& settings = variant.settings;
    InstanceSpec instance{
        .name = variant.name,
        .network = {settings.at("graph").text(), text_or(settings, "weights"), text_or(settings, "direction"),
                    text_or(settings, "first_row"), text_or(settings, "probability_column"), folder,
                    experiment_.instance_seed},
        .stand_in = text_or(settings, "stand_in"),
        .features = text_or(settings, "features"),
        .seed_count = settings.at("k").count(1, kMaxNodes),
        .rounds = (settings.find("rounds") != nullptr ? settings : root_).at("rounds").count(1, kMostRounds),
        .swept = variant.swept,
        .places = {{"", settings.place}}};
    for (const Yaml& child : settings.children) instance.places[child.key] = child.place;
    instance.place("weights").blame([&] { return instance.network.uses_file_weights(); });
    if (!instance.stand_in.empty())
      instance.place("stand_in").blame([&] {
        return Spec(instance.stand_in, generator_forms(), "generator");
      });
    return instance;
  }

  const Yaml& root_;
  const Catalogue& catalogue_;
  Experiment& experiment_;
  std::list<Yaml> learner_maps_;  ///< that variants point to
  std::set<const Yaml*> with_common_oracle_;
};

// A title line without a colon is no YAML, so it becomes a comment. A key that lacks its colon is no title.
std::string with_title_as_comment(std::string_view text) {
  std::string result(text);
  for (const std::string_view line : split(text, '\n')) {
    const std::string words = lower_case(trim(line));
    if (words.empty() || words.starts_with('#')) continue;
    if (words.find_first_of(":{[") != std::string::npos || words.starts_with("---") ||
        std::ranges::contains(kTopKeys, words.substr(0, words.find_first_of(" ="))))
      break;
    result[line.data() - text.data()] = '#';
  }
  return result;
}

}  // namespace

std::string shell_word(std::string_view word) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./";
  if (word.find_first_not_of(kPlain) == std::string_view::npos) return std::string(word);
  std::string text = "'";
  for (const char letter : word) text += letter == '\'' ? "'\\''" : std::string(1, letter);
  return text + "'";
}

Experiment parse_experiment(std::string_view text, const std::string& source,
                            std::span<const std::string> overrides, const Catalogue& catalogue) {
  Yaml root = parse_yaml(with_title_as_comment(text), source);
  root.allow_keys(kTopKeys);
  Experiment experiment{.text = std::string(text), .arguments = shell_word(source)};
  for (const std::string& assignment : overrides) experiment.arguments += " --set " + shell_word(assignment);
  apply_overrides(root, overrides, catalogue);
  root.allow_keys(kTopKeys);

  const std::filesystem::path path(source);
  constexpr auto kAny = std::numeric_limits<std::uint64_t>::max();
  experiment.name = text_or(root, "name", path.stem());
  if (const Yaml* rounds = root.find("rounds"))
    rounds->count(1, kMostRounds);  // even if no instance takes it
  read_count(root, "runs", 1, kMostTrials, experiment.runs);
  read_count(root, "rng_seed", 0, kAny, experiment.rng_seed);
  read_count(root, "instance_seed", 0, kAny, experiment.instance_seed);
  if (const Yaml* error = root.find("regret_error")) experiment.regret_error = error->number(1e-5, 1);
  if (const Yaml* tune = root.find("tune")) {
    tune->allow_keys({"budget", "runs"});
    read_count(*tune, "budget", 3, 1000, experiment.tune_budget);
    read_count(*tune, "runs", 1, 1000, experiment.tune_runs);
  }
  Reader reader(root, catalogue, experiment);
  reader.read_instances(path.parent_path());
  reader.read_orders();
  return experiment;
}

std::vector<std::string> shipped_experiment_names() {
  std::vector<std::string> names;
  for (const auto& [file, text] : embedded_files()) {
    if (file.ends_with(".yaml") && file != "manifest.yaml")
      names.push_back(std::filesystem::path(file).stem());
  }
  return names;
}

Experiment shipped_experiment(const std::string& name, std::span<const std::string> overrides,
                              const Catalogue& catalogue) {
  return parse_experiment(embedded_files().at(name + ".yaml"), name, overrides, catalogue);
}

Experiment read_experiment(const std::string& source, std::span<const std::string> overrides,
                           const Catalogue& catalogue) {
  constexpr std::size_t kMostBytes = 4 << 20;
  const auto shipped = shipped_experiment_names();
  if (std::ranges::contains(shipped, source) && !std::filesystem::is_regular_file(source))
    return shipped_experiment(source, overrides, catalogue);
  if (!std::filesystem::exists(source)) {
    throw InputError(source, 0,
                     fmt::format("there is no such file. Check the path, or name a shipped experiment: {}.",
                                 fmt::join(shipped, ", ")));
  }
  return parse_experiment(read_text(source, kMostBytes), source, overrides, catalogue);
}

}  // namespace oim::bench
