#include "game/tower/warden.hpp"

#include "game/combat/report.hpp"
#include "game/tower/stocking.hpp"

namespace labyrinth::climbing {
namespace {

/// Out of sight, and about this many steps from the hero.
std::optional<Point> muster_point(Ascent& ascent) {
  constexpr int steps_away = 14;
  const DistanceMap& ways = ascent.ways_to(ascent.hero().point());
  std::optional<std::pair<int, Point>> best;
  for (const Point point : ascent.ground.safe.points()) {
    const auto steps = ways.at(point);
    if (!steps || *steps < 3) continue;
    const std::pair misfit(std::abs(*steps - steps_away) + (ascent.lit.get(point) ? steps_away : 0),
                           point);
    best = std::min(best.value_or(misfit), misfit);
  }
  return best ? std::optional(best->second) : std::nullopt;
}

}  // namespace

void raise_alert(Ascent& ascent, int amount) {
  constexpr int highest = 9999;
  auto& warden = ascent.tx.open<Warden>(ascent.landing().id);
  warden.alert = std::clamp(warden.alert + amount, 0, highest);
}

int next_squad(Ascent& ascent) {
  return ascent.rules.first_squad + ascent.rules.squad_interval * ascent.warden().squads;
}

void send_squads(Ascent& ascent) {
  if (ascent.warden().alert < next_squad(ascent)) return;
  const int wave = ascent.tx.open<Warden>(ascent.landing().id).squads++;
  const auto point = muster_point(ascent);
  int sent = 0;
  for (int member = 0; point && member < std::min(5, 2 + wave / 2); ++member) {
    const auto* card =
        draw_creature(ascent.tx.cards(), ascent.dice(), "squad",
                      ascent.floor->level + ascent.tower.menace + wave, ascent.floor->zone);
    Fighter* guard = card ? ascent.spawn(*card, *point, Mood::searching) : nullptr;
    if (!guard) continue;
    guard->goal = ascent.hero().point();
    ++sent;
  }
  if (sent == 0) return;
  ascent.say(wave == 0
                 ? "A bell rings in the walls. The warden has sent a squad to where you stand."
                 : "The bell again. Another squad is on its way, and a better one.");
  hint_once(ascent, "squad",
            "Squads keep coming, each stronger than the last. They search only this timeline, and "
            "none follows through an exit.");
  ascent.interrupt(Stopped::danger);
}

void Ascent::heard(int noise) {
  constexpr int loud = 7;
  if (noise >= loud) raise_alert(*this, noise / loud);
}

}  // namespace labyrinth::climbing
