#include "game/towns/talk.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/character.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/next_steps.hpp"
#include "game/scenes/browse.hpp"
#include "game/scenes/locale.hpp"
#include "game/scenes/open_scene.hpp"
#include "game/towns/meeting.hpp"
#include "game/towns/presence.hpp"
#include "game/towns/quests.hpp"

namespace labyrinth {
namespace {

/// What a person has for an agent. At most one of the two is set.
struct Topic {
  const SceneCard* scene = nullptr;
  const LoreCard* hint = nullptr;
  bool is_new = false;
};

/// A new scene, then a new hint, then a scene that bears repeating.
Topic topic_of(Transaction& tx, const Agent& agent, const PersonRole& role) {
  const SceneCard* again = nullptr;
  for (const auto& id : role.scenes) {
    const SceneCard* scene = agent.alive ? scene_for(tx, agent.id, id) : nullptr;
    if (!scene || !scene->content || !tx.holds(scene->when, agent.id)) continue;
    if (!contains(progress_of(tx, agent.id).spent_scenes, id))
      return {.scene = scene, .is_new = true};
    if (scene->repeat && !again) again = scene;
  }
  for (const auto& id : role.hints) {
    if (!contains(tx.get<Character>(agent.id).lore, id))
      return {.hint = tx.cards().find<LoreCard>(id), .is_new = true};
  }
  return {.scene = again};
}

const QuestStage* stage_with(Transaction& tx, const Agent& agent, const CardId& person) {
  for (const auto& [card, stage] : open_quests(tx, agent.id)) {
    if (stage->scene && stage->person == person && stage->venue == agent.venue) return stage;
  }
  return nullptr;
}

Reply take_up_topic(Transaction& tx, Agent& agent, const PersonPresent& person) {
  const auto& [card, role] = person;
  if (auto answer = agent.alive ? tx.emit(Conversing{agent, *card}).answer : std::nullopt)
    return std::move(*answer);
  if (const auto* stage = stage_with(tx, agent, card->id))
    return play_scene(tx, agent, stage->scene);
  const Topic topic = topic_of(tx, agent, *role);
  if (topic.scene) return play_scene(tx, agent, topic.scene->id);

  Reply reply{.title = capitalize(card->name)};
  if (!role->lines.empty()) {
    reply.text.push_back(tx.dice(agent.id, Stream::cosmetic).pick(role->lines));
  } else if (!topic.hint) {
    reply.say("{} gives you a nod, and has nothing to add.", capitalize(card->name));
  }
  if (topic.hint) teach(tx, agent.id, *topic.hint);
  return reply;
}

Reply converse(Transaction& tx, Agent& agent, const PersonPresent& person) {
  // The dead may pass the time of day.
  if (auto veto = agent.alive ? hindrance(tx, agent, Effort::travel) : std::nullopt)
    return refuse(std::move(*veto));
  if (!agent.alive || !add_once(tx.open<Errands>(agent.id).met, person.card->id))
    return take_up_topic(tx, agent, person);
  Reply impression = tx.emit(FirstMeeting{agent, *person.card}).impression;
  Reply reply = take_up_topic(tx, agent, person);
  return reply.ok ? impression.then(std::move(reply)) : reply;
}

void go_up_to(Transaction& tx, Agent& agent, Point person) {
  constexpr size_t itself_and_around = 9;
  if (distance(agent.position.point(), person) == 1) return;
  const auto& place = tx.get<Place>(agent.place);
  auto spots = standing_room(place, voxels_of(tx, place.id), person, itself_and_around);
  std::erase_if(spots, [&](Cell spot) { return distance(spot.point(), person) != 1; });
  const auto how_far = [&](Cell spot) { return distance(spot.point(), agent.position.point()); };
  if (!spots.empty()) approach(tx, agent, std::ranges::min(spots, {}, how_far).point());
}

Reply talk(Transaction& tx, Agent& agent, const Talk& args) {
  const auto people = people_around(tx, agent);
  if (people.empty()) {
    return refuse("unknown_person",
                  "There is nobody here to talk to. To speak to another player, use \"say\".");
  }
  auto person = std::ranges::find_if(people, [&](const PersonPresent& each) {
    return stage_with(tx, agent, each.card->id) || topic_of(tx, agent, *each.role).is_new;
  });
  if (person == people.end()) person = people.begin();
  if (args.person) {
    const auto text = trim(*args.person);
    const auto named = pick_person(people, fold(text).starts_with("to ") ? text.substr(3) : text);
    if (!named) return refuse(named.error());
    person = std::ranges::find(people, named->card, &PersonPresent::card);
  }
  go_up_to(tx, agent,
           cells_of_people(tx, agent, people)[static_cast<size_t>(person - people.begin())]);
  return converse(tx, agent, *person);
}

void bump_person(Transaction& tx, Bumping& bumping) {
  if (bumping.answer) return;
  const auto people = people_around(tx, bumping.agent);
  const auto cells = cells_of_people(tx, bumping.agent, people);
  const auto cell = std::ranges::find(cells, bumping.point);
  // In a scene or a fight there is no stopping to talk, and nobody stands in the way.
  if (cell == cells.end() || (bumping.agent.alive && hindrance(tx, bumping.agent, Effort::travel)))
    return;
  bumping.answer = converse(tx, bumping.agent, people[static_cast<size_t>(cell - cells.begin())]);
}

void suggest_talking(Transaction& tx, Suggesting& suggesting) {
  const Agent& agent = suggesting.agent;
  const auto people = people_around(tx, agent);
  if (people.empty() || hindrance(tx, agent, Effort::travel)) return;
  for (const auto& [card, role] : people) {
    // The quest has its own button.
    if (stage_with(tx, agent, card->id)) continue;
    const bool has_news =
        topic_of(tx, agent, *role).is_new || !contains(errands_of(tx, agent.id).met, card->id);
    suggesting.suggest(has_news ? Urgency::story : Urgency::next, "Talk to " + card->name,
                       Talk{card->id.text});
  }
}

void claim_persons_scene(Transaction& tx, FindingScene& finding) {
  finding.claimed |= !tx.cards().listed<PersonCard>("scene:" + finding.scene.id.text).empty();
}

}  // namespace

void add_talk(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Talk to someone who lives here.", .completes = {"person"}}, talk);
  rulebook.listen(bump_person);
  rulebook.listen(suggest_talking);
  rulebook.listen(claim_persons_scene);
}

}  // namespace labyrinth
