#pragma once

#include "game/props/prop.hpp"

// How props are shown: in replies and in the view.
namespace labyrinth {

struct ShowProps {
  static constexpr std::string_view verb = "props";
};
LABYRINTH_NO_FIELDS(ShowProps)

struct PropSummary {
  PropId id;
  Nullable<CardId> card;  ///< Null for a memento.
  std::string name;
};
LABYRINTH_FIELDS(PropSummary, id, card, name)

struct PropData {
  PropSummary prop;
};
LABYRINTH_FIELDS(PropData, prop)

PropSummary summarize(Transaction& tx, const Prop& prop);

/// `lead`, and then what the agent makes of a prop that has just come to them.
Reply present_find(Transaction& tx, const Agent& agent, const Prop& prop, std::string lead);

void add_inventory(Rulebook& rulebook);

}  // namespace labyrinth
