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
  EXPECT_THAT(text("Bo", {.line = "me", .request_id = "kept"}), HasSubstr("Is anybody there?"));
  EXPECT_EQ(send_as(world, "Bo", {.line = "take"}).data["prop"]["card"].text(), "tin-spoon");
  EXPECT_FALSE(send_as(world, "Bo", {.line = "venue"}).data["doors"].at(0)["to"].is_null());
  EXPECT_THAT(text("Cy", {.line = "choose 1"}), HasSubstr("The number was 7."));
  EXPECT_THAT(text("Di", {.line = "choose 1"}), HasSubstr("You now have a tin spoon."));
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
