#include <gmock/gmock.h>

#include "base/text.hpp"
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
void play_on(World& world) {
  using testing::HasSubstr;
  const auto text = [&](std::string_view name, Command command) {
    return join(send_as(world, name, std::move(command)).text, "\n");
  };
  const auto data = [&](std::string_view name, const std::string& line) {
    const Reply reply = send_as(world, name, {.line = line});
    EXPECT_TRUE(reply.ok) << name << ": " << line << ": " << reply.error->message;
    return reply.data;
  };
  EXPECT_THAT(text("Bo", {.line = "me", .request_id = "kept"}), HasSubstr("Is anybody there?"));
  EXPECT_EQ(data("Bo", "take spoon")["prop"]["card"].text(), "tin-spoon");
  EXPECT_FALSE(data("Bo", "home")["doors"].at(0)["to"].is_null());
  EXPECT_THAT(text("Cy", {.line = "choose 1"}), HasSubstr("The number was 7."));
  EXPECT_THAT(text("Di", {.line = "choose 1"}), HasSubstr("You now have a tin spoon."));

  EXPECT_EQ(data("Eve", "me")["debt"], Value(10));
  data("Eve", "trade");
  data("Eve", "deal");
  data("Eve", "unstock spoon");
  EXPECT_EQ(std::ranges::count(*data("Eve", "props")["props"].as<Value::Array>(), "tin-spoon",
                               [](const Value& prop) { return prop["card"].text(); }),
            2);

  EXPECT_TRUE(data("Gus", "record").find("record"));
  EXPECT_TRUE(data("Gus", "wait").find("climb"));
  EXPECT_TRUE(data("Hal", "examine 1 0 -1")["block"].is_null());
  data("Hal", "undo");
  EXPECT_FALSE(data("Hal", "examine 1 0 -1")["block"].is_null());

  EXPECT_EQ(data("Ivy", "inspect Jon")["karma"], Value(1));
  EXPECT_THAT(text("Ivy", {.line = "visit Lou"}), HasSubstr("Rain ticks on a tin roof."));
  EXPECT_EQ(data("Jon", "story Lou")["stories"].size(), 1U);
  EXPECT_FALSE(send_as(world, "Kit", {.line = "say Am I still silenced?"}).ok);

  while (!world.engine().advance_to(std::chrono::days(30))) world.engine().flush();
  world.engine().flush();
}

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
    play_on(*world);
    expect_sound(path);
  }
}

}  // namespace
}  // namespace labyrinth
