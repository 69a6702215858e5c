#include "cards/distribution.hpp"
#include "game/agents/life.hpp"
#include "game/towns/support.hpp"

namespace labyrinth {
namespace {

void expect_a_full_first_ten_minutes(const std::vector<Deck>& decks, int seed) {
  constexpr int presses = 60;
  Rules rules;
  const auto official = load_distribution("official", LABYRINTH_SOURCE_DIR).value();
  for (const RuleSetting& rule : official.rules) rules[rule.key] = rule.value;
  TestWorld world(decks, rules, std::to_string(seed));
  OneButtonPlayer player(world, "ada", std::to_string(seed));
  std::string story = text_of(player.reply);
  EXPECT_THAT(story, HasSubstr("\nYour goal: find three Relics"));
  bool found = false;
  for (int press = 0; press < presses; ++press) {
    player.press();
    ASSERT_TRUE(player.reply.ok) << player.last_presses();
    EXPECT_LE(player.reply.actions.size(), 6U) << player.last_presses(3);
    // A scene may kill whoever picks its deadly choice, but the first button's fights must not.
    if (!player.log.back().contains("[choose ")) {
      EXPECT_THAT(text_of(player.reply), Not(HasSubstr("This life is over")));
    }
    found |= player.reply.data["found"] == Value("prop");
    story += text_of(player.reply);
  }
  const std::string pressed = player.last_presses(presses);
  SCOPED_TRACE(pressed);
  for (const auto* line : {"[choose ", "[fight", "[shift "})
    EXPECT_TRUE(pressed.contains(line)) << line;
  EXPECT_TRUE(found);
  for (const auto* lesson : {"Open a door that leads nowhere yet", "The door makes up its mind",
                             "You need equip nothing", "You have not met a",
                             "the watch tugs at its chain", "You slip into timeline 2"})
    EXPECT_TRUE(story.contains(lesson)) << lesson;
}

TEST(Newcomer, TheFirstButtonTeachesASceneAFindADoorAFightAndAShiftInTenMinutes) {
  expect_a_full_first_ten_minutes(shipped_decks(), 0);
}

TEST(NewcomerOdds, TheFirstTenMinutesAreAsFullOnEverySeed) {
  const auto decks = shipped_decks();
  for (int seed = 1; seed <= (is_long_run() ? 200 : 12); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    expect_a_full_first_ten_minutes(decks, seed);
  }
}

TEST(Newcomer, IsShownTheWayToWhatTheyTypedOrAreAfter) {
  TestWorld world(shipped_decks());
  world.send("ada", "look");
  const Reply north = world.send("ada", "north");
  EXPECT_THAT(text_of(north), HasSubstr("step north"));
  EXPECT_EQ(north.actions.at(0).line, "step north");
  EXPECT_THAT(world.text("ada", "map"), Not(HasSubstr("from The crack")));

  EXPECT_THAT(world.send("ada", "trek").actions.at(0).label, HasSubstr("Edge of the Wilds"));

  Reply reply = world.send("ada", "pursue tristan");
  for (int press = 0; press < 4 && !reply.data.find("wilds"); ++press)
    reply = world.press("ada", reply.actions.at(0));
  EXPECT_TRUE(reply.data.find("wilds")) << text_of(reply);

  world.send("ada", "home");
  std::vector<std::string> lines;
  for (const Action& each : world.send("ada", "options").actions) lines.push_back(each.line);
  EXPECT_THAT(lines, testing::IsSupersetOf({"me", "props", "journal", "pen"}));
}

TEST(Newcomer, WhoDiesIsOfferedADreamAPenAndTheirJournalInTheGarden) {
  TestWorld world(shipped_decks());
  world.send("ada", "look");
  world.engine().run_now([](Transaction& tx) {
    kill(tx, tx.open<Agent>(account_named(tx, "ada")->id), "a test");
    return Reply{};
  });
  std::vector<std::string> lines;
  for (const Action& each : world.send("ada", "look").actions) lines.push_back(each.line);
  EXPECT_THAT(lines, ElementsAre("look", "dream", "pen", "journal"));
  for (const auto* line : {"pen", "journal", "dream"}) EXPECT_EQ(world.code("ada", line), "ok");
}

TEST(StaffRoom, LiesBehindAPlaceOfWorkMakesStaffAndHasANoticeInTwoLanguages) {
  TestWorld world(shipped_decks(), {{"pace", "0"}});
  world.send("ada", "home");
  int astray = 0;
  int found = 0;
  for (int attempt = 0; attempt < 60 && (astray == 0 || found == 0); ++attempt) {
    for (const auto* line : {"leave", "home", "shuffle"}) world.send("ada", line);
    world.send("ada", Command{.line = "explore", .channel = "staff-room"});
    found += world.venue("ada") == "the-staff-room";
    // With nothing plugged in, it is the one candidate.
    for (const auto* line :
         {"home", "unplug drowned-post", "unplug giants-kitchen", "unplug the-sleeper"})
      world.send("bo", line);
    world.send("bo", "shuffle");
    world.send("bo", Command{.line = "door 2", .channel = "staff-room"});
    astray += world.venue("bo") == "the-pit";
  }
  EXPECT_GT(found, 0);
  EXPECT_GT(astray, 0);
  EXPECT_EQ(world.data("ada", "me")["roles"].at(0), Value("staff"));

  const auto notice_read_in = [&](const std::string& name, const std::string& tag) {
    world.send(name, "locale " + tag);
    world.send("host", fmt::format("teleport {} the-staff-room", name));
    std::string read;
    for (int attempt = 0; attempt < 20 && !read.contains("ALL IS") && !read.contains("RIEN");
         ++attempt) {
      read += world.text(name, "browse");
      while (world.code(name, "choose 1") == "ok") {
      }
    }
    return read;
  };
  EXPECT_THAT(notice_read_in("cy", "en"), HasSubstr("ALL IS WELL"));
  EXPECT_THAT(notice_read_in("di", "fr-CA"), HasSubstr("RIEN NE VA"));
  EXPECT_THAT(world.text("di", "lore"), HasSubstr("The Small Print"));
}

}  // namespace
}  // namespace labyrinth
