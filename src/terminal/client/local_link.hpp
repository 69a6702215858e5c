#pragma once

#include "host/world.hpp"
#include "terminal/client/link.hpp"

namespace labyrinth::terminal {

bool has_account(World& world, std::string_view name);

/// Plays `world`, which must outlive the link, as `name`, whose account is opened if need be. The
/// world's clock runs for as long as the link lives, and a turn is on the disk before its Answer.
Result<std::unique_ptr<Link>> link_to(World& world, std::string_view name);

}  // namespace labyrinth::terminal
