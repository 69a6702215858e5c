#include <ranges>

#include "host/hosted.hpp"
#include "store/scratch.hpp"
#include "support/long_run.hpp"

namespace labyrinth {
namespace {

using testing::HasSubstr;
using testing::Not;

class LiveDecks : public testing::Test {
 protected:
  LiveDecks() {
    scratch.write("base/venues/hall.json", R"({"name": "Hall", "default": true})");
    scratch.write("base/props/oar.json", R"({"name": "oar", "description": "Plain."})");
    scratch.write("boat/deck.toml", R"(requires = ["base"])");
    scratch.write("boat/venues/boat.json", R"({"name": "Boat"})");
    scratch.write("boat/props/props.json",
                  R"([{"name": "anchor"}, {"name": "oar", "description": "Gilded."}])");
    scratch.write("boat/scenes/row.json",
                  R"({"name": "Row", "venue": "boat", "content": "Row?\n* [Yes] Splash."})");
  }

  Scratch scratch;
  // Given before the deck that it requires, and still read after it.
  WorldOptions options{.world = scratch / "w.world",
                       .distribution = "blank",
                       .decks = {scratch / "boat", scratch / "base"}};
};

TEST_F(LiveDecks, SwitchingOffStrandsNobodyOutlastsARestartAndIsUndoneBySwitchingOn) {
  {
    Hosted hosted(options);
    hosted.send("Ann", "look");
    for (const auto* line : {"grant Ann anchor", "grant Ann oar", "teleport Ann boat"})
      hosted.send("host", line);
    EXPECT_THAT(hosted.text("Ann", "look oar"), HasSubstr("Gilded."));
    hosted.send("Ann", "browse");
    EXPECT_THAT(hosted.text("host", "deck off base"), HasSubstr("requires the deck \"base\""));
    EXPECT_TRUE(hosted.send("host", "deck off boat").ok);
    EXPECT_THAT(hosted.text("Ann", "choose 1"), HasSubstr("Splash."));
  }
  Hosted hosted(options);
  EXPECT_THAT(hosted.text("Ann", "look oar"), HasSubstr("Plain."));
  EXPECT_THAT(hosted.text("Ann", "props"), HasSubstr("sealed parcel"));
  EXPECT_EQ(hosted.send("Ann", "home").title, "Hall");
  EXPECT_FALSE(hosted.send("host", "deck on ../boat-house").ok);
  EXPECT_TRUE(hosted.send("host", "deck on boat").ok);
  EXPECT_THAT(hosted.text("Ann", "props"), HasSubstr("anchor"));
}

TEST_F(LiveDecks, AReloadTakesEditsAndKeepsPennedCardsButNeverTakesAFault) {
  Hosted hosted(options);
  hosted.send("Ann", "pen venue Shed");
  scratch.write("base/venues/hall.json",
                R"({"name": "Hall", "default": true, "description": "Swept."})");
  EXPECT_THAT(hosted.text("Ann", "look"), Not(HasSubstr("Swept.")));
  hosted.send("host", "deck reload");
  EXPECT_THAT(hosted.text("Ann", "look"), HasSubstr("Swept."));

  scratch.write("base/venues/hall.json", "{\n\"name\": \"Hall\",\n\"doors\": \"many\"}");
  EXPECT_THAT(hosted.text("host", "deck reload"), HasSubstr("hall.json:3"));
  EXPECT_THAT(hosted.text("Ann", "look"), HasSubstr("Swept."));
  EXPECT_EQ(hosted.send("Ann", "visit Ann").title, "Shed");
}

TEST_F(LiveDecks, AnotherNodeFollows) {
  Hosted hosted(options);
  hosted.send("Ann", "look");
  Setting setting = hosted.world().engine().setting();
  hosted.send("host", "deck off boat");
  Engine other(std::move(setting), hosted.world().store());
  other.run_now([](Transaction& tx) {
    EXPECT_THAT(tx.cards().decks(), testing::ElementsAre("base"));
    return Reply{};
  });
}

/// Players are in the shuffle, the Tower and the Wilds as the shipped decks go, one by one.
TEST(ShippedDecks, CanBeSwitchedOffAndOnUnderThePlayersFeet) {
  Hosted hosted({.seed = 1, .in_memory_by_default = true});
  const std::vector<std::string> decks = hosted.world().engine().setting().catalogue->decks();
  const std::map<std::string, std::string> starts{
      {"Ann", "explore"}, {"Bob", "dream"}, {"Cy", "trek"}};
  const auto play_on = [&](int turns) {
    for (const auto& [name, start] : starts) {
      Reply reply = hosted.send(name, "look");
      for (int turn = 0; turn < turns; ++turn) reply = hosted.send(name, reply.actions.at(0).line);
    }
  };
  hosted.send("Cy", "look");
  for (const auto& [name, start] : starts) hosted.send(name, start);
  play_on(12);

  std::vector<std::string> off;
  for (const auto& deck : std::views::reverse(decks)) {
    const bool is_underfoot = deck.contains("tower") || deck.contains("wilds");
    if ((is_long_run() || is_underfoot) && hosted.send("host", "deck off " + deck).ok) {
      off.insert(off.begin(), deck);
      play_on(3);
    }
  }
  EXPECT_FALSE(off.empty());
  for (const auto& deck : off) EXPECT_TRUE(hosted.send("host", "deck on " + deck).ok) << deck;
  play_on(3);
}

}  // namespace
}  // namespace labyrinth
