#include "host/world.hpp"

#include <gmock/gmock.h>

#include "base/json.hpp"
#include "game/accounts/accounts.hpp"
#include "host/charter.hpp"
#include "host/deck_choice.hpp"
#include "host/folders.hpp"
#include "host/world_check.hpp"
#include "store/scratch.hpp"

namespace labyrinth {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class WorldTest : public testing::Test {
 protected:
  std::string write_deck(const std::string& name) const {
    const auto id = fs::path(name).filename().string();
    scratch.write(name + "/venues/room.json",
                  fmt::format(R"({{"name": "{}", "default": true}})", id));
    return scratch / name;
  }

  Result<std::unique_ptr<World>> open(WorldOptions options = {}) {
    if (options.world.empty()) options.world = path;
    diagnostics.clear();
    return World::open(options, diagnostics);
  }

  void create() { open({.distribution = "blank", .decks = {attic}}).value(); }

  std::vector<std::string> decks_with(const WorldOptions& options = {}) {
    return open(options).value()->engine().setting().catalogue->decks();
  }

  std::string rule_with(std::string_view key, const WorldOptions& options = {}) {
    return to_json(open(options).value()->engine().setting().catalogue->rule_values()[key]);
  }

  void expect_refused(const WorldOptions& options, const std::string& reason) {
    const auto before = scratch.contents();
    const auto error = error_of(open(options));
    EXPECT_THAT(to_string(diagnostics) + error, HasSubstr(reason));
    EXPECT_NE(error, "(no error)");
    EXPECT_EQ(scratch.contents(), before);
  }

  Scratch scratch;
  std::string path = scratch / "test.world";
  std::string attic = write_deck("attic");
  std::string barn = write_deck("barn");
  Diagnostics diagnostics;
};

TEST_F(WorldTest, RemembersHowItWasMade) {
  auto first =
      open({.distribution = "blank", .decks = {attic}, .rules = {{"breath_max", "7"}}}).value();
  const auto secret = first->engine().setting().secret;
  EXPECT_TRUE(first->is_new());
  first.reset();

  EXPECT_THAT(decks_with(), ElementsAre("attic"));
  EXPECT_EQ(rule_with("breath_max"), "7");
  const auto again = open().value();
  EXPECT_FALSE(again->is_new() || again->seeded());
  EXPECT_EQ(again->distribution(), "blank");
  EXPECT_EQ(again->engine().setting().secret, secret);
}

TEST_F(WorldTest, OnlyASeedRepeatsASecret) {
  const auto secret = [&](std::optional<uint64_t> seed) {
    const auto world =
        World::open(
            {.distribution = "blank", .decks = {attic}, .seed = seed, .in_memory_by_default = true},
            diagnostics)
            .value();
    EXPECT_EQ(world->seeded(), seed.has_value());
    EXPECT_TRUE(world->path().empty());
    return world->engine().setting().secret;
  };
  EXPECT_EQ(secret(0), secret(0));
  EXPECT_NE(secret(0), secret(1));
  EXPECT_NE(secret({}), secret({}));
}

TEST_F(WorldTest, LaterOptionsAddAndOverride) {
  create();
  EXPECT_THAT(decks_with({.decks = {barn, attic + "/"}}), ElementsAre("attic", "barn"));
  EXPECT_EQ(rule_with("breath_max", {.rules = {{"breath_max", "7"}}}), "7");
  EXPECT_EQ(rule_with("breath_max", {.rules = {{"breath_max", "9"}}}), "9");
  EXPECT_EQ(rule_with("breath_max"), "9");
  EXPECT_THAT(decks_with({.dropped_decks = {"attic"}}), ElementsAre("barn"));
  EXPECT_THAT(decks_with(), ElementsAre("barn"));

  EXPECT_THAT(decks_with({.dropped_decks = {"barm"}}), ElementsAre("barn"));
  EXPECT_THAT(to_string(diagnostics), HasSubstr("Did you mean \"barn\""));
}

TEST_F(WorldTest, FollowsItsDistributionAndSwitchesItsDecks) {
  const auto file = scratch.write("farm.toml", R"(decks = ["attic"])");
  EXPECT_THAT(decks_with({.distribution = file}), ElementsAre("attic"));
  scratch.write("farm.toml", R"(decks = ["attic", "barn"])");
  EXPECT_THAT(decks_with({.dropped_decks = {"attic"}}), ElementsAre("barn"));
  EXPECT_THAT(decks_with(), ElementsAre("barn"));
  EXPECT_THAT(decks_with({.decks = {"attic"}}), ElementsAre("attic", "barn"));

  fs::remove(file);
  expect_refused({}, "give its new path with --distribution");
  decks_with({.distribution = scratch.write("moved/farm.toml", R"(decks = ["../barn"])")});
  EXPECT_THAT(decks_with(), ElementsAre("barn"));
}

TEST_F(WorldTest, RemembersShippedDecksByNameAndOthersByFullPath) {
  const auto world =
      open({.distribution = "blank",
            .decks = {LABYRINTH_SOURCE_DIR "/decks/pit", "daemons", fs::relative(attic)}})
          .value();
  const auto decks = read_charter(world->store())->decks;
  ASSERT_THAT(decks, ElementsAre("pit", "daemons", testing::StartsWith("/")));
  EXPECT_TRUE(fs::equivalent(decks[2], attic));
}

TEST_F(WorldTest, OpensWithoutAVanishedDeckUntilItReturns) {
  decks_with({.distribution = "blank", .decks = {attic, barn}});
  fs::remove_all(attic);
  EXPECT_THAT(decks_with(), ElementsAre("barn"));
  EXPECT_THAT(to_string(diagnostics), HasSubstr("attic: warning: this deck is gone"));
  write_deck("attic");
  EXPECT_THAT(decks_with(), ElementsAre("attic", "barn"));

  fs::remove_all(attic);
  EXPECT_THAT(decks_with({.decks = {write_deck("moved/attic")}}), ElementsAre("attic", "barn"));
  EXPECT_THAT(to_string(diagnostics), testing::Not(HasSubstr("is gone")));
}

TEST_F(WorldTest, KeepsItsDistributionAndSeed) {
  const WorldOptions options{.distribution = "blank", .decks = {attic}, .seed = 5};
  ASSERT_TRUE(open(options));
  EXPECT_TRUE(open(options));
  EXPECT_TRUE(open().value()->seeded());
  expect_refused({.distribution = "official"}, "has the distribution \"blank\"");
  expect_refused({.seed = 6}, "was not made with seed 6");
}

TEST_F(WorldTest, BadOptionsCreateAndChangeNothing) {
  scratch.write("broken/props/oar.json", "{\n\"name\": }");
  for (int round = 0; round < 2; ++round) {
    expect_refused({.distribution = "blank", .decks = {barn, scratch / "broken"}}, "oar.json:2:");
    expect_refused({.distribution = "blank", .decks = {scratch / "absent"}}, "no such deck");
    expect_refused({.distribution = "blank", .decks = {barn}, .rules = {{"breath_mix", "1"}}},
                   "breath_max");
    expect_refused({.distribution = "blank", .dropped_decks = {"attic"}}, "venue");
    expect_refused({.distribution = "blanc"}, "Did you mean \"blank\"");
    create();
  }
}

TEST_F(WorldTest, AnAbsentDatabaseIsRefusedWithoutItsPassword) {
  const auto error =
      error_of(open({.world = "postgres://me:hunter2@/world?host=" + scratch / "none"}));
  EXPECT_THAT(error, HasSubstr("cannot be opened"));
  EXPECT_FALSE(error.contains("hunter2"));
}

TEST_F(WorldTest, LivesInTheDataFolderByDefault) {
  ::setenv("XDG_DATA_HOME", (scratch / "data").c_str(), 1);
  EXPECT_FALSE(World::open({.distribution = "blank"}, diagnostics));
  EXPECT_FALSE(fs::exists(scratch / "data"));
  EXPECT_EQ(World::open({.distribution = "blank", .decks = {attic}}, diagnostics).value()->path(),
            scratch / "data/labyrinth/blank.world");
  EXPECT_EQ(default_world_path("../../Up")->string(), scratch / "data/labyrinth/up.world");
  ::unsetenv("XDG_DATA_HOME");
}

TEST_F(WorldTest, CheckFindsWhatWasTamperedWith) {
  create();
  const auto world = open().value();
  world->engine().run_now(
      [](Transaction& tx) { return Reply{.ok = open_account(tx, "Ada").has_value()}; });
  const auto sound = check_world(path, diagnostics).value();
  EXPECT_THAT(sound.findings, IsEmpty());
  EXPECT_EQ(sound.records.at("account"), 1U);

  const auto account = world->store().records("account", "", 1).at(0);
  world->store().commit({.writes = {{"account", account.key, "junk"}}});
  EXPECT_THAT(check_world(path, diagnostics)->findings,
              testing::Contains(HasSubstr("cannot be read")));
}

TEST_F(WorldTest, CheckFindsADamagedFile) {
  create();
  auto bytes = scratch.read("test.world");
  constexpr size_t page = 4096;
  scratch.write("test.world", bytes.replace(page, page, page, 'x'));
  EXPECT_THAT(check_world(path, diagnostics).value().findings,
              testing::Contains(HasSubstr("damaged")));
  EXPECT_THAT(error_of(open()), HasSubstr("damaged"));
}

TEST_F(WorldTest, RequiredDecksAreFoundBesideOrShippedEvenInACycle) {
  scratch.write("attic/deck.toml", R"(requires = ["barn", "pit", "nowhere"])");
  scratch.write("barn/deck.toml", R"(requires = ["attic", "pit"])");
  const auto decks = read_with_requirements(attic).value();
  ASSERT_EQ(decks.size(), 3U);
  EXPECT_TRUE(decks[0].answers_to("pit") && decks[1].answers_to("barn") &&
              decks[2].answers_to("attic"));
}

}  // namespace
}  // namespace labyrinth
