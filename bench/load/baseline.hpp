#pragma once

#include <string>

namespace labyrinth::load {

/// What an average command writes.
struct Footprint {
  double records = 0;
  double bytes = 0;
  double entries = 0;
};

/// A server with no game in it. It answers each message on a WebSocket once that much is durable,
/// in the game's own store and in groups. Prints its address, and runs until SIGTERM.
void serve_baseline(const std::string& file, const Footprint& footprint);

}  // namespace labyrinth::load
