#include "game/tower/seals.hpp"

#include <algorithm>

#include "game/props/words.hpp"

namespace labyrinth::climbing {

std::span<const OpenedSeal> seals_opened(Transaction& tx, const AgentId& agent,
                                         std::string_view plans) {
  const Mastery& mastery = mastery_of(tx, agent);
  return mastery.sealed_plans == plans ? std::span(mastery.seals) : std::span<const OpenedSeal>();
}

std::vector<const Prop*> unused_relics(Transaction& tx, const AgentId& agent,
                                       std::string_view plans) {
  std::vector<const Prop*> relics;
  for (const Prop* prop : carried_by(tx, agent)) {
    if (card_of(tx, *prop).has_tag("relic") &&
        std::ranges::count(seals_opened(tx, agent, plans), prop->card, &OpenedSeal::relic) == 0)
      relics.push_back(prop);
  }
  return relics;
}

const QuestionCard* open_question(Transaction& tx, const AgentId& agent, int depth) {
  for (const auto* question : tx.cards().all<QuestionCard>()) {
    if (question->depth == depth && !tx.holds(question->when, agent)) return question;
  }
  return nullptr;
}

bool is_sealed(Ascent& ascent) {
  return ascent.floor->sealed &&
         std::ranges::none_of(ascent.climb.members, [&](const AgentId& member) {
           return std::ranges::count(seals_opened(ascent.tx, member, ascent.climb.plans),
                                     ascent.climber.floor.depth, &OpenedSeal::depth) > 0;
         });
}

bool is_barred(Ascent& ascent) {
  return is_sealed(ascent) && (unused_relics(ascent.tx, ascent.agent, ascent.climb.plans).empty() ||
                               open_question(ascent.tx, ascent.agent, ascent.climber.floor.depth));
}

std::string seals_demand(Ascent& ascent) {
  const auto* question = open_question(ascent.tx, ascent.agent, ascent.climber.floor.depth);
  return fmt::format("It wants a Relic that no other seal has had{}",
                     question ? ", and an answer. " + question->description
                              : "; the Temples of the Shuffled World keep them.");
}

void open_seal(Ascent& ascent) {
  const Prop& relic = *unused_relics(ascent.tx, ascent.agent, ascent.climb.plans).front();
  auto& mastery = ascent.tx.open<Mastery>(ascent.agent);
  if (std::exchange(mastery.sealed_plans, ascent.climb.plans) != ascent.climb.plans)
    mastery.seals.clear();
  mastery.seals.push_back({ascent.climber.floor.depth, relic.card});
  ascent.say(
      fmt::format("\nYou set {} in the seal. It fits as if it had only been borrowed. This door "
                  "will know you now, in any life.\n",
                  the(card_of(ascent.tx, relic))));
  return_to_pool(ascent.tx, relic);
}

}  // namespace labyrinth::climbing
