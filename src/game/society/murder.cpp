#include "game/society/murder.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/agents/introducing.hpp"
#include "game/agents/life.hpp"
#include "game/agents/speech.hpp"
#include "game/doors/memory_card.hpp"
#include "game/society/bounties.hpp"
#include "game/society/company.hpp"
#include "game/society/duel.hpp"
#include "game/society/karma.hpp"
#include "game/society/killing.hpp"
#include "game/society/mirror.hpp"
#include "game/society/repute.hpp"
#include "game/towns/errands.hpp"

namespace labyrinth::society {
namespace {

enum class MurderRule { guarded, open, off };
LABYRINTH_ENUM(MurderRule, guarded, open, off)

struct MurderRules {
  MurderRule murder = MurderRule::guarded;
  int murder_karma = 3;

  Result<> validate() const {
    if (murder_karma < 0 || murder_karma > 1000)
      return fail("bad_rule", "murder_karma is from 0 to 1000");
    return {};
  }
};
LABYRINTH_FIELDS(MurderRules, murder, murder_karma)

struct Murder {
  static constexpr std::string_view verb = "murder";
  std::string agent;
};
LABYRINTH_FIELDS(Murder, agent)

struct MurderData {
  bool murdered = false;
};
LABYRINTH_FIELDS(MurderData, murdered)

/// A town's quest is the one that yields its Memory Key.
bool is_past_a_town_quest(Transaction& tx, const AgentId& agent) {
  return std::ranges::any_of(errands_of(tx, agent).quests, [&](const QuestStanding& standing) {
    const auto* quest = standing.done ? tx.cards().find<QuestCard>(standing.quest) : nullptr;
    return quest && (quest->has_tag("town") || std::ranges::any_of(quest->reward, [&](auto& prop) {
                       return !tx.cards().listed<MemoryCard>("key:" + prop.text).empty();
                     }));
  });
}

Result<> check_guards(Transaction& tx, const Agent& attacker, const Agent* victim) {
  const VenueCard& venue = venue_card(tx.cards(), attacker.venue);
  const bool tagged = venue.has_tag("sanctuary") || venue.has_tag("home");
  if (tx.emit(Sheltering{attacker, tagged}).sanctuary)
    return fail("sanctuary", "This is a sanctuary. Here you can only challenge them to a duel.");
  if (!is_past_a_town_quest(tx, attacker.id)) {
    return fail(
        "too_fresh",
        "You have too little to lose. Finish a town's quest in this life, or duel instead.");
  }
  if (!victim) return {};
  const std::string& name = name_of(tx, victim->id);
  if (!is_past_a_town_quest(tx, victim->id))
    return fail("too_fresh",
                "{} has finished no town's quest, and is under Eliza's wing. You can "
                "only challenge them to a duel.",
                name);
  if (tx.now() - victim->last_active >= std::chrono::minutes(1))
    return fail("away", "{} is miles away, and nobody is hurt while away. Wait until they stir.",
                name);
  if (duel_of(tx, victim->id)) return fail("busy", "{} is in a duel. Wait your turn.", name);
  return {};
}

Result<> check_murder(Transaction& tx, const Agent& attacker, const Agent* victim) {
  switch (tx.rules<MurderRules>().murder) {
    case MurderRule::off:
      return fail("murder_off", "There is no murder in this world. You can still duel.");
    case MurderRule::guarded:
      return check_guards(tx, attacker, victim);
    default:
      return {};
  }
}

Reply fail_at_murder(Transaction& tx, const Agent& attacker, const Victim& victim,
                     const std::string& name) {
  const std::string cause = "trying to murder " + name;
  announce(tx, attacker, NoticeKind::notice, fmt::format("tries to murder {}.", name));
  if (victim.agent) {
    const AgentId& id = victim.agent->id;
    tx.tell(id, Reply{}.say("{} tried to murder you. You happened to bend down for something.",
                            name_of(tx, attacker.id)));
    slay(tx, id, attacker.id, cause);
    note_deed(tx, id, "escape");
  } else {
    kill(tx, tx.edit(attacker), cause);
  }
  return Reply{}.say("You pick your moment. So does {}.", name).with(MurderData{false});
}

Reply succeed_at_murder(Transaction& tx, const Agent& attacker, const Victim& victim,
                        const std::string& name) {
  if (victim.agent) {
    announce(tx, attacker, NoticeKind::notice, fmt::format("murders {}.", name));
    slay(tx, attacker.id, victim.agent->id, "murder, by " + name_of(tx, attacker.id));
  } else {
    slay_person(tx, attacker.id, *victim.person);
  }
  post_bounty(tx, attacker.id, victim.agent ? victim.agent->id : AgentId());
  note_deed(tx, attacker.id, "murder");
  return Reply{}
      .say("You pick your moment, and {} never knows that it was one. It is very quiet.", name)
      .with(MurderData{true});
}

Reply murder(Transaction& tx, const Agent& attacker, const Murder& args) {
  if (auto veto = hindrance(tx, attacker, Effort::body)) return refuse(std::move(*veto));
  const auto victim = find_victim(tx, attacker, args.agent);
  if (!victim) return refuse(victim.error());
  if (const auto allowed = check_murder(tx, attacker, victim->agent); !allowed)
    return refuse(allowed.error());

  // Dice of their own, which nothing else turns, and rolled only once nothing can refuse.
  const bool succeeds = tx.dice("murder/" + attacker.id.text).chance(50);
  const std::string name = victim->agent ? name_of(tx, victim->agent->id) : victim->person->name;
  Reply reply = (succeeds ? succeed_at_murder : fail_at_murder)(tx, attacker, *victim, name);
  const int cost = tx.rules<MurderRules>().murder_karma;
  note_wrong(tx, attacker.id, (succeeds ? "murdered " : "tried to murder ") + name);
  if (cost > 0) reply.say("It costs you {} karma.", cost);
  shift_karma(tx, attacker.id, -cost);
  return reply;
}

void offer_murder(Transaction& tx, Introducing& introducing) {
  const Agent& other = introducing.agent;
  if (other.id == tx.sender()) return;
  const auto& agent = tx.get<Agent>(tx.sender());
  if (are_together(agent, other) && check_murder(tx, agent, &other))
    introducing.reply.offer("Murder: even odds that you die", Murder{other.id.text});
}

}  // namespace

void add_murder(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<MurderRules>();
  rulebook.add_verb({.help = "An even chance that they die; otherwise you do. It costs karma.",
                     .completes = {"agent"}},
                    murder);
  rulebook.listen(offer_murder);
}

}  // namespace labyrinth::society
