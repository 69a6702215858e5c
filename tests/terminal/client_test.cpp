#include <gmock/gmock.h>

#include <list>

#include "base/dice.hpp"
#include "base/merge_patch.hpp"
#include "terminal/client/completion.hpp"
#include "terminal/client/kit.hpp"
#include "terminal/client/remote_link.hpp"
#include "terminal/client/sign_in.hpp"
#include "terminal/plain/narration.hpp"
#include "terminal/scripted_link.hpp"

namespace labyrinth::terminal {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Value random_object(Dice& dice, int depth) {
  Value object = Value::Object{};
  for (const char* key : {"a", "b", "c"}) {
    const auto roll = static_cast<int>(dice.next() % 5);
    if (roll > 0)
      object.set(key, roll > 2 && depth > 0 ? random_object(dice, depth - 1) : Value(roll));
  }
  return object;
}

TEST(Patches, UndoTheServersComparison) {
  Dice dice(hash_of("patches"));
  Value held = Value::Object{};
  std::list<std::string> texts{"{}"};
  WrittenObject sent{texts.back()};
  for (int round = 0; round < 300; ++round) {
    const Value next = random_object(dice, 3);
    apply_patch(held, parse_json(patch_to(sent, texts.emplace_back(to_json(next)))).value());
    ASSERT_EQ(merge_patch(to_json(held), to_json(next)), "{}");
  }
}

TEST(ServerAddress, TakesWhatPeoplePaste) {
  EXPECT_EQ(*server_address("example.org"), "https://example.org");
  EXPECT_EQ(*server_address("localhost:7777"), "http://localhost:7777");
  EXPECT_EQ(*server_address(" HTTP://127.0.0.1:7777/#claim=x "), "http://127.0.0.1:7777");
  for (const char* wrong : {"", "ftp://example.org", "https://", "two words", "me@example.org"})
    EXPECT_FALSE(server_address(wrong)) << wrong;
}

TEST(Completion, FinishesVerbsAndThenTheirArguments) {
  const std::vector<VerbSummary> verbs{
      {.name = "drop", .args = {{.completes = "carried"}}},
      {.name = "dream"},
      {.name = "give", .args = {{.completes = "carried"}, {.completes = "creature"}}}};
  const WorldView view = read_view(cornered_climber(), "me");
  const auto lines = [&](std::string_view typed) {
    std::vector<std::string> found;
    for (const auto& each : complete(typed, verbs, view)) found.push_back(each.line);
    return found;
  };
  EXPECT_THAT(lines("DR"), ElementsAre("drop ", "dream"));
  EXPECT_THAT(lines("drop gu"), ElementsAre("drop rivet gun"));
  EXPECT_THAT(lines("give ri"), ElementsAre("give \"rivet gun\" "));
  EXPECT_THAT(lines("give \"rivet gun\" g"), ElementsAre("give \"rivet gun\" golem"));
  EXPECT_THAT(lines("dream o"), ElementsAre());
}

TEST(Narration, TellsAFightWellEnoughToDodge) {
  const WorldView view = read_view(cornered_climber(), "me");
  EXPECT_EQ(tell_sighting(view, sightings_in(view).at(0)),
            "Golem, foe 1: next to you, west. 50% health, winding up.");
  EXPECT_EQ(tell_peril(view),
            "A blow is about to fall where you stand! Safe steps: northeast, southeast, south, "
            "southwest or northwest.");
  EXPECT_EQ(tell_watch(view), "Timeline 1. You can shift to 2 (beside a foe). Blocked here: 3.");
  EXPECT_EQ(tell_condition(view), "Core 12 of 40.");
}

TEST(Narration, TellsThePlace) {
  const WorldView view = read_view(cornered_climber(), "me");
  EXPECT_EQ(tell_direction(view, Direction::north), "North: rubble, in this timeline.");
  EXPECT_EQ(tell_direction(view, Direction::east), "East: 3 clear, water at 2, then wall.");
  EXPECT_EQ(tell_sighting(view, sightings_in(view).at(1)), "Blue potion: 1 north and 3 east.");
}

TEST(Clicks, DoTheObviousThing) {
  const WorldView view = read_view(cornered_climber(), "me");
  EXPECT_EQ(line_to_reach(view, {1, 2}), "attack 1");
  EXPECT_EQ(line_to_reach(view, {5, 1}), "take p1");
  EXPECT_EQ(line_to_reach(view, {2, 3}), "step south");
  EXPECT_EQ(line_to_reach(view, {5, 3}), "walk 5 3");
  EXPECT_EQ(line_to_run(view, Direction::east), "walk 5 2");
}

TEST(Slots, AreListedBeforeThePack) {
  const WorldView view = read_view(cornered_climber(), "me");
  std::vector<std::string> labels;
  for (const auto& place : kit_in(view)) labels.push_back(kit_label(place));
  EXPECT_THAT(labels, ElementsAre("Propulsion: empty", "Weapon: rivet gun, 80% whole",
                                  "Spare leg, 100% whole"));
}

TEST(Outages, KeepNoCommandForLater) {
  ScriptedGame scripted(cornered_climber());
  scripted.link->inbox.emplace_back(Outage{});
  scripted.game.pump();
  scripted.game.move("step north");
  EXPECT_THAT(scripted.game.hint, HasSubstr("not sent"));
  scripted.link->inbox.emplace_back(Welcome{"me", "Wren"});
  scripted.game.pump();
  EXPECT_EQ(scripted.link->sent.size(), 1);
}

TEST(Outages, LeaveNoMoreUnansweredThanAServerRemembers) {
  ScriptedGame scripted(cornered_climber());
  for (int step = 0; step < 30; ++step) scripted.game.move("step north");
  EXPECT_EQ(scripted.link->sent.size(), 1 + Game::most_unanswered);
}

TEST(Tidings, AreFetchedUnasked) {
  ScriptedGame scripted(cornered_climber());
  scripted.link->inbox.emplace_back(Notice{.kind = NoticeKind::tidings});
  scripted.game.pump();
  ASSERT_EQ(scripted.link->sent.size(), 2);
  EXPECT_EQ(scripted.link->sent.back().line, "look");
}

}  // namespace
}  // namespace labyrinth::terminal
