#pragma once

#include "game/props/prop.hpp"

namespace labyrinth {

struct BlueprintCard : Card {
  static constexpr std::string_view kind = "blueprint", folder = "blueprints";

  CardId original;  ///< The prop that it is drawn on. By default, the one with this card's id.
  CardId makes;
  std::map<CardId, int> materials;
  int copy_cost = 5;
  int copy_uses = 3;
  std::string making;  ///< Said when it is crafted.

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
  std::vector<std::string> listings() const { return {"original:" + original.text}; }
};
LABYRINTH_FIELDS_AFTER(BlueprintCard, Card, original, makes, materials, copy_cost, copy_uses,
                       making)

void add_crafting(Rulebook& rulebook);

}  // namespace labyrinth
