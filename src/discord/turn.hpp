#pragma once

#include "discord/application.hpp"
#include "discord/request.hpp"
#include "discord/venue_threads.hpp"
#include "game/chat/member.hpp"
#include "game/chat/panel.hpp"

namespace labyrinth::discord {

/// What an interaction asks of the world: a press if it has one, and otherwise a request.
struct Turn {
  VerbRequest request;
  std::optional<Press> press;
  Command command;  ///< Kept here, as a transaction refers to it until it ends.
};

struct TurnResult {
  AgentId agent;
  Panel panel;
  size_t page = 0;
  std::optional<Destination> thread;  ///< To link to.
  std::string fragment;         ///< Of an address at which the page takes this up, if there is one.
  bool wants_channels = false;  ///< The player manages a server that has picked none.
};

ChatVisitor visitor_of(const Interaction& interaction);

/// The application's owner moderates, and so does whoever manages a server that can be trusted:
/// any, if only the owner can add the bot to one.
Permission vouch_for(Transaction& tx, const Interaction& interaction,
                     const Application& application);

/// For a visitor who has been admitted. A refusal is a result like any other, and has changed
/// nothing but the panel that shows it.
Result<TurnResult> play_turn(Transaction& tx, const Interaction& interaction,
                             const Application& application, Turn& turn);

}  // namespace labyrinth::discord
