#pragma once

#include <string>

#include "base/ids.hpp"
#include "base/result.hpp"
#include "base/value.hpp"

namespace labyrinth {

/// Of a line or of all of a command's arguments: room for a long Ink story.
inline constexpr size_t max_command_bytes = 512 << 10;
inline constexpr size_t max_request_id_bytes = 128;

enum class Permission { player, moderator, system };

/// What an agent asks for: either `line`, or `verb` and `args`.
struct Command {
  AgentId agent;
  std::string line;
  std::string verb;
  Value args;

  std::string request_id;  ///< A repeated one gets the first reply.
  std::string at;          ///< The prompt being answered.
  std::string channel;     ///< The chat channel that it was typed in, if any.

  /// What the front vouches for, beyond what the account itself holds.
  Permission vouched = Permission::player;

  /// The sender gets events as they happen, so replies need not repeat them.
  bool live = false;
};

/// Reads `{id?, at?, line | verb, args?}`, ignoring other members. The error's code is
/// `bad_request`.
Result<Command> command_from(const Value& json);

}  // namespace labyrinth
