#include "game/society/parties.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/breath.hpp"
#include "game/agents/introducing.hpp"
#include "game/agents/life.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/outdoors.hpp"
#include "game/combat/muster.hpp"
#include "game/doors/passage.hpp"
#include "game/society/company.hpp"
#include "game/society/duel.hpp"
#include "game/society/invitations.hpp"
#include "game/society/mirror.hpp"
#include "game/society/repute.hpp"
#include "game/tower/beginning.hpp"

namespace labyrinth::society {
namespace {

constexpr size_t most_followers = 3;
constexpr Duration party_patience = std::chrono::minutes(10);

/// A party is a leader and those who have one of these.
struct Follower {
  static constexpr std::string_view kind = "follower";
  static constexpr Index<Follower> by_leader{"follower.leader"};

  AgentId id;
  AgentId leader;

  void list_in(Listings& listings) const { listings.add(by_leader, leader); }
};
LABYRINTH_FIELDS(Follower, id, leader)

struct ShowParty {
  static constexpr std::string_view verb = "party";
  std::optional<std::string> agent;
};
LABYRINTH_FIELDS(ShowParty, agent)

struct Follow {
  static constexpr std::string_view verb = "follow";
  std::optional<std::string> agent;
};
LABYRINTH_FIELDS(Follow, agent)

struct Unfollow {
  static constexpr std::string_view verb = "unfollow";
};
LABYRINTH_NO_FIELDS(Unfollow)

struct Dismiss {
  static constexpr std::string_view verb = "dismiss";
  std::string agent;
};
LABYRINTH_FIELDS(Dismiss, agent)

struct PartyData {
  std::vector<std::string> party;  ///< The leader first.
};
LABYRINTH_FIELDS(PartyData, party)

std::vector<const Agent*> followers_of(Transaction& tx, const AgentId& leader) {
  std::vector<const Agent*> agents;
  for (const auto* each : tx.query(Follower::by_leader, leader, {.limit = most_followers}))
    agents.push_back(&tx.get<Agent>(each->id));
  return agents;
}

/// The leader first. Empty for someone alone.
std::vector<const Agent*> party_of(Transaction& tx, const AgentId& agent) {
  const auto* follower = tx.find<Follower>(agent);
  const AgentId& leader = follower ? follower->leader : agent;
  auto members = followers_of(tx, leader);
  if (!members.empty()) members.insert(members.begin(), &tx.get<Agent>(leader));
  return members;
}

/// Nobody is led anywhere while they are away.
bool is_attentive(Transaction& tx, const Agent& agent) {
  return tx.now() - agent.last_active < party_patience;
}

/// A leader's going breaks up the party.
void part_company(Transaction& tx, const AgentId& agent) {
  const bool leads = !tx.find<Follower>(agent);
  for (const auto* member : party_of(tx, agent)) {
    if (leads || member->id == agent) tx.erase<Follower>(member->id);
    if (member->id == agent) continue;
    tx.tell(member->id, Reply{}.say("{} has left the party{}.", name_of(tx, agent),
                                    leads ? ", and that is the end of it" : ""));
  }
}

Result<> check_can_lead(Transaction& tx, const AgentId& leader) {
  if (const auto* follower = tx.find<Follower>(leader)) {
    return fail("not_leader", "{} follows {}, and only a leader can add to a party.",
                name_of(tx, leader), name_of(tx, follower->leader));
  }
  if (followers_of(tx, leader).size() == most_followers)
    return fail("too_many", "A party is at most {}. Dismiss someone first.", most_followers + 1);
  return {};
}

Reply ask_along(Transaction& tx, const Agent& agent, std::string_view whom) {
  const auto guest = other_agent(tx, whom, "You are coming along already. Name another.");
  if (!guest) return refuse(guest.error());
  const std::string& name = name_of(tx, (*guest)->id);
  if (!are_together(agent, **guest))
    return refuse("not_here", "{} is not here. A party is made face to face.", name);
  if (contains(party_of(tx, agent.id), *guest))
    return refuse("already_asked", "{} is in your party already.", name);
  if (const auto able = check_can_lead(tx, agent.id); !able) return refuse(able.error());
  const auto asked =
      invite(tx, Occasion::party, agent.id, (*guest)->id, party_patience,
             fmt::format("{} asks you to follow them, as one party.", name_of(tx, agent.id)));
  return asked ? Reply{}.say("You ask {} to come along.", name) : refuse(asked.error());
}

Reply show_party(Transaction& tx, const Agent& agent, const ShowParty& args) {
  if (args.agent) return ask_along(tx, agent, *args.agent);
  Reply reply{.title = "Your party"};
  PartyData data;
  for (const auto* member : party_of(tx, agent.id)) {
    data.party.push_back(name_of(tx, member->id));
    reply.fields.push_back({data.party.back() + (data.party.size() == 1 ? ", leading" : ""),
                            member->elsewhere.empty() ? venue_card(tx.cards(), member->venue).name
                                                      : capitalize(member->elsewhere)});
  }
  if (data.party.empty()) {
    reply.say("It is just you and your daemon. To ask someone here along: party AGENT");
  } else {
    reply.say("You go through the leader's doors, over the Wilds and up the Tower, together.")
        .offer("Leave the party", Unfollow{});
  }
  return reply.with(data);
}

/// In a personal venue each has their own copy, and they count as together.
bool is_with(const Agent& leader, const Agent& follower) {
  return is_outdoors(leader.place) ? leader.place == follower.place
                                   : leader.venue == follower.venue;
}

void bring_to_leader(Transaction& tx, Agent& agent, const Agent& leader) {
  if (is_outdoors(leader.place)) {
    tx.emit(JoiningOutdoors{agent, leader});
  } else {
    leap_to(tx, agent, venue_card(tx.cards(), leader.venue));
  }
}

bool can_be_caught_up(Transaction& tx, const Agent& leader, const Agent& follower) {
  return !is_with(leader, follower) && leader.elsewhere.empty() &&
         tx.cards().find<VenueCard>(leader.venue) &&
         !venue_card(tx.cards(), leader.venue).has_tag("mirror");
}

Reply catch_up_with(Transaction& tx, Agent& agent, const Agent& leader) {
  const std::string& name = name_of(tx, leader.id);
  if (is_with(leader, agent)) return Reply{}.say("You are with {}.", name);
  if (!can_be_caught_up(tx, leader, agent))
    return refuse("no_way", "{} has gone where no door leads. Go there yourself, or wait.", name);
  if (auto veto = hindrance(tx, agent, Effort::travel)) return refuse(std::move(*veto));
  if (const auto breath = spend_breath(tx, agent.id); !breath) return refuse(breath.error());
  bring_to_leader(tx, agent, leader);
  return Reply{}.say("You {}, and find {}.",
                     is_outdoors(leader.place)
                         ? "follow a line of fresh footprints"
                         : "run through several doors that are still swinging",
                     name);
}

Reply follow(Transaction& tx, Agent& agent, const Follow& args) {
  const auto* follower = tx.find<Follower>(agent.id);
  const auto waiting = invitations_to(tx, Occasion::party, agent.id);
  AgentId leader = follower ? follower->leader : waiting.empty() ? AgentId() : waiting[0]->host;
  if (args.agent) {
    const auto named = other_agent(tx, *args.agent, "You would only go round in circles.");
    if (!named) return refuse(named.error());
    leader = (*named)->id;
  }
  if (follower && follower->leader == leader)
    return catch_up_with(tx, agent, tx.get<Agent>(leader));
  if (!invitation_from(tx, Occasion::party, leader, agent.id))
    return refuse("no_invitation", "You have not been asked along. To lead, try: party AGENT");
  if (const auto able = check_can_lead(tx, leader); !able) return refuse(able.error());

  part_company(tx, agent.id);
  withdraw_all(tx, Occasion::party, agent.id);
  tx.put(Follower{agent.id, leader});
  tx.tell(leader, Reply{}.say("{} falls in behind you.", name_of(tx, agent.id)));
  return Reply{}.say("You fall in behind {}. Where they go through a door, so will you.",
                     name_of(tx, leader));
}

Reply unfollow(Transaction& tx, const Agent& agent, const Unfollow& /*args*/) {
  if (party_of(tx, agent.id).empty()) return refuse("no_party", "You are in no party.");
  part_company(tx, agent.id);
  return Reply{}.say("You go your own way.");
}

Reply dismiss(Transaction& tx, const Agent& agent, const Dismiss& args) {
  const auto other = other_agent(tx, args.agent, "To leave your own party: unfollow");
  if (!other) return refuse(other.error());
  const AgentId& id = (*other)->id;
  if (!contains(followers_of(tx, agent.id), *other))
    return refuse("no_party", "{} does not follow you.", name_of(tx, id));
  part_company(tx, id);
  tx.tell(id, Reply{}.say("{} goes on without you.", name_of(tx, agent.id)));
  return {};
}

/// Those who were where the leader set out from, and are free to go. The leader is told of the
/// rest.
std::vector<const Agent*> ready_to_follow(Transaction& tx, const Agent& leader,
                                          const PlaceId& from) {
  std::vector<const Agent*> ready;
  for (const auto* member : followers_of(tx, leader.id)) {
    if (member->place != from && !from.text.starts_with(member->venue.text + '@')) continue;
    if (is_attentive(tx, *member) && member->elsewhere.empty() &&
        !hindrance(tx, *member, Effort::travel)) {
      ready.push_back(member);
    } else {
      tx.tell(leader.id,
              Reply{}.say("{} is not ready, and will have to catch up.", name_of(tx, member->id)));
    }
  }
  return ready;
}

void bring_travellers(Transaction& tx, Journeyed& journeyed) {
  const Agent& leader = journeyed.agent;
  for (const auto* member : ready_to_follow(tx, leader, journeyed.from)) {
    tx.tell(member->id, Reply{}.say("You follow {}.", name_of(tx, leader.id)));
    bring_to_leader(tx, tx.edit(*member), leader);
  }
}

void bring_followers(Transaction& tx, PassedDoor& passed) {
  const Agent& leader = passed.agent;
  if (leader.venue != passed.door.to) return;
  for (const auto* member : ready_to_follow(tx, leader, passed.from)) {
    if (passed.described)
      tx.tell(member->id, Reply{}.say("You follow {}.", name_of(tx, leader.id)));
    const bool is_new = !contains(tx.get<Chart>(member->id).visited, passed.door.to);
    pass_known_door(tx, tx.edit(*member), passed.door, passed.described);
    if (!is_new) continue;
    note_deed(tx, member->id, "followed");
    note_deed(tx, leader.id, "led");
  }
}

void bring_climbers(Transaction& tx, climbing::Embarking& embarking) {
  for (const auto* member : followers_of(tx, embarking.leader.id)) {
    if (are_together(embarking.leader, *member) && is_attentive(tx, *member) &&
        climbing::can_embark(tx, *member))
      embarking.members.push_back(member->id);
  }
}

/// Companions strike in the fighter's own time, so helping puts nobody at risk.
void lend_hands(Transaction& tx, Mustering& mustering) {
  const Agent& agent = mustering.agent;
  int number = 0;
  for (const auto* member : party_of(tx, agent.id)) {
    if (member->id == agent.id || !are_together(agent, *member) || !is_attentive(tx, *member) ||
        duel_of(tx, agent.id))
      continue;
    const std::string& name = name_of(tx, member->id);
    mustering.prowess.moves.push_back(
        Move::owning(fmt::format("companion-{}", ++number), MoveRole::special,
                     {.name = name + "'s help",
                      .verb = fmt::format("join {} against", name),
                      .reach = 3,
                      .damage = 3 + tx.get<Nature>(member->id).attributes.strength / 2,
                      .cooldown = 4,
                      .time = 25}));
  }
}

void drop_out(Transaction& tx, const AgentId& agent) {
  part_company(tx, agent);
  withdraw_all(tx, Occasion::party, agent);
}

void leave_party_for_mirror(Transaction& tx, Mirrored& mirrored) {
  drop_out(tx, mirrored.agent);
}

void leave_party_at_death(Transaction& tx, Died& died) {
  drop_out(tx, died.agent.id);
}

void suggest_following(Transaction& tx, Suggesting& suggesting) {
  const Agent& agent = suggesting.agent;
  if (const auto waiting = invitations_to(tx, Occasion::party, agent.id); !waiting.empty()) {
    const AgentId& host = waiting.front()->host;
    suggesting.suggest(Urgency::story, "Follow " + name_of(tx, host), Follow{host.text});
    suggesting.suggest(Urgency::story, "Decline", Decline{host.text});
  }
  const auto* follower = tx.find<Follower>(agent.id);
  if (!follower) return;
  if (can_be_caught_up(tx, tx.get<Agent>(follower->leader), agent))
    suggesting.suggest(Urgency::story, "Catch up with " + name_of(tx, follower->leader), Follow{});
  suggesting.suggest(Urgency::later, "Your party", ShowParty{});
}

void repeat_invitation(Transaction& tx, Describing& describing) {
  for (const auto* each : invitations_to(tx, Occasion::party, describing.agent.id))
    describing.reply.say("{} has asked you along, and is waiting to hear.",
                         name_of(tx, each->host));
}

void offer_party(Transaction& tx, Introducing& introducing) {
  const Agent& other = introducing.agent;
  const auto party = party_of(tx, tx.sender());
  if (contains(party, &other)) {
    introducing.reply.offer("Your party", ShowParty{});
  } else if (other.id != tx.sender() && are_together(tx.get<Agent>(tx.sender()), other) &&
             check_can_lead(tx, tx.sender())) {
    introducing.reply.offer("Ask along", ShowParty{other.id.text});
  }
}

void audit_follower(Transaction& tx, const Follower& follower, Findings& findings) {
  if (tx.find<Follower>(follower.leader)) findings.emplace_back("follows a follower");
  if (!tx.get<Agent>(follower.leader).alive) findings.emplace_back("follows the dead");
  if (tx.count(Follower::by_leader, follower.leader, most_followers + 1) > most_followers)
    findings.emplace_back("is one too many");
}

}  // namespace

void add_parties(Rulebook& rulebook) {
  rulebook.add_audit(audit_follower);
  rulebook.add_verb(
      {.help = "Your party; or ask an agent who is here to follow you.", .completes = {"agent"}},
      show_party);
  rulebook.add_verb({.help = "Join the party of an agent who has asked, or catch up with yours.",
                     .completes = {"agent"}},
                    follow);
  rulebook.add_verb({.help = "Leave your party. If you lead it, it breaks up."}, unfollow);
  rulebook.add_verb({.help = "Go on without one of your followers.", .completes = {"agent"}},
                    dismiss);
  rulebook.listen(bring_followers);
  rulebook.listen(bring_travellers);
  rulebook.listen(bring_climbers);
  rulebook.listen(lend_hands);
  rulebook.listen(leave_party_at_death);
  rulebook.listen(leave_party_for_mirror);
  rulebook.listen(suggest_following);
  rulebook.listen(repeat_invitation);
  rulebook.listen(offer_party);
}

}  // namespace labyrinth::society
