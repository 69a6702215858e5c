#pragma once

#include "game/workshop/vetting.hpp"

// Putting cards into the world, and taking them out.
namespace labyrinth::workshop {

/// A version has gone live.
struct Published {
  const Writing& writing;
};

/// Stores a sound card as its place's next version: live, or for review if the rules, its being a
/// proposal, or a moderator's having hidden the last say so.
const Writing& publish_card(Transaction& tx, const AgentId& author, const Vetted& vetted);

/// Makes a stored version the live one, or with 0 withdraws the card. Nothing then waits for
/// review.
void set_live_version(Transaction& tx, const Writing& writing, int number);

void set_hidden(Transaction& tx, const Writing& writing, bool hidden);

}  // namespace labyrinth::workshop
