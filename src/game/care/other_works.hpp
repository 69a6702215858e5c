#pragma once

#include "game/accounts/accounts.hpp"

// How reports and rollbacks reach what players make in later systems.
namespace labyrinth::care {

struct OtherWork {
  std::string id;
  std::string name;
  AgentId author;
  Action viewing;
  Action removal;
};

/// Asks for the work that has this id or name.
struct NamingWork {
  std::string_view text;
  std::optional<OtherWork> work;
};

/// A moderator undoes what an author has published since a time.
struct RollingBack {
  const AgentId& author;
  Time since;
  int undone = 0;
};

}  // namespace labyrinth::care
