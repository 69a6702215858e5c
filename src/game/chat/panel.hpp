#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

/// A reply as it stands in a chat message. A button names its panel and its action by number, so
/// it works after a restart, and one whose panel has since been replaced does nothing.
struct Panel {
  static constexpr std::string_view kind = "panel";

  std::string id;  ///< The account, a slash, and the slot.
  int slot = 0;
  int64_t serial = 0;
  PlaceId place;  ///< Where its actions make sense.
  Reply reply;
  std::string color;
  std::string footer;
  std::string pressed;  ///< The label that led here, as the message no longer shows it.
};
LABYRINTH_FIELDS(Panel, id, slot, serial, place, reply, color, footer, pressed)

/// An account has a few messages with live buttons, so that a glance at `me` does not end a story.
struct Panels {
  static constexpr std::string_view kind = "panels";
  static constexpr int most_kept = 6;

  AgentId id;
  int64_t shown = 0;
  std::vector<int64_t> opened;  ///< By slot: the first serial that its present message showed.
  std::vector<int64_t> latest;  ///< By slot.
};
LABYRINTH_FIELDS(Panels, id, shown, opened, latest)

/// What the message that once showed `serial` shows now; null if its slot has gone to another.
const Panel* panel_now(Transaction& tx, const AgentId& agent, int slot, int64_t serial);

const Panel* latest_panel(Transaction& tx, const AgentId& agent);

/// Stores a reply in place of `replaced`, or for a new message in the slot that was longest unused.
Panel& show_panel(Transaction& tx, const AgentId& agent, Reply reply, const Panel* replaced);

void add_panels(Rulebook& rulebook);

}  // namespace labyrinth
