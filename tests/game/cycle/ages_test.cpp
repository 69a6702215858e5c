#include "bots/residents_mind.hpp"
#include "bots/seeker.hpp"
#include "game/combat/lairs.hpp"
#include "game/cycle/clock.hpp"
#include "game/cycle/galthea.hpp"
#include "game/places/chunks.hpp"
#include "game/quests/county.hpp"
#include "game/wilds/builder.hpp"

namespace labyrinth {
namespace {

/// A crowd that plays the shipped world through one cycle after another.
class Ages : public Galthea {
 public:
  explicit Ages(int crowd) : Galthea(shipped_decks(), "ages") {
    for (int number = 0; number < crowd; ++number) names_.push_back(fmt::format("p{}", number));
  }

  void live_a_cycle(int cycle) {
    for (size_t number = 0; number < names_.size(); ++number) {
      const std::string& name = names_[number];
      const auto seed = fmt::format("{}/{}", name, cycle);
      if (number % 5 == 0) seek(name, seed);
      if (number % 5 == 1) explore(name, cycle);
      if (number % 5 == 2) build(name, cycle);
      if (number % 5 == 3) fight(name);
      if (number % 5 == 4) potter(name, static_cast<int>(number), cycle);
      wait(std::chrono::hours(20 * 24) / names_.size());
    }
  }

  /// All that must come through a turning, by account.
  std::map<std::string, std::string> heirlooms() {
    std::map<std::string, std::string> kept;
    for (const auto& name : names_) {
      const AgentId id = id_of(name);
      std::string& text = kept[name];
      for (const char* line : {"journal deeds", "journal places", "journal notes",
                               "journal pictures", "journal builds"}) {
        text += to_json(data(name, line)["entries"]);
      }
      kept[name + "'s cards"] = to_json(data(name, "cards"));
      kept[name + "'s titles"] = to_json(data(name, "titles")["titles"]);
      with([&](Transaction& tx) {
        const auto grove = builder_of(tx, id).grove;
        if (!grove) return;
        const auto& place = tx.get<Place>(grove_at(tx, *grove)->place);
        const Voxels voxels = load_voxels(tx, place);
        std::string chunks = to_json(place);
        for (const Cell chunk : voxels.chunks()) chunks += voxels.pack_chunk(chunk);
        kept[name + "'s grove"] = to_hex(hash_of(chunks));
      });
    }
    return kept;
  }

  int finds = 0;

 private:
  void go_out(const std::string& name) {
    send(name, "leave");
    play("host", {fmt::format("teleport {} the-edge-of-the-wilds", name)});
    play(name, {"trek trailhead"});
  }

  void seek(const std::string& name, std::string_view seed) {
    Seeker seeker(seed);
    for (int sent = 0; sent < 2000 && !seeker.has_found_tristan(); ++sent)
      seeker.hear(send(name, seeker.decide()));
    finds += seeker.has_found_tristan();
  }

  void explore(const std::string& name, int cycle) {
    go_out(name);
    for (int leg = 0; leg < 3; ++leg) send(name, "explore");
    play(name, {fmt::format("pen venue Shed {}", cycle), "snap",
                fmt::format("jot {} was here in cycle {}.", name, cycle), "journal publish"});
  }

  void build(const std::string& name, int cycle) {
    go_out(name);
    if (cycle == 1) play(name, {"trek unclaimed", "claim"});
    // Each time, since the last may have gone back to the pool while they were away.
    send("host", fmt::format("grant {} village-pickaxe", name));
    for (int bout = 0; bout < 8 && code(name, "trek grove") == "in_fight"; ++bout)
      send(name, "fight last-stand");
    play(name, {"trek grove", fmt::format("dig {} 1 -1", cycle - 3)});
    send(name, "gather wood");
    send(name, "stamp hut");
    play(name, {fmt::format("sketch corner{} -2 -2 -1 2 2 2", cycle)});
  }

  void fight(const std::string& name) {
    go_out(name);
    with([&](Transaction& tx) {
      const auto& agent = tx.get<Agent>(account_named(tx, name)->id);
      place_creature(tx, agent.place, *tx.cards().find<CreatureCard>("loose-thread"),
                     agent.position.point() + Point{1, 0}, Mood::hunting);
    });
    for (int bout = 0; bout < 4; ++bout) send(name, "fight");
  }

  void potter(const std::string& name, int number, int cycle) {
    Resident resident(number, static_cast<uint64_t>(cycle));
    resident.wake();
    for (int sent = 0; sent < 60; ++sent) resident.hear(send(name, resident.decide()));
  }

  std::vector<std::string> names_;
};

std::string legacy_named(const Value& chronicle, std::string_view calling) {
  for (const auto& legacy : *chronicle["legacies"].as<Value::Array>()) {
    if (legacy["calling"].text() == calling) return std::string(legacy["name"].text());
  }
  return {};
}

TEST(AgesOdds, EachCycleDiffersAndWhatShouldLastDoes) {
  const int cycles = is_long_run() ? 5 : 2;
  const int crowd = is_long_run() ? 50 : 5;
  Ages world(crowd);
  std::set<std::string> counties;
  CardId last_legend;
  for (int cycle = 1; cycle <= cycles; ++cycle) {
    SCOPED_TRACE(cycle);
    world.live_a_cycle(cycle);
    world.with([&](Transaction& tx) {
      counties.insert(to_json(searching::county_of(tx).homes));
      EXPECT_NE(turning::true_legend(tx)->id, last_legend);
      last_legend = turning::true_legend(tx)->id;
    });
    const auto before = world.heirlooms();
    world.audit();
    world.wait(world.time_left() + std::chrono::milliseconds(15));
    world.audit();
    world.restart();
    world.wait(std::chrono::minutes(1));
    world.audit();
    EXPECT_EQ(world.heirlooms(), before);
    EXPECT_TRUE(before.contains("p2's grove"));
    EXPECT_THAT(before.at("p1's cards"), HasSubstr(fmt::format("Shed {}", cycle)));
    EXPECT_THAT(before.at("p0's titles"), HasSubstr("inder"));

    const Value chronicle = world.data("watcher", "chronicle");
    for (const char* calling : {"adventurer", "explorer", "builder", "fighter"})
      EXPECT_NE(legacy_named(chronicle, calling), "") << calling;
    world.play("host", {"teleport watcher the-edge-of-the-wilds"});
    const Reply gate = world.send("watcher", "trek trailhead");
    const std::string hero = legacy_named(chronicle, "fighter");
    EXPECT_EQ(gate.data["heroes"].at(0), Value(hero));
    EXPECT_THAT(world.text("watcher", "salute " + hero), HasSubstr("I'll come with you"));
    const auto signpost = std::ranges::find_if(
        gate.actions, [](const Action& each) { return each.label.starts_with("Go to p"); });
    ASSERT_NE(signpost, gate.actions.end());
    EXPECT_THAT(text_of(world.press("watcher", *signpost)),
                HasSubstr(legacy_named(chronicle, "explorer") + " kept a page"));
  }
  EXPECT_EQ(std::ssize(counties), cycles);
  EXPECT_GE(world.finds * 100, 95 * cycles * crowd / 5);
  RecordProperty("finds", fmt::format("{} of {}", world.finds, cycles * crowd / 5));
}

}  // namespace
}  // namespace labyrinth
