#include "game/cycle/galthea.hpp"
#include "game/journal/sharing.hpp"
#include "game/journal/snapshot.hpp"

namespace labyrinth {
namespace {

const DeckFiles schoolroom{
    {"lore/lore.json", R"([{"name": "Tides", "description": "They come back."},
       {"name": "Knots", "tags": "lesson", "description": "Left over right."}])"},
    {"props/props.json", R"json([
       {"name": "book", "starting": true, "on_use": "~ teach(\"tides\")\n~ teach(\"knots\")\nRead."},
       {"name": "poison", "starting": true, "on_use": "VAR state = \"death\"\nOh."}])json"}};

std::string readable(TestWorld& world, std::string_view name, std::string_view key = {}) {
  std::string outcome;
  world.engine().run_now([&](Transaction& tx) {
    const auto journal = whole_journal(tx, account_named(tx, name)->id, key);
    outcome = journal ? std::to_string(journal->pages.size()) + " pages" : journal.error().code;
    return Reply{};
  });
  return outcome;
}

TEST(Journal, KeepsLoreLessonsNotesAndDeedsThroughDeath) {
  TestWorld world(schoolroom);
  world.send("ada", "use book");
  world.send("ada", "jot Do not drink it.");
  world.send("ada", "use poison");
  EXPECT_EQ(world.code("ada", "jot I drank it."), "ok");
  world.wait(std::chrono::hours(1));
  world.restart();
  EXPECT_EQ(to_json(world.data("ada", "journal")["journal"]),
            R"({"builds":0,"deeds":1,"lessons":1,"lore":1,"notes":2,"pictures":0,"places":0})");
  EXPECT_THAT(world.text("ada", "journal lessons"), HasSubstr("Left over right."));
  EXPECT_EQ(world.text("ada", "journal Tides"), "They come back.");
  EXPECT_EQ(world.text("ada", "journal 1"), "Do not drink it.");
  EXPECT_THAT(world.text("ada", "journal ntoes"), HasSubstr("Did you mean \"notes\"?"));
}

TEST(Journal, TurnsItsLeavesAndKeepsItsLimits) {
  TestWorld world;
  for (int note = 1; note <= 10; ++note) world.send("ada", fmt::format("jot note {}", note));
  EXPECT_EQ(world.data("ada", "journal notes")["entries"].at(0)["text"], Value("note 10"));
  EXPECT_EQ(world.data("ada", "journal notes 2")["entries"].size(), 2U);
  EXPECT_EQ(world.data("ada", "journal notes 99")["entries"].size(), 2U);
  EXPECT_EQ(world.code("ada", "jot " + std::string(1001, 'a')), "too_long");
  for (int picture = 0; picture < 24; ++picture) ASSERT_EQ(world.code("ada", "snap"), "ok");
  EXPECT_EQ(world.code("ada", "snap"), "too_many");
  EXPECT_EQ(world.code("ada", "tear 11"), "ok");
  EXPECT_EQ(world.code("ada", "tear 11"), "no_entry");
  EXPECT_EQ(world.code("ada", "snap"), "ok");
}

TEST(Journal, APictureHoldsNoOtherPlayer) {
  TestWorld world;
  world.send("bartholomew", "look");
  const std::string picture = world.send("ada", "snap").picture.value();
  ASSERT_THAT(to_json(world.view("ada")), HasSubstr("bartholomew"));
  world.engine().run_now([&](Transaction& tx) {
    const auto& snapshot = tx.get<Snapshot>(picture.substr(snapshot_prefix.size()));
    EXPECT_THAT(to_json(snapshot.parts), Not(HasSubstr("bartholomew")));
    EXPECT_EQ(snapshot.scenery().value().voxels, scenery_of(tx, snapshot.owner).value().voxels);
    return Reply{};
  });
}

TEST(Journal, IsPrivateUntilPublishedAndAModeratorCanShelveIt) {
  TestWorld world;
  world.send("ada", "jot Mine.");
  EXPECT_EQ(world.code("bo", "peruse ada"), "unpublished");
  EXPECT_EQ(readable(world, "ada"), "not_found");
  world.send("ada", "journal publish");
  EXPECT_EQ(world.data("bo", "journals")["journals"].at(0), Value("ada"));
  EXPECT_EQ(world.text("bo", "peruse ada 1"), "Mine.");
  EXPECT_EQ(readable(world, "ada"), "1 pages");
  EXPECT_NE(world.code("bo", "shelve ada"), "ok");
  world.send("host", "shelve ada");
  EXPECT_EQ(world.code("bo", "peruse ada 1"), "unpublished");
  EXPECT_EQ(world.code("ada", "journal publish"), "shelved");
  world.send("host", "shelve ada");
  EXPECT_EQ(world.code("ada", "journal publish"), "ok");
}

TEST(Journal, AnExportsKeyOpensItForAnHour) {
  TestWorld world;
  world.send("ada", "jot Mine.");
  const std::string link(world.data("ada", "journal export")["link"].text());
  const std::string key = link.substr(link.rfind('=') + 1);
  EXPECT_EQ(readable(world, "ada", key), "1 pages");
  EXPECT_EQ(readable(world, "ada", key + "0"), "not_found");
  EXPECT_EQ(readable(world, "ada"), "not_found");
  world.wait(std::chrono::hours(1));
  EXPECT_EQ(readable(world, "ada", key), "not_found");
}

TEST(Journal, ABuildIsTracedFromAPublishedOne) {
  Outing world;
  world.play("ada", {"trek", "sketch lawn 1 1 -1 2 2 -1"});
  EXPECT_EQ(world.code("bo", "trace ada lawn"), "unpublished");
  world.play("ada", {"journal publish"});
  EXPECT_EQ(world.code("bo", "trace ada palace"), "unknown_build");
  const Reply page = world.send("bo", "peruse ada lawn");
  EXPECT_TRUE(world.press("bo", page.actions.at(0)).ok);
  EXPECT_THAT(world.text("bo", "trace ada lawn"), HasSubstr("lawn-2"));
  world.play("ada", {"scrap lawn"});
  EXPECT_EQ(world.text("bo", "journal lawn"), page.text.back());
}

TEST(Journal, AnEntryBecomesAPlaceThatQuotesItOnlyWhilePublished) {
  Galthea world(stormy_decks());
  world.play("ada", {"jot The edge is my favourite."});
  world.turn();
  world.play("host", {"teleport watcher edge"});
  EXPECT_EQ(world.send("watcher", "trek ada's Edge").title, "ada's Edge");
  EXPECT_THAT(world.text("watcher", "look"), Not(HasSubstr("my favourite")));
  world.play("ada", {"journal publish"});
  EXPECT_THAT(world.text("watcher", "look"), HasSubstr("The edge is my favourite."));
  world.play("ada", {"tear 1"});
  EXPECT_THAT(world.text("watcher", "look"), Not(HasSubstr("ada")));
}

}  // namespace
}  // namespace labyrinth
