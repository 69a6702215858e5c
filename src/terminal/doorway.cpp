#include "terminal/doorway.hpp"

#include "base/text.hpp"
#include "terminal/client/sign_in.hpp"

namespace labyrinth::terminal {
namespace {

/// Nothing if the player went back.
using Attempt = std::optional<Result<std::string>>;

bool is_private(std::string_view server) {
  const auto host = server.substr(0, server.find_last_of(':'));
  return server.starts_with("https:") || host == "http://127.0.0.1" || host == "http://localhost" ||
         host == "http://[::1]";
}

Attempt try_new_name(Front& front, const std::string& server, const std::string& usual_name) {
  const auto name = front.ask({.text = "What shall we call you?", .suggestion = usual_name});
  if (!name) return std::nullopt;
  const auto password = front.ask({.text = "Choose a password",
                                   .note = "Leave it empty to play as a guest, from this computer.",
                                   .secret = true});
  if (!password) return std::nullopt;
  if (!password->empty()) {
    const auto again = front.ask({.text = "The password again", .secret = true});
    if (!again) return std::nullopt;
    if (again != password) return fail("bad_password", "The two passwords differ. Try again.");
  }
  return sign_up(server, *name, *password);
}

Attempt try_password(Front& front, const std::string& server, const std::string& usual_name) {
  const auto name = front.ask({.text = "Your name", .suggestion = usual_name});
  if (!name) return std::nullopt;
  const auto password = front.ask({.text = "Your password", .secret = true});
  if (!password) return std::nullopt;
  return sign_in(server, *name, *password);
}

Attempt try_code(Front& front, const std::string& server) {
  const auto code = front.ask(
      {.text = "Your code", .note = "The command \"link\" gives one, wherever you already play."});
  if (!code) return std::nullopt;
  return redeem_code(server, std::string(trim(*code)));
}

}  // namespace

std::optional<std::string> obtain_token(Front& front, const std::string& server,
                                        const std::string& usual_name, std::string note) {
  if (note.empty() && !is_private(server))
    note = "This address is not encrypted, so use no password that guards anything else.";
  const std::vector<MenuItem> ways{
      {"I am new here"}, {"I have a name and password"}, {"I have a code"}};
  while (const auto way = front.choose({server, std::exchange(note, {}), ways})) {
    const Attempt attempt = *way == 0   ? try_new_name(front, server, usual_name)
                            : *way == 1 ? try_password(front, server, usual_name)
                                        : try_code(front, server);
    if (attempt && *attempt) return **attempt;
    if (attempt) note = attempt->error().message;
  }
  return std::nullopt;
}

}  // namespace labyrinth::terminal
