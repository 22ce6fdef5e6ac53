#include "report/bounds.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "report/table.hpp"

namespace oim::bench {

double bound_at(const Player& player, std::size_t round) {
  if (!player.bound) return NAN;
  const BoundFacts& facts = *player.bound;
  return facts.theorem.regret_bound(static_cast<double>(round), facts.radius, facts.c_star_high,
                                    player.guarantee.value_or(Guarantee{}));
}

std::string bound_status(const Player& player, std::size_t round) {
  if (!player.bound) return "";
  if (!player.bound->failed_conditions.empty()) return "not a guarantee";
  return bound_at(player, round) < player.bound->theorem.trivial_bound(static_cast<double>(round))
             ? "guarantee"
             : "vacuous";
}

std::string explain_bound(const Contest& contest, const Player& player) {
  if (!player.bound) return "";
  const BoundFacts& facts = *player.bound;
  std::string text = facts.failed_conditions.empty()
                         ? "The theorem's conditions hold."
                         : fmt::format("Not a guarantee: {}.", fmt::join(facts.failed_conditions, "; "));
  if (bound_at(player, contest.rounds) < facts.theorem.trivial_bound(static_cast<double>(contest.rounds)))
    return text;
  const auto horizon =
      facts.theorem.informative_from(facts.c_star_high, player.guarantee.value_or(Guarantee{}));
  return text + (horizon ? fmt::format(" It is vacuous up to a horizon of {} rounds.", rounded(*horizon))
                         : " It is vacuous at every horizon.");
}

double scaled_regret(const Contest& contest, const Player& player, std::size_t round, double regret) {
  if (!player.guarantee) return NAN;
  const double scale = 1 / (player.guarantee->alpha * player.guarantee->gamma);
  return regret * scale + contest.reference.spread * static_cast<double>(round) * (1 - scale);
}

}  // namespace oim::bench
