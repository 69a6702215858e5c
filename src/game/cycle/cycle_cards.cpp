#include "game/cycle/cycle_cards.hpp"

#include "cards/card_context.hpp"
#include "game/combat/combat_cards.hpp"
#include "game/places/block_card.hpp"
#include "game/places/venue_card.hpp"
#include "game/wilds/biome_card.hpp"

namespace labyrinth::turning {

void OmenCard::prepare(CardContext& context) {
  context.within("from", from, 0, 1);
  context.within("strangeness", strangeness, 0, 100);
  context.within("foes", foes, 0, 100);
  context.within("rifts", rifts, 0, 10);
}

void OmenCard::check(const Catalogue& cards, CardContext& context) const {
  for (const auto& creature : creatures)
    context.require<CreatureCard>(cards, "creatures", creature);
  context.require<BlockCard>(cards, "scar", scar);
  context.require<BlockCard>(cards, "spire", spire);
}

void LegendCard::prepare(CardContext& context) {
  if (clues.empty()) context.error("clues", "a legend needs at least one clue");
  if (place.empty()) context.error("place", "a legend needs the name of Tristan's place");
  if (!venue) context.error("venue", "a legend needs a venue in which Tristan is found");
  compile_story(context, content, file);
  context.compile(on_cycle, "on_cycle");
}

void LegendCard::check(const Catalogue& cards, CardContext& context) const {
  context.require<BiomeCard>(cards, "biome", biome);
  context.require<VenueCard>(cards, "venue", venue);
}

void compile_story(CardContext& context, Script& content, const std::string& file) {
  if (file.empty() == !content) return context.error("", "give either \"content\" or \"file\"");
  if (content) return context.compile(content, "content");
  context.compile_file(content, "file", file);
}

}  // namespace labyrinth::turning
