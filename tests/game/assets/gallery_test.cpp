#include "game/assets/asset.hpp"
#include "game/assets/easel.hpp"
#include "pictures/support.hpp"

namespace labyrinth::assets {
namespace {

using namespace std::chrono_literals;

constexpr uint32_t magenta = 0xff00ff, lime = 0x00ff00, cyan = 0x00ffff;

int pixels_seen(TestWorld& world, std::string_view viewer, std::string line, uint32_t colour) {
  const Reply reply = world.send(viewer, std::move(line));
  const Picture picture = painted(sketched(world, viewer, {reply.picture.value()}).value());
  return count_of(picture, colour, 2);
}

TEST(Gallery, AssetsAreDrawnInPortraitsUnlessTheirAuthorIsMuted) {
  TestWorld world(
      DeckFiles{{"props/p.json", R"({"name": "hat", "slot": "head", "starting": true})"}});
  upload_colour(world, "Ann", magenta);
  upload_colour(world, "Ann", lime, "equipment", "Topper");
  upload_colour(world, "Ann", cyan, "person", "Blob");
  EXPECT_EQ(world.code("Bob", "adorn Dusk"), "ok");
  const Reply which = world.send("Bob", "adorn Topper");
  EXPECT_TRUE(world.press("Bob", which.actions.at(0)).ok);
  EXPECT_GT(pixels_seen(world, "Cy", "inspect Bob", magenta), 50'000);
  EXPECT_GT(pixels_seen(world, "Cy", "inspect Bob", lime), 10'000);
  world.send("Bob", "adorn Blob");
  EXPECT_GT(pixels_seen(world, "Cy", "inspect Bob", cyan), 100'000);
  world.send("Cy", "mute Ann");
  EXPECT_EQ(pixels_seen(world, "Cy", "inspect Bob", cyan), 0);
  world.send("Bob", "unadorn");
  EXPECT_EQ(pixels_seen(world, "Bob", "me", magenta), 0);
}

TEST(Gallery, AVenueShowsItsBackgroundUntilThatIsDiscarded) {
  TestWorld world;
  const std::string address = upload_colour(world, "Ann", magenta);
  EXPECT_EQ(world.code("Bob", "hang Dusk"), "no_venue");
  world.send("Bob", "pen venue Shed: It leans.");
  EXPECT_EQ(world.code("Bob", "hang Dusk"), "ok");
  EXPECT_EQ(world.send("Cy", "visit Bob").image, "/api/v1/assets/" + address);
  EXPECT_GT(pixels_seen(world, "Cy", "venue", magenta), 20'000);
  EXPECT_EQ(world.code("Bob", "discard Dusk"), "not_yours");
  EXPECT_EQ(world.code("Ann", "discard Dusk"), "ok");
  EXPECT_EQ(world.send("Cy", "venue").image, std::nullopt);
  EXPECT_EQ(pixels_seen(world, "Cy", "venue", magenta), 0);
}

TEST(Gallery, VotesRemoveAPictureForGood) {
  TestWorld world(DeckFiles{}, {{"asset_downvotes", "2"}});
  upload_colour(world, "Ann", magenta);
  for (const auto* voter : {"Bob", "Cy", "Di", "Ed"})
    EXPECT_EQ(world.code(voter, "vote Dusk down"), "too_new");
  world.wait(24h);
  EXPECT_EQ(world.code("Ann", "vote Dusk up"), "own_asset");
  world.send("Ed", "vote Dusk up");
  for (const auto* voter : {"Bob", "Bob", "Bob", "Cy"}) world.send(voter, "vote Dusk down");
  EXPECT_EQ(world.data("Ed", "asset Dusk")["asset"]["score"], Value(-1));
  world.send("Di", "vote Dusk down");
  EXPECT_THAT(world.text("Ann", "look"), HasSubstr("removed by the players' votes"));
  const Reply again = send_file(world, "Bob", raster::encode_png(plain_image(magenta)));
  EXPECT_EQ(again.error.value_or(Error{}).code, "barred");
}

TEST(Gallery, UnderReviewAPictureWaitsForAModerator) {
  TestWorld world(DeckFiles{}, {{"pen", "review"}});
  upload_colour(world, "Ann", magenta);
  EXPECT_EQ(world.code("Bob", "asset Dusk"), "unknown_asset");
  EXPECT_EQ(world.code("Ann", "adorn Dusk"), "waiting");
  EXPECT_EQ(world.code("Ann", "unveil Dusk"), "forbidden");
  EXPECT_THAT(world.text("host", "review"), HasSubstr("Pictures wait"));
  EXPECT_EQ(world.code("host", "unveil Dusk"), "ok");
  EXPECT_EQ(world.code("Bob", "adorn Dusk"), "ok");
  EXPECT_EQ(world.code("host", "takedown Dusk"), "ok");
  EXPECT_EQ(pixels_seen(world, "Bob", "me", magenta), 0);
}

TEST(Gallery, WhatGoesUnusedForThirtyDaysExpiresAfterAWeeksNotice) {
  TestWorld world;
  upload_colour(world, "Ann", 1, "background", "Idle");
  upload_colour(world, "Ann", 2, "background", "Worn");
  upload_colour(world, "Ann", 3, "background", "Hung");
  world.send("Bob", "adorn Worn");
  world.send("Bob", "pen venue Shed");
  world.send("Bob", "hang Hung");
  world.wait(22 * 24h);
  EXPECT_THAT(world.text("Ann", "look"), Not(HasSubstr("fade")));
  world.wait(24h);
  EXPECT_THAT(world.text("Ann", "look"), HasSubstr("“Idle”, and it will fade in 7 days"));
  world.wait(7 * 24h - 1min);
  EXPECT_EQ(world.code("Ann", "asset Idle"), "ok");
  world.wait(1min);
  EXPECT_EQ(world.code("Ann", "asset Idle"), "unknown_asset");
  world.send("Bob", "unadorn");
  world.wait(30 * 24h);
  EXPECT_EQ(world.code("Ann", "asset Worn"), "ok");
  world.wait(24h);
  EXPECT_EQ(world.code("Ann", "asset Worn"), "unknown_asset");
  EXPECT_EQ(world.code("Ann", "asset Hung"), "ok");
}

TEST(Gallery, ForgettingErasesPicturesAndVotes) {
  TestWorld world(DeckFiles{}, {{"asset_voter_age", "0"}});
  const std::string address = upload_colour(world, "Ann", magenta);
  upload_colour(world, "Bob", lime, "person", "Blob");
  EXPECT_EQ(world.data("Ann", "vote Blob up")["asset"]["score"], Value(1));
  world.send("Bob", "adorn Dusk");
  EXPECT_EQ(world.code("Ann", "forget confirm"), "ok");
  world.wait(1min);
  EXPECT_EQ(world.data("Bob", "asset Blob")["asset"]["score"], Value(0));
  EXPECT_EQ(pixels_seen(world, "Bob", "me", magenta), 0);
  world.engine().run_now([&](Transaction& tx) {
    EXPECT_FALSE(tx.find<Asset>(address));
    EXPECT_FALSE(tx.find<AssetFile>(address));
    return Reply{};
  });
}

TEST(Gallery, AReportedAssetReachesTheModeratorsWithAButtonToTakeItDown) {
  TestWorld world;
  upload_colour(world, "Ann", magenta);
  const auto pressing = [&](std::string_view name, const Reply& reply, std::string_view label) {
    const auto button = std::ranges::find(reply.actions, label, &Action::label);
    return button == reply.actions.end() ? refuse("no_button", "{}", label)
                                         : world.press(name, *button);
  };
  EXPECT_TRUE(pressing("Bob", world.send("Bob", "asset Dusk"), "Report it").ok);
  const Reply report = pressing("host", world.send("host", "review"), "Read “Dusk” by Ann");
  EXPECT_TRUE(pressing("host", report, "Take it down").ok);
  EXPECT_EQ(world.code("Bob", "asset Dusk"), "unknown_asset");
}

TEST(Gallery, ARollbackTakesAnAuthorsLatestAssetsOutOfSightUntilTheyAreLetInAgain) {
  TestWorld world;
  upload_colour(world, "Ann", lime, "background", "Old");
  world.wait(2h);
  upload_colour(world, "Ann", magenta);
  world.send("Bob", "adorn Dusk");
  EXPECT_THAT(world.text("host", "rollback Ann 1h"), HasSubstr("undone: 1."));
  EXPECT_EQ(pixels_seen(world, "Cy", "inspect Bob", magenta), 0);
  EXPECT_EQ(world.code("Cy", "asset Old"), "ok");
  EXPECT_EQ(world.code("host", "unveil Dusk"), "ok");
  EXPECT_GT(pixels_seen(world, "Cy", "inspect Bob", magenta), 50'000);
}

}  // namespace
}  // namespace labyrinth::assets
