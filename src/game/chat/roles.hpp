#pragma once

#include "game/chat/member.hpp"

namespace labyrinth {

/// A notice on this channel says that some member's roles are due to change.
inline const Channel roles_channel = "chat:roles";

struct RoleChange {
  ChatRole role;
  bool grant = true;
};

/// What the chat servers have yet to do, so that the member holds the allowed roles of this life.
std::vector<RoleChange> role_changes(Transaction& tx, const ChatMember& member);

/// Brings `roles_due` up to date, if the agent is a member.
void review_roles(Transaction& tx, const AgentId& agent);

void note_role_changed(Transaction& tx, const AgentId& agent, const RoleChange& change);

void add_roles(Rulebook& rulebook);

}  // namespace labyrinth
