#pragma once

#include "terminal/client/front.hpp"

namespace labyrinth::terminal {

/// Asks how the player will sign in to `server`, until one way gives a token or they go back.
std::optional<std::string> obtain_token(Front& front, const std::string& server,
                                        const std::string& usual_name, std::string note);

}  // namespace labyrinth::terminal
