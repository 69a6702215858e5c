#pragma once

#include "terminal/client/link.hpp"

namespace labyrinth::terminal {

/// Plays over the stream of `server`, such as `https://example.org`. A lost connection is dialled
/// again, and what it left unanswered is sent again under the same ids.
std::unique_ptr<Link> link_to(const std::string& server, const std::string& token);

/// Applies a JSON merge patch (RFC 7386).
void apply_patch(Value& target, const Value& patch);

}  // namespace labyrinth::terminal
