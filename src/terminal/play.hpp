#pragma once

#include "host/world.hpp"

namespace labyrinth::terminal {

struct PlayOptions {
  WorldOptions world;
  std::string server;
  std::string name;
  std::string code;  ///< A one-time code from `link`.
  std::string keys;  ///< A file of bindings. Empty: the user's own, if there is one.
  bool plain = false;
};

/// Runs the client on the standard streams until the player quits or a signal asks it to stop.
Result<> play(const PlayOptions& options);

}  // namespace labyrinth::terminal
