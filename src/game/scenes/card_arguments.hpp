#pragma once

#include "base/text.hpp"
#include "game/scenes/functions.hpp"
#include "game/scenes/player_scenes.hpp"

/// What Ink functions share whose first argument is a card's id or name.
namespace labyrinth {

inline int32_t fact_of(const InkCall& call, std::string_view fact, std::string_view argument = {}) {
  return static_cast<int32_t>(call.tx.rulebook().read_fact(call.tx, call.agent.id, fact, argument));
}

/// A question about a card that does not exist is answered 0: its deck may be switched off.
template <class Kind>
int32_t fact_about(const InkCall& call, std::string_view fact) {
  // Not `named`, whose search for a suggestion would be paid for at every false answer.
  const std::string text = call.text(0);
  if (const auto* own = card_by_author<Kind>(call.tx.cards(), call.scene.author, text))
    return fact_of(call, fact, own->id);
  const auto& by_name = call.tx.cards().listed<Kind>("name:" + slug(text));
  const bool is_id = by_name.empty() || call.tx.cards().find<Kind>(text);
  return fact_of(call, fact, is_id ? text : by_name.front()->id.text);
}

template <class Kind>
Result<ink::Value> act_on(const InkCall& call,
                          bool (*effect)(Transaction&, const AgentId&, const Kind&)) {
  const auto* own = card_by_author<Kind>(call.tx.cards(), call.scene.author, call.text(0));
  const auto card = own ? own : call.tx.cards().named<Kind>(call.text(0));
  if (!card) return std::unexpected(card.error());
  return !call.effective || effect(call.tx, call.agent.id, **card);
}

}  // namespace labyrinth
