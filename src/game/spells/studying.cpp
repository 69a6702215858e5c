#include "game/spells/studying.hpp"

#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/spells/composing.hpp"

namespace labyrinth {
namespace {

struct StudyRune {
  static constexpr std::string_view verb = "study";
};
LABYRINTH_NO_FIELDS(StudyRune)

struct RuneData {
  CardId rune;
};
LABYRINTH_FIELDS(RuneData, rune)

const RuneCard* new_rune_here(Transaction& tx, const Agent& agent) {
  if (!agent.alive || !agent.elsewhere.empty()) return nullptr;
  for (const auto* rune : tx.cards().listed<RuneCard>(venue_listing(agent.venue))) {
    if (!knows_rune(tx, agent.id, rune->id) && tx.holds(rune->when, agent.id)) return rune;
  }
  return nullptr;
}

Reply study_rune(Transaction& tx, const Agent& agent, const StudyRune& /*args*/) {
  const RuneCard* rune = new_rune_here(tx, agent);
  if (!rune) {
    return refuse("no_rune", "No rune that is new to you is written here. Look in other rooms.")
        .offer("Your runes and spells", ShowSpells{});
  }
  tx.open<RuneLore>(agent.id).runes.push_back(rune->id);
  Reply reply;
  if (!rune->finding.empty()) reply.text.push_back(rune->finding);
  reply.say("You will know the {} rune {} in every life. {}", name_of_choice(rune->sort),
            rune->name, rune->description);
  if (can_compose(tx, agent.id)) {
    reply.offer("Compose a spell", ComposeSpell{});
  } else {
    reply.say("A form and an element together make a spell.");
  }
  return reply.with(RuneData{rune->id});
}

void describe_rune(Transaction& tx, Describing& describing) {
  if (const auto* rune = new_rune_here(tx, describing.agent))
    describing.reply.text.push_back(rune->sign);
}

void suggest_studying(Transaction& tx, Suggesting& suggesting) {
  if (new_rune_here(tx, suggesting.agent))
    suggesting.suggest(Urgency::next, "Study the rune", StudyRune{});
}

}  // namespace

void add_studying(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<RuneCard>();
  rulebook.add_record<RuneLore>();
  rulebook.add_verb({.help = "Learn the rune that is written here.", .effort = Effort::body},
                    study_rune);
  rulebook.listen(describe_rune);
  rulebook.listen(suggest_studying);
  rulebook.add_fact({"knows_rune", "rune", "Whether the agent has studied it."},
                    [](Transaction& tx, const AgentId& agent, std::string_view rune) -> double {
                      return knows_rune(tx, agent, CardId(std::string(rune)));
                    });
}

}  // namespace labyrinth
