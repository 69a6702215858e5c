#pragma once

#include "base/json.hpp"
#include "base/text.hpp"
#include "engine/audit.hpp"
#include "engine/engine.hpp"
#include "engine/memory_store.hpp"
#include "fuzz/support.hpp"
#include "game/accounts/accounts.hpp"

namespace labyrinth::fuzz {

/// A line that starts with a brace is read as a client's JSON.
inline Result<Command> command_in(std::string_view line) {
  if (!line.starts_with('{') || !is_utf8(line)) return Command{.line = std::string(line)};
  const auto json = parse_json(line);
  return json ? command_from(*json) : fail("bad_request", "It is not JSON.");
}

/// Plays the first few lines as a moderator's commands, in a new world that must stay sound.
inline void play_commands(const Setting& setting, std::string_view input) {
  constexpr size_t most_lines = 6;
  MemoryStore store;
  Engine engine(setting, store);
  engine.on_trouble = [](std::string_view trouble) { require(false, trouble); };
  AgentId ada;
  engine.run_now([&](Transaction& tx) {
    ada = open_account(tx, "Ada").value()->id;
    return Reply{};
  });
  const auto lines = split(input, '\n');
  for (const auto line : std::span(lines).first(std::min(lines.size(), most_lines))) {
    auto command = command_in(line);
    if (!command) continue;
    command->agent = ada;
    command->vouched = Permission::moderator;
    const Reply reply = engine.submit_now(std::move(*command));
    require(reply.ok || !reply.error->message.empty(), "a refusal has a reason");
    require(is_utf8(to_json(reply)), "a reply is UTF-8");
  }
  for (const auto& finding : audit_world(setting, store).findings) require(false, finding);
}

}  // namespace labyrinth::fuzz
