#include "game/quests/killings.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "game/journal/diarist.hpp"
#include "game/quests/favour.hpp"
#include "game/society/killing.hpp"

namespace labyrinth::searching {
namespace {

void break_chain(Transaction& tx, Search& search, const LocalCard& victim) {
  record_deed(tx, search.id, "The trail is broken",
              fmt::format("I killed {}, the {}, and what led to Tristan led that way. I had {} of "
                          "{} clues. I shall have to begin again, with other people.",
                          victim.name, victim.trade, search.link, search.chain.size()));
  search.chain.clear();
  search.link = 0;
  search.broken_by = victim.id;
  std::erase_if(search.sides, [](const Task& side) { return side.is_trial; });
  tx.tell(search.id,
          Reply{}
              .say("The trail is broken: the way to Tristan led through {}. Your journal "
                   "has written it down, in smaller letters than usual.",
                   victim.name)
              .then(point_onward(search, main_bearing(tx, search))));
}

void mourn_local(Transaction& tx, society::PersonSlain& slain) {
  constexpr int outrage = -4;
  const auto* victim = tx.cards().find<LocalCard>(slain.person.id);
  if (!victim || &victim->person != &slain.person) return;
  Search& search = tx.open<Search>(slain.killer);
  add_once(search.slain, victim->id);
  shift_favour(tx, search, faction_card(tx.cards(), victim->faction), outrage);
  const auto needs_them = [&](const Task& task) {
    return task.giver == victim->id || task.other == victim->id;
  };
  if (std::ranges::any_of(std::span(search.chain).subspan(search.link), needs_them))
    break_chain(tx, search, *victim);
  if (std::erase_if(search.sides, needs_them) > 0)
    tx.tell(search.id, Reply{}.say("An errand has died with {}.", victim->name));
}

}  // namespace

void add_killings(Rulebook& rulebook) {
  rulebook.listen(mourn_local);
}

}  // namespace labyrinth::searching
