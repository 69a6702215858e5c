#pragma once

#include "terminal/client/front.hpp"

namespace labyrinth::terminal {

/// Linear text with numbered actions: no cursor movement and no colour.
Result<std::unique_ptr<Front>> open_plain_front();

}  // namespace labyrinth::terminal
