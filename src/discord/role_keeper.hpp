#pragma once

#include "discord/rest.hpp"
#include "discord/troubles.hpp"
#include "game/chat/roles.hpp"
#include "server/live_world.hpp"

namespace labyrinth::discord {

/// Grants and removes the roles that the world says are due. What is due is stored, so neither a
/// refusal nor a restart loses it.
class RoleKeeper {
 public:
  RoleKeeper(net::EventLoop& loop, Rest& rest, LiveWorld& world, Troubles& troubles);

  /// Looks for work soon.
  void sweep();

  /// Also tries again the roles of this server that Discord refused.
  void nudge(const std::string& guild);

  bool is_idle() const { return under_way_.empty(); }

 private:
  struct Errand {
    AgentId agent;
    std::string user;
    RoleChange change;
  };

  static std::vector<Errand> errands_due(Transaction& tx);
  void begin(const std::string& guild);
  void on_answer(const std::string& guild, const Errand& errand, const RestAnswer& answer);

  net::EventLoop& loop_;
  Rest& rest_;
  LiveWorld& world_;
  Troubles& troubles_;
  std::map<std::string, std::deque<Errand>> under_way_;  ///< By server. The first has been sent.
  std::map<std::string, Instant> refused_until_;         ///< By server and role.
  bool sweeping_ = false;
  net::Timer soon_;
  net::Timer regular_;
};

}  // namespace labyrinth::discord
