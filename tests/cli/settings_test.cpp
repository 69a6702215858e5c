#include "cli/settings.hpp"

#include <gmock/gmock.h>

#include "store/scratch.hpp"

namespace labyrinth {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(SettingsTest, PathsAreRelativeToTheFileAndFlagsWin) {
  const Scratch scratch;
  scratch.write("attic/deck.toml", "");
  const auto written = read_settings(scratch.write("host.toml", R"(
    world = "our.world"
    distribution = "blank"
    decks = ["attic", "pit", "more/barn"]
    listen = "127.0.0.1:1"
    rate_limits = false
    [rules]
    pace = 0.5)"))
                           .value();
  EXPECT_THAT(written.decks, ElementsAre(scratch / "attic", "pit", scratch / "more/barn"));
  EXPECT_EQ(written.rules.at(0).value, "0.5");
  EXPECT_EQ(written.rules.at(0).line, 8);

  Settings flags;
  flags.listen = "127.0.0.1:2";
  flags.decks = {"cave"};
  flags.without_decks = {"attic"};
  const auto settings = overlay(written, flags);
  EXPECT_EQ(settings.world, scratch / "our.world");
  EXPECT_EQ(settings.distribution, "blank");
  EXPECT_EQ(settings.listen, "127.0.0.1:2");
  EXPECT_THAT(settings.decks, ElementsAre("pit", scratch / "more/barn", "cave"));
  EXPECT_FALSE(settings.rate_limits);
}

TEST(SettingsTest, AFaultNamesItsLine) {
  const Scratch scratch;
  const auto fault = [&](std::string_view text) {
    return error_of(read_settings(scratch.write("host.toml", text)));
  };
  EXPECT_THAT(fault("\nwrold = 'x'"),
              testing::AllOf(HasSubstr("host.toml:2: "), HasSubstr("\"world\"")));
  EXPECT_THAT(fault("seed = 'many'"), HasSubstr("host.toml:1: "));
  EXPECT_THAT(fault("world = "), HasSubstr("not valid TOML"));
  EXPECT_THAT(error_of(read_settings(scratch / "absent.toml")), HasSubstr("cannot be read"));
}

}  // namespace
}  // namespace labyrinth
