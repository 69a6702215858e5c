#include "discord/slash_commands.hpp"

#include <gmock/gmock.h>

#include <set>

namespace labyrinth::discord {
namespace {

struct Wordy {
  std::optional<std::string> perhaps_this_long_named_thing;
  int number = 0;
  std::string first_of_the_long_named_things;
  std::string second_of_the_long_named_things;
};
LABYRINTH_FIELDS(Wordy, perhaps_this_long_named_thing, number, first_of_the_long_named_things,
                 second_of_the_long_named_things)

size_t size_of(const Value& part) {
  size_t size = part["name"].text().size() + part["description"].text().size();
  for (const Value& option : items_of(part["options"])) size += size_of(option);
  return size;
}

/// How many of these verbs, in groups of `per_group`, can be reached within Discord's limits.
size_t reachable_of(int count, int per_group) {
  VerbTable verbs;
  const auto add = [&](std::string name, std::string group, Permission permission) {
    verbs.add({{.help = std::string(150, 'h'), .permission = permission, .group = std::move(group)},
               std::move(name),
               &type_of<Wordy>});
  };
  add("map", "travel", Permission::player);
  add("tick", "travel", Permission::system);
  for (int each = 0; each < count; ++each) {
    // The first group's name is a top-level verb's.
    add(fmt::format("verb{}", each),
        each < per_group ? "map" : fmt::format("g{}", each / per_group),
        each % 10 == 9 ? Permission::moderator : Permission::player);
  }
  const Array commands = slash_commands(verbs);
  EXPECT_LE(commands.size(), 100);
  std::set<std::string_view> names;
  std::set<std::string_view> reached;
  for (const Value& command : commands) {
    EXPECT_TRUE(names.insert(command["name"].text()).second);
    EXPECT_LE(size_of(command), 8000);
    EXPECT_LE(command["options"].size(), 25);
    for (const Value& option : items_of(command["options"])) {
      EXPECT_NE(option["name"].text(), "tick");
      if (!option["name"].text().starts_with("verb")) continue;
      reached.insert(option["name"].text());
      EXPECT_EQ(option["options"].at(3)["name"].text(), "perhaps_this_long_named_thing");
      EXPECT_EQ(option["name"].text().ends_with('9'),
                command.find("default_member_permissions") != nullptr);
    }
  }
  return reached.size();
}

TEST(SlashCommands, HoldHundredsOfVerbsHoweverTheyAreGrouped) {
  for (const int per_group : {1, 3, 40, 600}) EXPECT_EQ(reachable_of(600, per_group), 600);
}

}  // namespace
}  // namespace labyrinth::discord
