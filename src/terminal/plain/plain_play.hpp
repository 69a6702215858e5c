#pragma once

#include "terminal/client/front.hpp"
#include "terminal/plain/teletype.hpp"

namespace labyrinth::terminal {

Parting play_plainly(Teletype& teletype, Game& game);

void explain_plain_play(Teletype& teletype);

/// Which of `count` things a typed number picks. An empty line picks the first.
std::optional<size_t> index_among(std::string_view typed, size_t count);

}  // namespace labyrinth::terminal
