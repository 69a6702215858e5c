#include <algorithm>
#include <ranges>

#include "engine/timers.hpp"
#include "game/wilds/blocks.hpp"
#include "game/wilds/building_verbs.hpp"
#include "game/wilds/works.hpp"

namespace labyrinth {
namespace {

struct RevertAuthor {
  static constexpr std::string_view verb = "revert";
  std::string agent;
};
LABYRINTH_FIELDS(RevertAuthor, agent)

struct GoOnReverting {
  static constexpr std::string_view verb = "timer.revert";
  AgentId author;
};
LABYRINTH_FIELDS(GoOnReverting, author)

struct UndoneData {
  size_t changed = 0;
  int left = 0;
};
LABYRINTH_FIELDS(UndoneData, changed, left)

/// Takes the author's last work off their log, and puts back each cell that is still as they left
/// it. A place that has since been cleared away is passed over.
template <class Allowed>
void take_back_last(Transaction& tx, const AgentId& author, Earthworks& works, Allowed allowed) {
  const std::string key = handiwork_key(author, --tx.open<Builder>(author).next_work);
  for (const auto& [place, altered] : tx.get<Handiwork>(key).alterations) {
    if (!tx.find<Place>(place) || !allowed(place)) continue;
    for (const auto& each : std::views::reverse(altered)) {
      const bool can_be_priced = !each.after || known_block(tx.cards(), each.after);
      if (can_be_priced && works.block_at(place, each.cell) == each.after)
        works.set(place, each.cell, each.before);
    }
  }
  tx.erase<Handiwork>(key);
}

int works_left(Transaction& tx, const AgentId& author) {
  const Builder& builder = builder_of(tx, author);
  return builder.next_work - builder.first_work;
}

Reply undo_work(Transaction& tx, const Agent& agent, const UndoWork& /*args*/) {
  if (const auto ground = check_building_ground(tx, agent); !ground) return refuse(ground.error());
  if (works_left(tx, agent.id) == 0)
    return refuse("nothing_to_undo", "You have dug and placed nothing that is left to undo.");
  Earthworks works(tx);
  take_back_last(tx, agent.id, works, [&](const PlaceId& place) {
    return check_not_barred(tx, agent.id, place).has_value();
  });
  for (const auto& [material, amount] : yield_of(tx.cards(), works.alterations())) {
    if (amount < 0 && amount_of(builder_of(tx, agent.id).stock, material) < -amount) {
      return refuse("needs_materials",
                    "Putting that back takes {} {}, which you no longer have. Dig some first.",
                    -amount, material);
    }
  }
  settle_accounts(tx, agent.id, works.alterations());
  works.finish();
  Reply reply{
      .text = {works.count() > 0
                   ? "It is as it was before."
                   : "Your last work has been built over or claimed since, and stays as it is."}};
  if (works_left(tx, agent.id) > 0) reply.offer("Undo more", UndoWork{});
  return reply.with(UndoneData{works.count(), works_left(tx, agent.id)});
}

/// What was dug is put back even if the author has spent it. They then owe it, so none is made.
size_t revert_some(Transaction& tx, const AgentId& author) {
  constexpr int most_works_at_once = 100;
  constexpr size_t most_places_at_once = 8;
  Earthworks works(tx);
  std::set<PlaceId> places;
  for (int done = 0; done < most_works_at_once && places.size() < most_places_at_once &&
                     works.count() < most_cells_worked && works_left(tx, author) > 0;
       ++done) {
    take_back_last(tx, author, works, [&](const PlaceId& place) {
      places.insert(place);
      return true;
    });
  }
  if (works.count() > 0) settle_accounts(tx, author, works.alterations());
  works.finish();
  if (works_left(tx, author) > 0)
    schedule(tx, author, std::chrono::milliseconds(50), {}, GoOnReverting{author});
  return works.count();
}

Reply revert_author(Transaction& tx, const RevertAuthor& args) {
  const auto account = find_account(tx, args.agent);
  if (!account) return refuse(account.error());
  const auto& [id, name] = std::tie((*account)->id, (*account)->name);
  if (works_left(tx, id) == 0)
    return refuse("nothing_to_undo", "{} has no edits left to undo.", name);
  const size_t changed = revert_some(tx, id);
  tx.tell(id, Reply{}.say("A moderator has undone your digging and building."));
  const int left = works_left(tx, id);
  return Reply{}
      .say("Cells put back as they were before {} changed them: {}.{}", name, changed,
           left > 0 ? " The rest will follow in a few moments." : "")
      .with(UndoneData{changed, left});
}

Reply go_on_reverting(Transaction& tx, const GoOnReverting& args) {
  revert_some(tx, args.author);
  return {};
}

void audit_builder(Transaction& tx, const Builder& builder, Findings& findings) {
  for (const int number : {builder.first_work, builder.next_work - 1}) {
    if (builder.first_work < builder.next_work &&
        !tx.find<Handiwork>(handiwork_key(builder.id, number)))
      findings.emplace_back("has lost the record of some work");
  }
}

}  // namespace

void add_undoing(Rulebook& rulebook) {
  rulebook.add_record<Handiwork>();
  rulebook.add_audit(audit_builder);
  rulebook.add_verb({.help = "Take back your last digging or building.", .effort = Effort::body},
                    undo_work);
  rulebook.add_verb({.help = "Undo all of one agent's digging and building.",
                     .permission = Permission::moderator,
                     .completes = {"agent"}},
                    revert_author);
  rulebook.add_verb({.permission = Permission::system}, go_on_reverting);
}

}  // namespace labyrinth
