#include "game/spells/rune_card.hpp"

#include "cards/card_context.hpp"
#include "game/places/place.hpp"

namespace labyrinth {

void RuneCard::prepare(CardContext& context) {
  if (name.contains(' '))
    context.error("name", "a rune's name is one word, so that it can be typed");
  if (sort == RuneSort::form && shape.has_value() == rift)
    context.error("shape", R"(a form needs either a "shape" or "rift": true)");
  if (sort == RuneSort::element && (!harm || !boon))
    context.error(harm ? "boon" : "harm", R"(an element needs both a "harm" and a "boon")");
  if (shape) shape->prepare(context, "shape", name);
  if (harm) harm->prepare(context, "harm", name);
  if (boon) boon->prepare(context, "boon", name);
  context.within("cost", cost, 0.1, 100);
  context.within("strength", strength, 0.1, 4);
  context.within("lasting", lasting, 0.1, 4);
  context.within("time", time, 0.5, 2);
  context.within("reach", reach, 0, Power::longest_reach);
  context.within("radius", radius, 0, 2);
  if (sign.empty()) sign = "A rune is scratched on the wall.";
}

void RuneCard::check(const Catalogue& cards, CardContext& context) const {
  if (venues.empty()) context.warn("venues", "is empty, so nobody can discover this rune");
  for (const auto& venue : venues)
    context.require<VenueCard>(cards, "venues", venue, Severity::warning);
  if (harm) harm->check(cards, context, "harm");
  if (boon) boon->check(cards, context, "boon");
}

std::vector<std::string> RuneCard::listings() const {
  return venue_listings(venues);
}

}  // namespace labyrinth
