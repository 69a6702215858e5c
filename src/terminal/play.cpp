#include "terminal/play.hpp"

#include <csignal>
#include <iostream>

#include "base/text.hpp"
#include "terminal/client/signals.hpp"
#include "terminal/lobby.hpp"
#include "terminal/plain/plain_front.hpp"
#include "terminal/screen/screen_front.hpp"

namespace labyrinth::terminal {

Result<> play(const PlayOptions& options) {
  auto profile = read_profile();
  if (!profile) return std::unexpected(profile.error());
  catch_stop_signals();
  std::signal(SIGPIPE, SIG_IGN);
  auto front = options.plain ? open_plain_front() : open_screen_front(options.keys);
  if (!front) return std::unexpected(front.error());

  Lobby lobby(**front, options, std::move(*profile));
  auto outcome = lobby.run();
  front->reset();
  std::cerr << printable(to_string(lobby.remarks()));
  return outcome;
}

}  // namespace labyrinth::terminal
