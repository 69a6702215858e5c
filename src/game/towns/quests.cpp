#include "game/towns/quests.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/doors/known_world.hpp"
#include "game/doors/passage.hpp"
#include "game/doors/travel.hpp"
#include "game/props/prop.hpp"
#include "game/scenes/browse.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/locale.hpp"
#include "game/scenes/telling.hpp"
#include "game/towns/person_card.hpp"
#include "game/towns/wayfinding.hpp"

namespace labyrinth {
namespace {

struct QuestsData {
  std::vector<QuestSummary> quests;
  std::vector<CardId> done;
  std::vector<CardId> relics;
};
LABYRINTH_FIELDS(QuestsData, quests, done, relics)

Reply show_quests(Transaction& tx, const Agent& agent, const ShowQuests& /*args*/) {
  Reply reply{.title = "Your quests"};
  QuestsData data;
  for (const auto& [card, stage] : open_quests(tx, agent.id)) {
    data.quests.push_back({card->id, card->name, stage->text, stage->venue});
    reply.say("{}. {} ({}.)", card->name, stage->text, venue_card(tx.cards(), stage->venue).name);
    if (agent.elsewhere.empty()) reply.offer("Pursue " + card->name, Pursue{card->id.text});
  }
  if (data.quests.empty()) {
    reply.say(
        "None is under way in the towns. A roomset's town always has one, and shows itself to "
        "those who explore.");
  }
  for (const auto& quest : tx.emit(ListingQuests{agent, reply}).quests) {
    data.quests.push_back(quest);
    reply.say("{}. {}", quest.name, quest.text);
    if (agent.elsewhere.empty()) reply.offer("Pursue " + quest.name, Pursue{quest.id.text});
  }
  std::vector<std::string> done;
  for (const auto& standing : errands_of(tx, agent.id).quests) {
    const auto* card = standing.done ? tx.cards().find<QuestCard>(standing.quest) : nullptr;
    if (!card) continue;
    data.done.push_back(card->id);
    done.push_back(card->name);
  }
  std::vector<std::string> relics;
  for (const auto* prop : carried_by(tx, agent.id)) {
    if (!card_of(tx, *prop).has_tag("relic")) continue;
    data.relics.push_back(prop->card);
    relics.push_back(card_of(tx, *prop).name);
  }
  if (!done.empty()) reply.fields.push_back({"Done", join(done, " · ")});
  if (!relics.empty()) reply.fields.push_back({"Relics", join(relics, " · ")});
  return reply.with(data);
}

Result<OpenQuest> find_open_quest(Transaction& tx, const Agent& agent, const Pursue& args) {
  const auto open = open_quests(tx, agent.id);
  if (open.empty())
    return fail("no_quest", "You have no quest under way. Explore: every town has one.");
  if (!args.quest) {
    const auto here = std::ranges::find(open, agent.venue,
                                        [](const OpenQuest& each) { return each.stage->venue; });
    return here == open.end() ? open.front() : *here;
  }
  std::vector<Nameable> names;
  names.reserve(open.size());
  for (const auto& each : open) names.push_back({each.card->id, each.card->name});
  const auto id = pick_named(names, *args.quest, "no_quest", "You are on no quest called",
                             "\"quests\" lists yours.");
  if (!id) return std::unexpected(id.error());
  return *std::ranges::find(open, *id, [](const OpenQuest& each) { return each.card->id; });
}

Reply pursue(Transaction& tx, Agent& agent, const Pursue& args) {
  const auto quest = find_open_quest(tx, agent, args);
  if (!quest) return refuse(quest.error());
  const QuestStage& stage = *quest->stage;
  if (stage.venue == agent.venue)
    return stage.scene ? play_scene(tx, agent, stage.scene) : Reply{.text = {stage.text}};
  const Atlas atlas(tx, agent.id);
  if (const auto route = atlas.route(agent.venue, stage.venue))
    return follow_route(tx, agent, *route);

  Reply reply{.text = {stage.text}};
  reply.say("No open door leads from here to {} yet.", venue_card(tx.cards(), stage.venue).name);
  if (auto way = way_towards(atlas, agent, stage.venue)) reply.offer(std::move(way->action));
  return reply;
}

void describe_quests(Transaction& tx, Describing& describing) {
  constexpr size_t most_shown = 3;
  auto open = open_quests(tx, describing.agent.id);
  keep_last(open, most_shown);
  for (const auto& [card, stage] : open)
    describing.reply.fields.push_back({card->name, stage->text});
}

void claim_stage_scene(Transaction& tx, FindingScene& finding) {
  finding.claimed |= !tx.cards().listed<QuestCard>("scene:" + finding.scene.id.text).empty();
}

void list_givers(Transaction& tx, ListingWarps& warps) {
  for (const auto& standing : errands_of(tx, warps.agent).quests) {
    const auto* quest = tx.cards().find<QuestCard>(standing.quest);
    const auto* giver = quest ? tx.cards().find<PersonCard>(quest->giver) : nullptr;
    if (!giver) continue;
    const CardId& venue = quest->stages.front().venue;
    // A room that exists only in a Memory is reached only by its key.
    if (memory_of(tx.cards(), venue) && !venue_card(tx.cards(), venue).roomset) continue;
    warps.places.push_back({venue, giver->name});
  }
}

void mark_goals(Transaction& tx, MarkingMap& marking) {
  for (const auto& [card, stage] : open_quests(tx, marking.agent)) {
    for (auto& venue : marking.world.venues) venue.goal |= venue.id == stage->venue;
  }
}

}  // namespace

Action stage_action(Transaction& tx, const Agent& agent, const OpenQuest& quest) {
  const QuestStage& stage = *quest.stage;
  const SceneCard* scene = stage.scene ? scene_for(tx, agent.id, stage.scene) : nullptr;
  if (!scene) return {stage.action.empty() ? "Browse" : stage.action, "browse"};
  return action(stage.action.empty() ? scene->name : stage.action, Pursue{quest.card->id.text});
}

Reply play_scene(Transaction& tx, Agent& agent, const CardId& scene) {
  if (auto veto = hindrance(tx, agent, Effort::travel)) return refuse(std::move(*veto));
  if (const auto budget = check_ink_budget(tx, agent.id); !budget) return refuse(budget.error());
  const SceneCard* card = scene_for(tx, agent.id, scene);
  if (!card || !card->content)
    return refuse("no_scene", "That scene has yet to be written. Try something else for now.");
  begin_scene(tx, agent, *card);
  return {};
}

void add_quests(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<QuestCard>();
  rulebook.add_verb({.help = "Your quests, with the next step of each, and your Relics."},
                    show_quests);
  rulebook.add_verb({.help = "Go to a quest's next step or, if you are there, take it.",
                     .effort = Effort::travel},
                    pursue);
  rulebook.listen(describe_quests);
  rulebook.listen(claim_stage_scene);
  rulebook.listen(list_givers);
  rulebook.listen(mark_goals);
}

}  // namespace labyrinth
