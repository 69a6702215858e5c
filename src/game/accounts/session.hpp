#pragma once

#include "engine/record.hpp"

namespace labyrinth {

struct Session {
  static constexpr std::string_view kind = "session";
  static constexpr Index<Session> by_account{"session.account"};

  std::string id;  ///< The hash of its token.
  AgentId account;
  Time started{};

  void list_in(Listings& listings) const { listings.add(by_account, account, sortable(started)); }
};
LABYRINTH_FIELDS(Session, id, account, started)

}  // namespace labyrinth
