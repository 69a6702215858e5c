#include "game/accounts/session.hpp"

#include "game/accounts/accounts.hpp"

namespace labyrinth {
namespace {

std::string session_key(std::string_view token) {
  return to_hex(hash_of(token));
}

std::vector<const Session*> sessions_of(Transaction& tx, const AgentId& account) {
  return tx.query(Session::by_account, account, {.limit = max_sessions_per_account});
}

}  // namespace

void start_session(Transaction& tx, const AgentId& account, std::string_view token) {
  const auto sessions = sessions_of(tx, account);
  if (sessions.size() == max_sessions_per_account) tx.erase<Session>(sessions.front()->id);
  tx.put(Session{session_key(token), account, tx.now()});
}

const Account* account_of_session(Transaction& tx, std::string_view token) {
  const auto* session = tx.find<Session>(session_key(token));
  return session ? tx.find<Account>(session->account) : nullptr;
}

void end_other_sessions(Transaction& tx, const AgentId& account, std::string_view kept_token) {
  const std::string kept = session_key(kept_token);
  for (const auto* session : sessions_of(tx, account)) {
    if (session->id != kept) tx.erase<Session>(session->id);
  }
}

}  // namespace labyrinth
