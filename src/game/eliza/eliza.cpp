#include "game/eliza/eliza.hpp"

#include "base/lists.hpp"
#include "game/eliza/desk.hpp"
#include "game/eliza/fragment_cards.hpp"
#include "game/eliza/verbs.hpp"
#include "game/scenes/open_scene.hpp"

namespace labyrinth::eliza {
namespace {

void forget_player(Transaction& tx, Forgetting& forgetting) {
  const AgentId& id = forgetting.account.id;
  for (const Composition* each : tx.query(Composition::by_player, id, {.limit = max_query_limit})) {
    if (contains(each->recipe.sources, id)) {
      retire_card(tx, CardId(each->id));
      continue;
    }
    Composition& composition = tx.edit(*each);
    for (auto* list : {&composition.audience, &composition.fans, &composition.hecklers})
      std::erase(*list, id);
  }
}

/// A story under way keeps its script, which may be all that is left of the erased words.
void scrub_her_scene(Transaction& tx, OpenScene& scene, const Redaction& /*redaction*/) {
  if (scene.author != eliza_id || tx.find<Writing>(scene.card)) return;
  tx.tell(scene.id, Reply{}.say("Eliza has taken back the story that you were in."));
  close_scene(tx, scene, Ending::abandoned);
}

}  // namespace

void add_eliza(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<ThemeCard>();
  rulebook.vocabulary.add_kind<FragmentCard>();
  rulebook.vocabulary.add_rules<ElizaRules>();
  rulebook.add_record<Composition>();
  rulebook.add_record<Liking>();
  rulebook.add_record<RecentFragments>();
  rulebook.add_record<Patron>();
  rulebook.listen(forget_player);
  add_scrub<OpenScene, scrub_her_scene>(rulebook);
  add_requests(rulebook);
  add_gaps(rulebook);
  add_reception(rulebook);
}

}  // namespace labyrinth::eliza
