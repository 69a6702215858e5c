#include <algorithm>

#include "engine/timers.hpp"
#include "game/accounts/bots.hpp"
#include "game/agents/agent.hpp"
#include "game/eliza/desk.hpp"
#include "game/eliza/verbs.hpp"
#include "game/scenes/scene_card.hpp"

// What Eliza writes unasked: a scene wherever a player has lately looked for one in vain.
namespace labyrinth::eliza {
namespace {

constexpr int fresh_scenes_to_a_venue = 2;
constexpr Duration fresh_for = std::chrono::days(7);
constexpr size_t scenes_to_a_new_venue = 5;
constexpr size_t most_venues_unasked = 8;
constexpr int most_awaiting_review = 5;

struct FillGap {
  static constexpr std::string_view verb = "timer.eliza";
  CardId venue;
};
LABYRINTH_FIELDS(FillGap, venue)

bool is_gap(Transaction& tx, const CardId& venue) {
  const auto is_fresh = [&](const SceneCard* scene) {
    const auto* writing = scene->origin.author == eliza_id ? tx.find<Writing>(scene->id) : nullptr;
    return writing && tx.now() - writing->latest().at < fresh_for;
  };
  return is_open_to_her(venue_card(tx.cards(), venue)) &&
         std::ranges::count_if(tx.cards().listed<SceneCard>(venue_listing(venue)), is_fresh) <
             fresh_scenes_to_a_venue;
}

/// Early enough to be among those shown, since "More…" does not lead to it.
void offer_a_story(std::vector<Action>& actions) {
  constexpr ptrdiff_t place = 4;
  actions.insert(actions.begin() + std::min(place, std::ssize(actions)),
                 action("Ask Eliza for a story", AskEliza{"story"}));
}

void notice_gap(Transaction& tx, Replying& replying) {
  const std::string_view found = replying.reply.data["found"].text();
  if ((found != "nothing" && found != "prop") || !check_she_writes(tx)) return;
  const auto& agent = tx.get<Agent>(replying.command.agent);
  if (is_bot(tx.get<Account>(agent.id))) return;
  const auto& rules = tx.rules<ElizaRules>();
  if (found == "nothing" && rules.eliza_requests > 0) offer_a_story(replying.reply.actions);
  if (rules.eliza_interval > Duration(0) && !timer_of<FillGap>(tx, "gap") &&
      is_gap(tx, agent.venue))
    schedule(tx, "gap", rules.eliza_interval, {}, FillGap{agent.venue});
}

// If she cannot write, the next player who finds nothing will set her trying again.
Reply fill_gap(Transaction& tx, const FillGap& args) {
  const auto scenes = her_writings(tx, Form::scene);
  const auto waits = [](const Writing* each) { return each->pending != 0; };
  if (!check_she_writes(tx) || !is_gap(tx, args.venue) ||
      std::ranges::count_if(scenes, waits) >= most_awaiting_review)
    return {};
  std::ignore = write_card(tx, {.venue = args.venue});
  const size_t venues_due =
      std::min((scenes.size() + 1) / scenes_to_a_new_venue, most_venues_unasked);
  if (her_writings(tx, Form::venue).size() < venues_due)
    std::ignore = write_card(tx, {Form::venue});
  return {};
}

}  // namespace

void add_gaps(Rulebook& rulebook) {
  rulebook.add_verb({.permission = Permission::system}, fill_gap);
  rulebook.listen(notice_gap);
}

}  // namespace labyrinth::eliza
