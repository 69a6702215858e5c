#pragma once

#include "terminal/client/front.hpp"

namespace labyrinth::terminal {

/// Takes over the terminal, with the bindings of `key_file` (see Keymap::load).
Result<std::unique_ptr<Front>> open_screen_front(const std::string& key_file);

}  // namespace labyrinth::terminal
