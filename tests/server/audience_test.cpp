#include "server/audience.hpp"

#include <gtest/gtest.h>

namespace labyrinth {
namespace {

struct Spectator : Onlooker {
  void catch_up(std::optional<ViewScope> now_stale, std::string_view new_events) override {
    ++batches;
    stale = now_stale;
    events += new_events;
  }

  int batches = 0;
  std::optional<ViewScope> stale;
  std::string events;
};

class AudienceTest : public testing::Test {
 protected:
  AudienceTest() {
    // The first to join are the first to be refreshed, which these tests must not see.
    for (int turn = 0; turn < 100; ++turn) {
      audience.join(ada, AgentId("ada"));
      audience.leave(ada);
    }
    audience.join(ada, AgentId("ada"));
    audience.join(bob, AgentId("bob"));
    audience.listen(ada, {"cellar"});
    audience.listen(bob, {"cellar"});
  }

  void hear(const News& news, Moment moment = 1) {
    audience.hear(news, [moment](const Channel&) { return moment; });
  }

  void await_batch() {
    const net::Timer end = loop.after(2 * Audience::batch_period, [this] { loop.stop(); });
    loop.run();
  }

  net::EventLoop loop;
  Audience audience{loop};
  Spectator ada;
  Spectator bob;
};

TEST_F(AudienceTest, AnAgentsOwnChannelCallsForAWholeViewAndAnyOtherForItsSurroundings) {
  hear({.stirred = {channel_of(AgentId("ada"))}});
  hear({.stirred = {"cellar"}});
  await_batch();
  EXPECT_EQ(ada.stale, ViewScope::whole);
  EXPECT_EQ(bob.stale, ViewScope::surroundings);
  EXPECT_EQ(ada.batches, 1);
}

TEST_F(AudienceTest, NoticesGoInOrderToAllButTheirCause) {
  hear({.notices = {{.text = "1", .channel = "cellar", .except = AgentId("ada")},
                    {.text = "2", .channel = "cellar"},
                    {.text = "3", .channel = "attic"}}});
  await_batch();
  EXPECT_EQ(ada.events, R"({"kind":"notice","text":"2"})");
  EXPECT_EQ(bob.events, R"({"kind":"notice","text":"1"},{"kind":"notice","text":"2"})");
  EXPECT_EQ(bob.stale, std::nullopt);
}

TEST_F(AudienceTest, ThoseWithinEarshotHearButNeedNoNewView) {
  audience.listen(ada, {earshot_of("cellar")});
  hear({.notices = {{.text = "1", .channel = "cellar"}}, .stirred = {"cellar"}});
  await_batch();
  EXPECT_EQ(ada.events, R"({"kind":"notice","text":"1"})");
  EXPECT_EQ(ada.stale, std::nullopt);
  EXPECT_EQ(bob.events, ada.events);
  EXPECT_EQ(bob.stale, ViewScope::surroundings);
}

TEST_F(AudienceTest, ThoseWhoHaveGoneHearNothing) {
  audience.listen(ada, {"attic"});
  hear({.stirred = {"cellar"}});
  audience.leave(bob);
  await_batch();
  EXPECT_EQ(ada.batches + bob.batches, 0);
}

TEST_F(AudienceTest, WhatWasSaidBeforeLeavingIsHeardAndWhatWasSaidBeforeComingIsNot) {
  audience.listen(bob, {"attic"});
  hear({.notices = {{.text = "1", .channel = "cellar"}, {.text = "2", .channel = "attic"}}});
  audience.listen(ada, {"attic"});
  hear({.notices = {{.text = "3", .channel = "attic"},
                    {.text = "4", .channel = channel_of(AgentId("ada"))},
                    {.text = "5", .channel = "attic"}}});
  await_batch();
  std::erase_if(ada.events, [](char each) { return each < '0' || each > '9'; });
  EXPECT_EQ(ada.events, "1345");
}

TEST_F(AudienceTest, AViewMadeSinceTheChangeIsNotMadeAgain) {
  audience.note_shown(ada, 5);
  hear({.stirred = {"cellar"}}, 5);
  await_batch();
  await_batch();
  EXPECT_EQ(std::pair(ada.batches, bob.batches), std::pair(0, 1));
}

TEST_F(AudienceTest, AFloodOfEventsIsCutShort) {
  const Notice shout{.text = std::string(10'000, 'a'), .channel = "cellar"};
  hear({.notices = std::vector(100, shout)});
  const size_t gathered = audience.take_events(ada).size();
  EXPECT_GT(gathered, 250'000U);
  EXPECT_LT(gathered, 300'000U);
}

TEST(Audience, RefreshesOnlookersInTurn) {
  net::EventLoop loop;
  Audience audience(loop);
  std::vector<Spectator> crowd(Audience::batches_per_refresh);
  for (Spectator& each : crowd) audience.join(each, AgentId("twin"));
  const net::Timer end = loop.after(2 * Audience::batch_period, [&] { loop.stop(); });
  loop.run();
  EXPECT_EQ(crowd.front().stale, ViewScope::whole);
  EXPECT_EQ(crowd.back().batches, 0);
}

}  // namespace
}  // namespace labyrinth
