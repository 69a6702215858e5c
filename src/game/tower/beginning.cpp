#include "game/tower/beginning.hpp"

#include <numeric>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/speech.hpp"
#include "game/combat/engagement.hpp"
#include "game/combat/report.hpp"
#include "game/places/venue_card.hpp"
#include "game/tower/climb_looking.hpp"
#include "game/tower/ending.hpp"
#include "game/tower/pack.hpp"
#include "game/tower/passage.hpp"

namespace labyrinth::climbing {
namespace {

struct Wake {
  static constexpr std::string_view verb = "wake";
};
LABYRINTH_NO_FIELDS(Wake)

std::map<CardId, int> mix_potions(Transaction& tx, const std::string& seed) {
  std::array<int, potion_looks> looks{};
  std::iota(looks.begin(), looks.end(), 0);
  tx.fixed_dice("looks/" + seed).shuffle(looks);
  std::map<CardId, int> mixed;
  for (const auto* card : tx.cards().all<PartCard>()) {
    if (card->slot == Slot::potion && mixed.size() < looks.size())
      mixed.emplace(card->id, looks.at(mixed.size()));
  }
  return mixed;
}

Kit starting_kit(Transaction& tx, const TowerCard& tower, const std::string& key) {
  Kit kit{key};
  if (tower.parts)
    kit.slots = {Slot::power, Slot::propulsion, Slot::utility, Slot::utility, Slot::weapon};
  std::vector<Slot> free = kit.slots;
  for (const auto* card : tx.cards().all<PartCard>()) {
    if (!card->starting || !card->suits(tower)) continue;
    const auto slot = std::ranges::find(free, card->slot);
    kit.parts.push_back({++kit.last_id, card->id, 0, slot != free.end()});
    if (slot != free.end()) free.erase(slot);
    if (card->slot == Slot::potion) kit.known.push_back(card->id);
  }
  return kit;
}

Reply set_out(Transaction& tx, const Climb& climb, const AgentId& member,
              const std::string& opening) {
  const bool dream = climb.stakes == Stakes::dream;
  Agent& agent = tx.open<Agent>(member);
  mention(tx, agent, dream ? "falls asleep." : "goes into the Tower.");
  agent.elsewhere = dream ? "dreaming" : "up the Tower";
  Climber climber{climber_key(member, dream), member, climb.id};
  tx.put(starting_kit(tx, tower_card(tx.cards(), climb.tower), climber.id));
  set_on_floor(tx, climb, climber, {});
  Ascent ascent(tx, climber);
  ascent.climber.energy = ascent.prowess.stats.storage;
  ascent.say(opening + '\n');
  const std::string title = greet_floor(ascent);
  if (!ascent.tower.is_lesson()) {
    hint_once(ascent, "climb",
              "Explore walks for you until there is something to decide, and Fight fights for you "
              "until you are hurt. Nothing moves unless you do.");
  }
  return ascent.conclude({.title = title});
}

Reply begin_climb(Transaction& tx, Climb climb, const std::string& opening) {
  if (tower_card(tx.cards(), climb.tower).storeys.empty()) {
    return refuse(
        "no_tower", "This world has no {}. Its host can add a deck that has one.",
        climb.tower ? fmt::format("tower called \"{}\"", climb.tower.text) : "such tower");
  }
  climb.looks = mix_potions(tx, climb.seed);
  const Climb& stored = tx.put(std::move(climb));
  Reply reply;
  for (const auto& member : stored.members) {
    Reply own = set_out(tx, stored, member, opening);
    if (member == tx.sender()) {
      reply = std::move(own);
    } else {
      tx.tell(member, std::move(own));
    }
  }
  return reply;
}

Reply resume_climb(Transaction& tx, const Agent& agent, const Climber& climber) {
  tx.edit(agent).elsewhere = "up the Tower";
  tx.edit(climber).suspended = false;
  Ascent ascent(tx, climber);
  ascent.say("The rift has kept your place.");
  return ascent.conclude(describe_floor(ascent));
}

Reply new_climb(Transaction& tx, const Agent& agent) {
  const CardId tower = main_tower(tx.cards());
  const std::string id = tx.fresh_id(agent.id);
  const std::string& opening = tower_card(tx.cards(), tower).description;
  if (tx.rules<TowerRules>().solo)
    return begin_climb(tx, {id, tower, Stakes::none, id, id, tower.text, {agent.id}}, opening);
  const auto party = tx.emit(Embarking{agent, {agent.id}});
  return begin_climb(
      tx, {id, tower, Stakes::life, present_plans(tx), id, tower.text, party.members}, opening);
}

/// The first asking is only noted.
std::optional<Reply> give_up(Transaction& tx, const Climber& climber) {
  if (std::exchange(tx.edit(climber).warned, "anew") != "anew") {
    return Reply{}
        .say("That gives up your climb, at depth {}. Say it again if you mean it.",
             climber.floor.depth)
        .offer("Give it up, and start again", StartClimb{"anew"});
  }
  end_climb(tx, climber, {.cause = "Gave up"});
  return {};
}

std::optional<Error> sleeplessness(Transaction& tx, const Agent& agent) {
  if (!agent.elsewhere.empty())
    return fail("in_climb", "You are {} already.", agent.elsewhere).error();
  return agent.alive ? hindrance(tx, agent, Effort::travel) : held_up(tx);
}

Reply doze(Transaction& tx, const Agent& agent, const Doze& /*args*/) {
  if (auto veto = sleeplessness(tx, agent)) return refuse(std::move(*veto));
  tx.open<Mastery>(agent.id).dozed = true;
  const std::string id = tx.fresh_id(agent.id);
  const CardId tower = lesson_tower(tx.cards());
  return begin_climb(tx, {id, tower, Stakes::dream, id, id, "", {agent.id}},
                     tower_card(tx.cards(), tower).description);
}

Reply dream(Transaction& tx, const Agent& agent, const Dream& /*args*/) {
  if (auto veto = sleeplessness(tx, agent)) return refuse(std::move(*veto));
  const std::string board = dream_board(tx);
  const bool ranked = std::exchange(tx.open<Mastery>(agent.id).last_dream, board) != board;
  return begin_climb(tx,
                     {tx.fresh_id(agent.id),
                      dream_tower(tx.cards()),
                      Stakes::dream,
                      board,
                      board,
                      ranked ? board : "",
                      {agent.id}},
                     ranked
                         ? "You close your eyes, and there is the Tower, quite small. Everyone "
                           "dreams the same one today, and this first try is the one that counts."
                         : "You close your eyes, and find today's dream where you left it. This "
                           "one is just for you.");
}

Reply start_climb(Transaction& tx, const Agent& agent, const StartClimb& args) {
  if (args.anew && fold(*args.anew) != "anew")
    return refuse("bad_arguments", "Try: climb, or climb anew");
  const Climber* active = active_climber(tx, agent.id);
  const bool restarts = active && args.anew && tx.get<Climb>(active->climb).stakes != Stakes::life;
  if (active && !restarts) {
    return refuse("in_climb", "You are {} already.{}", agent.elsewhere,
                  active->id == agent.id.text ? "" : " To end a dream, wake.");
  }
  if (!restarts) {
    if (auto veto = hindrance(tx, agent, Effort::travel)) return refuse(std::move(*veto));
  } else if (auto error = held_up(tx)) {
    return refuse(std::move(*error));
  }
  if (restarts && tx.get<Climb>(active->climb).stakes == Stakes::dream) {
    if (auto question = give_up(tx, *active)) return *question;
    return dream(tx, agent, {});
  }
  if (!is_at_the_gate(tx, agent)) {
    const auto& gates = tx.cards().listed<VenueCard>("tag:tower-gate");
    return refuse("not_here", "The way into the Tower is {}. From here you can only dream of it.",
                  gates.empty() ? "shut in this world" : "at " + gates.front()->name)
        .offer("Dream", Dream{});
  }
  if (const auto* climber = tx.find<Climber>(agent.id)) {
    if (!args.anew) return resume_climb(tx, agent, *climber);
    if (auto question = give_up(tx, *climber)) return *question;
  }
  return new_climb(tx, agent);
}

Reply wake(Transaction& tx, const Agent& agent, const Wake& /*args*/) {
  const auto* climber = tx.find<Climber>(climber_key(agent.id, true));
  if (!climber) return refuse("not_dreaming", "You pinch yourself. It is all real.");
  return end_climb(tx, *climber, {.cause = "Woke"});
}

}  // namespace

bool is_at_the_gate(Transaction& tx, const Agent& agent) {
  return tx.rules<TowerRules>().solo || venue_card(tx.cards(), agent.venue).has_tag("tower-gate");
}

std::string present_plans(Transaction& tx) {
  return fmt::format("{}@{}", main_tower(tx.cards()).text, tx.emit(Planning{}).cycle);
}

bool can_embark(Transaction& tx, const Agent& agent) {
  return is_at_the_gate(tx, agent) && !tx.find<Climber>(agent.id) &&
         !hindrance(tx, agent, Effort::travel);
}

std::string dream_board(Transaction& tx) {
  return fmt::format("dream-{}", tx.now() / std::chrono::days(1) + 1);
}

void add_beginning(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help =
           "At the Tower gate: begin or resume a climb. \"climb anew\" gives one up for another."},
      start_climb);
  rulebook.add_verb({.help = "Climb today's small Tower, with nothing at stake."}, dream);
  rulebook.add_verb({.help = "Dream for a minute, to learn the watch."}, doze);
  rulebook.add_verb({.help = "End a dream."}, wake);
}

}  // namespace labyrinth::climbing
