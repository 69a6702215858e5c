#include "game/society/traits.hpp"

#include "base/lists.hpp"
#include "cards/card_context.hpp"
#include "game/agents/character.hpp"
#include "game/society/repute.hpp"

namespace labyrinth::society {
namespace {

/// What brings a trait on, and what cures it.
struct CauseCard : Card {
  static constexpr std::string_view kind = "cause", folder = "causes";

  CardId trait;
  Formula when;
  Formula until;

  void prepare(CardContext& context) {
    if (!trait) trait = id;
    if (when.empty()) context.error("when", "a cause needs a condition");
  }
  void check(const Catalogue& cards, CardContext& context) const {
    context.require<TraitCard>(cards, "trait", trait);
  }
};
LABYRINTH_FIELDS_AFTER(CauseCard, Card, trait, when, until)

void review_traits(Transaction& tx, Reviewing& reviewing) {
  const AgentId& id = reviewing.agent.id;
  if (!reviewing.agent.alive) return;
  for (const auto* cause : tx.cards().all<CauseCard>()) {
    const bool has = contains(tx.get<Character>(id).traits, cause->trait);
    if (!has && !tx.holds(cause->when, id)) continue;
    const auto* trait = tx.cards().find<TraitCard>(cause->trait);
    const bool cured = !cause->until.empty() && tx.holds(cause->until, id);
    if (trait && has == cured) (cured ? lose_trait : gain_trait)(tx, id, *trait);
  }
}

}  // namespace

void add_traits(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<CauseCard>();
  rulebook.listen(review_traits);
}

}  // namespace labyrinth::society
