#pragma once

#include <iosfwd>
#include <optional>
#include <variant>

#include "base/time.hpp"
#include "engine/command.hpp"

namespace labyrinth {

/// Room for the largest command, even escaped as JSON.
inline constexpr size_t max_script_line_bytes = 4 * max_command_bytes;

/// The next line, without its end; nothing at the end of the input. Of one that is over the limit,
/// only enough is kept to show that.
std::optional<std::string> read_script_line(std::istream& in);

struct ScriptCommand {
  std::string name;
  Command command;
};

struct ScriptWait {
  Duration duration;
};

/// Nothing to do for a blank line or a comment.
using ScriptLine = std::variant<std::monostate, ScriptCommand, ScriptWait>;

/// The error's code is `bad_request`.
Result<ScriptLine> parse_script_line(std::string_view line);

}  // namespace labyrinth
