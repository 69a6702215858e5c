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

/// Each verb has at most one timer for a subject.
template <class Args>
std::string timer_key(std::string_view subject) {
  return fmt::format("{}/{}", Args::verb, subject);
}

template <class Args>
void schedule(Transaction& tx, std::string_view subject, Duration delay, const AgentId& agent,
              const Args& args) {
  tx.put(Timer{timer_key<Args>(subject), tx.now() + delay, agent, std::string(Args::verb),
               to_value(args)});
}

template <class Args>
const Timer* timer_of(Transaction& tx, std::string_view subject) {
  return tx.find<Timer>(timer_key<Args>(subject));
}

template <class Args>
void cancel(Transaction& tx, std::string_view subject) {
  tx.erase<Timer>(timer_key<Args>(subject));
}

}  // namespace labyrinth
