#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

inline constexpr size_t max_name_length = 32;
inline constexpr size_t max_sessions_per_account = 16;

/// A player, or a bot. It outlasts every life of its agent.
struct Account {
  static constexpr std::string_view kind = "account";
  static constexpr Index<Account> by_name{"account.name"};

  AgentId id;
  std::string name;
  std::string identity;       ///< What fixes the agent's nature.
  std::string community;      ///< Where the player came in, which fixes their planet.
  std::string password_hash;  ///< Empty for a guest.
  bool moderator = false;
  Time created{};
  bool forgotten = false;  ///< Then it is a blank, kept so that others' records of its id hold.

  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(Account, id, name, identity, community, password_hash, moderator, created,
                 forgotten)

struct AccountOpened {
  const Account& account;
};

/// Asks who is near an agent, as the likely targets of a misspelt name.
struct ListingCompany {
  const AgentId& agent;
  std::vector<AgentId> agents;
};

/// Where a player comes in. With no identity, the account's id serves as one.
struct Provenance {
  std::string identity;
  std::string community = "web";
};

/// Opens an account, whose agent then wakes. The error's code is `bad_name` or `name_taken`.
Result<Account*> open_account(Transaction& tx, std::string_view name, const Provenance& from = {});

bool is_same_name(std::string_view one, std::string_view other);

/// By name, in any case.
const Account* account_named(Transaction& tx, std::string_view name);

/// By name or id, for a verb's argument.
Result<const Account*> find_account(Transaction& tx, std::string_view name_or_id);

const std::string& name_of(Transaction& tx, const AgentId& agent);

/// The most that the sender of this command may do.
Permission permission_of_sender(Transaction& tx);

/// Only a hash of the token is stored. An account's oldest session ends to make room.
void start_session(Transaction& tx, const AgentId& account, std::string_view token);
const Account* account_of_session(Transaction& tx, std::string_view token);
void end_other_sessions(Transaction& tx, const AgentId& account, std::string_view kept_token);

void add_accounts(Rulebook& rulebook);

}  // namespace labyrinth
