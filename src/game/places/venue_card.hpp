#pragma once

#include "cards/card.hpp"
#include "cards/formula.hpp"
#include "cards/script.hpp"

namespace labyrinth {

struct RoomsetCard : Card {
  static constexpr std::string_view kind = "roomset", folder = "roomsets";

  bool starter = false;
  CardId token;  ///< A prop whose carrier draws these rooms twice as often.
};
LABYRINTH_FIELDS_AFTER(RoomsetCard, Card, starter, token)

/// A passage that is the same for everyone.
struct Exit {
  CardId to;
  std::string name;
  std::string text;
  Formula when;
  std::string refusal;  ///< Said while `when` does not hold.
};
LABYRINTH_FIELDS(Exit, to, name, text, when, refusal)

/// A room seen from above. Each character stands for a pile of blocks, from the bottom up.
struct Layout {
  std::vector<std::string> rows;
  std::map<std::string, std::vector<CardId>> key;
};
LABYRINTH_FIELDS(Layout, rows, key)

struct VenueCard : Card {
  static constexpr std::string_view kind = "venue", folder = "venues";
  static constexpr int most_doors = 9;

  double discovery = 100;
  bool default_ = false;
  std::string image;
  std::vector<std::string> channel;
  std::string role;
  CardId roomset;
  int doors = 3;  ///< Personal ones, which are numbered after the exits.
  std::vector<Exit> exits;
  bool personal = false;
  Formula when;
  Formula weight;
  CardId hint;  ///< The lore that tells a player `when`.
  int alignment = 0;
  std::optional<Layout> layout;
  Script on_enter;

  int door_count() const { return static_cast<int>(exits.size()) + doors; }

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;

  /// `default`, `roomset:ID` and `channel:SLUG`.
  std::vector<std::string> listings() const;
};
LABYRINTH_FIELDS_AFTER(VenueCard, Card, discovery, default_, image, channel, role, roomset, doors,
                       exits, personal, when, weight, hint, alignment, layout, on_enter)

/// The card, or an empty placeholder while its deck is away.
const VenueCard& venue_card(const Catalogue& cards, const CardId& id);

/// Where a door leads when nothing else will have it. Null only in a world without venues.
const VenueCard* default_venue(const Catalogue& cards);

/// These fall back on the default venue, which must exist.
std::vector<const VenueCard*> starting_venues(const Catalogue& cards);
const VenueCard& home_venue(const Catalogue& cards);
const VenueCard& garden_venue(const Catalogue& cards);

/// Drops the prefix `venue:`, which cards may put before a venue's id.
void strip_venue_prefix(CardId& id);

/// The listing of cards that belong to a venue, or with no id to every venue.
std::string venue_listing(const CardId& venue);
std::vector<std::string> venue_listings(const std::vector<CardId>& venues);

}  // namespace labyrinth
