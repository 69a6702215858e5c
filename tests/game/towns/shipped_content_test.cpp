#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "game/agents/character.hpp"
#include "game/combat/combat_cards.hpp"
#include "game/doors/charms.hpp"
#include "game/doors/memory_card.hpp"
#include "game/game.hpp"
#include "game/places/venue_card.hpp"
#include "game/props/prop_card.hpp"
#include "game/scenes/scene_card.hpp"
#include "game/towns/person_card.hpp"
#include "game/towns/support.hpp"

namespace labyrinth {
namespace {

/// The decks of `official` that make the Shuffled World, so that no other pads the counts.
class ShuffledContent : public testing::Test {
 protected:
  static const std::vector<Deck>& decks() {
    static const auto chosen = [] {
      auto all = shipped_decks();
      std::erase_if(all, [](const Deck& deck) {
        return deck.name() != "pit" && deck.name() != "tactics" &&
               std::ranges::none_of(deck.files(), [](const auto& file) {
                 return file.first.starts_with("roomsets/") || file.first.starts_with("memories/");
               });
      });
      return all;
    }();
    return chosen;
  }

  static const Catalogue& cards() {
    static const auto loaded = load_catalogue(game_rulebook().vocabulary, decks());
    if (!loaded.catalogue) throw std::runtime_error(to_string(loaded.diagnostics));
    return *loaded.catalogue;
  }

  /// The words that scripts pass to an Ink function.
  static std::set<std::string> arguments_of(const std::string& function) {
    const std::string opening = function + "(\"";
    std::set<std::string> words;
    for (const Deck& deck : decks()) {
      for (const auto& [path, text] : deck.files()) {
        for (size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
          at += opening.size();
          words.insert(text.substr(at, text.find('"', at) - at));
        }
      }
    }
    return words;
  }
};

TEST_F(ShuffledContent, HasEightRoomsetsOfEightDrawnRoomsThatCanBeFound) {
  EXPECT_GE(cards().all<RoomsetCard>().size(), 8U);
  const auto given = arguments_of("find_roomset");
  for (const auto* roomset : cards().all<RoomsetCard>()) {
    SCOPED_TRACE(roomset->name);
    const auto is_drawn_room = [&](const VenueCard* venue) {
      return venue->roomset == roomset->id && venue->layout && !venue->has_tag("town");
    };
    EXPECT_GE(std::ranges::count_if(cards().all<VenueCard>(), is_drawn_room), 8);
    EXPECT_TRUE(roomset->starter || given.contains(roomset->id.text));
  }
  EXPECT_GE(arguments_of("find_slot").size(), 7U - 3U);
}

TEST_F(ShuffledContent, HasFourMemoriesThatTouchAndATempleWithNoTown) {
  std::set<CardId> towns;
  std::set<CardId> temples;
  size_t seams = 0;
  for (const auto* memory : cards().all<MemoryCard>()) {
    towns.insert(memory->town);
    temples.insert(memory->temple);
    seams += memory->touches.size();
  }
  EXPECT_GE(towns.size(), 4U);
  EXPECT_GE(temples.size(), 4U);
  EXPECT_GE(seams, 1U);
  EXPECT_GT(cards().listed<VenueCard>("tag:temple").size(), temples.size());
  EXPECT_GE(cards().listed<PropCard>("tag:relic").size(), 5U);
}

TEST_F(ShuffledContent, HasEnoughPeopleScenesPropsAndCreatures) {
  std::set<std::string> names;
  for (const auto* person : cards().all<PersonCard>()) names.insert(person->name);
  EXPECT_GE(names.size(), 20U);
  EXPECT_GE(cards().all<SceneCard>().size(), 50U);
  EXPECT_GE(cards().all<DungeonCard>().size(), 3U);
  const auto taught = arguments_of("teach");
  const auto is_taught = [&](const LoreCard* lore) { return taught.contains(lore->id.text); };
  EXPECT_GE(std::ranges::count_if(cards().listed<LoreCard>("tag:lesson"), is_taught), 6);
  EXPECT_GE(cards().all<PropCard>().size(), 60U);
  const auto has_lair = [](const CreatureCard* creature) { return !creature->venues.empty(); };
  EXPECT_GE(std::ranges::count_if(cards().all<CreatureCard>(), has_lair), 15);
}

TEST_F(ShuffledContent, UsesEveryKindOfDoorCondition) {
  std::set<std::string> facts;
  const auto gather = [&](const Formula& formula) {
    for (const FactUse& use : formula.facts()) facts.insert(use.fact);
  };
  for (const auto* venue : cards().all<VenueCard>()) {
    gather(venue->when);
    gather(venue->weight);
  }
  for (const auto* charm : cards().all<CharmCard>()) gather(charm->weight);
  EXPECT_THAT(facts, testing::IsSupersetOf({"depth", "colour_depth", "carries", "light", "dark",
                                            "rooms_since", "streak", "doors_here", "room_doors",
                                            "plugged", "seen", "unseen"}));
}

TEST_F(ShuffledContent, SomebodyElsewhereHintsAtEveryRoomWithACondition) {
  for (const auto* venue : cards().all<VenueCard>()) {
    if (venue->when.empty()) continue;
    const auto hints = [&](const PersonRole& role) {
      return role.venue != venue->id && contains(role.hints, venue->hint);
    };
    EXPECT_TRUE(std::ranges::any_of(cards().all<PersonCard>(), [&](const PersonCard* person) {
      return std::ranges::any_of(person->roles, hints);
    })) << venue->name;
  }
}

}  // namespace
}  // namespace labyrinth
