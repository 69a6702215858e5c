#pragma once

#include "game/accounts/care.hpp"

// What Eliza has written, and what she has learned from it.
namespace labyrinth::eliza {

/// What went into a card.
struct Recipe {
  CardId theme;
  std::vector<CardId> fragments;
  std::vector<CardId> quoted;    ///< Players' venues and props that it names.
  std::vector<AgentId> sources;  ///< The players whose words may be in it.
};
LABYRINTH_FIELDS(Recipe, theme, fragments, quoted, sources)

/// One of her cards, and how it has been received.
struct Composition {
  static constexpr std::string_view kind = "composition";
  static constexpr Index<Composition> by_player{"composition.player"};
  static constexpr size_t most_remembered = 200;  ///< In each list.

  CardId id;
  Recipe recipe;
  std::vector<AgentId> audience;
  std::vector<AgentId> fans;
  std::vector<AgentId> hecklers;

  ptrdiff_t score() const { return std::ssize(fans) - std::ssize(hecklers); }
  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(Composition, id, recipe, audience, fans, hecklers)

/// A moving average of how a theme or a fragment has gone down, from -1 to 1.
struct Liking {
  static constexpr std::string_view kind = "liking";

  std::string id;  ///< `KIND:CARD`
  double level = 0;
};
LABYRINTH_FIELDS(Liking, id, level)

/// The fragments of her last few cards, which she would rather not use again so soon.
struct RecentFragments {
  static constexpr std::string_view kind = "recent_fragments";
  static constexpr size_t most_kept = 36;

  std::string id;  ///< Hers.
  std::vector<CardId> fragments;
};
LABYRINTH_FIELDS(RecentFragments, id, fragments)

enum class Reaction { applauded, heckled, finished, left };

void learn_from(Transaction& tx, const Recipe& recipe, Reaction reaction);

/// From an eighth to eight, so that nothing is ever ruled out.
double learned_weight(Transaction& tx, std::string_view kind, const CardId& card);

/// Whether a player's card that it names has since been hidden or withdrawn.
bool quotes_what_has_gone(Transaction& tx, const CardId& card);

}  // namespace labyrinth::eliza
