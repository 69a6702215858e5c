#include "game/floors/floors.hpp"

#include "game/floors/vault_card.hpp"
#include "game/floors/zone_card.hpp"

namespace labyrinth {

void add_floors(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<TowerCard>();
  rulebook.vocabulary.add_kind<BranchCard>();
  rulebook.vocabulary.add_kind<ZoneCard>();
  rulebook.vocabulary.add_kind<TimelineCard>();
  rulebook.vocabulary.add_kind<VaultCard>();
  rulebook.vocabulary.add_rules<TowerRules>();
}

}  // namespace labyrinth
