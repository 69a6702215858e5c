#include "game/towns/town_functions.hpp"

#include "game/doors/charms.hpp"
#include "game/doors/rifts.hpp"
#include "game/doors/roomsets.hpp"
#include "game/scenes/card_arguments.hpp"
#include "game/towns/errands.hpp"
#include "game/towns/person_card.hpp"

namespace labyrinth {
namespace {

using Call = const InkCall&;
using Answer = Result<ink::Value>;

struct TownFunction {
  FunctionSpec spec;
  Answer (*call)(Call);
};

Answer align_function(Call call) {
  const auto* by = std::get_if<int32_t>(call.arguments.data());
  if (!by) return fail("bad_arguments", "align() wants a whole number, not \"{}\".", call.text(0));
  // Or a scene could be left and found again until the agent was as light or dark as they liked.
  call.scene.profited |= call.effective;
  return !call.effective || shift_alignment(call.tx, call.agent.id, *by);
}

bool open_rift_from_here(Transaction& tx, const AgentId& agent, const VenueCard& far) {
  const auto* here = tx.cards().find<VenueCard>(tx.get<Agent>(agent).venue);
  if (!here || !open_rift(tx, *here, far)) return false;
  tx.tell(agent, Reply{}.say("A rift opens on {}.", far.name));
  return true;
}

const std::vector<TownFunction>& town_functions() {
  static const std::vector<TownFunction> functions{
      {{"find_roomset", 1, "Gives a roomset; whether it was new."},
       [](Call call) { return act_on(call, find_roomset); }},
      {{"find_slot", 1, "Gives a slot, once for each word."},
       [](Call call) -> Answer {
         return !call.effective || find_slot(call.tx, call.agent.id, call.text(0));
       }},
      {{"plugged", 1, "Whether this roomset is plugged in."},
       [](Call call) -> Answer { return fact_about<RoomsetCard>(call, "plugged") != 0; }},
      {{"depth", 0, "The fewest doors from Home to here."},
       [](Call call) -> Answer { return fact_of(call, "depth"); }},
      {{"alignment", 0, "From -9, dark, to 9, light."},
       [](Call call) -> Answer { return fact_of(call, "alignment"); }},
      {{"align", 1, "Adds to the agent's alignment."}, align_function},
      {{"in_memory", 0, "Whether the agent is in a Memory."},
       [](Call call) -> Answer { return fact_of(call, "in_memory") != 0; }},
      {{"met", 1, "Whether the agent has talked to this person in this life."},
       [](Call call) -> Answer { return fact_about<PersonCard>(call, "met") != 0; }},
      {{"advance_quest", 1, "Ends a quest's present stage."},
       [](Call call) { return act_on(call, advance_quest); }},
      {{"quest_stage", 1, "A quest's present stage from 1; 0 before it begins."},
       [](Call call) -> Answer { return fact_about<QuestCard>(call, "quest_stage"); }},
      {{"quest_done", 1, "Whether this quest was finished in this life."},
       [](Call call) -> Answer { return fact_about<QuestCard>(call, "quest_done") != 0; }},
      {{"open_rift", 1, "Opens a rift from here to a venue."},
       [](Call call) { return act_on(call, open_rift_from_here); }},
  };
  return functions;
}

void call_town_function(Transaction& /*tx*/, CallingInk& calling) {
  for (const auto& function : town_functions()) {
    if (function.spec.name != calling.name) continue;
    auto answer = function.call(calling.call);
    if (answer) {
      calling.result = std::optional(std::move(*answer));
    } else {
      calling.result = std::unexpected(answer.error());
    }
  }
}

}  // namespace

void add_town_functions(Rulebook& rulebook) {
  for (const auto& function : town_functions()) rulebook.vocabulary.add_function(function.spec);
  rulebook.listen(call_town_function);
}

}  // namespace labyrinth
