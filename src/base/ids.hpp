#pragma once

#include <compare>
#include <string>

namespace labyrinth {

/// An opaque string that cannot be mixed up with the id of another kind of thing.
template <class Tag>
struct Id {
  std::string text;

  Id() = default;
  explicit Id(std::string_view id) : text(id) {}

  explicit operator bool() const { return !text.empty(); }
  operator std::string_view() const { return text; }
  auto operator<=>(const Id&) const = default;
};

/// An account and the agent that it plays share one id.
using AgentId = Id<struct AgentTag>;
using CardId = Id<struct CardTag>;

}  // namespace labyrinth
