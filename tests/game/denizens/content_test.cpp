#include <algorithm>
#include <set>

#include "game/agents/character.hpp"
#include "game/game.hpp"
#include "game/support/test_world.hpp"
#include "game/tower/climb_cards.hpp"

namespace labyrinth::climbing {
namespace {

const Catalogue& ascent_cards() {
  static const auto cards =
      load_catalogue(game_rulebook().vocabulary, shipped_decks("ascent")).catalogue;
  return *cards;
}

template <class Kind, class Filter>
std::ptrdiff_t count_cards(Filter filter) {
  return std::ranges::count_if(ascent_cards().all<Kind>(),
                               [&](const Kind* card) { return filter(*card); });
}

template <class Kind>
std::ptrdiff_t count_tagged(std::string_view tag) {
  return count_cards<Kind>([&](const Kind& card) { return card.has_tag(tag); });
}

TEST(Denizens, EveryLevelHasWanderersThatMayBeMetInAnyZone) {
  EXPECT_GE(count_tagged<CreatureCard>("tower"), 45);
  EXPECT_GE(count_tagged<CreatureCard>("squad"), 6);
  EXPECT_GE(count_tagged<CreatureCard>("ally"), 6);
  for (int level = 1; level <= CreatureCard::highest_level; ++level) {
    const auto wanders = [&](const CreatureCard& card) {
      return card.level == level && card.has_tag("tower") && card.zones.empty() && !card.peaceful;
    };
    EXPECT_GE(count_cards<CreatureCard>(wanders), 2) << "level " << level;
  }
}

TEST(Denizens, EachCreatureHasAHintAndALookOfItsOwn) {
  std::set<std::string> icons;
  std::set<std::string> letters;
  for (const auto* card : ascent_cards().all<CreatureCard>()) {
    EXPECT_NE(card->hint, "") << card->name;
    EXPECT_TRUE(icons.insert(card->icon).second) << card->name;
    EXPECT_TRUE(letters.insert(card->glyph + card->color).second) << card->name;
  }
}

TEST(Denizens, EverySlotStartsFilledAndHasFindsAtEveryLevel) {
  EXPECT_GE(ascent_cards().all<PartCard>().size(), 90U);
  for (const Slot slot : body_slots) {
    const auto starts = [&](const PartCard& card) { return card.slot == slot && card.starting; };
    EXPECT_EQ(count_cards<PartCard>(starts), 1) << name_of_choice(slot);
    for (int level = 1; level <= CreatureCard::highest_level; ++level) {
      const auto suits = [&](const PartCard& card) {
        return card.slot == slot && card.zones.empty() && card.discovery > 0 &&
               (card.level == level || card.level == level - 1);
      };
      EXPECT_GE(count_cards<PartCard>(suits), 1) << name_of_choice(slot) << ", level " << level;
    }
  }
}

TEST(Denizens, ADreamHasPotionsGadgetsAndBoonsThatNeedNoParts) {
  const auto* dream = ascent_cards().find<TowerCard>(CardId("coffeebreak"));
  ASSERT_TRUE(dream);
  const auto count_in = [&](Slot slot) {
    return count_cards<PartCard>(
        [&](const PartCard& card) { return card.slot == slot && card.suits(*dream); });
  };
  EXPECT_GE(count_in(Slot::potion), 14);
  EXPECT_GE(count_in(Slot::gadget), 12);
  EXPECT_GE(count_cards<BoonCard>([&](const BoonCard& card) { return card.suits(*dream); }), 18);
  EXPECT_GE(ascent_cards().all<BoonCard>().size(), 20U);
}

TEST(Denizens, EveryTowerHasASummitAndEveryBranchItsEvents) {
  for (const auto* tower : ascent_cards().all<TowerCard>()) {
    const auto crowns = [&](const EndingCard& card) {
      return card.summit && std::ranges::count(card.towers, tower->id) > 0;
    };
    EXPECT_EQ(count_cards<EndingCard>(crowns), 1) << tower->name;
  }
  EXPECT_GE(count_cards<EndingCard>([](const EndingCard& card) { return !card.summit; }), 3);
  EXPECT_GE(count_cards<BranchCard>([](const BranchCard& card) { return card.events.size() >= 3; }),
            6);
  EXPECT_EQ(count_tagged<LoreCard>("watch"), 10);
  EXPECT_GE(count_tagged<LoreCard>("tower"), 20);
}

}  // namespace
}  // namespace labyrinth::climbing
