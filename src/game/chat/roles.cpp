#include "game/chat/roles.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/character.hpp"
#include "game/agents/life.hpp"
#include "game/agents/movement.hpp"

namespace labyrinth {
namespace {

std::span<const AllowedRole> allowed_in(Transaction& tx, std::string_view community_id) {
  const auto* community = tx.find<Community>(community_id);
  return community ? std::span(community->roles) : std::span<const AllowedRole>();
}

bool has_earned(Transaction& tx, const AgentId& agent, const AllowedRole& allowed) {
  return std::ranges::any_of(tx.get<Character>(agent).roles,
                             [&](const std::string& role) { return slug(role) == allowed.name; });
}

void review_on_arrival(Transaction& tx, Arrived& arrived) {
  review_roles(tx, arrived.agent.id);
}

void review_on_death(Transaction& tx, Died& died) {
  review_roles(tx, died.agent.id);
}

}  // namespace

std::vector<RoleChange> role_changes(Transaction& tx, const ChatMember& member) {
  std::vector<RoleChange> changes;
  // A role that has left the allow-list is the host's again, and is not even taken back.
  for (const ChatRole& held : member.roles) {
    for (const AllowedRole& allowed : allowed_in(tx, held.community)) {
      if (allowed.role == held.role && !has_earned(tx, member.id, allowed)) {
        changes.push_back({held, false});
      }
    }
  }
  const std::string& community = tx.get<Account>(member.id).community;
  for (const AllowedRole& allowed : allowed_in(tx, community)) {
    const ChatRole role{community, allowed.role};
    if (has_earned(tx, member.id, allowed) && !contains(member.roles, role)) {
      changes.push_back({role, true});
    }
  }
  return changes;
}

void review_roles(Transaction& tx, const AgentId& agent) {
  const auto* member = tx.find<ChatMember>(agent);
  if (!member) return;
  const bool due = !role_changes(tx, *member).empty();
  if (due == member->roles_due) return;
  tx.edit(*member).roles_due = due;
  if (due) tx.notify({.channel = roles_channel});
}

void note_role_changed(Transaction& tx, const AgentId& agent, const RoleChange& change) {
  const auto* member = tx.find<ChatMember>(agent);
  if (!member) return;
  auto& roles = tx.edit(*member).roles;
  std::erase(roles, change.role);
  if (change.grant) roles.push_back(change.role);
  review_roles(tx, agent);
}

void add_roles(Rulebook& rulebook) {
  rulebook.listen(review_on_arrival);
  rulebook.listen(review_on_death);
}

}  // namespace labyrinth
