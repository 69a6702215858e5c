#pragma once

#include "game/agents/agent.hpp"

// A card that is being made from something seen, a field at a time.
namespace labyrinth::workshop {

struct CardDraft {
  static constexpr std::string_view kind = "card_draft";

  AgentId id;
  std::string card_kind;
  Value fields;
  AgentId model_by;  ///< The author of the card that it began as.
};
LABYRINTH_FIELDS(CardDraft, id, card_kind, fields, model_by)

/// A stored card's fields, as rows of a reply.
std::vector<ReplyField> rows_of_card(Transaction& tx, const Value& fields);

}  // namespace labyrinth::workshop
