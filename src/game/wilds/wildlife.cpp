#include "game/wilds/wildlife.hpp"

#include <algorithm>

#include "game/combat/engagement.hpp"
#include "game/combat/ground.hpp"
#include "game/combat/lairs.hpp"
#include "game/combat/skirmish.hpp"
#include "game/places/chunks.hpp"
#include "game/wilds/tract.hpp"

namespace labyrinth {
namespace {

/// The same kind all through an era, so that a place can be known for it.
const CreatureCard* native_of(Transaction& tx, const Region& region) {
  constexpr double inhabited = 60;
  Dice dice = tx.fixed_dice("wildlife/" + region.id.text);
  const bool is_tame = region.site.kind == SiteKind::trailhead ||
                       region.site.kind == SiteKind::settlement || grove_at(tx, region.at);
  std::vector<const CreatureCard*> cards;
  for (const auto& id : biome_card(tx.cards(), region.site.biome).creatures) {
    const auto* card = tx.cards().find<CreatureCard>(id);
    if (card && (card->peaceful || !is_tame)) cards.push_back(card);
  }
  if (cards.empty() || !(is_tame || dice.chance(inhabited))) return nullptr;
  return dice.pick(cards);
}

void point_from_window(Transaction& tx, Pointing& pointing) {
  const Agent& agent = pointing.agent;
  if (!is_in_wilds(tx, agent)) return;
  const Point here = whereabouts(tx, agent).point();
  pointing.point = pointing.point + window_origin(here) - corner_of(region_of(here));
}

}  // namespace

void stock_wildlife(Transaction& tx, const Agent& agent) {
  constexpr int nearest = 5;
  constexpr int farthest = 8;
  if (!is_ripe_for_creatures(tx, agent.place)) return;
  const auto& region = tx.get<Region>(agent.place);
  const CreatureCard* card = native_of(tx, region);
  if (!card) return;
  auto cells = safe_cells(tx, region.id, region.site.spot);
  std::erase_if(cells, [&](Point cell) {
    const int away = distance(cell, region.site.spot.point());
    return away < nearest || away > farthest || distance(cell, agent.position.point()) < nearest;
  });
  tx.dice(agent.id).shuffle(cells);
  cells.resize(std::min(cells.size(), static_cast<size_t>(card->group)));
  for (const Point cell : cells) place_creature(tx, region.id, *card, cell);
}

void lead_pursuers_over(Transaction& tx, const Agent& agent, const PlaceId& left) {
  constexpr int at_heel = 7;
  const Fray* behind = fray_in(tx, left);
  if (!behind) return;
  const Point here = agent.position.point();
  const Point offset =
      corner_of(tx.get<Region>(left).at) - corner_of(tx.get<Region>(agent.place).at);
  const auto pursues = [&](const Actor& actor) {
    return actor.mood == Mood::hunting && !actor.is_ally() &&
           !creature_card(tx.cards(), actor.card).prowess.has(Quirk::still) &&
           distance(actor.point() + offset, here) <= at_heel;
  };
  if (std::ranges::none_of(behind->creatures, pursues)) return;
  auto cells = safe_cells(tx, agent.place, agent.position);
  std::erase_if(cells, [&](Point cell) { return cell == here || distance(cell, here) > at_heel; });
  auto& ahead = tx.open<Fray>(channel_of(agent.place));
  for (const Actor& actor : ahead.creatures) std::erase(cells, actor.point());
  std::erase_if(tx.edit(*behind).creatures, [&](Actor actor) {
    if (!pursues(actor) || cells.empty() || ahead.creatures.size() >= Fray::most_creatures)
      return false;
    const auto nearest = std::ranges::min_element(
        cells, {}, [&](Point cell) { return distance(cell, actor.point() + offset); });
    actor.move_to(*nearest);
    cells.erase(nearest);
    actor.id = ++ahead.last_id;
    actor.set_due(ahead.clock);
    actor.goal = here;
    actor.windup.reset();
    ahead.creatures.push_back(std::move(actor));
    return true;
  });
  tx.edit(*behind).stirred = tx.now();
}

void add_wildlife(Rulebook& rulebook) {
  rulebook.listen(point_from_window);
}

}  // namespace labyrinth
