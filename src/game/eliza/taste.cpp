#include "game/eliza/taste.hpp"

#include <algorithm>
#include <cmath>

#include "game/eliza/fragment_cards.hpp"
#include "game/places/venue_card.hpp"
#include "game/props/prop_card.hpp"

namespace labyrinth::eliza {
namespace {

std::string liking_key(std::string_view kind, const CardId& card) {
  return fmt::format("{}:{}", kind, card.text);
}

}  // namespace

void Composition::list_in(Listings& listings) const {
  std::set<AgentId> players;
  for (const auto* list : {&recipe.sources, &audience, &fans, &hecklers})
    players.insert(list->begin(), list->end());
  for (const AgentId& player : players) listings.add(by_player, player);
}

void learn_from(Transaction& tx, const Recipe& recipe, Reaction reaction) {
  // Most scenes get finished, so that says less than a vote, and says it more quietly.
  struct Pull {
    double towards, rate;
  };
  constexpr Pull pulls[] = {{1, 0.08}, {-1, 0.08}, {0.25, 0.02}, {-0.5, 0.03}};
  const Pull pull = pulls[static_cast<size_t>(reaction)];
  const auto nudge = [&](std::string_view kind, const CardId& card) {
    double& level = tx.open<Liking>(liking_key(kind, card)).level;
    level += pull.rate * (pull.towards - level);
  };
  if (recipe.theme) nudge(ThemeCard::kind, recipe.theme);
  for (const CardId& fragment : recipe.fragments) nudge(FragmentCard::kind, fragment);
}

double learned_weight(Transaction& tx, std::string_view kind, const CardId& card) {
  const auto* liking = tx.find<Liking>(liking_key(kind, card));
  return liking ? std::pow(8, liking->level) : 1;
}

bool quotes_what_has_gone(Transaction& tx, const CardId& card) {
  const auto* composition = tx.find<Composition>(card);
  return composition && std::ranges::any_of(composition->recipe.quoted, [&](const CardId& id) {
           return !tx.cards().find<VenueCard>(id) && !tx.cards().find<PropCard>(id);
         });
}

}  // namespace labyrinth::eliza
