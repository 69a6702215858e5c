#pragma once

#include <string>
#include <vector>

#include "base/reflect.hpp"

namespace labyrinth {

class CardContext;
class Catalogue;

enum class Trust { host, player };

/// Who a card suits, mildest first.
enum class Rating { everyone, teen, mature };
LABYRINTH_ENUM(Rating, everyone, teen, mature)

/// Where a card was written, and so what it may do.
struct Origin {
  std::string deck;
  std::string file;
  int line = 0;
  Trust trust = Trust::host;
  AgentId author;      ///< Of a card that was written in the game.
  std::string handle;  ///< What its author's other cards call it, as its id is the game's choice.
};

/// What every card has. A kind derives from it, lists its own fields with LABYRINTH_FIELDS_AFTER
/// and names itself with `static constexpr std::string_view kind = "prop", folder = "props";`.
/// It may also have any of these:
///
///     void prepare(CardContext&);                        // Once read: ranges, scripts.
///     void check(const Catalogue&, CardContext&) const;  // Once all are read: references.
///     std::vector<std::string> listings() const;         // Keys for Catalogue::listed.
///     std::string variant() const;                       // Cards that differ here share an id.
struct Card {
  CardId id;
  std::string name;
  std::string description;
  std::string icon;
  std::string glyph;              ///< One character, or empty.
  std::string color;              ///< `#rrggbb` in lower case, or empty.
  std::vector<std::string> tags;  ///< In lower case.
  Rating rating = Rating::everyone;
  Origin origin;

  bool is_trusted() const { return origin.trust == Trust::host; }
  bool has_tag(std::string_view tag) const;
};
LABYRINTH_FIELDS(Card, id, name, description, icon, glyph, color, tags, rating)

}  // namespace labyrinth
