#pragma once

#include <span>

#include "host.hpp"
#include "player.hpp"

namespace labyrinth::load {

struct Member {
  std::string name;
  std::string token;
};

struct Performance {
  bool crowd = false;  ///< All mingle in one venue, instead of a fifth at each pastime.
  Duration period{};   ///< Between one player's commands; none means as fast as they are answered.
  Duration warm_up = std::chrono::seconds(3);
  Duration length{};
};

/// Opens accounts, whose names end in the numbers from `first`.
std::vector<Member> sign_up(const Host& host, size_t first, size_t count);

/// Has a moderator put the players where they belong, which a host allows once in each run.
void set_stage(const Host& host, std::span<const Member> cast, bool crowd);

/// Connects them all and plays. `on_measuring` is called when the warm-up ends, and at the end.
Tally perform(const Hosts& hosts, std::span<const Member> cast, const Performance& performance,
              const std::function<void()>& on_measuring);

}  // namespace labyrinth::load
