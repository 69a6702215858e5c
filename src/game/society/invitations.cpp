#include "game/society/invitations.hpp"

#include "engine/timers.hpp"
#include "game/accounts/care.hpp"

namespace labyrinth::society {
namespace {

constexpr size_t most_invitations_out = 10;
constexpr size_t most_invitations_in = 20;

struct Lapse {
  static constexpr std::string_view verb = "timer.lapse";
  std::string invitation;
};
LABYRINTH_FIELDS(Lapse, invitation)

std::string invitation_key(Occasion occasion, const AgentId& host, const AgentId& guest) {
  return fmt::format("{}/{}/{}", name_of_choice(occasion), host.text, guest.text);
}

std::string_view invitation_in_words(const Invitation& invitation) {
  return invitation.occasion == Occasion::duel ? "challenge" : "invitation";
}

std::vector<const Invitation*> received_by(Transaction& tx, const AgentId& guest) {
  return tx.query(Invitation::by_guest, guest, {.limit = most_invitations_in});
}

Reply lapse(Transaction& tx, const Lapse& args) {
  const auto* invitation = tx.find<Invitation>(args.invitation);
  if (!invitation) return {};
  tx.tell(invitation->host,
          Reply{}.say("Your {} to {} has lapsed.", invitation_in_words(*invitation),
                      name_of(tx, invitation->guest)));
  withdraw(tx, *invitation);
  return {};
}

Reply decline(Transaction& tx, const Agent& agent, const Decline& args) {
  auto waiting = received_by(tx, agent.id);
  if (args.agent) {
    const auto host = find_account(tx, *args.agent);
    if (!host) return refuse(host.error());
    std::erase_if(waiting, [&](const Invitation* each) { return each->host != (*host)->id; });
  }
  if (waiting.empty()) return refuse("no_invitation", "There is nothing waiting to be declined.");
  Reply reply;
  for (const auto* each : waiting) {
    reply.say("You decline {}'s {}.", name_of(tx, each->host), invitation_in_words(*each));
    tx.tell(each->host,
            Reply{}.say("{} declines your {}.", name_of(tx, agent.id), invitation_in_words(*each)));
    withdraw(tx, *each);
  }
  return reply;
}

void forget_invitations(Transaction& tx, Forgetting& forgetting) {
  for (const Occasion occasion : {Occasion::duel, Occasion::party, Occasion::guild})
    withdraw_all(tx, occasion, forgetting.account.id);
}

void audit_invitation(Transaction& tx, const Invitation& invitation, Findings& findings) {
  if (!timer_of<Lapse>(tx, invitation.id)) findings.emplace_back("will never lapse");
}

}  // namespace

Result<> invite(Transaction& tx, Occasion occasion, const AgentId& host, const AgentId& guest,
                Duration lasting, std::string news) {
  if (invitation_from(tx, occasion, host, guest))
    return fail("already_asked", "You have asked {} already. Give them time.", name_of(tx, guest));
  if (tx.count(Invitation::by_host, host, most_invitations_out) == most_invitations_out)
    return fail("too_many", "You are waiting on {} answers. Let some come.", most_invitations_out);
  if (tx.count(Invitation::by_guest, guest, most_invitations_in) == most_invitations_in)
    return fail("too_many", "{} is much in demand. Try later.", name_of(tx, guest));
  // The host is not told, just as they are not when their words go unheard.
  if (has_muted(tx, guest, host)) return {};
  const std::string key = invitation_key(occasion, host, guest);
  tx.put(Invitation{key, occasion, host, guest});
  schedule(tx, key, lasting, host, Lapse{key});
  tx.tell(guest, {.text = {std::move(news)}});
  return {};
}

const Invitation* invitation_from(Transaction& tx, Occasion occasion, const AgentId& host,
                                  const AgentId& guest) {
  return tx.find<Invitation>(invitation_key(occasion, host, guest));
}

std::vector<const Invitation*> invitations_to(Transaction& tx, Occasion occasion,
                                              const AgentId& guest) {
  auto waiting = received_by(tx, guest);
  std::erase_if(waiting, [&](const Invitation* each) { return each->occasion != occasion; });
  return waiting;
}

void withdraw(Transaction& tx, const Invitation& invitation) {
  const std::string key = invitation.id;
  cancel<Lapse>(tx, key);
  tx.erase<Invitation>(key);
}

void withdraw_all(Transaction& tx, Occasion occasion, const AgentId& agent) {
  for (const auto* each : invitations_to(tx, occasion, agent)) withdraw(tx, *each);
  for (const auto* each : tx.query(Invitation::by_host, agent, {.limit = most_invitations_out})) {
    if (each->occasion == occasion) withdraw(tx, *each);
  }
}

void add_invitations(Rulebook& rulebook) {
  rulebook.add_audit(audit_invitation);
  rulebook.add_verb({.help = "Turn down an agent's challenge or invitation, or all of them.",
                     .completes = {"agent"}},
                    decline);
  rulebook.add_verb({.permission = Permission::system}, lapse);
  rulebook.listen(forget_invitations);
}

}  // namespace labyrinth::society
