#pragma once

#include <string>
#include <vector>

#include "base/reflect.hpp"

namespace labyrinth {

class CardContext;
class Catalogue;

enum class Trust { host, player };

/// Where a card was written, and so what it may do.
struct Origin {
  std::string deck;
  std::string file;
  int line = 0;
  Trust trust = Trust::host;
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
  Origin origin;

  bool has_tag(std::string_view tag) const;
};
LABYRINTH_FIELDS(Card, id, name, description, icon, glyph, color, tags)

}  // namespace labyrinth
