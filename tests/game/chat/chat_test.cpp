#include "game/agents/life.hpp"
#include "game/agents/nature.hpp"
#include "game/chat/link_code.hpp"
#include "game/chat/panel.hpp"
#include "game/chat/roles.hpp"
#include "game/support/test_world.hpp"

namespace labyrinth {
namespace {

using namespace std::chrono_literals;

class Chat : public testing::Test {
 protected:
  /// Runs a task and gives what it found.
  template <class Task>
  auto ask(Task task) {
    std::invoke_result_t<Task, Transaction&> found{};
    EXPECT_TRUE(world.engine()
                    .run_now([&](Transaction& tx) {
                      found = task(tx);
                      return Reply{};
                    })
                    .ok);
    return found;
  }

  Account visit(const ChatVisitor& visitor) {
    return ask([&](Transaction& tx) { return *admit(tx, visitor, "The Host").value(); });
  }

  std::string redeem(std::string_view code) {
    return ask([&](Transaction& tx) {
      const auto account = redeem_link_code(tx, code);
      return account ? (*account)->name : account.error().code;
    });
  }

  /// Such as `+7` or `-7`, each then noted as done.
  std::vector<std::string> settle_roles(const AgentId& agent) {
    return ask([&](Transaction& tx) {
      std::vector<std::string> done;
      for (const auto* member : tx.query(ChatMember::owed_roles, {}, {.limit = 9})) {
        for (const RoleChange& change : role_changes(tx, *member)) {
          done.push_back((change.grant ? "+" : "-") + change.role.role);
          note_role_changed(tx, agent, change);
        }
      }
      return done;
    });
  }

  TestWorld world{DeckFiles{{"venues/venues.json", R"([
    {"id": "hall", "name": "The Hall", "default": true},
    {"id": "loft", "name": "The Loft", "role": "Bell Ringer"},
    {"id": "vault", "name": "The Vault", "role": "Admin"}])"}}};
};

TEST_F(Chat, TheIdentityFixesTheAccountWhateverTheName) {
  const Account first = visit({"chat:1", "Wren", "chat:a"});
  EXPECT_EQ(visit({"chat:1", "Renamed", "chat:b"}).id, first.id);
  EXPECT_EQ(first.identity, "chat:1");
  EXPECT_EQ(visit({"chat:2", "wren", "chat:a"}).name, "wren 2");
  EXPECT_EQ(visit({"chat:3", "the host", "chat:a"}).name, "the host 2");
  EXPECT_EQ(visit({"chat:4", "Eliza", ""}).name, "Eliza 2");
  EXPECT_EQ(visit({"chat:5", "\"!\"", ""}).name, "Wanderer");
  for (int namesake = 0; namesake < 15; ++namesake) {
    EXPECT_THAT(visit({fmt::format("chat:n{}", namesake), std::string(32, 'x'), ""}).name,
                HasSubstr("xxx…"));
  }
}

TEST_F(Chat, EveryoneWhoPlaysInACommunityIsOnItsPlanet) {
  std::set<Planet> planets;
  for (int each = 0; each < 12; ++each) {
    const std::string community = fmt::format("chat:{}", each);
    const auto planet_of = [&](const std::string& identity) {
      const AgentId id = visit({identity, identity, community}).id;
      return ask([&](Transaction& tx) { return tx.get<Nature>(id).planet; });
    };
    const Planet planet = planet_of(fmt::format("local {}", each));
    EXPECT_EQ(planet_of("traveller"), planet);
    planets.insert(planet);
  }
  EXPECT_GT(planets.size(), 1);
}

TEST_F(Chat, OnlyAllowedRolesAreGrantedAndDeathTakesThem) {
  const AgentId wren = visit({"chat:1", "Wren", "chat:a"}).id;
  ask([](Transaction& tx) { return tx.open<Community>("chat:a").roles = {{"bell-ringer", "7"}}; });
  EXPECT_EQ(world.code("host", "teleport Wren vault"), "ok");
  EXPECT_THAT(settle_roles(wren), IsEmpty());
  world.send("host", "teleport Wren loft");
  EXPECT_THAT(settle_roles(wren), ElementsAre("+7"));
  EXPECT_THAT(settle_roles(wren), IsEmpty());
  ask([&](Transaction& tx) {
    kill(tx, tx.open<Agent>(wren), "a bell");
    return true;
  });
  EXPECT_THAT(settle_roles(wren), ElementsAre("-7"));
}

TEST_F(Chat, ALinkCodeWorksOnceAndNotForLong) {
  const auto new_code = [&] { return std::string(world.data("Ada", "link")["link_code"].text()); };
  const std::string replaced = new_code();
  std::string code = new_code();
  EXPECT_EQ(redeem(replaced), "bad_code");
  EXPECT_EQ(redeem(""), "bad_code");
  std::ranges::transform(code, code.begin(),
                         [](char sign) { return sign == '-' ? ' ' : std::tolower(sign); });
  EXPECT_EQ(redeem(code), "Ada");
  EXPECT_EQ(redeem(code), "bad_code");
  code = new_code();
  world.wait(10min);
  EXPECT_EQ(redeem(code), "bad_code");
}

TEST_F(Chat, AMessageKeepsItsSlotUntilItIsTheLongestUnused) {
  const AgentId wren = visit({"chat:1", "Wren", "chat:a"}).id;
  const auto show = [&](const std::string& title, const Panel* replaced) {
    return ask([&](Transaction& tx) { return show_panel(tx, wren, {.title = title}, replaced); });
  };
  const auto title_now = [&](const Panel& then) {
    return ask([&](Transaction& tx) {
      const Panel* panel = panel_now(tx, wren, then.slot, then.serial);
      return panel ? *panel->reply.title : "gone";
    });
  };
  const Panel story = show("first", nullptr);
  const Panel glance = show("glance", nullptr);
  show("second", &story);
  for (int more = 1; more < Panels::most_kept; ++more) show("other", nullptr);
  EXPECT_EQ(title_now(story), "second");
  EXPECT_EQ(title_now(glance), "gone");
}

}  // namespace
}  // namespace labyrinth
