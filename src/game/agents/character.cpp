#include "game/agents/character.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/life.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/nature.hpp"

namespace labyrinth {
namespace {

Reply news_of(std::string_view what, const Card& card) {
  return Reply{
      .text = {std::string(trim(fmt::format("{}: {}. {}", what, card.name, card.description)))}};
}

void draw_new_body(Transaction& tx, Born& born) {
  tx.open<Character>(born.agent.id).bearing =
      draw_bearing(tx.dice(born.agent.id, Stream::cosmetic));
}

void lose_what_life_gave(Transaction& tx, Died& died) {
  auto& character = tx.open<Character>(died.agent.id);
  character.traits.clear();
  character.roles.clear();
  tx.erase<LastTurns>(died.agent.id);
}

void take_up_role(Transaction& tx, Arrived& arrived) {
  if (!arrived.agent.alive) return;
  const auto& id = arrived.agent.id;
  note_turn(tx, id, arrived.venue.name);
  const std::string& role = arrived.venue.role;
  if (!role.empty() && add_once(tx.open<Character>(id).roles, role)) {
    tx.tell(id, Reply{}.say("You have a new role: {}.", role));
  }
}

double knows_fact(Transaction& tx, const AgentId& agent, std::string_view lore) {
  return contains(tx.get<Character>(agent).lore, CardId(lore));
}

double trait_fact(Transaction& tx, const AgentId& agent, std::string_view trait) {
  return contains(tx.get<Character>(agent).traits, CardId(trait));
}

double role_fact(Transaction& tx, const AgentId& agent, std::string_view role) {
  return contains(tx.get<Character>(agent).roles, role);
}

double karma_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  return tx.get<Character>(agent).karma;
}

}  // namespace

bool teach(Transaction& tx, const AgentId& agent, const LoreCard& lore) {
  const bool is_new = add_once(tx.open<Character>(agent).lore, lore.id);
  if (is_new) tx.tell(agent, news_of("You will remember", lore));
  return is_new;
}

bool gain_trait(Transaction& tx, const AgentId& agent, const TraitCard& trait) {
  const bool is_new = add_once(tx.open<Character>(agent).traits, trait.id);
  if (is_new) tx.tell(agent, news_of("A new trait", trait));
  return is_new;
}

bool lose_trait(Transaction& tx, const AgentId& agent, const TraitCard& trait) {
  const bool had = std::erase(tx.open<Character>(agent).traits, trait.id) > 0;
  if (had) tx.tell(agent, Reply{}.say("A trait leaves you: {}.", trait.name));
  return had;
}

void note_turn(Transaction& tx, const AgentId& agent, std::string turn) {
  constexpr size_t turns_kept = 4;
  auto& turns = tx.open<LastTurns>(agent).turns;
  turns.push_back(std::move(turn));
  keep_last(turns, turns_kept);
}

void add_character(Rulebook& rulebook) {
  rulebook.add_record<LastTurns>();
  rulebook.vocabulary.add_kind<TraitCard>();
  rulebook.vocabulary.add_kind<LoreCard>();
  rulebook.add_record<Character>();
  rulebook.listen(draw_new_body);
  rulebook.listen(lose_what_life_gave);
  rulebook.listen(take_up_role);
  rulebook.add_fact({"knows", "lore", "Whether this was learned, in any life."}, knows_fact);
  rulebook.add_fact({"has_trait", "trait", "Whether the agent has the trait."}, trait_fact);
  rulebook.add_fact({"has_role", "word", "Whether a venue has granted the role."}, role_fact);
  rulebook.add_fact({"karma", "", "The account's karma."}, karma_fact);
}

}  // namespace labyrinth
