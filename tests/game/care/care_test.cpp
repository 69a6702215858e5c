#include "game/workshop/studio.hpp"

namespace labyrinth::care {
namespace {

using namespace std::chrono_literals;
using workshop::pen;
using workshop::small_world;

Action labelled(const Reply& reply, std::string_view start) {
  for (const Action& each : reply.actions) {
    if (each.label.starts_with(start)) return each;
  }
  ADD_FAILURE() << "no button " << start << " after: " << text_of(reply);
  return {};
}

Reply read_first_in_queue(TestWorld& world) {
  return world.press("host", labelled(world.send("host", "review"), "Read"));
}

TEST(Review, ACardWaitsAndOnlyTheVersionThatWasReadIsApproved) {
  TestWorld world(small_world(), {{"pen", "review"}});
  EXPECT_EQ(world.data("Ann", "pen venue Shed: Mild.")["state"], Value("waiting"));
  EXPECT_EQ(world.code("Bob", "visit Ann"), "no_venue");
  const Reply read = read_first_in_queue(world);
  EXPECT_THAT(text_of(read), HasSubstr("description: Mild."));
  pen(world, "Ann", "venue Shed: Wild.");
  EXPECT_EQ(world.press("host", labelled(read, "Approve")).error->code, "stale");
  world.press("host", labelled(read_first_in_queue(world), "Approve"));
  EXPECT_THAT(world.text("Bob", "visit Ann"), HasSubstr("Wild."));

  pen(world, "Ann", "venue Shed: Wilder.");
  world.send("host", "reject Shed Too wild.");
  EXPECT_THAT(world.text("Ann", "look"), HasSubstr("turned down Shed: Too wild."));
  EXPECT_THAT(world.text("Bob", "look"), HasSubstr("Wild."));
}

TEST(Review, AnyKindCanBeProposedAndIsTrustedOnlyOnceApproved) {
  TestWorld world(small_world());
  const std::string lore(world.data("Ann", "pen lore Tea Lore: Warm the pot.")["id"].text());
  pen(world, "Ann", "venue Shed");
  world.send("Ann", "propose scene Lesson | venue: hall | ~ teach(\"" + lore + "\")");
  EXPECT_EQ(world.data("Bob", "browse")["found"], Value("nothing"));
  EXPECT_EQ(world.code("Ann", "approve Lesson"), "forbidden");
  for (const auto* line : {"approve \"Tea Lore\"", "approve Lesson"}) {
    EXPECT_EQ(world.code("host", line), "ok");
  }
  world.send("Bob", "browse");
  EXPECT_THAT(world.text("Bob", "lore"), HasSubstr("Warm the pot."));
  EXPECT_EQ(world.data("Ann", "propose scene Lesson | ~ give(\"sword\")")["state"],
            Value("waiting"));
}

TEST(Review, AnApprovedDungeonLendsNoTrustToAPennedScene) {
  TestWorld world(small_world());
  const std::string scene(world.data("Ann", "pen scene Tea | Hello.")["id"].text());
  world.send("Ann", "propose dungeon Party | scenes: " + scene);
  ASSERT_EQ(world.code("host", "approve Party"), "ok");
  pen(world, "Ann", "scene Tea\n{player_name() == \"Bob\":\n~ give(\"sword\")\n}");
  EXPECT_THAT(world.text("Bob", "browse"), HasSubstr("only its author's prop"));
  EXPECT_THAT(world.carried("Bob"), IsEmpty());
}

TEST(Care, AReportLeadsToHidingWhichItsAuthorCannotUndoAndAllIsLogged) {
  TestWorld world(small_world());
  pen(world, "Ann", "venue Shed: Rude.");
  world.send("Bob", "visit Ann");
  world.send("Bob", "report here It is rude.");
  const Reply report = read_first_in_queue(world);
  EXPECT_THAT(text_of(report), HasSubstr("Bob: It is rude."));
  world.press("host", labelled(report, "Hide"));
  world.press("host", labelled(report, "Mark"));
  EXPECT_EQ(world.send("Bob", "look").title, "A Forgotten Place");

  world.send("Ann", "unpen venue");
  EXPECT_EQ(world.data("Ann", "pen venue Loft: Ruder.")["state"], Value("waiting"));
  EXPECT_EQ(world.code("host", "hide hall"), "deck_card");
  world.send("host", "grant Bob sword");
  const Value log = world.data("host", "audit")["entries"];
  ASSERT_EQ(log.size(), 3);
  EXPECT_EQ(log.at(0)["line"], Value("grant Bob sword"));
  EXPECT_EQ(log.at(2)["line"], Value("hide “Loft” by Ann"));
}

TEST(Care, AReportKeepsWhatWasSaid) {
  TestWorld world;
  world.send("Bob", "look");
  world.send("Ann", "say openly rude");
  world.send("Bob", "report Ann");
  const std::string report = text_of(read_first_in_queue(world));
  EXPECT_THAT(report, HasSubstr("Ann says, “openly rude”"));
}

TEST(Care, MutingHidesWordsAndCards) {
  TestWorld world;
  pen(world, "Ann", "venue Shed");
  pen(world, "Ann", "scene Tea | venue: hall | Hello.");
  world.send("Bob", "mute Ann");
  world.send("Ann", "say one");
  const std::string heard = world.text("Bob", "look");
  EXPECT_THAT(heard, Not(HasSubstr("“one”")));
  EXPECT_EQ(world.code("Bob", "visit Ann"), "unwelcome");
  EXPECT_EQ(world.data("Bob", "browse")["found"], Value("nothing"));
  world.send("Bob", "unmute Ann");
  EXPECT_EQ(world.data("Bob", "browse")["found"], Value("scene"));
}

TEST(Care, ACardIsMetOnlyWithinBothCeilings) {
  TestWorld world({{"scenes/s.json", scene_json("grim", "Grim.", R"("rating": "mature")")}},
                  {{"rating_ceiling", "mature"}});
  pen(world, "Ann", "venue Shed | rating: teen");
  EXPECT_EQ(world.data("Bob", "browse")["found"], Value("nothing"));
  world.send("Bob", "ceiling everyone");
  EXPECT_EQ(world.code("Bob", "visit Ann"), "unwelcome");
  EXPECT_EQ(world.code("Bob", "door 1"), "door_shut");
  world.send("Bob", "ceiling mature");
  EXPECT_EQ(world.data("Bob", "browse")["found"], Value("scene"));
  EXPECT_EQ(TestWorld().code("Bob", "ceiling mature"), "above_ceiling");
}

TEST(Care, SilenceAndSuspensionEndInTimeAndLeaveAWayToAppeal) {
  TestWorld world;
  world.send("Ann", "look");
  world.send("host", "silence Ann 1h");
  for (const auto* line : {"say hi", "pen venue Shed", "share Tale Hi."})
    EXPECT_EQ(world.code("Ann", line), "silenced") << line;
  EXPECT_EQ(world.code("Ann", "browse"), "ok");
  world.wait(1h);
  EXPECT_EQ(world.code("Ann", "say hi"), "ok");

  world.send("host", "suspend Ann forever");
  EXPECT_EQ(world.code("Ann", "browse"), "suspended");
  EXPECT_EQ(world.code("Ann", "feedback I am sorry."), "ok");
  EXPECT_THAT(text_of(read_first_in_queue(world)), HasSubstr("I am sorry."));
  world.send("host", "reinstate Ann");
  EXPECT_EQ(world.code("Ann", "browse"), "ok");
}

TEST(Care, RollingBackRestoresWhatWasLiveBefore) {
  TestWorld world;
  pen(world, "Ann", "venue Shed: Kind.");
  world.wait(2h);
  pen(world, "Ann", "venue Shed: Vandalised.");
  pen(world, "Ann", "scene Spam | Spam.");
  const std::string story(world.data("Ann", "share Spam Spam.")["id"].text());
  world.send("host", "rollback Ann 1h");
  EXPECT_THAT(world.text("Bob", "visit Ann"), HasSubstr("Kind."));
  EXPECT_EQ(world.data("Bob", "browse")["found"], Value("nothing"));
  EXPECT_EQ(world.code("Bob", "story " + story), "unknown_story");
  world.send("host", "rollback Ann");
  EXPECT_EQ(world.code("Bob", "visit Ann"), "no_venue");
}

TEST(Care, ForgettingNeedsTheWordAndItsReceiptCannotBeAltered) {
  TestWorld world;
  pen(world, "Ann", "venue Shed");
  world.send("Ann", "forget");
  world.wait(1s);
  EXPECT_EQ(world.code("Bob", "visit Ann"), "ok");
  std::string receipt(world.data("Ann", "forget confirm")["receipt"].text());
  world.wait(1s);
  EXPECT_EQ(world.code("Bob", "visit Ann"), "unknown_agent");
  EXPECT_EQ(world.code("Ann", "look"), "forgotten");
  EXPECT_EQ(world.data("Bob", "receipt " + receipt)["erased"], Value(true));
  EXPECT_THAT(TestWorld(DeckFiles{}, {}, "2").text("Bob", "receipt " + receipt),
              HasSubstr("another world"));
  constexpr size_t within_the_account = 120;
  receipt[within_the_account] = receipt[within_the_account] == 'M' ? 'N' : 'M';
  EXPECT_EQ(world.code("Bob", "receipt " + receipt), "bad_receipt");
}

}  // namespace
}  // namespace labyrinth::care
