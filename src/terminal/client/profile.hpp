#pragma once

#include <functional>

#include "base/reflect.hpp"

namespace labyrinth::terminal {

/// Where somebody plays, and as whom: in a world's file, or on a server.
struct Seat {
  std::string world;
  std::string distribution;
  std::string server;
  std::string name;
  std::string token;

  bool is_same(const Seat& other) const;
};
LABYRINTH_FIELDS(Seat, world, distribution, server, name, token)

/// What the client remembers between runs.
struct Profile {
  std::vector<Seat> seats;           ///< The latest first.
  std::vector<std::string> history;  ///< Of typed commands, the latest last.

  void sit(const Seat& seat);
};
LABYRINTH_FIELDS(Profile, seats, history)

/// Empty if there is no file yet. An error names the file.
Result<Profile> read_profile();

/// Reads the file afresh, since another client may have changed it, and replaces it whole. Only its
/// owner can read it.
Result<> change_profile(const std::function<void(Profile&)>& change);

}  // namespace labyrinth::terminal
