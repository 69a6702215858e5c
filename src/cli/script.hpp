#pragma once

#include <iosfwd>
#include <string>

namespace labyrinth {

class Engine;

/// Plays each line and writes its reply as one line of JSON, at once. A line that cannot be played
/// is also reported to `err` under `name`, and makes the exit status 1; the game's refusals do not.
int play_script(Engine& engine, std::istream& in, const std::string& name, std::ostream& out,
                std::ostream& err);

}  // namespace labyrinth
