#include "game/eliza/material.hpp"

#include <algorithm>

#include "base/grammar.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/places/venue_card.hpp"
#include "game/props/words.hpp"
#include "game/towns/person_card.hpp"

namespace labyrinth::eliza {
namespace {

/// Whether it reads as a name within a sentence, and cannot be taken for Ink.
bool is_quotable(std::string_view name) {
  const auto is_plain = [](char32_t sign) {
    return sign >= 0x80 || std::isalnum(static_cast<int>(sign)) != 0 || sign == ' ' ||
           sign == '\'' || sign == '-';
  };
  return name.size() <= 32 && !name.starts_with('-') &&
         std::ranges::all_of(code_points(name), is_plain);
}

}  // namespace

WorldMaterial::WorldMaterial(Transaction& tx, bool borrows)
    : tx_(tx), cards_{{"person", {}}, {"venue", {}}, {"prop", {}}, {"gift", {}}} {
  const auto is_lent = [&](const Card& card) {
    return card.origin.author ? borrows && card.origin.author != eliza_id : true;
  };
  for (const PersonCard* person : tx.cards().all<PersonCard>()) {
    if (!person->origin.author) add("person", *person);
  }
  // Nothing that a player has yet to earn the secret of.
  for (const VenueCard* venue : tx.cards().all<VenueCard>()) {
    const bool is_common = venue->roomset && venue->name.starts_with("The ") && !venue->hint &&
                           !venue->name.contains("Temple");
    if (is_lent(*venue) && (is_common || venue->origin.author)) add("venue", *venue);
  }
  for (const PropCard* prop : tx.cards().all<PropCard>()) {
    const bool is_common = prop->browsable && !prop->bound && !prop->starting && !prop->article &&
                           prop->name == fold(prop->name);
    if (is_lent(*prop) && is_common) add("prop", *prop);
    const auto* own = prop->origin.author == eliza_id ? tx.find<Composition>(prop->id) : nullptr;
    if (own && own->recipe.sources.empty()) add("gift", *prop);
  }
}

void WorldMaterial::add(const std::string& blank, const Card& card) {
  if (card.rating == Rating::everyone && is_quotable(card.name)) cards_[blank].push_back(&card);
}

bool WorldMaterial::lacks(const std::string& blank) const {
  const auto found = cards_.find(blank);
  return found != cards_.end() && found->second.empty();
}

void WorldMaterial::fill(const std::string& blank, Fillings& fillings, Recipe& recipe) const {
  const auto found = cards_.find(blank);
  if (found == cards_.end() || fillings.contains(blank)) return;
  std::vector<const Card*> players, others;
  for (const Card* card : found->second) (card->origin.author ? players : others).push_back(card);
  // A few players' cards would be lost among the decks', so between them they get a quarter.
  Dice& dice = tx_.dice(eliza_id);
  const bool borrowed = others.empty() || (!players.empty() && dice.chance(25));
  const Card& card = *dice.pick(borrowed ? players : others);
  if (borrowed) recipe.quoted.push_back(card.id);
  if (borrowed && card.origin.author != eliza_id) add_once(recipe.sources, card.origin.author);
  fillings[blank] =
      blank == "prop" ? a(static_cast<const PropCard&>(card)) : mid_sentence(card.name);
}

}  // namespace labyrinth::eliza
