#pragma once

#include "engine/transaction.hpp"

namespace labyrinth {

/// A command that the world sends in an agent's name when its clock reaches `due`. If it is
/// refused it is sent again later, so a verb that finds nothing left to do simply succeeds.
struct Timer {
  static constexpr std::string_view kind = "timer";
  static constexpr Index<Timer> by_due{"timer.due"};

  std::string id;
  Time due{};
  AgentId agent;
  std::string verb;
  Value args;

  void list_in(Listings& listings) const { listings.add(by_due, {}, sortable(due)); }
};
LABYRINTH_FIELDS(Timer, id, due, agent, verb, args)

/// Sets the one timer that `Args::verb` has for `subject`, replacing any other.
template <class Args>
void schedule(Transaction& tx, std::string_view subject, Duration delay, const AgentId& agent,
              const Args& args) {
  tx.put(Timer{fmt::format("{}/{}", Args::verb, subject), tx.now() + delay, agent,
               std::string(Args::verb), to_value(args)});
}

template <class Args>
void cancel(Transaction& tx, std::string_view subject) {
  tx.erase<Timer>(fmt::format("{}/{}", Args::verb, subject));
}

}  // namespace labyrinth
