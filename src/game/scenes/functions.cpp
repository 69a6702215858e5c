#include "game/scenes/functions.hpp"

#include "base/text.hpp"
#include "game/agents/character.hpp"
#include "game/agents/nature.hpp"
#include "game/props/handling.hpp"
#include "game/props/words.hpp"
#include "game/scenes/card_arguments.hpp"
#include "game/scenes/player_scenes.hpp"
#include "game/scenes/scene_card.hpp"

namespace labyrinth {
namespace {

// These functions cost more than the steps that the runtime charges for a call.
constexpr int most_calls_in_a_turn = 500;
constexpr size_t longest_argument = 400;

using InkResult = Result<ink::Value>;

struct InkFunction {
  FunctionSpec spec;
  InkResult (*call)(const InkCall&);
};

template <class Kind>
InkResult ask_about(const InkCall& call, std::string_view fact) {
  return fact_about<Kind>(call, fact) != 0;
}

bool give_effect(Transaction& tx, const AgentId& agent, const PropCard& card) {
  return give_prop(tx, tx.get<Agent>(agent), card).has_value();
}

bool take_effect(Transaction& tx, const AgentId& agent, const PropCard& card) {
  const Prop* prop = carried_of_card(tx, agent, card.id);
  if (!prop) return false;
  return_to_pool(tx, *prop);
  tx.tell(agent, Reply{}.say("You part with {}.", the(card)));
  return true;
}

InkResult give_function(const InkCall& call) {
  if (call.scene.is_limited()) {
    const auto given = give_authors_prop(call);
    if (!given) return std::unexpected(given.error());
    return *given;
  }
  auto given = act_on(call, give_effect);
  call.scene.profited |= given == ink::Value(true);
  return given;
}

InkResult take_function(const InkCall& call) {
  if (call.scene.is_limited()) return take_agreed_prop(call);
  return call.effective ? act_on(call, take_effect) : ask_about<PropCard>(call, "carries");
}

InkResult attribute_function(const InkCall& call) {
  const auto score = call.tx.get<Nature>(call.agent.id).attributes.named(call.text(0));
  if (!score) return std::unexpected(score.error());
  return *score;
}

InkResult check_function(const InkCall& call) {
  const auto score = attribute_function(call);
  const auto* difficulty = std::get_if<int32_t>(&call.arguments[1]);
  if (!score) return score;
  if (!difficulty)
    return fail("bad_arguments", "check() wants a whole number, not \"{}\".", call.text(1));
  Dice& dice = call.tx.dice(call.agent.id, call.effective ? Stream::rules : Stream::cosmetic);
  return dice.chance(50 + 10 * (std::get<int32_t>(*score) - static_cast<double>(*difficulty)));
}

const std::vector<InkFunction>& ink_functions() {
  using Call = const InkCall&;
  static const std::vector<InkFunction> functions{
      {{"has", 1, "Whether the agent carries this prop."},
       [](Call call) { return ask_about<PropCard>(call, "carries"); }},
      {{"can", 1, "Whether a carried prop has this utility."},
       [](Call call) -> InkResult { return fact_of(call, "can", call.text(0)) != 0; }},
      {{"knows", 1, "Whether this lore was learned."},
       [](Call call) { return ask_about<LoreCard>(call, "knows"); }},
      {{"has_trait", 1, "Whether the agent has this trait."},
       [](Call call) { return ask_about<TraitCard>(call, "has_trait"); }},
      {{"completed", 1, "Whether this scene was finished in this life."},
       [](Call call) { return ask_about<SceneCard>(call, "completed"); }},
      {{"visited", 1, "Whether the agent has been to this venue in this life."},
       [](Call call) { return ask_about<VenueCard>(call, "visited"); }},
      {{"attribute", 1, "An attribute, from 1 to 9."}, attribute_function},
      {{"check", 2, "Rolls an attribute against a number."}, check_function},
      {{"karma", 0, "The account's karma."},
       [](Call call) -> InkResult { return fact_of(call, "karma"); }},
      {{"life", 0, "Which life this is, from 1."},
       [](Call call) -> InkResult { return call.agent.life; }},
      {{"player_name", 0, "The player's name."},
       [](Call call) -> InkResult { return name_of(call.tx, call.agent.id); }},
      {{"daemon_name", 0, "The daemon's name."},
       [](Call call) -> InkResult { return call.tx.get<Nature>(call.agent.id).daemon_name; }},
      {{"give", 1, "Gives a prop; false if none is left."}, give_function},
      {{"take", 1, "Takes a prop; false if it is not carried."}, take_function},
      {{"teach", 1, "Teaches lore."}, [](Call call) { return act_on(call, teach); }},
      {{"gain_trait", 1, "Gives a trait."}, [](Call call) { return act_on(call, gain_trait); }},
      {{"lose_trait", 1, "Takes a trait away."},
       [](Call call) { return act_on(call, lose_trait); }},
  };
  return functions;
}

}  // namespace

ink::ExternalResult call_function(const InkCall& call, std::string_view name) {
  // A script's own EXTERNAL of the same name but another shape falls back on its own function.
  const FunctionSpec* spec = call.tx.rulebook().vocabulary.function(name);
  if (!spec || spec->arity != std::ssize(call.arguments)) return std::nullopt;
  if (++call.calls_made > most_calls_in_a_turn) {
    return fail("too_many", "The game's functions were called more than {} times without a choice.",
                most_calls_in_a_turn);
  }
  for (size_t argument = 0; argument < call.arguments.size(); ++argument) {
    if (call.text(argument).size() > longest_argument) {
      return fail("too_long", "{}() takes at most {} bytes of text.", name, longest_argument);
    }
  }
  for (const auto& function : ink_functions()) {
    if (function.spec.name != name) continue;
    auto result = function.call(call);
    if (!result) return std::unexpected(result.error());
    return std::move(*result);
  }
  return call.tx.emit(CallingInk{call, name}).result;
}

void add_functions(Rulebook& rulebook) {
  for (const auto& function : ink_functions()) rulebook.vocabulary.add_function(function.spec);
}

}  // namespace labyrinth
