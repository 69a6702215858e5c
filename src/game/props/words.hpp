#pragma once

#include "game/props/prop.hpp"

// Props in words, and words as props.
namespace labyrinth {

/// "an oar", "plain clothes", "Tristan's Watch".
std::string a(const PropCard& card);
std::string the(const PropCard& card);

/// Asks what an inscribed prop is called, without an article.
struct NamingProp {
  const Prop& prop;
  std::string name;
};

/// Later systems add sentences to a prop's description.
struct DescribingProp {
  const Prop& prop;
  std::string& text;
};

std::string name_of(Transaction& tx, const Prop& prop);

/// As for its card, unless something is written on it.
std::string a(Transaction& tx, const Prop& prop);
std::string the(Transaction& tx, const Prop& prop);

/// "an oar, 3 buns and a spoon".
std::string list_props(Transaction& tx, std::span<const Prop* const> props);

/// Its description, then its numbers in words, measured against what `agent` carries.
std::string describe_prop(Transaction& tx, const Prop& prop, const AgentId& agent);

/// The one of `props` with this id, card id, name or part of a name. `lack` begins the refusal,
/// as in "You are not carrying".
Result<const Prop*> pick_prop(Transaction& tx, std::span<const Prop* const> props,
                              std::string_view text, std::string_view lack);

}  // namespace labyrinth
