#include "game/economy/economy.hpp"

#include "game/economy/bank.hpp"
#include "game/economy/coin_functions.hpp"
#include "game/economy/collectors.hpp"
#include "game/economy/crafting.hpp"
#include "game/economy/gossip.hpp"
#include "game/economy/loans.hpp"
#include "game/economy/notes.hpp"
#include "game/economy/shopping.hpp"
#include "game/economy/stalls.hpp"
#include "game/economy/trading.hpp"

namespace labyrinth {

void add_bank_system(Rulebook& rulebook) {
  add_purses(rulebook);
  add_loans(rulebook);
  add_bank(rulebook);
  add_gossip(rulebook);
  add_collectors(rulebook);
  add_coin_functions(rulebook);
  add_notes(rulebook);
}

void add_market_system(Rulebook& rulebook) {
  add_shopping(rulebook);
  add_stalls(rulebook);
  add_trading(rulebook);
}

void add_craft_system(Rulebook& rulebook) {
  add_crafting(rulebook);
}

}  // namespace labyrinth
