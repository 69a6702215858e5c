#include "game/accounts/accounts.hpp"
#include "game/support/test_world.hpp"

namespace labyrinth {
namespace {

using namespace std::chrono_literals;

TEST(Birth, NatureIsFixedByIdentityAndTheWorldsSecret) {
  TestWorld world;
  TestWorld twin;
  TestWorld other(DeckFiles{}, {}, "2");
  twin.send("first", "me");
  std::set<std::string> teams;
  int same_ghost_elsewhere = 0;
  for (int number = 0; number < 30; ++number) {
    const auto name = fmt::format("p{}", number);
    const Value me = world.data(name, "me");
    EXPECT_EQ(me, twin.data(name, "me"));
    same_ghost_elsewhere += me["ghost"] == other.data(name, "me")["ghost"];
    int64_t sum = 0;
    for (const auto& attribute : *me["attributes"].as<Value::Object>())
      sum += *attribute.value.as<int64_t>();
    EXPECT_EQ(sum, 30);
    EXPECT_EQ(me["planet"], world.data("p0", "me")["planet"]);
    teams.emplace(me["team"].text());
  }
  EXPECT_THAT(teams, ElementsAre("Ghost Bunnies", "Ghost Crocs", "Ghost Kittens", "Ghost Puppies"));
  EXPECT_LT(same_ghost_elsewhere, 3);
}

TEST(Birth, OthersCannotLearnAGhost) {
  TestWorld world;
  const std::string ghost(world.data("Ada", "me")["ghost"].text());
  EXPECT_EQ(world.data("Bo", "inspect ADA")["name"], "Ada");
  EXPECT_THAT(to_json(world.send("Bo", "inspect ada")) + to_json(world.view("Bo")["agents"]),
              Not(HasSubstr(ghost)));
  EXPECT_THAT(world.text("Bo", "inspect Adda"), HasSubstr("Did you mean \"Ada\"?"));
}

TEST(Accounts, NamesAreDistinctAndPrintable) {
  TestWorld world;
  world.send("Éva", "me");
  const auto code = [&](std::string_view name) {
    const auto reply = world.engine().run_now([&](Transaction& tx) {
      const auto account = open_account(tx, name);
      return account ? Reply{} : refuse(account.error());
    });
    return reply.ok ? "ok" : reply.error->code;
  };
  for (const auto* taken : {"ÉVA", " é va\u200B", "eliza"})
    EXPECT_EQ(code(taken), "name_taken") << taken;
  for (const auto* bad :
       {"", "!!", "a\nb", "a\x1B[0m", "\xFF", "123456789012345678901234567890123"}) {
    EXPECT_EQ(code(bad), "bad_name") << bad;
  }
  EXPECT_EQ(code("小鳥"), "ok");
}

TEST(Accounts, OnlyAModeratorHasOrSeesModeratorsVerbs) {
  TestWorld world;
  EXPECT_EQ(world.code("ada", "teleport ada hall"), "forbidden");
  EXPECT_EQ(world.code("host", "teleport ada hall"), "ok");
  EXPECT_THAT(to_json(world.send("ada", "help")), Not(HasSubstr("teleport")));
  EXPECT_THAT(to_json(world.send("host", "help")), HasSubstr("teleport AGENT VENUE"));
  EXPECT_THAT(to_json(world.send("ada", "help").fields), HasSubstr("take, drop"));
  EXPECT_THAT(to_json(world.send("ada", "help PROP").fields), HasSubstr("drop PROP"));
  EXPECT_THAT(to_json(world.send("ada", "help prop").fields), Not(HasSubstr("grant")));
  EXPECT_EQ(world.code("host", "timer.rebirth"), "unknown_verb");
}

TEST(Breath, FreeOnesComeFirstAndOthersReturnWithTime) {
  TestWorld world(DeckFiles{}, {{"free_breaths", "2"}, {"breath_max", "3"}});
  for (int breath = 0; breath < 5; ++breath) EXPECT_EQ(world.code("ada", "browse"), "ok");
  EXPECT_THAT(world.text("ada", "browse"), HasSubstr("one back in 30 seconds"));
  world.wait(29s);
  EXPECT_EQ(world.code("ada", "browse"), "out_of_breath");
  world.wait(1s);
  EXPECT_EQ(world.code("ada", "browse"), "ok");
  world.wait(24h);
  EXPECT_EQ(world.data("ada", "me")["breath"]["now"], 3);
}

TEST(Breath, APaceOfZeroTurnsItOff) {
  TestWorld world(DeckFiles{}, {{"free_breaths", "0"}, {"breath_max", "1"}, {"pace", "0"}});
  for (int breath = 0; breath < 3; ++breath) EXPECT_EQ(world.code("ada", "browse"), "ok");
}

TEST(Speech, ReachesThoseHereOnceAndStaysText) {
  TestWorld world;
  world.send("bo", "look");
  EXPECT_EQ(world.code("ada", "say hi\x1B[2J\nthere {0}"), "ok");
  EXPECT_EQ(world.notices.back().said, "hi[2J there {0}");
  EXPECT_EQ(world.send("bo", "me").text.front(), "ada says, “hi[2J there {0}”");
  EXPECT_THAT(world.text("bo", "me"), Not(HasSubstr("says")));
  EXPECT_THAT(world.text("latecomer", "me"), Not(HasSubstr("says")));
  EXPECT_EQ(world.code("ada", "say " + std::string(501, 'a')), "too_long");
}

TEST(Death, TakesTheLifeAndLeavesWhatWasLearned) {
  TestWorld world(
      {{"venues/venues.json",
        R"([{"name": "Hall", "default": true, "role": "guest"}, {"name": "Lawn", "tags": "garden"}])"},
       {"props/all.json",
        R"([{"name": "cup", "discovery": 0}, {"name": "shirt", "starting": true}])"},
       {"lore/all.json", R"({"name": "Tea kills"})"},
       {"traits/all.json", R"({"name": "Thirsty"})"},
       {"scenes/tea.json",
        scene_json(
            "tea",
            "VAR state = \"alive\"\n~ give(\"cup\")\n~ teach(\"tea-kills\")\n~ "
            "gain_trait(\"thirsty\")\nTea.\n"
            "* [Drink]\n~ state = \"death\"\nPerfect.\n~ give(\"cup\")\n** [Too late] -> END")}});
  world.send("ada", "browse");
  const Reply death = world.send("ada", "choose 1");
  EXPECT_THAT(text_of(death),
              testing::StartsWith(
                  "Perfect.\nThis life is over. The cause: Tea.\nYour last turns: Hall → Drink."));
  EXPECT_EQ(death.data["scene"]["ended"], true);

  const Value dead = world.data("ada", "me");
  EXPECT_EQ(dead["alive"], false);
  EXPECT_EQ(dead["venue"], "lawn");
  EXPECT_EQ(dead["traits"].size() + dead["roles"].size(), 0U);
  EXPECT_THAT(world.carried("ada"), IsEmpty());
  EXPECT_THAT(world.text("bo", "venue"), HasSubstr("On the ground: a cup."));
  for (const auto* line : {"browse", "explore", "home", "take", "door 1"})
    EXPECT_EQ(world.code("ada", line), "dead") << line;
  for (const auto* line : {"say oh", "look", "ink Hello."})
    EXPECT_EQ(world.code("ada", line), "ok") << line;

  world.wait(10min - 1s);
  world.restart();
  EXPECT_EQ(world.data("ada", "me")["reborn_in"], 1);
  world.wait(1s);
  const Reply reborn = world.send("ada", "me");
  EXPECT_THAT(reborn.text.front(), HasSubstr("You wake in a new body"));
  EXPECT_EQ(reborn.data["life"], 2);
  EXPECT_EQ(reborn.data["attributes"], dead["attributes"]);
  EXPECT_THAT(world.carried("ada"), ElementsAre("shirt"));
  EXPECT_THAT(world.text("ada", "lore"), HasSubstr("Tea kills"));
  EXPECT_EQ(world.data("ada", "browse")["found"], "scene");
}

}  // namespace
}  // namespace labyrinth
