#include "game/props/prop_card.hpp"

#include "base/text.hpp"
#include "cards/card_context.hpp"
#include "engine/transaction.hpp"
#include "game/places/venue_card.hpp"

namespace labyrinth {

void PropCard::prepare(CardContext& context) {
  context.within("discovery", discovery, 0, 100);
  context.within("count", count.value_or(0), 0, max_query_limit);
  context.within("attack", attack, -1000, 1000);
  context.within("defense", defense, -1000, 1000);
  context.within("weight", weight, 0, 100'000);
  context.within("value", value.value_or(0), 0, 10'000);
  strip_venue_prefix(venue);
  for (auto& use : utility) use = fold(trim(use));
  slot = fold(trim(slot));
  if (slot.empty() && (attack > 0 || defense > 0)) slot = attack > 0 ? "hand" : "body";
  context.compile(on_use, "on_use");
  context.compile(on_cycle, "on_cycle");
}

void PropCard::check(const Catalogue& cards, CardContext& context) const {
  context.require<VenueCard>(cards, "venue", venue, Severity::warning);
}

std::vector<std::string> PropCard::listings() const {
  if (starting) return {"starting"};
  if (browsable) return {venue_listing(venue)};
  return {};
}

const PropCard& prop_card(const Catalogue& cards, const CardId& id) {
  static const PropCard wrapped{
      {.name = "sealed parcel",
       .description = "It was something once, and will be again when its deck returns."}};
  const auto* card = cards.find<PropCard>(id);
  return card ? *card : wrapped;
}

}  // namespace labyrinth
