#pragma once

#include <optional>

#include "base/time.hpp"

/// Signals only leave a note, so that a turn under way is always finished first.
namespace labyrinth::terminal {

/// From now on SIGINT, SIGTERM and SIGHUP ask the client to stop.
void catch_stop_signals();

/// From now on this signal ends `await`, and `take_signal` reports it.
void catch_signal(int number);

/// Whether it came since the last call.
bool take_signal(int number);

/// The signal that asked the client to stop, or 0. The end of input counts as SIGHUP.
int stop_signal();
void request_stop(int number);

struct Readiness {
  bool input = false;
  bool hung_up = false;
};

/// Sleeps until a signal comes or a descriptor is readable. A negative one is left out.
Readiness await(int input, int link, std::optional<Duration> limit = {});

}  // namespace labyrinth::terminal
