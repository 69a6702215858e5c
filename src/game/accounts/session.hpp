#pragma once

#include "engine/record.hpp"

namespace labyrinth {

/// Stirred when one of the account's sessions begins or ends.
inline Channel sessions_channel(const AgentId& account) {
  return "sessions:" + account.text;
}

struct Session {
  static constexpr std::string_view kind = "session";
  static constexpr Index<Session> by_account{"session.account"};

  std::string id;  ///< The hash of its token.
  AgentId account;
  Time started{};

  void list_in(Listings& listings) const { listings.add(by_account, account, sortable(started)); }
  void show_on(std::set<Channel>& channels) const { channels.insert(sessions_channel(account)); }
};
LABYRINTH_FIELDS(Session, id, account, started)

}  // namespace labyrinth
