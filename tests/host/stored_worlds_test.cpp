#include <gmock/gmock.h>

#include "base/json.hpp"
#include "game/accounts/accounts.hpp"
#include "host/world.hpp"
#include "host/world_check.hpp"
#include "store/migrations.hpp"
#include "store/scratch.hpp"

namespace labyrinth {
namespace {

Reply send_as(World& world, std::string_view name, Command command) {
  world.engine().run_now([&](Transaction& tx) {
    command.agent = find_account(tx, name).value()->id;
    return Reply{};
  });
  return world.engine().submit_now(std::move(command));
}

void expect_sound(const std::filesystem::path& path) {
  Diagnostics diagnostics;
  EXPECT_THAT(check_world(path, diagnostics).value().findings, testing::IsEmpty());
}

/// Picks up where worlds/making.txt left off.
class Sequel {
 public:
  explicit Sequel(World& world) : world_(world) {}

  void play() {
    finish_stories();
    finish_dealings();
    go_on_travelling();
    meet_others();
    read_what_was_made();
    while (!world_.engine().advance_to(std::chrono::days(60))) world_.engine().flush();
    world_.engine().flush();
    EXPECT_EQ(data("Ada", "world")["cycle"], Value(3));
  }

 private:
  Reply played(std::string_view name, const std::string& line) {
    Reply reply = send_as(world_, name, {.line = line});
    EXPECT_TRUE(reply.ok) << name << ": " << line << ": " << reply.error->message;
    return reply;
  }

  Value data(std::string_view name, const std::string& line) { return played(name, line).data; }

  void expect_told(std::string_view name, const std::string& line, const std::string& words) {
    EXPECT_THAT(to_json(played(name, line)), testing::HasSubstr(words));
  }

  void finish_stories() {
    EXPECT_THAT(send_as(world_, "Bo", {.line = "me", .request_id = "kept"}).text,
                testing::Contains(testing::HasSubstr("Is anybody there?")));
    expect_told("Cy", "choose 1", "The number was 7.");
    expect_told("Di", "choose 1", "You now have a tin spoon.");
    expect_told("Sal", "look", "Rex");
  }

  void finish_dealings() {
    EXPECT_EQ(data("Bo", "take spoon")["prop"]["card"].text(), "tin-spoon");
    EXPECT_EQ(data("Eve", "me")["debt"], Value(10));
    played("Eve", "trade");
    expect_told("Eve", "deal", "You give 1 coin");
    played("Eve", "unstock spoon");
    EXPECT_EQ(std::ranges::count(*data("Eve", "props")["props"].as<Value::Array>(), "tin-spoon",
                                 [](const Value& prop) { return prop["card"].text(); }),
              2);
    expect_told("Ada", "cast Tailwind", "You use Tailwind.");
  }

  void go_on_travelling() {
    EXPECT_FALSE(data("Bo", "home")["doors"].at(0)["to"].is_null());
    expect_told("Ada", "quests", "Done");
    expect_told("Nan", "quests", "1 clue");
    played("Nan", "pursue tristan");
    EXPECT_TRUE(data("Gus", "record").find("record"));
    EXPECT_EQ(data("Gus", "choose 1")["climb"]["depth"], Value(2));
    EXPECT_TRUE(data("Hal", "examine 1 0 -1")["block"].is_null());
    played("Hal", "undo");
    EXPECT_FALSE(data("Hal", "examine 1 0 -1")["block"].is_null());
  }

  void meet_others() {
    EXPECT_EQ(data("Ivy", "inspect Jon")["karma"], Value(1));
    expect_told("Ivy", "guild The Spoon Benders", "Gently does it.");
    EXPECT_EQ(data("Ivy", "bounty")["bounties"]["Rex"], Value(2));
    played("Tam", "yield");
    expect_told("Una", "me", "You have won your duel");
    EXPECT_FALSE(send_as(world_, "Kit", {.line = "say Am I still silenced?"}).ok);
  }

  void read_what_was_made() {
    expect_told("Ivy", "visit Lou", "Rain ticks on a tin roof.");
    EXPECT_EQ(data("Jon", "story Lou")["stories"].size(), 1U);
    EXPECT_EQ(data("Lou", "publish")["version"], Value(2));
    expect_told("Oz", "asset Fog", "unadorn");
    expect_told("Oz", "journal pictures", "A good start.");
    expect_told("Oz", "chronicle 1", "28 days");
  }

  World& world_;
};

TEST(StoredWorlds, OneOfEachFormatOpensWholeAndPlaysOn) {
  for (size_t format = 1; format <= world_migrations().size(); ++format) {
    SCOPED_TRACE(format);
    const Scratch scratch;
    const std::string path = scratch / "old.world";
    std::filesystem::copy_file(
        fmt::format("{}/tests/host/worlds/format-{}.sqlite", LABYRINTH_SOURCE_DIR, format), path);
    Diagnostics diagnostics;
    const auto world = World::open({.world = path}, diagnostics).value();
    expect_sound(path);
    Sequel(*world).play();
    expect_sound(path);
  }
}

}  // namespace
}  // namespace labyrinth
