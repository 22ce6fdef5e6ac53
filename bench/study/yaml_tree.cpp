#include "study/yaml_tree.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <sstream>

#include "oim/core/rows.hpp"
#include "oim/core/text.hpp"

namespace oim::bench {
namespace {

using Kind = Yaml::Kind;

constexpr std::size_t kMostValues = 200'000;
constexpr std::size_t kMostBytes = 32 << 20;
constexpr std::size_t kMostLevels = 32;

class TreeBuilder final : public YAML::EventHandler {
 public:
  explicit TreeBuilder(std::string_view name) : file_(std::make_shared<std::string>(name)) {
    open_.emplace_back().node.place = {file_, 0};
  }

  Yaml finish() {
    return open_[0].node.children.empty() ? open_[0].node : std::move(open_[0].node.children[0]);
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add({.place = place(mark)}, anchor, 0);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (!anchored_.contains(anchor)) place(mark).refuse("this alias refers to a value that contains it.");
    charge(anchored_[anchor], place(mark), open_.size());
    add(anchored_[anchor], YAML::NullAnchor, 0);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    add({.kind = Kind::kText, .value = value, .place = place(mark)}, anchor,
        static_cast<std::size_t>(mark.pos));
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Kind::kList, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Kind::kMap, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    Yaml node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::size_t last_text_end = 0;
    bool has_tight_comma = false;
    bool has_loose_comma = false;
  };

  Place place(const YAML::Mark& mark) const { return {file_, static_cast<std::size_t>(mark.line + 1)}; }

  void charge(const Yaml& node, const Place& where, std::size_t level) {
    bytes_ += node.key.size() + node.value.size();
    if (++values_ > kMostValues || bytes_ > kMostBytes || level > kMostLevels) {
      where.refuse(fmt::format(
          "with its aliases expanded, the file is above the limit of {} values, {} MiB or {} levels.",
          kMostValues, kMostBytes >> 20, kMostLevels));
    }
    for (const Yaml& child : node.children) charge(child, where, level + 1);
  }

  void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    open_.push_back({{.kind = kind, .place = place(mark)}, anchor});
    charge(open_.back().node, place(mark), open_.size());
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    if (done.node.kind == Kind::kMap) pair_up(done.node);
    if (done.node.kind == Kind::kList && done.has_tight_comma && done.has_loose_comma) {
      done.node.place.refuse(
          "some commas in this list may be decimal commas. Write decimal points, and a space after each "
          "comma.");
    }
    add(std::move(done.node), done.anchor, 0);
  }

  void add(Yaml node, YAML::anchor_t anchor, std::size_t position) {
    if (anchor != YAML::NullAnchor || node.children.empty()) charge(node, node.place, open_.size());
    if (anchor != YAML::NullAnchor) anchored_[anchor] = node;
    Open& parent = open_.back();
    std::vector<Yaml>& siblings = parent.node.children;
    if (open_.size() == 1 && !siblings.empty() && node.kind != Kind::kNothing)
      node.place.refuse("a second document starts here. Keep one.");
    const bool tight = position == parent.last_text_end + 1;
    parent.last_text_end = position + node.value.size();
    if (parent.node.kind == Kind::kList && !siblings.empty() && parse_number(node.value)) {
      if (siblings.back().value.contains(':')) {  // as in [uniform:0,0.1, wc]
        siblings.back().value += "," + node.value;
        return;
      }
      (tight ? parent.has_tight_comma : parent.has_loose_comma) = true;
    }
    siblings.push_back(std::move(node));
  }

  static void pair_up(Yaml& map) {
    std::vector<Yaml> flat = std::exchange(map.children, {});
    std::set<std::string> keys;
    std::vector<const Yaml*> merged;
    for (std::size_t index = 0; index + 1 < flat.size(); index += 2) {
      const Yaml& key = flat[index];
      Yaml& value = flat[index + 1];
      if (key.kind != Kind::kText) key.place.refuse("a key must be a word.");
      value.key = lower_case(key.value);
      value.place = key.place;
      if (value.kind == Kind::kNothing && parse_number(key.value) && !map.children.empty()) {
        map.children.back().value += "," + key.value;  // as in {weights: uniform:0,0.1}
      } else if (value.key == "<<") {
        merged.append_range(value.items());
      } else if (keys.insert(value.key).second) {
        map.children.push_back(std::move(value));
      } else {
        key.place.refuse(fmt::format("the key {} is repeated. Keep one.", in_quotes(key.value)));
      }
    }
    for (const Yaml* source : merged) {
      if (source->kind != Kind::kMap) source->place.refuse("<< needs keys and values to merge.");
      std::ranges::copy_if(source->children, std::back_inserter(map.children),
                           [&](const Yaml& child) { return keys.insert(child.key).second; });
    }
  }

  std::shared_ptr<const std::string> file_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Yaml> anchored_;
  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
};

std::string subject(const Yaml& node) {
  return node.key.empty() ? "this item" : in_quotes(node.key);
}

}  // namespace

const Yaml* Yaml::find(std::string_view child_key) const {
  const auto found = std::ranges::find(children, child_key, &Yaml::key);
  return found == children.end() ? nullptr : &*found;
}

const Yaml& Yaml::at(std::string_view child_key) const {
  const Yaml* found = find(child_key);
  if (found == nullptr) place.refuse(fmt::format("the key '{}' is missing. Add it.", child_key));
  return *found;
}

void Yaml::allow_keys(const std::vector<std::string>& keys) const {
  if (kind != Kind::kMap)
    place.refuse(
        fmt::format("expected lines of the form 'key: value', with keys among: {}.", fmt::join(keys, ", ")));
  for (const Yaml& child : children) {
    if (!std::ranges::contains(keys, child.key)) {
      child.place.refuse(fmt::format("unknown key {}. {}", in_quotes(child.key), suggest(child.key, keys)));
    }
  }
}

std::vector<const Yaml*> Yaml::items() const {
  if (kind != Kind::kList) return {this};
  if (children.empty()) place.refuse(subject(*this) + " is an empty list. Add an item.");
  std::vector<const Yaml*> all;
  for (const Yaml& child : children) all.push_back(&child);
  return all;
}

const std::string& Yaml::text() const {
  if (kind != Kind::kText || value.empty()) place.refuse(subject(*this) + " needs a single value.");
  return value;
}

double Yaml::number(double low, double high) const {
  const std::string word = lower_case(text());
  const auto parts = split(word, ',');
  if (parts.size() == 2 && parts[1].size() == 3 && parse_count(parts[0]).value_or(0) > 0) {
    place.refuse(
        fmt::format("the comma in {} could mark decimals or thousands. Write a decimal point, or nothing.",
                    in_quotes(value)));
  }
  const auto parsed = word == "true" ? 1 : word == "false" ? 0 : Rows::number(word);
  if (!parsed || *parsed < low || *parsed > high) {
    place.refuse(fmt::format("{} must be a number from {:g} to {:g}, not {}.", subject(*this), low, high,
                             in_quotes(value)));
  }
  return *parsed;
}

std::uint64_t Yaml::count(std::uint64_t low, std::uint64_t high) const {
  auto whole = parse_count(text());
  const auto real = parse_number(value);  // as in 1e6
  if (!whole && real && value.find_first_of("eE") != std::string::npos && *real == std::floor(*real) &&
      *real >= 0 && *real < 1e15) {
    whole = static_cast<std::uint64_t>(*real);
  }
  if (!whole || *whole < low || *whole > high) {
    place.refuse(fmt::format("{} must be a whole number from {} to {}, in plain digits, not {}.",
                             subject(*this), low, high, in_quotes(value)));
  }
  return *whole;
}

Yaml parse_yaml(std::string_view text, std::string_view name) {
  for (const std::string_view row : split(text, '\n')) {
    const std::size_t start = row.data() - text.data();
    if (!row.empty() && start > 0 && text[start - 1] == '\t') {
      throw InputError(name, line_at(text, start), "YAML does not allow a tab as indentation. Use spaces.");
    }
  }
  std::istringstream input{std::string(text)};
  TreeBuilder builder(name);
  try {
    YAML::Parser parser(input);
    for (int document = 0; document < 3; ++document) parser.HandleNextDocument(builder);
  } catch (const YAML::Exception& error) {
    throw InputError(
        name, error.mark.line + 1,
        fmt::format(
            "this is not valid YAML: {}. Check the indentation, and quote text that has special characters.",
            error.msg));
  }
  return builder.finish();
}

}  // namespace oim::bench
