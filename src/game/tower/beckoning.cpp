#include "game/tower/beckoning.hpp"

#include <algorithm>

#include "game/agents/lingering.hpp"
#include "game/agents/next_steps.hpp"
#include "game/places/venue_card.hpp"
#include "game/tower/beginning.hpp"
#include "game/tower/seals.hpp"
#include "game/towns/wayfinding.hpp"

namespace labyrinth::climbing {
namespace {

/// How strongly the Tower calls. It comes first once the agent could open every seal that is left.
std::optional<Urgency> call_of(Transaction& tx, const Agent& agent, const TowerCard& tower) {
  const Mastery& mastery = mastery_of(tx, agent.id);
  const std::string plans = present_plans(tx);
  if (mastery.finished_plans == plans) return {};
  const auto opened = seals_opened(tx, agent.id, plans);
  const size_t relics = unused_relics(tx, agent.id, plans).size();
  if (relics + opened.size() == 0) return {};
  const auto is_stumped = [&](const QuestionCard* question) {
    return std::ranges::count(opened, question->depth, &OpenedSeal::depth) == 0 &&
           open_question(tx, agent.id, question->depth);
  };
  if (std::ranges::none_of(tx.cards().all<QuestionCard>(), is_stumped) &&
      std::cmp_greater_equal(relics + opened.size(),
                             std::ranges::count_if(tower.storeys, &Storey::sealed)))
    return Urgency::story;
  return relics > 0 ? std::optional(Urgency::later) : std::nullopt;
}

/// Errands can wait for someone who holds the keys to the top.
void put_first(Suggesting& suggesting, Urgency urgency, const Action& offered) {
  auto& actions = suggesting.actions;
  actions.emplace_hint(urgency == Urgency::story ? actions.begin() : actions.end(), urgency,
                       offered);
}

/// Someone who has never used the watch is led to try it, before the doors lead them away.
void suggest_sleep(Transaction& tx, Suggesting& suggesting) {
  const Mastery& mastery = mastery_of(tx, suggesting.agent.id);
  const bool has_dreamt = !mastery.last_dream.empty();
  if (!mastery.dozed && !has_dreamt && mastery.deepest == 0 && lesson_tower(tx.cards()))
    return suggesting.suggest(Urgency::story, "Doze off, and try the watch", Doze{});
  suggesting.suggest(has_dreamt ? Urgency::later : Urgency::next, "Dream of the Tower", Dream{});
}

void suggest_climbing(Transaction& tx, Suggesting& suggesting) {
  const Agent& agent = suggesting.agent;
  const auto& rules = tx.rules<TowerRules>();
  const auto* tower = tx.cards().find<TowerCard>(main_tower(tx.cards()));
  if (!tower) return;
  if (rules.solo) return suggesting.suggest(Urgency::story, "Climb", StartClimb{});
  const auto call = call_of(tx, agent, *tower);
  if (is_at_the_gate(tx, agent)) {
    const auto* climber = tx.find<Climber>(agent.id);
    suggesting.suggest(Urgency::next, "Dream of the Tower", Dream{});
    put_first(suggesting, std::min(call.value_or(Urgency::next), Urgency::next),
              action(climber ? fmt::format("Resume your climb, at depth {}", climber->floor.depth)
                             : "Climb the Tower",
                     StartClimb{}));
    return;
  }
  if (agent.venue == home_venue(tx.cards()).id) suggest_sleep(tx, suggesting);
  const auto& gates = tx.cards().listed<VenueCard>("tag:tower-gate");
  if (!call || gates.empty() || hindrance(tx, agent, Effort::travel)) return;
  if (auto way = way_towards(Atlas(tx, agent.id), agent, gates.front()->id)) {
    way->action.label = "Make for the Tower";
    put_first(suggesting, *call, way->action);
  }
}

void offer_the_dead_a_dream(Transaction& tx, Lingering& lingering) {
  if (tx.cards().find<TowerCard>(dream_tower(tx.cards())))
    lingering.reply.offer("Dream of the Tower", Dream{});
}

}  // namespace

void add_beckoning(Rulebook& rulebook) {
  rulebook.listen(suggest_climbing);
  rulebook.listen(offer_the_dead_a_dream);
}

}  // namespace labyrinth::climbing
