#include "game/society/challenges.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/accounts/bots.hpp"
#include "game/agents/action_limit.hpp"
#include "game/agents/introducing.hpp"
#include "game/agents/life.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/speech.hpp"
#include "game/combat/skirmish.hpp"
#include "game/combat/strategies.hpp"
#include "game/scenes/open_scene.hpp"
#include "game/society/bout.hpp"
#include "game/society/company.hpp"
#include "game/society/invitations.hpp"
#include "game/society/killing.hpp"
#include "game/towns/meeting.hpp"

namespace labyrinth::society {
namespace {

struct Challenge {
  static constexpr std::string_view verb = "duel";
  std::string agent;
};
LABYRINTH_FIELDS(Challenge, agent)

struct Accept {
  static constexpr std::string_view verb = "accept";
  std::optional<std::string> agent;
};
LABYRINTH_FIELDS(Accept, agent)

Result<> check_free_to_duel(Transaction& tx, const Agent& agent) {
  constexpr int quiet_range = 20;
  if (auto veto = hindrance(tx, agent, Effort::escape)) {
    if (agent.id == tx.sender()) return std::unexpected(std::move(*veto));
    return fail("busy", "{} has their hands full. Wait until they are done.",
                name_of(tx, agent.id));
  }
  const Fray* fray = fray_in(tx, agent.place);
  if (fray && std::ranges::any_of(fray->creatures, [&](const Actor& creature) {
        return distance(creature.point(), agent.position.point()) <= quiet_range;
      }))
    return fail("creatures_near", "Not with creatures about. Deal with them, or go elsewhere.");
  return {};
}

DuelSide step_up(Transaction& tx, const Agent& agent) {
  withdraw_all(tx, Occasion::duel, agent.id);
  if (const auto* scene = tx.find<OpenScene>(agent.id)) close_scene(tx, *scene, Ending::abandoned);
  DuelSide side{.agent = agent.id,
                .automatic = agent.id != tx.sender() && is_bot(tx.get<Account>(agent.id)),
                .strategy = strategy_of(tx, agent.id).id};
  side.body.move_to(agent.position.point());
  side.body.wounds = Skirmish(tx, agent, Skirmish::Extent::body).hero().wounds;
  return side;
}

/// The sender is one of the two.
Reply begin_duel(Transaction& tx, const Agent& challenger, const Victim& challenged) {
  for (const Agent* agent : {&challenger, challenged.agent}) {
    const auto free = agent ? check_free_to_duel(tx, *agent) : Result<>{};
    if (!free) return refuse(free.error());
  }
  const Duel duel{tx.fresh_id(tx.sender()), step_up(tx, challenger),
                  challenged.agent ? step_up(tx, *challenged.agent)
                                   : DuelSide{.person = challenged.person->id,
                                              .person_name = challenged.person->name,
                                              .automatic = true}};
  Bout bout(tx, duel, tx.sender());
  if (!bout.take_up_positions())
    return refuse("no_room", "There is no room for a duel here. Step into the open.");
  const std::string opening =
      fmt::format("{} accepts {}'s challenge. It is to the death.",
                  capitalize(side_name(tx, duel.challenged)), name_of(tx, challenger.id));
  bout.say(opening + '\n');
  if (const AgentId& rival = duel.rival_of(tx.sender()).agent) {
    tx.tell(rival, Reply{}.say("{} {}", opening,
                               bout.is_heros_turn() ? "They go first." : "You go first."));
  }
  mention(tx, challenger, fmt::format("is duelling {}.", side_name(tx, duel.challenged)));
  return bout.conclude({.title = "A duel"});
}

Reply challenge(Transaction& tx, const Agent& agent, const Challenge& args) {
  if (const auto free = check_free_to_duel(tx, agent); !free) return refuse(free.error());
  const auto victim = find_victim(tx, agent, args.agent);
  if (!victim) return refuse(victim.error());
  if (victim->person || is_bot(tx.get<Account>(victim->agent->id)))
    return begin_duel(tx, agent, *victim);
  const Agent& rival = *victim->agent;
  if (invitation_from(tx, Occasion::duel, rival.id, agent.id))
    return begin_duel(tx, rival, {.agent = &agent});
  const Duration patience = tx.rules<DuelRules>().duel_patience;
  if (const auto free = check_free_to_duel(tx, rival); !free) return refuse(free.error());
  const auto asked =
      invite(tx, Occasion::duel, agent.id, rival.id, patience,
             fmt::format("{} challenges you to a duel, to the death. You lose nothing by "
                         "declining, or by letting {} pass.",
                         name_of(tx, agent.id), in_words(patience)));
  if (!asked) return refuse(asked.error());
  return Reply{}.say("You challenge {} to a duel, to the death. They have {} to accept.",
                     name_of(tx, rival.id), in_words(patience));
}

Reply accept(Transaction& tx, const Agent& agent, const Accept& args) {
  auto waiting = invitations_to(tx, Occasion::duel, agent.id);
  if (args.agent) {
    const auto host = find_account(tx, *args.agent);
    if (!host) return refuse(host.error());
    std::erase_if(waiting, [&](const Invitation* each) { return each->host != (*host)->id; });
  }
  if (waiting.empty()) {
    return refuse("no_challenge",
                  "No such challenge is waiting: it may have lapsed, or been overtaken by another "
                  "duel. To make one: duel AGENT");
  }
  if (waiting.size() > 1) {
    std::vector<std::string> names;
    names.reserve(waiting.size());
    for (const auto* each : waiting) names.push_back(name_of(tx, each->host));
    return refuse("which_challenge", "Whose challenge: {}? Try: accept AGENT",
                  join_prose(names, "or"));
  }
  const auto& challenger = tx.get<Agent>(waiting.front()->host);
  if (!are_together(agent, challenger))
    return refuse("not_here", "{} is no longer here. Find them, or let it lapse.",
                  name_of(tx, challenger.id));
  return begin_duel(tx, challenger, {.agent = &agent});
}

/// After a prompt's answers, and behind `decline`, so that a hasty press costs no life.
void offer_answers(Transaction& tx, Replying& replying) {
  const auto waiting = invitations_to(tx, Occasion::duel, replying.command.agent);
  if (waiting.empty()) return;
  const AgentId& host = waiting.front()->host;
  const std::array answers{
      action("Decline", Decline{host.text}),
      action(fmt::format("Duel {} to the death", name_of(tx, host)), Accept{host.text})};
  if (replying.reply.data.find("doors"))
    replying.reply.say("{} is waiting for your answer to a challenge.", name_of(tx, host));
  auto& actions = replying.reply.actions;
  std::erase_if(actions, [&](const Action& each) { return each.line == answers.front().line; });
  if (actions.empty() || !actions.front().at) return offer_first(replying.reply, answers);
  begin_suggestions(replying.reply);
  actions.insert(actions.end(), answers.begin(), answers.end());
}

void offer_challenge(Transaction& tx, Introducing& introducing) {
  const Agent& other = introducing.agent;
  if (other.id != tx.sender() && are_together(tx.get<Agent>(tx.sender()), other))
    introducing.reply.offer("Duel to the death", Challenge{other.id.text});
}

void offer_challenge_to_person(Transaction& /*tx*/, RegardingPerson& regarding) {
  if (regarding.agent.alive)
    regarding.reply.offer("Duel to the death", Challenge{regarding.person.id.text});
}

void drop_challenges(Transaction& tx, Died& died) {
  withdraw_all(tx, Occasion::duel, died.agent.id);
}

}  // namespace

void add_challenges(Rulebook& rulebook) {
  add_duels(rulebook);
  rulebook.add_verb({.help = "Challenge an agent or a person who is here to a duel, to the death.",
                     .completes = {"agent"}},
                    challenge);
  rulebook.add_verb({.help = "Accept a challenge to a duel.", .completes = {"agent"}}, accept);
  rulebook.listen(offer_answers);
  rulebook.listen(offer_challenge);
  rulebook.listen(offer_challenge_to_person);
  rulebook.listen(drop_challenges);
}

}  // namespace labyrinth::society
