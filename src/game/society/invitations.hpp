#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth::society {

enum class Occasion { duel, party, guild };
LABYRINTH_ENUM(Occasion, duel, party, guild)

/// One agent has asked another, and waits for an answer until a timer runs out.
struct Invitation {
  static constexpr std::string_view kind = "invitation";
  static constexpr Index<Invitation> by_guest{"invitation.guest"};
  static constexpr Index<Invitation> by_host{"invitation.host"};

  std::string id;
  Occasion occasion = Occasion::duel;
  AgentId host;
  AgentId guest;

  void list_in(Listings& listings) const {
    listings.add(by_guest, guest);
    listings.add(by_host, host);
  }
};
LABYRINTH_FIELDS(Invitation, id, occasion, host, guest)

struct Decline {
  static constexpr std::string_view verb = "decline";
  std::optional<std::string> agent;
};
LABYRINTH_FIELDS(Decline, agent)

/// Tells the guest `news`. It fails if the same one is waiting already, or the host has too many.
Result<> invite(Transaction& tx, Occasion occasion, const AgentId& host, const AgentId& guest,
                Duration lasting, std::string news);

const Invitation* invitation_from(Transaction& tx, Occasion occasion, const AgentId& host,
                                  const AgentId& guest);
std::vector<const Invitation*> invitations_to(Transaction& tx, Occasion occasion,
                                              const AgentId& guest);
void withdraw(Transaction& tx, const Invitation& invitation);

/// All that the agent has given or been given for this occasion.
void withdraw_all(Transaction& tx, Occasion occasion, const AgentId& agent);

void add_invitations(Rulebook& rulebook);

}  // namespace labyrinth::society
