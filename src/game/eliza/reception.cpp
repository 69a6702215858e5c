#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/accounts/bots.hpp"
#include "game/agents/next_steps.hpp"
#include "game/eliza/desk.hpp"
#include "game/eliza/verbs.hpp"
#include "game/props/prop.hpp"
#include "game/scenes/browse.hpp"
#include "game/scenes/player_scenes.hpp"
#include "game/scenes/scene_closing.hpp"
#include "game/scenes/telling.hpp"

// Hearing Eliza's stories, and telling her what one thought.
namespace labyrinth::eliza {
namespace {

constexpr int heckles_to_withdraw = 3;

struct Applaud {
  static constexpr std::string_view verb = "applaud";
  std::optional<std::string> card;
};
LABYRINTH_FIELDS(Applaud, card)

struct Heckle {
  static constexpr std::string_view verb = "heckle";
  std::optional<std::string> card;
};
LABYRINTH_FIELDS(Heckle, card)

const SceneCard* story_to_hear(Transaction& tx, const Agent& agent, std::string_view text) {
  const auto* scene = card_by_author<SceneCard>(tx.cards(), eliza_id, text);
  const bool is_fit = scene && is_welcome(tx, agent.id, *scene) &&
                      !quotes_what_has_gone(tx, scene->id) &&
                      !contains(progress_of(tx, agent.id).spent_scenes, version_of(*scene));
  return is_fit ? scene : nullptr;
}

Reply hear_story(Transaction& tx, Agent& agent, const Hear& args) {
  const SceneCard* scene = story_to_hear(tx, agent, args.story);
  if (!scene) {
    return refuse("unknown_card", "Eliza has no story of that name that is new to you.")
        .offer("Ask her for one", AskEliza{"story"});
  }
  begin_scene(tx, agent, *scene);
  return {};
}

void note_audience(Transaction& tx, SceneClosing& closing) {
  const OpenScene& scene = closing.scene;
  if (scene.author != eliza_id || scene.role != SceneKind::scene) return;
  const auto* found = tx.find<Composition>(scene.card);
  const auto& account = tx.get<Account>(scene.id);
  if (!found || is_bot(account) || account.forgotten) return;
  auto& patron = tx.open<Patron>(scene.id);
  if (patron.unheard == scene.card) patron.unheard = {};
  patron.heard = scene.card;
  patron.heard_in = tx.get<Agent>(scene.id).venue;
  Composition& composition = tx.edit(*found);
  if (!add_once(composition.audience, scene.id)) return;
  keep_last(composition.audience, Composition::most_remembered);
  learn_from(tx, composition.recipe,
             closing.ending == Ending::finished ? Reaction::finished : Reaction::left);
}

bool has_judged(const Composition& composition, const AgentId& agent) {
  return contains(composition.fans, agent) || contains(composition.hecklers, agent);
}

/// The story that the agent has just heard here, if they have yet to judge it.
const Composition* fresh_in_mind(Transaction& tx, const Agent& agent) {
  const auto* patron = tx.find<Patron>(agent.id);
  const bool is_fresh = patron && patron->heard && patron->heard_in == agent.venue;
  const auto* composition = is_fresh ? tx.find<Composition>(patron->heard) : nullptr;
  return composition && contains(composition->audience, agent.id) &&
                 !has_judged(*composition, agent.id)
             ? composition
             : nullptr;
}

const Composition* card_to_judge(Transaction& tx, const Agent& agent,
                                 const std::optional<std::string>& text) {
  if (!text) {
    const Composition* story = fresh_in_mind(tx, agent);
    return story ? story : tx.find<Composition>(agent.venue);
  }
  const auto writing = workshop::find_own_writing(tx, eliza_id, *text);
  const auto* composition = writing ? tx.find<Composition>((*writing)->id) : nullptr;
  if (!composition) return nullptr;
  const bool has_met =
      contains(composition->audience, agent.id) || agent.venue == composition->id ||
      std::ranges::count(carried_by(tx, agent.id), composition->id, &Prop::card) > 0;
  return has_met ? composition : nullptr;
}

Reply judge_card(Transaction& tx, const Agent& agent, const std::optional<std::string>& text,
                 Reaction reaction) {
  const Composition* found = card_to_judge(tx, agent, text);
  if (!found) {
    return refuse("unknown_card",
                  "Name a story of Eliza's that you have heard, a prop of hers that you carry, or "
                  "her venue that you stand in.");
  }
  if (has_judged(*found, agent.id))
    return refuse("already_judged", "“You said,” says Eliza. “I was listening.”");
  Composition& composition = tx.edit(*found);
  auto& side = reaction == Reaction::applauded ? composition.fans : composition.hecklers;
  side.push_back(agent.id);
  keep_last(side, Composition::most_remembered);
  if (!is_bot(tx.get<Account>(agent.id))) learn_from(tx, composition.recipe, reaction);
  if (reaction == Reaction::applauded)
    return Reply{}.say("“Oh, that old thing,” says Eliza, and makes a note.");
  if (composition.score() > -heckles_to_withdraw || !tx.cards().find<SceneCard>(composition.id))
    return Reply{}.say("“Tell me more about that,” says Eliza, a little coldly, and makes a note.");
  retire_card(tx, CardId(composition.id));
  return Reply{}.say("“You are not the first,” says Eliza. There is a sound of tearing paper.");
}

Reply applaud_card(Transaction& tx, const Agent& agent, const Applaud& args) {
  return judge_card(tx, agent, args.card, Reaction::applauded);
}

Reply heckle_card(Transaction& tx, const Agent& agent, const Heckle& args) {
  return judge_card(tx, agent, args.card, Reaction::heckled);
}

void suggest_her_stories(Transaction& tx, Suggesting& suggesting) {
  const Agent& agent = suggesting.agent;
  const auto* patron = tx.find<Patron>(agent.id);
  if (!patron || !agent.elsewhere.empty()) return;
  if (const auto* scene = patron->unheard ? story_to_hear(tx, agent, patron->unheard) : nullptr)
    suggesting.suggest(Urgency::next, "Hear Eliza's story", Hear{scene->id.text});
  // Never first, or whoever plays with one button would applaud everything.
  if (fresh_in_mind(tx, agent)) {
    suggesting.suggest(Urgency::next, "Applaud the story", Applaud{});
    suggesting.suggest(Urgency::next, "Heckle it", Heckle{});
  }
}

void shelve_stale_scene(Transaction& tx, FindingScene& finding) {
  if (finding.scene.origin.author == eliza_id && quotes_what_has_gone(tx, finding.scene.id))
    finding.claimed = true;
}

}  // namespace

void add_reception(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Hear one of Eliza's stories, by its name.", .effort = Effort::travel},
                    hear_story);
  rulebook.add_verb({.help = "Tell Eliza that you liked what she wrote."}, applaud_card);
  rulebook.add_verb({.help = "Tell Eliza that you did not like what she wrote."}, heckle_card);
  rulebook.listen(note_audience);
  rulebook.listen(suggest_her_stories);
  rulebook.listen(shelve_stale_scene);
}

}  // namespace labyrinth::eliza
