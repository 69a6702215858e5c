#include <algorithm>

#include "base/text.hpp"
#include "terminal/client/remote_link.hpp"
#include "terminal/client/sign_in.hpp"
#include "terminal/client/signals.hpp"
#include "terminal/doorway.hpp"
#include "terminal/lobby.hpp"

namespace labyrinth::terminal {

Lobby::Outcome Lobby::pick_server() {
  const auto last =
      std::ranges::find_if(profile_.seats, [](const Seat& each) { return !each.server.empty(); });
  const auto address =
      front_.ask({.text = "The server's address",
                  .suggestion = last == profile_.seats.end() ? "127.0.0.1:7777" : last->server});
  if (!address) return Parting::to_menu;
  const auto server = server_address(*address);
  if (!server) return std::unexpected(server.error());

  Menu menu{*server};
  std::vector<std::string> names;
  for (const auto& seat : profile_.seats) {
    if (seat.server != *server) continue;
    names.push_back(seat.name);
    menu.items.push_back({"Continue as " + seat.name});
  }
  menu.items.push_back({"Sign in as someone else"});
  const auto picked = names.empty() ? 0 : front_.choose(menu);
  if (!picked) return Parting::to_menu;
  if (*picked < names.size()) return play_there(*server, names[*picked], "");
  return play_with_token({.server = *server});
}

Lobby::Outcome Lobby::play_there(std::string_view address, const std::string& name,
                                 const std::string& code) {
  const auto server = server_address(address);
  if (!server) return std::unexpected(server.error());
  const Seat wanted{.server = *server, .name = name};
  if (code.empty()) return play_with_token(seat_like(wanted).value_or(wanted));
  const auto token = redeem_code(*server, code);
  if (!token) return std::unexpected(token.error());
  return play_with_token({.server = *server, .token = *token});
}

Lobby::Outcome Lobby::play_with_token(Seat seat) {
  for (std::string note;; seat.token.clear()) {
    if (seat.token.empty()) {
      const auto token =
          obtain_token(front_, seat.server, seat.name.empty() ? usual_name() : seat.name, note);
      if (!token) return Parting::to_menu;
      seat.token = *token;
    }
    front_.announce(fmt::format("Calling {}…", seat.server));
    Game game(link_to(seat.server, seat.token));
    const bool arrived = game.settle();
    auto parting = arrived ? play(game, seat) : Parting::to_menu;
    const auto& outage = game.outage();
    if (!outage || stop_signal() != 0 || (arrived && !outage->final)) return parting;
    if (outage->cause.code != "unauthorized") return std::unexpected(outage->cause);
    note = outage->cause.message;
  }
}

}  // namespace labyrinth::terminal
