#include "game/scenes/browse.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "engine/derive.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/breath.hpp"
#include "game/agents/next_steps.hpp"
#include "game/props/handling.hpp"
#include "game/props/inventory.hpp"
#include "game/props/words.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/locale.hpp"
#include "game/scenes/player_scenes.hpp"
#include "game/scenes/telling.hpp"

namespace labyrinth {
namespace {

struct Browse {
  static constexpr std::string_view verb = "browse";
};
LABYRINTH_NO_FIELDS(Browse)

enum class Found { nothing, scene, prop };
LABYRINTH_ENUM(Found, nothing, scene, prop)

struct BrowseData {
  Found found = Found::nothing;
};
LABYRINTH_FIELDS(BrowseData, found)

/// Exactly one of `scene` and `dungeon` is set.
struct UntoldStory {
  const FindableCard* card;
  const SceneCard* scene = nullptr;
  const DungeonCard* dungeon = nullptr;
  bool is_new = true;

  bool is_immediate() const { return scene && scene->type == SceneType::immediate; }
};

/// Those of the venue, and those of every venue.
template <class Kind>
std::vector<const Kind*> cards_of_venue(Transaction& tx, const CardId& venue) {
  auto cards = tx.cards().listed<Kind>(venue_listing(venue));
  std::ranges::copy(tx.cards().listed<Kind>(venue_listing({})), std::back_inserter(cards));
  return cards;
}

/// Leaves out the scenes that belong to a dungeon, a person or a quest.
std::vector<const SceneCard*> loose_scenes(Transaction& tx, const CardId& venue) {
  auto scenes = cards_of_venue<SceneCard>(tx, venue);
  std::erase_if(scenes, [&](const SceneCard* scene) {
    return is_in_dungeon(tx.cards(), *scene) || tx.emit(FindingScene{*scene}).claimed;
  });
  return scenes;
}

/// Visits each story that could be found there until `visit` gives true, and says whether it did.
template <class Visit>
bool any_untold_story(Transaction& tx, const AgentId& agent, const CardId& venue, Visit visit) {
  const Progress& progress = progress_of(tx, agent);
  const auto consider = [&](const UntoldStory& story) {
    return (story.is_new || story.card->repeat) && story.card->discovery > 0 &&
           is_welcome(tx, agent, *story.card) && tx.holds(story.card->when, agent) && visit(story);
  };
  for (const auto* listed : derive<loose_scenes>(tx, venue)) {
    const SceneCard* scene = scene_for(tx, agent, listed->id);
    if (scene->content &&
        consider({scene, scene, nullptr, !contains(progress.spent_scenes, version_of(*scene))}))
      return true;
  }
  return std::ranges::any_of(cards_of_venue<DungeonCard>(tx, venue), [&](const auto* dungeon) {
    return consider({dungeon, nullptr, dungeon, !contains(progress.spent_dungeons, dungeon->id)});
  });
}

std::vector<UntoldStory> untold_stories(Transaction& tx, const Agent& agent) {
  std::vector<UntoldStory> stories;
  any_untold_story(tx, agent.id, agent.venue, [&](const UntoldStory& story) {
    stories.push_back(story);
    return false;
  });
  return stories;
}

bool has_new_story(Transaction& tx, const AgentId& agent, const CardId& venue) {
  return any_untold_story(tx, agent, venue, std::mem_fn(&UntoldStory::is_new));
}

/// Settles whether a draw is among players' cards. In their own venue they get all that they may.
class DrawSides {
 public:
  void count(const Card& card, const CardId& venue) {
    constexpr double at_home = 1e6;
    if (card.is_trusted()) {
      ++others_;
    } else {
      players_ += venue.text.starts_with('@') ? at_home : 1;
    }
  }

  bool falls_to_players(Dice& dice) const { return is_players_turn(dice, players_, others_); }

 private:
  double players_ = 0;
  double others_ = 0;
};

bool find_story(Transaction& tx, Agent& agent) {
  Dice& dice = tx.dice(agent.id);
  auto stories = untold_stories(tx, agent);
  DrawSides sides;
  for (const auto& story : stories) sides.count(*story.card, story.card->venue);
  const bool players = sides.falls_to_players(dice);
  const double roll = dice.percent();
  std::erase_if(stories, [&](const auto& story) { return story.card->discovery <= roll; });
  if (std::ranges::any_of(stories, &UntoldStory::is_immediate)) {
    std::erase_if(stories, [](const auto& story) { return !story.is_immediate(); });
  } else {
    std::erase_if(stories, [&](const auto& story) { return story.card->is_trusted() == players; });
  }
  if (stories.empty()) return false;
  const UntoldStory& story = dice.pick(stories);
  story.scene ? begin_scene(tx, agent, *story.scene) : begin_dungeon(tx, agent, *story.dungeon);
  return true;
}

const PropCard* draw_prop_card(Transaction& tx, const Agent& agent) {
  Dice& dice = tx.dice(agent.id);
  auto cards = cards_of_venue<PropCard>(tx, agent.venue);
  std::erase_if(cards, [&](const PropCard* card) { return !is_welcome(tx, agent.id, *card); });
  if (!std::ranges::all_of(cards, &Card::is_trusted)) {
    std::erase_if(cards, [&](const PropCard* card) { return !is_available(tx, *card, agent.id); });
    DrawSides sides;
    for (const PropCard* card : cards) sides.count(*card, card->venue);
    const bool players = sides.falls_to_players(dice);
    std::erase_if(cards, [&](const PropCard* card) { return card->is_trusted() == players; });
  }
  // Drawing until one is available is as fair as counting them all first, and reads far less.
  while (!cards.empty()) {
    std::swap(dice.pick(cards), cards.back());
    if (is_available(tx, *cards.back(), agent.id))
      return dice.chance(cards.back()->discovery) ? cards.back() : nullptr;
    cards.pop_back();
  }
  return nullptr;
}

Reply find_nothing(Transaction& tx, const Agent& agent) {
  constexpr std::array disappointments{
      "You look under things and behind things, and find the backs and undersides of things.",
      "Nothing, this time. Something may have just moved out of the way.",
      "You find some dust, and put it back.",
      "You search carefully, and turn up nothing but your own footprints."};
  return Reply{.text = {tx.dice(agent.id, Stream::cosmetic).pick(disappointments)}}.with(
      BrowseData{});
}

Reply find_prop(Transaction& tx, Agent& agent) {
  if (const Prop* lying = first_takeable(tx, agent)) {
    pick_up(tx, agent, *lying);
    const auto lead =
        fmt::format("You find {}, just where someone left it.", a(card_of(tx, *lying)));
    return present_find(tx, agent, *lying, lead).with(BrowseData{Found::prop});
  }
  const PropCard* card = draw_prop_card(tx, agent);
  if (!card) return find_nothing(tx, agent);
  const auto prop = issue_prop(tx, agent, *card);
  if (!prop) return Reply{.text = {prop.error().message}}.with(BrowseData{});
  const auto lead =
      fmt::format("You find {}{}.", a(*card),
                  (*prop)->holder ? "" : ", but cannot carry it as well, and leave it lying");
  return present_find(tx, agent, **prop, lead).with(BrowseData{Found::prop});
}

/// Until a life's first find, and not for ever if there is none to be had.
bool is_learning_to_search(const Progress& progress) {
  constexpr int most_searches = 6;
  return !progress.has_found && progress.searches < most_searches;
}

Reply browse(Transaction& tx, Agent& agent, const Browse& /*args*/) {
  if (const auto budget = check_ink_budget(tx, agent.id); !budget) return refuse(budget.error());
  if (const auto breath = spend_breath(tx, agent.id); !breath) return refuse(breath.error());
  if (find_story(tx, agent)) return Reply{}.with(BrowseData{Found::scene});
  Reply reply = find_prop(tx, agent);
  if (!is_learning_to_search(progress_of(tx, agent.id))) return reply;
  auto& progress = tx.open<Progress>(agent.id);
  ++progress.searches;
  progress.has_found = reply.data.find("prop") != nullptr;
  if (!progress.has_found || agent.life > 1) return reply;
  return reply.say(
      "Most rooms keep something for whoever browses on after the story. You need equip nothing: "
      "the best that you carry is used when it is wanted, and \"props\" lists it all.");
}

void suggest_browsing(Transaction& tx, Suggesting& suggesting) {
  const Agent& agent = suggesting.agent;
  const bool promising = (is_learning_to_search(progress_of(tx, agent.id)) &&
                          !tx.cards().listed<PropCard>(venue_listing(agent.venue)).empty()) ||
                         derive<has_new_story>(tx, agent.id, agent.venue);
  suggesting.suggest(promising ? Urgency::story : Urgency::next, "Browse", Browse{});
}

}  // namespace

void add_browse(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Search this venue for a scene or a prop. Costs a breath.",
                     .effort = Effort::travel,
                     .aliases = {"search"}},
                    browse);
  rulebook.listen(suggest_browsing);
}

}  // namespace labyrinth
