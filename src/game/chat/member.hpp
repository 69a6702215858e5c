#pragma once

#include "game/chat/community.hpp"

namespace labyrinth {

struct ChatRole {
  std::string community;
  std::string role;

  bool operator==(const ChatRole&) const = default;
};
LABYRINTH_FIELDS(ChatRole, community, role)

/// An account that is played from a chat server.
struct ChatMember {
  static constexpr std::string_view kind = "chat_member";
  static constexpr Index<ChatMember> by_identity{"chat_member.identity"};
  static constexpr Index<ChatMember> owed_roles{"chat_member.owed_roles"};

  AgentId id;
  std::string identity;  ///< As in `Account::identity`.
  bool pings = false;
  std::vector<ChatRole> roles;  ///< Those that the chat server has been seen to grant.
  bool roles_due = false;       ///< Whether those differ from what the agent has earned.

  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(ChatMember, id, identity, pings, roles, roles_due)

/// Someone as a chat server presents them.
struct ChatVisitor {
  std::string identity;
  std::string name;
  std::string community;  ///< Empty in a private conversation.
};

const ChatMember* member_known_as(Transaction& tx, std::string_view identity);

/// The visitor's account, which their first visit opens under their name or one near it, but never
/// under `reserved_name`. They belong to the community where they last played.
Result<const Account*> admit(Transaction& tx, const ChatVisitor& visitor,
                             std::string_view reserved_name);

void add_members(Rulebook& rulebook);

}  // namespace labyrinth
