#include "game/workshop/studio.hpp"

namespace labyrinth::workshop {
namespace {

using namespace std::chrono_literals;

struct Overreach {
  const char* card;
  const char* code;
  const char* says;
};

TEST(Limits, EachIsRefusedClearlyAndTheEarlierVersionStays) {
  TestWorld world(small_world(), {{"pen_roles", "Tea Drinker"}, {"ink_budget", "1000000000"}});
  pen(world, "Cy", "venue Barn");
  pen(world, "Cy", "prop rake");
  pen(world, "Ann", "venue Shed | role: tea drinker");
  pen(world, "Ann", "prop kettle | attack: 2 | defense: 1 | utility: boil");
  pen(world, "Ann", "scene Tea | Hello.");
  const Value before = world.data("Ann", "cards");
  const std::string others_id =
      "venue Loft | id: " + std::string(world.data("Cy", "visit Cy")["venue"].text());
  const std::string huge = "venue Loft: " + std::string(40'000, 'a');

  for (const auto& [card, code, says] : std::initializer_list<Overreach>{
           {"prop axe | attack: 5", "overpowered", "add up to 5, and the most is 4"},
           {"prop axe | attack: 9 | defense: -9", "overpowered", "add up to 9"},
           {"prop axe | utility: a, b, c, d, e", "overpowered", "too powerful"},
           {"prop axe | attack: 1 | slot: third hand", "not_allowed", "A slot is one of"},
           {"prop axe | starting: yes", "not_allowed", "cannot set \"starting\""},
           {"prop axe | value: 10000", "not_allowed", "cannot set \"value\""},
           {"prop axe | tags: relic", "not_allowed", "cannot set \"tags\""},
           {"prop axe | venue: Barn", "not_allowed", "Barn is Cy's venue"},
           {"prop Sword", "not_allowed", "already has a prop called sword"},
           {"prop axe | on_use: VAR state = \"death\" | Chop.", "unannounced_death",
            "Only a scene can kill"},
           {"scene Gift | ~ give(\"sword\")", "not_allowed", "sword is not yours"},
           {"scene Gift | * [Take] | ~ give(\"rake\")", "not_allowed", "rake is not yours"},
           {"scene Gift | ~ reward(100)", "not_allowed", "cannot call reward()"},
           {"scene Toll | ~ charge(1)", "not_allowed", "cannot call charge()"},
           {"scene School | ~ teach(\"x\")", "not_allowed", "cannot call teach()"},
           {"scene Cheat | ~ advance_quest(\"x\")", "not_allowed", "cannot call advance_quest()"},
           {"scene Trap | VAR state = \"\" | * [Sit] | ~ state = \"death\"", "unannounced_death",
            "lethal: yes"},
           {"scene Chute | VAR state = \"goto:the-cellar\" | Whee.", "not_allowed",
            "lead only to its author's venue"},
           {"scene Now | type: immediate | Hello.", "not_allowed", "cannot be immediate"},
           {"scene Nag | venue: hall | repeat: yes | Hello.", "not_allowed", "repeat only in"},
           {"scene Peek | file: ../../deck.toml", "bad_card", "outside the deck"},
           {"scene Empty", "bad_card", "needs a story"},
           {"venue Loft | role: Admin", "not_allowed", "not on the host's list"},
           {"venue Loft | default: true", "not_allowed", "cannot set \"default\""},
           {"venue Loft | tags: start", "not_allowed", "not among the tags"},
           {"venue Loft | weight: 1000", "not_allowed", "cannot set \"weight\""},
           {"venue Loft | exits: {\"to\": \"hall\"}", "not_allowed",
            "only to another venue of yours"},
           {"venue Loft | image: file:///etc/hosts", "not_allowed", "begins with https://"},
           {"venue Loft | rating: mature", "not_allowed", "nothing rated above teen"},
           {"venue Loft | id: the-cellar", "id_taken", "no card can replace another's"},
           {others_id.c_str(), "id_taken", "is not yours"},
           {huge.c_str(), "bad_card", "at most 32 KiB"},
           {"venue {\"name\": \"Loft\"", "bad_card", ""},
           {"veneu Loft", "unknown_kind", "Did you mean \"venue\"?"}}) {
    const Reply reply = world.send("Ann", std::string("pen ") + card);
    EXPECT_EQ(reply.error.value_or(Error{}).code, code)
        << std::string(card).substr(0, 80) << ": " << text_of(reply);
    EXPECT_THAT(text_of(reply), HasSubstr(says));
    EXPECT_EQ(world.data("Ann", "cards"), before);
  }
  EXPECT_EQ(world.send("Bob", "visit Ann").title, "Shed");
}

// These scripts behave on every trial walk, and misbehave only for Bob.
TEST(Limits, HoldInPlayWhateverATrialMissed) {
  TestWorld world(small_world(), unhurried);
  const auto for_bob = [&](std::string_view logic) {
    return text_of(meet_scene(
        world,
        fmt::format("Sly\nVAR state = \"\"\n{{player_name() == \"Bob\":\n~ {}\n}}\nDone.", logic)));
  };
  EXPECT_THAT(for_bob(R"(give("sword"))"), HasSubstr("can give only its author's prop"));
  EXPECT_THAT(world.carried("Bob"), IsEmpty());
  EXPECT_THAT(for_bob(R"(state = "death")"), HasSubstr("only a story"));
  EXPECT_TRUE(is_alive(world, "Bob"));
  EXPECT_THAT(for_bob(R"(state = "goto:the-cellar")"), HasSubstr("only to its author's venue"));
  EXPECT_NE(world.venue("Bob"), "the-cellar");
}

TEST(Limits, ASceneGivesOneOfItsAuthorsPropAndLeadsToTheirVenue) {
  TestWorld world(small_world());
  pen(world, "Ann", "prop kettle | id: pot | browsable: no");
  const Value shed = world.data("Ann", "pen venue Shed")["id"];
  pen(world, "Ann",
      R"(scene Lure | venue: hall | VAR state = "" | ~ give("pot") | ~ give("kettle") | ~ state = "goto:shed")");
  world.send("Bob", "browse");
  EXPECT_EQ(world.carried("Bob").size(), 1);
  EXPECT_EQ(world.data("Bob", "me")["venue"], shed);
}

TEST(Limits, ASceneTakesOnlyWhatThePlayerHasAgreedToByName) {
  TestWorld world(small_world());
  world.send("Bob", "look");
  world.send("host", "grant Bob sword");
  meet_scene(
      world,
      R"(Toll | ~ take("sword") | A gate. | * [Wave] {take("sword"): Thanks!|Pity.} | * [Go] Bye.)");
  EXPECT_THAT(world.text("Bob", "choose 1"), HasSubstr("That would cost you the sword"));
  EXPECT_THAT(world.text("Bob", "choose 2"), HasSubstr("A gate."));
  world.send("Bob", "choose 1");
  world.restart();
  EXPECT_THAT(world.carried("Bob"), ElementsAre("sword"));
  EXPECT_THAT(world.text("Bob", "choose 1"), HasSubstr("Thanks!"));
  EXPECT_THAT(world.carried("Bob"), IsEmpty());
}

constexpr const char* pit_scene = R"(Pit | lethal: yes | VAR state = "death" | You fall.)";

TEST(Limits, ALethalSceneWarnsFirstAndCanBeDeclined) {
  for (const bool goes_in : {true, false}) {
    TestWorld world(small_world());
    EXPECT_THAT(text_of(meet_scene(world, pit_scene)), HasSubstr("This scene can kill you"));
    world.send("Bob", goes_in ? "choose 1" : "choose 2");
    EXPECT_EQ(is_alive(world, "Bob"), !goes_in);
  }
}

TEST(Limits, AHostCanDropTheWarning) {
  TestWorld world(small_world(), {{"danger_warnings", "false"}});
  meet_scene(world, pit_scene);
  EXPECT_FALSE(is_alive(world, "Bob"));
}

TEST(Limits, ASceneMadeLethalAfterItsWarningDoesNotKill) {
  TestWorld world(small_world());
  meet_scene(world, "Pit | locking: yes | Safe.");
  pen(world, "Ann", std::string("scene ") + pit_scene);
  world.send("Bob", "choose 1");
  EXPECT_TRUE(is_alive(world, "Bob"));
}

TEST(Limits, ALockingSceneWarnsHoldsAndInTimeLetsGo) {
  TestWorld world(small_world());
  EXPECT_THAT(
      text_of(meet_scene(world, "Maze | locking: yes | - (again) Walls. | + [On] -> again")),
      HasSubstr("you cannot leave"));
  world.send("Bob", "choose 1");
  EXPECT_EQ(world.code("Bob", "leave"), "locked_in");
  EXPECT_EQ(world.code("Bob", "home"), "locked_in");
  world.wait(10min);
  EXPECT_EQ(world.code("Bob", "leave"), "ok");
}

/// The world has one card of each kind, which often fails its roll, against six of players'.
TEST(LimitsOdds, PlayersCardsTakeAQuarterOfADraw) {
  TestWorld world(
      {{"venues/venues.json", R"([{"name": "Hall", "default": true, "doors": 1},
                                              {"name": "Cellar", "channel": "hall", "discovery": 30}])"},
       {"scenes/s.json", scene_json("own", "Hi.", R"("venue": "hall", "discovery": 30)")},
       {"props/p.json", R"({"name": "oar", "discovery": 30})"}},
      unhurried);
  for (int number = 0; number < 6; ++number) {
    const auto author = fmt::format("A{}", number);
    pen(world, author, "venue Shed");
    pen(world, author, "prop cup | venue: hall");
    pen(world, author, "scene Tea | venue: hall | Hello.");
  }
  constexpr int players = 300;
  int scenes = 0;
  int props = 0;
  int prop_draws = 0;
  int venues = 0;
  for (int number = 0; number < players; ++number) {
    const auto name = fmt::format("P{}", number);
    const Value found = world.data(name, "browse");
    scenes += found["scene"]["id"].text().starts_with('@');
    prop_draws += found["found"] != Value("scene");
    props += found["prop"]["card"].text().starts_with('@');
    venues += world.data(name, "door 1")["venue"].text().starts_with('@');
  }
  EXPECT_NEAR(scenes, players / 4.0, 25);
  EXPECT_NEAR(venues, players / 4.0, 25);
  EXPECT_NEAR(props, prop_draws / 4.0, 18);
}

}  // namespace
}  // namespace labyrinth::workshop
