#pragma once

#include "game/economy/coins.hpp"
#include "game/props/prop.hpp"

namespace labyrinth {

/// `ware` may end in "for 12": the most that the buyer will pay.
struct BuyWare {
  static constexpr std::string_view verb = "buy";
  std::string ware;
};
LABYRINTH_FIELDS(BuyWare, ware)

/// Something for sale, as a reply's data lists it.
struct WareSummary {
  std::string id;  ///< What `buy` takes.
  CardId card;
  std::string name;
  Coins price = 0;
  int left = 1;
  std::optional<std::string> seller;
};
LABYRINTH_FIELDS(WareSummary, id, card, name, price, left, seller)

struct WaresData {
  Coins coins = 0;
  std::vector<WareSummary> wares;
};
LABYRINTH_FIELDS(WaresData, coins, wares)

struct BargainData {
  Coins price = 0;
  Coins coins = 0;
};
LABYRINTH_FIELDS(BargainData, price, coins)

/// Lists a ware with its description, and offers it at this very price.
void display_ware(Reply& reply, const WareSummary& ware, std::string description);

void add_shopping(Rulebook& rulebook);

}  // namespace labyrinth
